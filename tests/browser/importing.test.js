import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hasSharedData, sharedPath } from '../shared-data.js';
import { workbook } from '../web/table/make-workbook.js';
import { choose, expectLine, expectNotice, lineOf, notice, openData, paste, press, textsOf } from './data-helpers.js';
import { lab, newPage, openLesson, pointsOf, serve } from './harness.js';

const expectUntouched = async (page) => {
  await expectLine(page, 4, 0.7, 0.35);
  expect(await lab(page).evaluate(({ store }) => store.canUndo)).toBe(false);
};

test.skipIf(!hasSharedData).each(['tables', 'misread'])('opens every file in %s through the picker', async (folder) => {
  const page = await openData();
  const expected = JSON.parse(readFileSync(sharedPath(`${folder}/expected.json`), 'utf8'));
  for (const [name, { n, slope, intercept, encoding }] of Object.entries(expected)) {
    if (!n) continue;
    await press(page, 'Clear');
    await choose(page, readFileSync(sharedPath(`${folder}/${name}`)), name);
    if (encoding) await press(page, 'GBK');
    await expect.poll(async () => (await lineOf(page))?.n, { message: name }).toBe(n);
    await expectNotice(page, `Took ${n} points`);
    const line = await lineOf(page);
    expect(line.slope / slope, name).toBeCloseTo(1, 8);
    if (intercept !== undefined) expect(line.intercept / intercept, name).toBeCloseTo(1, 8);
  }
});

test('takes a paste or a drop on another tab, lists what it left out, and undoes it in one step', async () => {
  const page = await openLesson({ permissions: ['clipboard-write'] });
  await paste(page, 'Run 2\nt/s,s/m\n1,2\n2,oops\n3,8\n合计,10');
  await expectLine(page, 2, 3, -1);
  await expectNotice(page, 'x: t (s), y: s (m). Took 2 points from A2:B6. Left out 3 rows (1, 4, 6).');
  await press(page, '中文');
  await expectNotice(page, '略去第 1、4、6 行');
  await press(page, '撤销');
  await expectUntouched(page);
  expect(await notice(page).count()).toBe(0);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['1;0,5\n2;2,5'], 'a.csv'));
    return transfer;
  });
  await page.locator('lsq-plot').dispatchEvent('drop', { dataTransfer });
  await expectLine(page, 2, 2, -1.5);
});

test('keeps every digit, the units and the dates', async () => {
  const page = await openData();
  await choose(page, '日期;U(V)\n1970-01-02;0,12345678901234567890\n1970-01-04;2,50');
  await expect
    .poll(async () => (await textsOf(page)).flat())
    .toEqual(['日期', 'U (V)', '1970-01-02', '0.12345678901234567890', '1970-01-04', '2.50', '', '']);
  expect(
    await lab(page).evaluate(({ store }) => store.state.data.columns.flatMap(({ dates, unit }) => [dates, unit])),
  ).toEqual([true, '', false, 'V']);
});

test('names the cause of a failure, leaves the data alone, and offers the ways on', async () => {
  const page = await openData();
  for (const [content, cause] of [
    ['only words', 'No two columns'],
    ['%PDF-1.7', 'Save it as .xlsx or CSV'],
    [`${'1,'.repeat(20_000)}1\n`.repeat(60), 'too large'],
    [Buffer.from('b5e7d1b92c790a312c320a322c35', 'hex'), 'not UTF-8'],
  ]) {
    await choose(page, content);
    await expectNotice(page, cause);
    await expectUntouched(page);
  }
  await press(page, 'GBK');
  await expectLine(page, 2, 3, -1);
  expect((await textsOf(page))[0]).toEqual(['电压', 'y']);

  await choose(page, 'day\ty\n01/02/1970\t1,000\n01/03/1970\t2,000');
  await press(page, 'Read as 1970-01-02');
  await expectNotice(page, '“1,000” on line 2');
  await press(page, 'Read as 1000');
  await expectLine(page, 2, 1000, 0);
});

