import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printActions, stopwatch } from './stopwatch.js';

/** From each action to the paint of its result, or to the file or link that it makes. */
async function timeAll(page, count, folder) {
  const { times, time, click } = stopwatch(page);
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
  await time('Exclude all but two', () => click('.range-bar button', 'Exclude'));
  await click('.range-bar button', 'Include');
  await page.locator('.grid').press('Escape');
  await page.locator('.grid').evaluate((grid) => grid.scrollTo(0, grid.scrollHeight / 2) ?? painted());
  await page
    .getByLabel(/^y, row/)
    .nth(10)
    .press('ControlOrMeta+Shift+ArrowDown');
  await time('Exclude half', () => click('.range-bar button', 'Exclude'));
  await time('Include them', () => click('.range-bar button', 'Include'));
  await time('Lesson tab', () =>
    click('[role=tab]', 'Lesson').then(() => page.locator('lsq-lesson[aria-busy=false] .worked').first().waitFor()),
  );
  const lab = page.locator('least-squares-lab');
  const setModel = (kind) => lab.evaluate((element, model) => element.setAttribute('model', model), kind);
  await time('The lesson of a power law', () => setModel('power'));
  await setModel('line');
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
  await time('A result', () => page.getByLabel('Formula').fill('v = 2*slope'));
  await click('summary', 'Uncertainty and rounding');
  await time('With an instrument limit', () => page.getByLabel('Instrument limit').fill('0.1'));
  for (const kind of ['PNG', 'SVG', 'CSV']) await time(`Save ${kind}`, () => download(kind));
  await time('Copy LaTeX', () => click('button', 'Copy LaTeX'));
  await time('Report', () => click('button', 'Print the report'));
  await time('Share', () => click('button', 'Share'));
  await time('Reload', () => page.reload().then(fitted));
  await page.locator('.toolbar select').selectOption({ index: 1 });
  await click('lsq-recent > button');
  await time('Reopen from Recent', () => click('.recent .work').then(fitted));
  return times;
}

export const actions = (site) =>
  printActions(site, 'Actions on a table', [20, 10_000, 100_000, 1_000_000], 'rows', timeAll);
