import { expect, test } from 'vitest';
import { cell, choose, expectLine } from './data-helpers.js';
import { axeViolations, lab, newPage, openLesson, overflowOf, PHONE, pointsOf, serve, setPoints } from './harness.js';
import {
  change,
  chooseExample,
  downloaded,
  fitOf,
  frozen,
  hostPage,
  LINKED,
  OPENING,
  offered,
  openTab,
  otherTab,
  press,
  recentWork,
  reload,
  setRows,
  stateOf,
  visit,
} from './sharing.js';

const MINE = [
  [0, 1],
  [1, 9],
];
const edit = (scope, y = 9) => setPoints(scope, [0, 1], [1, y]);

const storedTable = (page) =>
  page.evaluate(() =>
    Object.values(localStorage)
      .map((text) => JSON.parse(text).table?.[1])
      .find(Boolean),
  );

const countTables = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('least-squares-lab'));
    const keys = await done(database.transaction('tables').objectStore('tables').getAllKeys());
    return new Set(keys.map(([lesson, time]) => lesson + time)).size;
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
  expect(await pointsOf(page)).toEqual(OPENING);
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
  expect(await pointsOf(frames[0])).toEqual(OPENING);
  for (const [index, frame] of frames.entries()) await edit(frame, 21 + index);
  await page.reload();
  expect(await Promise.all(frames.map(async (frame) => (await fitOf(frame)).slope))).toEqual([20, 21, 22, 23]);
  expect(await pointsOf(await visit(page, `${origin}/index.html`))).toEqual(MINE);
});

test('a million rows survive a reload, are written once, and are deleted with their recent work', async () => {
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
  await recentWork(page);
  await page.getByRole('button', { name: /^Delete / }).click();
  await press(page, 'Delete');
  await expect.poll(() => countTables(page)).toBe(0);
}, 120_000);

test('work that is deleted while its table is being written stays deleted', async () => {
  const page = await visit(await newPage(), `${await serve()}/index.html`);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    // A transaction ends only once it has no request left.
    IDBObjectStore.prototype.put = function (...all) {
      const hold = () => globalThis.isLetGo || this.count().addEventListener('success', hold);
      hold();
      return put.apply(this, all);
    };
  });
  await setRows(page, 6000);
  await edit(page);
  await recentWork(page);
  await page.getByRole('button', { name: /^Delete / }).click();
  await press(page, 'Delete');
  await page.evaluate('globalThis.isLetGo = true');
  await expect.poll(() => countTables(page)).toBe(0);
  await reload(page);
  expect([await page.locator('lsq-recent').count(), await pointsOf(page)]).toEqual([0, MINE]);
});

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

const TRIAL = 'c (mg/L),A\n1,12\n2,14\n3,16\n';
const longTable = (rows) => `t,v\n${Array.from({ length: rows }, (_, row) => `${row},${2 * row + 1}`).join('\n')}`;

async function onData(page, table, ...line) {
  await openTab(page, 'Data');
  if (!table) return page;
  await choose(page, table);
  await expectLine(page, ...line);
  return page;
}

const served = async (options, hash = '') => visit(await newPage(options), `${await serve()}/index.html${hash}`);
const namesIn = async (page) => (await recentWork(page)).locator('span:first-child').allInnerTexts();

test.each(['light', 'dark'])('replaced work can be reopened and deleted on a phone, in %s', async (colorScheme) => {
  const page = await onData(await served({ ...PHONE, colorScheme }), TRIAL, 3, 2, 10);
  expect(await page.locator('lsq-recent').count()).toBe(0);
  for (const name of ['spring', 'cars']) await chooseExample(page, name);
  await reload(page);
  expect(await namesIn(page)).toEqual(['c, A']);
  expect([await axeViolations(page), await overflowOf(page)]).toEqual([[], 0]);
  await (await recentWork(page)).tap();
  await expectLine(page, 3, 2, 10);
  expect(await page.locator('lsq-recent').count()).toBe(0);

  await change(page, { tableText: TRIAL });
  await press(page, 'Clear');
  await recentWork(page);
  await page.getByRole('button', { name: 'Delete c, A' }).dblclick();
  expect(await namesIn(page)).toEqual(['c, A']);
  await press(page, 'Delete c, A');
  await press(page, 'Delete');
  await reload(page);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('mg/L');
});

test("playing with examples never pushes out the reader's own data, and the list stays short", async () => {
  const page = await onData(await served(), TRIAL, 3, 2, 10);
  for (let round = 0; round < 12; round++) {
    await chooseExample(page, round % 2 ? 'ohm' : 'cars');
    await cell(page, 'y', 1).fill(`7${round}`);
  }
  const names = await namesIn(page);
  expect(names.length).toBeLessThanOrEqual(6);
  expect(names.at(-1)).toBe('c, A');
});

