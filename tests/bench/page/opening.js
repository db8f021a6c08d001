import { figure, printTable, verdict } from '../markdown.js';
import { withPage } from './visit.js';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs in the page. The plot is drawn a little before its frame reaches the screen. */
async function milestones() {
  const drawn = await firstPlot;
  const { shadowRoot } = document.querySelector('least-squares-lab');
  while (!shadowRoot.querySelector('lsq-lesson[aria-busy=false]')) await painted();
  const whole = performance.now();
  await new Promise((done) => setTimeout(done, 200));
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const later = entries('longtask').filter(({ startTime }) => startTime > drawn);
  return {
    'First fitted plot, ms': drawn,
    'On the screen, ms': performance.getEntriesByName('first-contentful-paint')[0].startTime,
    'All steps, ms': whole,
    'Longest later task over 50 ms': Math.max(0, ...later.map(({ duration }) => duration)),
    'Layout shift': entries('layout-shift').reduce((sum, { value }) => sum + value, 0),
  };
}

export async function opening(site) {
  const rows = [];
  for (const throttle of [1, 4]) {
    const runs = [];
    for (let run = 0; run < 5; run++) runs.push(await withPage(site, throttle, (page) => page.evaluate(milestones)));
    const medians = Object.keys(runs[0]).map((name) => [name, median(runs.map((run) => run[name]))]);
    rows.push({
      CPU: `1/${throttle}`,
      ...Object.fromEntries(medians.map(([name, value]) => [name, figure(value)])),
      'Under 300': verdict(medians[0][1] < 300),
    });
  }
  printTable('Opening the file', rows, 'Median of five, each in a new profile.');
}
