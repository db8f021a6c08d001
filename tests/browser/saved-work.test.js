import { expect, test } from 'vitest';
import { lab, newPage, openLesson, pointsOf, serve, setPoints } from './harness.js';
import {
  BASIC,
  change,
  downloaded,
  fitOf,
  frozen,
  hostPage,
  LINKED,
  offered,
  press,
  setRows,
  settled,
  stateOf,
} from './sharing.js';

const MINE = [
  [0, 1],
  [1, 9],
];
const edit = (scope, y = 9) => setPoints(scope, [0, 1], [1, y]);

async function visit(page, url) {
  await page.goto('about:blank');
  await page.goto(url);
  await settled(page);
  return page;
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

/** A tab that shares the browser's storage, but not the first tab's own. */
const otherTab = async (page, url) => visit(await page.context().newPage(), url);
const storedTable = (page) => page.evaluate(() => JSON.parse(Object.values(localStorage)[0] ?? '{}').table?.[1]);

const countTables = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('least-squares-lab'));
    return done(database.transaction('tables').objectStore('tables').count());
  });

test('work survives a reload straight after the edit, on file:// too', async () => {
  const page = await openLesson();
  await edit(page);
  await change(page, { notation: 'lab', language: 'zh-CN', tab: 'data', squares: true });
  const before = await stateOf(page);
  await reload(page);
  expect(await stateOf(page)).toEqual(before);
  expect(await page.locator('.notice').count()).toBe(0);
});

test('work saved by version 1 opens, and unreadable work gives a message', async () => {
  const page = await visit(await newPage(), `${await serve()}/index.html`);
  await page.evaluate(({ key, value }) => localStorage.setItem(key, value), frozen.stored);
  await reload(page);
  expect([await pointsOf(page), (await stateOf(page)).notation]).toEqual([LINKED, 'school']);
  await page.evaluate(({ key }) => localStorage.setItem(key, '{"head":"{","blocks":[]}'), frozen.stored);
  await reload(page);
  expect(await page.locator('.notice').innerText()).toMatch(/could not be read/);
  expect(await pointsOf(page)).toEqual(BASIC);
});

test("work on a link is kept apart from the reader's own, and the original is one click away", async () => {
  const url = `${await serve()}/index.html`;
  const page = await visit(await newPage(), url);
  await edit(page);
  await page.evaluate((hash) => location.assign(`#${hash}`), frozen.plainLink);
  await expect.poll(() => pointsOf(page)).toEqual(LINKED);
  expect(await lab(page).evaluate(({ store }) => store.canUndo)).toBe(false);
  await change(page, { language: 'en' });
  await edit(page, 5);
  await reload(page);
  expect((await fitOf(page)).slope).toBe(4);
  expect(await pointsOf(await otherTab(page, url))).toEqual(MINE);
  expect((await fitOf(await otherTab(page, page.url()))).slope).toBe(4);

  await press(page, 'Back to the original');
  expect(await pointsOf(page)).toEqual(LINKED);
  await press(page, 'Undo');
  expect((await fitOf(page)).slope).toBe(4);
  await press(page, 'Redo');
  await reload(page);
  expect(await pointsOf(page)).toEqual(LINKED);
});

test('a link that was only read opens as its author left it', async () => {
  const page = await visit(await newPage(), `${await serve()}/index.html#${frozen.plainLink}`);
  await change(page, { tab: 'data' });
  await reload(page);
  expect((await stateOf(page)).tab).toBe('data');
  expect((await stateOf(await otherTab(page, page.url()))).tab).toBe('lesson');
});

test('two tabs each keep their work over a reload', async () => {
  const first = await visit(await newPage(), `${await serve()}/index.html`);
  const second = await otherTab(first, first.url());
  await edit(first);
  await edit(second, 5);
  for (const page of [first, second, first]) await reload(page);
  expect([(await fitOf(first)).slope, (await fitOf(second)).slope]).toEqual([8, 4]);
});

test("reading on in an old tab does not overwrite another tab's work", async () => {
  const old = await visit(await newPage(), `${await serve()}/index.html`);
  const working = await otherTab(old, old.url());
  await edit(working);
  await reload(working);
  for (const step of [2, 3]) {
    await change(old, { step, squares: true });
    await reload(old);
  }
  expect(await pointsOf(await otherTab(old, old.url()))).toEqual(MINE);
});

test("frames and offline files overwrite neither one another's work nor the page's", async () => {
  const author = await openLesson();
  const files = {};
  for (const y of [2, 3]) {
    await edit(author, y);
    await offered(author, 'Offline file');
    files[`/${y}.html`] = await downloaded(author, 'Download the file');
  }
  const sources = ['index.html', `index.html#${frozen.plainLink}`, '2.html', '3.html'];
  const origin = await serve({
    ...files,
    '/host.html': hostPage(sources.map((src) => `<iframe src="${src}"></iframe>`).join('')),
  });
  const page = await visit(await newPage(), `${origin}/index.html`);
  await edit(page);
  await page.goto(`${origin}/host.html`);
  const frames = sources.map((_, index) => page.frameLocator(`iframe >> nth=${index}`));
  expect(await pointsOf(frames[0])).toEqual(BASIC);
  for (const [index, frame] of frames.entries()) await edit(frame, 21 + index);
  await page.reload();
  expect(await Promise.all(frames.map(async (frame) => (await fitOf(frame)).slope))).toEqual([20, 21, 22, 23]);
  expect(await pointsOf(await visit(page, `${origin}/index.html`))).toEqual(MINE);
});

test('a million rows survive a reload, are written once, and are deleted when replaced', async () => {
  const page = await visit(await newPage(), `${await serve()}/index.html`);
  await setRows(page, 1_000_000);
  const fit = await fitOf(page);
  await expect.poll(() => storedTable(page), { timeout: 60_000 }).toBeDefined();
  const written = await storedTable(page);
  await change(page, { notation: 'lab' });
  await reload(page);
  expect(await fitOf(page)).toEqual({ ...fit, n: 1_000_000 });
  expect(await lab(page).evaluate(({ store }) => store.state.notation)).toBe('lab');
  expect([await storedTable(page), await countTables(page)]).toEqual([written, 1]);
  await edit(page);
  await expect.poll(() => countTables(page)).toBe(0);
}, 120_000);

test('leaving while a big table is being saved asks first', async () => {
  const page = await visit(await newPage(), `${await serve()}/index.html`);
  const asksOnLeaving = (rows) =>
    lab(page).evaluate((element, length) => {
      if (length) element.points = Array.from({ length }, (_, row) => [row, row % 7]);
      return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
    }, rows);
  expect([await asksOnLeaving(10), await asksOnLeaving(20_000)]).toEqual([false, true]);
  await expect.poll(() => storedTable(page)).toBeDefined();
  expect(await asksOnLeaving(0)).toBe(false);
});

test.each([
  ['Storage', 'setItem', 3],
  ['IDBFactory', 'open', 20_000],
])('when %s.%s fails the reader is told, but not for merely reading', async (type, method, rows) => {
  const page = await newPage();
  await page.addInitScript(`${type}.prototype.${method} = () => { throw new DOMException('', 'QuotaExceededError'); }`);
  await visit(page, `${await serve()}/index.html`);
  await change(page, { step: 3 });
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  expect(await page.locator('.notice').count()).toBe(0);
  await setRows(page, rows);
  await page.getByText(/cannot be saved/).waitFor();
  expect((await fitOf(page)).n).toBe(rows);
});
