import { figure, printTable } from '../markdown.js';
import { withPage } from './visit.js';

/** `time` enters in `times` how long an action takes until its result is painted, and any freeze over 100 ms. */
export function stopwatch(page) {
  const times = {};
  const time = async (name, act) => {
    await page.waitForTimeout(300);
    await page.evaluate(() => Object.assign(globalThis, { longest: 0 }) && 0);
    const start = performance.now();
    await act();
    await page.evaluate(async () => {
      const { shadowRoot } = document.querySelector('main').lastElementChild;
      do await painted();
      while (shadowRoot.textContent.includes('Fitting…'));
    });
    const elapsed = performance.now() - start;
    const longest = await page.evaluate(() => globalThis.longest);
    times[name] = `${figure(elapsed)}${longest > 100 ? ` (${figure(longest)})` : ''}`;
  };
  const click = (selector, text) => page.locator(selector, { hasText: text }).first().dispatchEvent('click');
  return { times, time, click };
}

/** Prints the times that `timeAll` gives for each size, in a visit of its own. */
export async function printActions(site, title, sizes, unit, timeAll) {
  const rows = {};
  for (const size of sizes) {
    const times = await withPage(site, 1, (page) => timeAll(page, size, site.folder));
    for (const [name, time] of Object.entries(times))
      rows[name] = { 'Action, ms': name, ...rows[name], [`${size.toLocaleString('en')} ${unit}`]: time };
  }
  const note = 'Driving the browser is included. In brackets, the longest freeze, if over 100 ms.';
  printTable(title, Object.values(rows), note);
}
