import { figure, printTable, verdict } from '../markdown.js';
import { withPage } from './visit.js';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function opening(site) {
  const rows = [];
  for (const throttle of [1, 4]) {
    const times = [];
    for (let run = 0; run < 5; run++)
      times.push(await withPage(site, throttle, (opened) => opened.evaluate(() => firstPlot)));
    const ms = median(times);
    rows.push({
      CPU: `1/${throttle}`,
      'First fitted plot, ms': figure(ms),
      'Under 300': verdict(ms < 300),
    });
  }
  printTable('Opening the file', rows, 'Median of five, each in a new profile.');
}