test("neither exercises nor examples with answers beside them push out the reader's own data", async () => {
  const page = await onData(await served(), TRIAL, 3, 2, 10);
  await chooseExample(page, 'ohm');
  await openTab(page, 'Practice');
  for (let round = 0; round < 12; round++) {
    await page.locator('.practice-bar .end button').click();
    await page.locator('.blanks input').first().fill(`${round}`);
  }
  await openTab(page, 'Data');
  for (let round = 0; round < 7; round++) {
    await chooseExample(page, round % 2 ? 'ohm' : 'cars');
    await cell(page, 'y', 1).fill(`7${round}`);
  }
  const names = await namesIn(page);
  // The answers stay in the open work.
  expect([names.length, names.at(-1)]).toEqual([5 + 1, 'c, A']);
});

test.each([
  ['making every x equal', (page) => openTab(page, 'Lesson').then(() => press(page, 'Make every x equal'))],
  ['undoing the import', (page) => press(page, 'Undo')],
])('%s leaves the table in the recent work', async (_, act) => {
  const page = await onData(await served(), TRIAL, 3, 2, 10);
  await act(page);
  await reload(page);
  await (await recentWork(page)).click();
  await expectLine(page, 3, 2, 10);
});

test('an import in one tab outlives an edit in another', async () => {
  const first = await served();
  const second = await onData(await otherTab(first));
  await onData(first, TRIAL, 3, 2, 10);
  await cell(second, 'y', 1).fill('7');
  const third = await first.context().newPage();
  const url = first.url();
  for (const page of [first, second]) await page.goto('about:blank');
  await visit(third, url);
  expect((await pointsOf(third))[0]).toEqual([OPENING[0][0], 7]);
  await (await recentWork(third)).click();
  await expectLine(third, 3, 2, 10);
});

test.each([
  ['clears', (page) => press(page, 'Clear')],
  ['edits', (page) => cell(page, 'y', 1).fill('500')],
])('a tab keeps its 6,000 rows when another %s them', async (_, act) => {
  const first = await onData(await served(), longTable(6000), 6000, 2, 1);
  await expect.poll(() => storedTable(first)).toBeDefined();
  const second = await otherTab(first);
  await act(second);
  const fit = await fitOf(second);
  await reload(second);
  await reload(first);
  await expectLine(first, 6000, 2, 1);
  expect(await fitOf(second)).toEqual(fit);
});

test('a key typed in a big table is saved at once, with no question on leaving', async () => {
  const page = await onData(await served(), longTable(60_000), 60_000, 2, 1);
  await expect.poll(() => storedTable(page)).toBeDefined();
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.accept()));
  await cell(page, 'y', 2).click();
  await page.keyboard.type('7');
  await reload(page);
  expect([await cell(page, 'y', 2).inputValue(), (await fitOf(page)).n, asked]).toEqual(['37', 60_000, []]);
});

test('two frames with the same link each keep their own work, on a later visit too', async () => {
  const frame = `<iframe src="index.html#${frozen.plainLink}"></iframe>`;
  const page = await newPage();
  const url = `${await serve({ '/host.html': hostPage(frame + frame) })}/host.html`;
  const framesOf = (host) => [0, 1].map((index) => host.frameLocator(`iframe >> nth=${index}`));
  const slopes = (host) => Promise.all(framesOf(host).map(async (one) => (await fitOf(one)).slope));
  await page.goto(url);
  for (const [index, one] of framesOf(page).entries()) await edit(one, 21 + index);
  await page.reload();
  expect(await slopes(page)).toEqual([20, 21]);
  const later = await page.context().newPage();
  await later.goto(url);
  expect(await slopes(later)).toEqual([20, 21]);
});

test('answers outlive going back to the original, and another problem', async () => {
  const page = await served({}, `#${frozen.plainLink}`);
  await change(page, { language: 'en' });
  const answer = page.locator('.blanks input').first();
  await openTab(page, 'Practice');
  await answer.fill('4.25');
  await reload(page);
  for (const name of ['Data', 'Lesson']) await openTab(page, name);
  await press(page, 'Back to the original');
  await press(page, 'Undo');
  expect((await stateOf(page)).practice.work[0].entries).toEqual({ meanX: '4.25' });
  await openTab(page, 'Practice');
  await page.locator('.practice-bar .end button').click();
  await reload(page);
  expect(await answer.inputValue()).toBe('');
  await lab(page).evaluate((element) => element.setAttribute('seed', '1:1'));
  expect(await answer.inputValue()).toBe('4.25');
});