test('offers the other sheets, also from one with no table', async () => {
  const page = await openData();
  await choose(
    page,
    workbook({
      First: [
        ['x', 'y'],
        [1, 2],
        [2, 5],
      ],
      Notes: [['words']],
      Second: [
        ['x', 'y'],
        [1, 5],
        [2, 6],
      ],
    }),
    'a.xlsx',
  );
  await expectLine(page, 2, 3, -1);
  await press(page, 'View or change');
  await press(page, 'Notes');
  await expectNotice(page, 'No two columns');
  await press(page, 'Second');
  await expectLine(page, 2, 1, 4);
});

async function embed(attributes, files) {
  const page = await newPage({ permissions: ['clipboard-write'] });
  const body = `<!doctype html><html lang="en"><input><least-squares-lab ${attributes} dataset="basic"></least-squares-lab>
    <script src="/least-squares-lab.js"></script>`;
  const origin = await serve({ '/course/page.html': body, '/course/a.csv': 't,s\n1,2\n2,5', ...files });
  await page.goto(`${origin}/course/page.html`);
  return page;
}
const setSource = (page, url) => lab(page).evaluate((element, src) => element.setAttribute('src', src), url);

/** Answers for `name` only once the returned function is called. */
async function hold(page, name, body) {
  const routes = [];
  await page.route(`**/${name}`, (route) => routes.push(route));
  await setSource(page, name);
  await expect.poll(() => routes.length).toBe(1);
  const [route] = routes;
  return () => route.fulfill({ body });
}

test('src is relative to the page, keeps its labels, and says why it fails', async () => {
  const huge = { body: '1,2', headers: { 'content-length': '100000001' } };
  const page = await embed('src="a.csv" x-label="time (s)" show="plot data"', { '/huge.csv': huge });
  await expectLine(page, 2, 3, -1);
  expect((await textsOf(page))[0]).toEqual(['time (s)', 's']);
  expect(await notice(page).count()).toBe(0);
  await page.route('**/down.csv', (route) => route.abort());
  for (const [url, cause] of [
    ['gone.csv', 'answered 404'],
    ['/huge.csv', 'too large'],
    ['down.csv', 'the network is down'],
  ]) {
    await setSource(page, url);
    await expectNotice(page, cause);
    await expectLine(page, 2, 3, -1);
  }
  await page.route('**/down.csv', (route) => route.fulfill({ body: '1,5\n2,6\n3,7\n4,8' }));
  await press(page, 'Try again');
  await expectLine(page, 4, 1, 4);
});

test('a src that loads leaves the complaint about another attribute', async () => {
  const page = await embed('model="spline" src="a.csv"');
  await expectLine(page, 2, 3, -1);
  await expectNotice(page, 'spline');
});

test('a slow src shows progress, can be cancelled, and gives way to a later one', async () => {
  const page = await embed('');
  const answer = await hold(page, 'slow.csv', 'x,y\n1,9\n2,9');
  await page.getByRole('progressbar').waitFor();
  await press(page, 'Cancel');
  await answer();
  await expectUntouched(page);
  expect(await notice(page).count()).toBe(0);

  const answerLate = await hold(page, 'stale.csv', 'x,y\n1,9\n2,9');
  await setSource(page, 'a.csv');
  await expectLine(page, 2, 3, -1);
  await answerLate();
  await page.waitForTimeout(300);
  await expectLine(page, 2, 3, -1);
});

test("an embedded element takes a paste meant for it, and none of its host's", async () => {
  const page = await embed('dataset="anscombe-1"');
  await paste(page, '1\t2\n2\t5');
  await page.locator('html > body > input').click();
  await paste(page, '1\t2\n2\t5');
  expect(await pointsOf(page)).toHaveLength(11);
  await page.locator('.result').click();
  await paste(page, '1\t2\n2\t5');
  await expectLine(page, 2, 3, -1);
});
