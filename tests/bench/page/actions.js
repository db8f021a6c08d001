import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { figure, printTable } from '../markdown.js';
import { withPage } from './visit.js';

/** From each action to the paint of its result, or to the file or link that it makes. */
async function timeAll(page, count, folder) {
  const times = {};
  const time = async (name, act) => {
    await page.waitForTimeout(300);
    await page.evaluate(() => Object.assign(globalThis, { longest: 0 }) && 0);
    const start = performance.now();
    await act();
    await page.evaluate(async () => {
      const { shadowRoot } = document.querySelector('least-squares-lab');
      do await painted();
      while (shadowRoot.textContent.includes('Fitting…'));
    });
    const elapsed = performance.now() - start;
    const longest = await page.evaluate(() => globalThis.longest);
    times[name] = `${figure(elapsed)}${longest > 100 ? ` (${figure(longest)})` : ''}`;
  };
  const click = (selector, text) => page.locator(selector, { hasText: text }).first().dispatchEvent('click');
  const download = (text) => Promise.all([page.waitForEvent('download'), click('button', text)]);
  const fitted = () =>
    page.waitForFunction((size) => document.querySelector('least-squares-lab').fit?.n === size, count, { polling: 5 });

  const file = join(folder, 'points.csv');
  writeFileSync(file, await page.evaluate((size) => `t (s),s (m)\n${sample(size).join('\n')}`, count));
  await click('[role=tab]', 'Data');
  await time('Open a CSV file', () => page.locator('input[type=file]').setInputFiles(file).then(fitted));
  await time('Type in a cell', () => page.getByLabel('y, row 3', { exact: true }).fill('25'));
  await time('Undo', () => page.keyboard.press('ControlOrMeta+Z'));
  await click('summary', 'Computed');
  await click('.computed button', 'Add');
  await time('A computed column', () => page.locator('.computed input').first().fill('s^2/t'));
  await page.getByLabel('y, row 3', { exact: true }).press('ControlOrMeta+Shift+ArrowDown');
  await time('Exclude a range', () => click('.range-bar button', 'Exclude'));
  await click('.range-bar button', 'Include');
  await time('Lesson tab', () =>
    click('[role=tab]', 'Lesson').then(() => page.locator('lsq-lesson[aria-busy=false] .worked').first().waitFor()),
  );
  await time('Analysis tab', () => click('[role=tab]', 'Analysis'));
  await time('Compare models', () => click('summary', 'Compare'));
  await click('summary', 'Compare');
  const choose = (kind) => page.getByLabel('Model').first().selectOption(kind);
  for (const kind of ['power', 'polynomial']) await time(`Model: ${kind}`, () => choose(kind));
  await time('Degree 10', () => page.getByLabel('Degree').selectOption('10'));
  await choose('typed');
  await time('Model: a·t^b + c', () => page.locator('lsq-analysis input').first().fill('a*t^b + c'));
  await time('Model: line', () => choose('line'));
  await time('Report tab', () => click('[role=tab]', 'Report'));
  for (const kind of ['PNG', 'SVG', 'CSV']) await time(`Save ${kind}`, () => download(kind));
  await time('Copy LaTeX', () => click('button', 'Copy LaTeX'));
  await time('Report', () => click('button', 'Print the report'));
  await time('Share', () => click('button', 'Share'));
  await time('Reload', () => page.reload().then(fitted));
  return times;
}

export async function actions(site) {
  const columns = {};
  for (const count of [20, 10_000, 100_000, 1_000_000]) {
    columns[count.toLocaleString('en')] = await withPage(site, 1, (opened) => timeAll(opened, count, site.folder));
  }
  const rows = Object.keys(columns[20]).map((name) => ({
    'Action, ms': name,
    ...Object.fromEntries(Object.entries(columns).map(([count, times]) => [`${count} rows`, times[name]])),
  }));
  printTable(
    'Actions on the page',
    rows,
    'Driving the browser is included. In brackets, the longest freeze, if over 100 ms.',
  );
}