const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`other${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

test('with storage full the warning outlasts a reload, offers the file, and goes once there is room', async () => {
  const page = await served();
  await fillStorage(page);
  await onData(page, TRIAL, 3, 2, 10);
  await chooseExample(page, 'cars');
  const warning = page.getByText(/cannot be saved/);
  await page.getByText(/earlier work \(1 unsaved\)/).waitFor();
  expect(await page.locator('.notice lsq-download').count()).toBe(0);
  await reload(page);
  await (await recentWork(page)).click();
  await expectLine(page, 3, 2, 10);
  expect(await warning.innerText()).not.toContain('earlier work');
  const copy = await newPage();
  await visit(
    copy,
    `${await serve({ '/copy.html': await downloaded(page, 'Download as an offline file') })}/copy.html`,
  );
  await expectLine(copy, 3, 2, 10);

  await page.evaluate(() => localStorage.removeItem('other0'));
  await press(page, 'Try again');
  await warning.waitFor({ state: 'detached' });
  await expectLine(await otherTab(page), 3, 2, 10);
});

test('unsaved work that a link leaves behind keeps its warning, its file and its retry', async () => {
  const page = await served();
  const url = page.url();
  await fillStorage(page);
  await onData(page, TRIAL, 3, 2, 10);
  await page.evaluate((hash) => location.assign(`#${hash}`), frozen.plainLink);
  await expect.poll(() => pointsOf(page)).toEqual(LINKED);
  await change(page, { language: 'en' });
  expect(await downloaded(page, 'Download as an offline file')).toContain('"unit":"mg/L"');
  page.on('dialog', (dialog) => dialog.accept());
  await reload(page);
  await page.evaluate(() => localStorage.removeItem('other0'));
  await press(page, 'Try again');
  await page.getByText(/cannot be saved/).waitFor({ state: 'detached' });
  await expectLine(await otherTab(page, url), 3, 2, 10);
});

test('once IndexedDB is full, what was saved stays whole, and a reload owns up to what was not', async () => {
  const page = await onData(await served(), longTable(30_000), 30_000, 2, 1);
  await expect.poll(() => storedTable(page)).toBeDefined();
  page.on('dialog', (dialog) => dialog.accept());
  const fillDatabase = () =>
    page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        window.wasRefused = true;
        throw new DOMException('', 'QuotaExceededError');
      };
    });
  await fillDatabase();
  await cell(page, 'y', 2).fill('7');
  await page.waitForFunction('window.wasRefused');
  const saved = await fitOf(page);
  await reload(page);
  expect([await fitOf(page), await page.locator('.notice').count()]).toEqual([saved, 0]);

  await fillDatabase();
  await press(page, 'Delete row 1');
  await page.getByText(/cannot be saved/).waitFor();
  await reload(page);
  expect(await page.locator('.notice').innerText()).toMatch(/could not be read/);
  await reload(page);
  expect([await fitOf(page), await page.locator('.notice').count()]).toEqual([saved, 0]);
});

test.each([3, 30_000])('with storage blocked, %i rows outlive an example, a link and Back', async (rows) => {
  const page = await newPage();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) Object.defineProperty(window, name, { get });
  });
  await onData(await visit(page, `${await serve()}/index.html`), longTable(rows), rows, 2, 1);
  await chooseExample(page, 'cars');
  await cell(page, 'y', 1).fill('77');
  await page.evaluate((hash) => location.assign(`#${hash}`), frozen.plainLink);
  await expect.poll(() => pointsOf(page)).toEqual(LINKED);
  await page.goBack();
  await expect.poll(async () => (await pointsOf(page))[0]).toEqual([4, 77]);
  await page.getByText(/cannot be saved/).waitFor();
  await (await recentWork(page)).click();
  await expectLine(page, rows, 2, 1);
});

test("a big table saved by version 1 opens, as does a tab's own copy", async () => {
  const page = await served();
  const { head, blocks } = JSON.parse(frozen.stored.value);
  await page.evaluate(
    async ({ key, head, blocks }) => {
      const opening = indexedDB.open('least-squares-lab', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('tables').put(blocks, [key, 5]);
      await new Promise((opened) => opening.addEventListener('success', opened));
      opening.result.close();
      sessionStorage.setItem(key, JSON.stringify({ head, table: [key, 5], edited: true }));
    },
    { key: frozen.stored.key, head, blocks },
  );
  for (const _ of [1, 2]) {
    await reload(page);
    expect(await pointsOf(page)).toEqual(LINKED);
  }
});
