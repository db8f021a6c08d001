import { describe, expect, test } from 'vitest';
import { cell, choose, expectLine, expectNotice, openData, paste, press, textsOf } from './data-helpers.js';
import { axeViolations, lab, overflowOf, PHONE, pixelOf, pointsOf } from './harness.js';

const WORKED = [
  { x: [3, 4, 5, 6], y: [2.5, 3, 4, 4.5], slope: 7 / 10, intercept: 7 / 20 },
  {
    x: [100, 110, 120, 130, 140, 150, 160, 170, 180, 190],
    y: [45, 51, 54, 61, 66, 70, 74, 78, 85, 89],
    slope: 797 / 1650,
    intercept: -452 / 165,
  },
  { x: [88, 76, 73, 66, 63], y: [78, 65, 71, 64, 61], slope: 1196 / 1914, intercept: 67.8 - (73.2 * 1196) / 1914 },
];
const expectTexts = (page, texts) => expect.poll(() => textsOf(page)).toEqual(texts);
const type = async (page, column, row, text) => {
  await cell(page, column, row).fill(text);
  await page.keyboard.press('Enter');
};

describe.each(WORKED)('the worked example with x = $x', ({ x, y, slope, intercept }) => {
  test('is typed by rows or by columns, and pasted in each usual shape', async () => {
    const page = await openData();
    const lines = (separator) => x.map((value, row) => `${value}${separator}${y[row]}`).join('\n');
    const enter = async (act) => {
      await press(page, 'Clear');
      await expect.poll(() => pointsOf(page)).toEqual([]);
      await cell(page, 'x', 1).click();
      await act();
      await expectLine(page, x.length, slope, intercept);
    };
    await enter(async () => {
      for (const [row, value] of x.entries()) {
        await page.keyboard.type(String(value));
        await page.keyboard.press('Tab');
        await page.keyboard.type(String(y[row]));
        await page.keyboard.press(row % 2 ? 'Tab' : 'Enter');
      }
    });
    for (const put of [(text) => page.keyboard.type(text), (text) => paste(page, text)]) {
      await enter(async () => {
        await put(`${x.join('\n')}\n`);
        await cell(page, 'x', x.length).waitFor();
        await cell(page, 'y', 1).click();
        await put(`${y.join('\n')}\n`);
      });
    }
    for (const separator of '\t, ') await enter(() => paste(page, lines(separator)));
    await enter(() => paste(page, `x ${x.join(' ')}\ny ${y.join(' ')}`));
    await enter(async () => {
      await page.getByText('Type or paste as text').click();
      await page.locator('textarea').fill(lines('，'));
      await press(page, 'Use these data');
    });
  });
});

test('keeps typed text, marks what is no number, and undoes one edit at a time', async () => {
  const page = await openData();
  await type(page, 'y', 1, '２．５０');
  await type(page, 'y', 2, '3 <b>kg');
  await expectLine(page, 3, 19 / 28, 0.5);
  expect((await textsOf(page)).slice(1, 3).flat()).toEqual(['3', '２．５０', '4', '3 <b>kg']);
  expect(await page.locator('[aria-invalid="true"]').getAttribute('aria-label')).toBe('y, row 2');
  expect(await page.locator('.grid-notes').textContent()).toContain('not a number: row 2');
  await page.keyboard.press('ControlOrMeta+Z');
  await expectLine(page, 4, 0.7, 0.35);
  expect(await cell(page, 'y', 1).inputValue()).toBe('２．５０');
  await page.keyboard.type('99');
  await page.keyboard.press('Escape');
  expect(await cell(page, 'y', 3).inputValue()).toBe('4');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await page.locator('summary:focus').count()).toBe(1);
  await expectLine(page, 4, 0.7, 0.35);
});

test('asks about a typed value that reads two ways, and takes typed dates', async () => {
  const page = await openData();
  await type(page, 'y', 1, '1,234');
  await expectLine(page, 3, 0.75, 1 / 12);
  await press(page, 'Read as 1.234');
  expect((await pointsOf(page))[0]).toEqual([3, 1.234]);
  await press(page, 'Clear');
  await type(page, 'x', 1, '1970-01-11');
  await type(page, 'x', 2, '1970年2月1日');
  await type(page, 'y', 1, '1');
  await type(page, 'y', 2, '2');
  expect((await pointsOf(page)).flat()).toEqual([10, 1, 31, 2]);
});

