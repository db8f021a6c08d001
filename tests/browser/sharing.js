import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { lab } from './harness.js';

export const frozen = JSON.parse(readFileSync(new URL('../fixtures/saved-v1.json', import.meta.url), 'utf8'));

export const BASIC = [
  [3, 2.5],
  [4, 3],
  [5, 4],
  [6, 4.5],
];
/** The points that the page opens on. */
export const OPENING = [1, 3, 4, 6, 7, 9].map((x, row) => [x, [8, 7, 8, 18, 14, 23][row]]);
/** The points of the frozen plain link. */
export const LINKED = [
  [1, 2],
  [2, 4.5],
  [3, 6.4],
];

export const hostPage = (body, head = '<meta charset="utf-8">') =>
  `<!doctype html><html lang="en"><head>${head}<title>Course</title></head><body>${body}</body></html>`;
export const SCRIPT = '<script src="least-squares-lab.js"></script>';

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

/** Once any big table has been read. */
export async function settled(scope) {
  await scope.locator('least-squares-lab:not([data-opening]) .lab').first().waitFor();
  await scope.locator('lsq-lesson[aria-busy=true]').first().waitFor({ state: 'detached' });
}

/** Opens 分享 at one of its forms, and gives the text that it offers. */
export async function offered(scope, form) {
  if (!(await scope.locator('.share').count())) await scope.locator('lsq-share > button').click();
  await press(scope.locator('.share'), form);
  const box = scope.locator('.share > textarea');
  return (await box.count()) ? box.inputValue() : null;
}

/** What a link holds, unpacked by the format's description and not by the page. */
export const decoded = (link) => inflateRawSync(Buffer.from(/v\d+\.([\w-]+)\./.exec(link)[1], 'base64url')).toString();

export async function visit(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
  await settled(page);
  return page;
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** A tab that shares the browser's storage, but not the first tab's own. */
export const otherTab = async (page, url = page.url()) => visit(await page.context().newPage(), url);

export const openTab = (scope, name) => scope.getByRole('tab', { name }).click();
export const chooseExample = (scope, name) => scope.locator('.toolbar select').selectOption(name);

/** Opens 最近, and gives its buttons for the pieces of work. */
export async function recentWork(scope) {
  if (!(await scope.locator('.recent').count())) await scope.locator('lsq-recent > button').click();
  return scope.locator('.recent .work');
}

export async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, label)]);
  return readFileSync(await download.path(), 'utf8');
}

/** All that is shared, with sets and typed arrays as plain lists. */
export const stateOf = (scope) =>
  lab(scope).evaluate(({ store: { state } }) => {
    const { viewport, selected, pointed, notice, handover, example, preset, tableId, hostModel, ...rest } = {
      ...state,
      reading: null,
      openRow: null,
    };
    const plain = (_, value) => (value instanceof Set || value instanceof Float64Array ? [...value] : value);
    return JSON.parse(JSON.stringify(rest, plain));
  });

export const change = (scope, state) => lab(scope).evaluate(({ store }, next) => store.set(next), state);

export const setRows = (scope, count) =>
  lab(scope).evaluate((element, length) => {
    element.points = Array.from({ length }, (_, row) => [row, Math.round(2 * row + 1000 * Math.sin(row * row))]);
  }, count);

export const fitOf = (scope) => lab(scope).evaluate(({ fit }) => fit && { n: fit.n, slope: fit.slope, rss: fit.rss });
