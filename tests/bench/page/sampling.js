import { figure, printTable, verdict } from '../markdown.js';
import { setSample, withPage } from './visit.js';

/** Presses "Draw 10,000", and watches the frames until all are drawn. */
async function drawAll(page, count) {
  await setSample(page, count);
  await page.getByRole('button', { name: 'Sampling and the standard error' }).click();
  await page.waitForTimeout(1000);
  return page.getByRole('button', { name: 'Draw 10,000' }).evaluate(async (button) => {
    const figure = button.closest('figure');
    const times = [await new Promise(requestAnimationFrame)];
    button.click();
    while (!figure.textContent.includes('of 10,000') || times.length < 3)
      times.push(await new Promise(requestAnimationFrame));
    times.push(await new Promise(requestAnimationFrame));
    const gaps = times.slice(1).map((time, frame) => time - times[frame]);
    return { ms: times.at(-1) - times[0], longest: Math.max(...gaps) };
  });
}

export async function sampling(site) {
  const samples = [];
  for (const count of [6, 50, 2000]) {
    const { ms, longest } = await withPage(site, 1, (opened) => drawAll(opened, count));
    samples.push({
      Points: count,
      'All drawn, ms': figure(ms),
      'Longest frame, ms': figure(longest),
      'No frame dropped': verdict(longest < 25),
    });
  }
  printTable(
    'Drawing 10,000 samples',
    samples,
    'From the press to the frame after the last sample, at 60 frames a second.',
  );
}