test('excludes and deletes rows by keyboard, and follows the point chosen on the plot', async () => {
  const page = await openData();
  await cell(page, 'x', 1).click();
  for (const key of ['ArrowDown', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expectLine(page, 3, 19 / 28, 0.5);
  expect(await pointsOf(page)).toHaveLength(4);
  expect(await lab(page).evaluate(({ store }) => store.state.selected)).toBe(1);
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  expect((await pointsOf(page)).flat()).toEqual([3, 2.5, 5, 4, 6, 4.5]);
  await page.mouse.click(...(await pixelOf(page, 6, 4.5)));
  await expect.poll(() => page.locator('.grid .lit').getAttribute('data-row')).toBe('2');
});

test('fills from a cell as a spreadsheet does, gaps and all', async () => {
  const page = await openData();
  await cell(page, 'y', 3).click();
  await paste(page, '7\r\n\r\nnone yet\r\n1,250.5\r\n');
  await expect
    .poll(async () => (await textsOf(page)).map(([, y]) => y))
    .toEqual(['', '2.5', '3', '7', '', 'none yet', '1250.5', '']);
  await press(page, 'Undo');
  await cell(page, 'x', 5).click();
  await paste(page, '7,5\n8,6');
  await press(page, 'Read as 7 | 5');
  await press(page, 'Append instead');
  await expect.poll(async () => (await pointsOf(page)).slice(3).flat()).toEqual([6, 4.5, 7, 5, 8, 6]);
  await cell(page, 'y', 1).click();
  await paste(page, 'U/V\terr\n1\t0.1');
  await expect
    .poll(async () => (await textsOf(page)).slice(0, 3).flat())
    .toEqual(['', 'U (V)', 'err', '3', '1', '0.1', '4', '3', '']);
});

test('a column with thousands separators is not cut in two', async () => {
  const page = await openData();
  const xs = async () => (await pointsOf(page)).map(([x]) => x);
  await cell(page, 'x', 1).click();
  await paste(page, '950.5\n1,200\n1,500');
  await expect.poll(xs).toEqual([950.5, 1200, 1500]);
  await paste(page, '1,000.5\n2,000');
  await press(page, 'Read as 1000.5');
  await expect.poll(xs).toEqual([1000.5, 2000]);
});

test('a short table pasted over an example leaves none of its rows', async () => {
  const page = await openData();
  await cell(page, 'x', 1).click();
  await paste(page, '1\t2\n2\t5');
  await expectLine(page, 2, 3, -1);
});

test('names columns, swaps them, transposes, and weighs by a new σ column', async () => {
  const page = await openData();
  await page.getByRole('textbox', { name: 'x: name and unit' }).fill('t/s');
  await press(page, 'Swap x and y');
  await expectLine(page, 4, 1.4, -0.4);
  await page.getByLabel('Column for x').selectOption({ label: 't (s)' });
  await expectLine(page, 4, 0.7, 0.35);
  const before = await textsOf(page);
  await press(page, 'Transpose');
  expect((await textsOf(page))[1]).toEqual(['t (s)', '3', '4', '5', '6']);
  await press(page, 'Transpose');
  await expectTexts(page, before);
  await page.getByLabel('Column for σ').selectOption({ label: 'New column' });
  await cell(page, 'σ', 1).click();
  await page.keyboard.type('1\n1\n1\n0.5\n');
  // Weights 1, 1, 1, 4: Σw = 7, Σwx = 36, Σwy = 27.5, Σwx² = 194, Σwxy = 147.5.
  await expectLine(page, 4, 42.5 / 62, 25 / 62);
});

test('readonly takes no edit and no paste', async () => {
  const page = await openData();
  await lab(page).evaluate((element) => element.setAttribute('readonly', ''));
  await cell(page, 'x', 1).click();
  await page.keyboard.type('9\n');
  await paste(page, '1\t2\n2\t5');
  await page.locator('.result').click();
  await paste(page, '1\t2\n2\t5');
  expect(await page.locator('lsq-data :is(button, select, textarea, [type="checkbox"])').count()).toBe(0);
  expect((await textsOf(page)).slice(1).flat()).toEqual(['3', '2.5', '4', '3', '5', '4', '6', '4.5']);
});

test('draws a few of 2,000,000 rows, reaches each, and keeps what was typed in one that scrolls away', async () => {
  const page = await openData();
  await choose(page, Array.from({ length: 2e6 }, (_, row) => `${row + 1},${row % 7}`).join('\n'));
  await expect.poll(() => cell(page, 'x', 30).count(), { timeout: 50_000 }).toBe(1);
  expect(await page.locator('.grid tr').count()).toBeLessThan(40);
  const box = page.locator('.grid');
  const topRow = () =>
    box.evaluate((grid) => {
      const { bottom } = grid.querySelector('th').getBoundingClientRect();
      return Number(
        [...grid.querySelectorAll('[data-row]')].find((row) => row.getBoundingClientRect().top > bottom - 2)?.dataset
          .row,
      );
    });
  await cell(page, 'y', 1).fill('42');
  await box.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight / 2));
  await expect.poll(async () => Math.abs((await topRow()) - 1e6)).toBeLessThan(1000);
  const middle = await topRow();
  await box.evaluate((grid) => grid.scrollBy(0, 3 * grid.querySelector('tr').offsetHeight));
  await expect.poll(topRow).toBe(middle + 3);
  await box.evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
  await expect.poll(topRow).toBeGreaterThan(2e6 - 25);
  await cell(page, 'x', 2e6).click();
  expect(await cell(page, 'x', 2e6).inputValue()).toBe('2000000');
  await page.keyboard.press('ControlOrMeta+Home');
  await expect.poll(topRow).toBe(0);
  expect(await cell(page, 'y', 1).inputValue()).toBe('42');
}, 120_000);

test.each(['en', 'zh-CN'])('is accessible and fits a phone in %s', async (locale) => {
  const page = await openData({ ...PHONE, locale, colorScheme: locale === 'en' ? 'light' : 'dark' });
  await choose(page, 'Run 3\n序号,a rather long name (mV),电流(mA),note,d,e\n1,1,2,ok,1,1\n2,2,?!,,1,1\n3,3,7,,1,1');
  await expectNotice(page, 'A2:F5');
  for (const summary of await page.locator('lsq-data summary').all()) await summary.click();
  expect(await axeViolations(page)).toEqual([]);
  expect(await overflowOf(page)).toBe(0);
  const sizes = await page
    .locator('lsq-data :is(button, select, label, summary, [type="text"]):visible')
    .evaluateAll((controls) => controls.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
});
