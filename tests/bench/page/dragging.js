import { figure, printTable, verdict } from '../markdown.js';
import { setSample, withPage } from './visit.js';

const FRAMES = 180;

/** Moves the first point round a circle, once a frame, with every layer on and the map of S in view. */
async function drag(page, session, count, tab) {
  await setSample(page, count);
  for (const name of ['Squares', 'My line']) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'The normal equations' }).click();
  await page.locator('.pane').evaluate((pane) => pane.scrollTo(0, pane.querySelectorAll('.step')[5].offsetTop));
  await page.getByRole('tab', { name: tab }).click();
  await page.waitForTimeout(1000);
  const plot = page.locator('lsq-plot lsq-figure');
  const start = await plot.evaluate((element) => {
    const [x, y] = element.getRootNode().host.points[0];
    const { left, top } = element.getBoundingClientRect();
    return [left + element.frame.x.at(x), top + element.frame.y.at(y)];
  });
  await page.mouse.move(...start);
  await page.mouse.down();
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busy();
  const { seconds, fits } = await plot.evaluate(
    async (element, [[x, y], frames]) => {
      let changes = 0;
      addEventListener('fit-change', () => changes++);
      const first = await new Promise(requestAnimationFrame);
      let last = first;
      for (let frame = 1; frame <= frames; frame++) {
        const at = { clientX: x + 80 * Math.sin(frame / 5), clientY: y + 80 * (Math.cos(frame / 5) - 1) };
        element.dispatchEvent(new PointerEvent('pointermove', { ...at, pointerId: 1, pointerType: 'mouse' }));
        last = await new Promise(requestAnimationFrame);
      }
      return { seconds: (last - first) / 1000, fits: changes };
    },
    [start, FRAMES],
  );
  if (fits < FRAMES / 2) throw new Error(`Only ${fits} of ${FRAMES} frames moved the point.`);
  return { ms: (((await busy()) - before) * 1000) / FRAMES, rate: FRAMES / seconds };
}

export async function dragging(site) {
  const rows = [];
  for (const throttle of [1, 4]) {
    for (const [count, tab] of [
      [20, 'Lesson'],
      [20, 'Analysis'],
      [1000, 'Lesson'],
      [100_000, 'Lesson'],
    ]) {
      const { ms, rate } = await withPage(site, throttle, (opened, session) => drag(opened, session, count, tab));
      const target = verdict(Math.round(rate) >= 59);
      rows.push({
        CPU: `1/${throttle}`,
        Points: count,
        Tab: tab,
        'ms a frame': figure(ms),
        'Frames a second': Math.round(rate),
        Target: target,
      });
    }
  }
  printTable('Dragging a point', rows, `Main-thread time over ${FRAMES} frames, with every layer on.`);
}
