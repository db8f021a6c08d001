import { describe, expect, test } from 'vitest';
import { cell, choose, drag, expectLine, lineOf, openData, paste, swipe, textsOf } from './data-helpers.js';
import { lab, PHONE, pointsOf, setPoints } from './harness.js';

const SQUARES = `Temperature (°C),Resistance (kΩ)\n${[1, 2, 3, 4, 5, 6].map((x) => `${x},${x * x}`).join('\n')}`;
const number = (page, row) => page.getByRole('button', { name: `Select row ${row}`, exact: true });
const expectXs = (page, xs) => expect.poll(async () => (await pointsOf(page)).map(([x]) => x)).toEqual(xs);
const keys = async (page, ...all) => {
  for (const key of all) await page.keyboard.press(key);
};

test('excludes and deletes a range of rows, and deletes a column, by mouse and by keyboard', async () => {
  const page = await openData();
  await choose(page, SQUARES);
  await drag(page, number(page, 6), number(page, 3));
  await page.locator('.range-bar').getByText('Exclude').click();
  await expectLine(page, 2, 3, -2);
  await page.locator('.range-bar').getByText('Include').click();
  await number(page, 1).click();
  await number(page, 2).click({ modifiers: ['Shift'] });
  await page.locator('.range-bar').getByText('Delete').click();
  await expectXs(page, [3, 4, 5, 6]);

  await cell(page, 'y', 1).click();
  await keys(page, 'Shift+ArrowDown', 'Tab', 'Enter');
  await expectLine(page, 2, 11, -30);
  await cell(page, 'y', 3).click();
  await keys(page, 'Control+Shift+ArrowDown', 'Delete');
  await expectXs(page, [3, 4]);
  await cell(page, 'y', 1).click();
  await keys(page, 'ArrowUp', 'Escape', 'Tab', 'Enter');
  await expect.poll(async () => (await textsOf(page)).join(' ')).toBe('Temperature (°C), 3, 4, ,');
});

test('on a phone the table fits with its units, and rows are chosen by two taps or a held finger', async () => {
  const page = await openData(PHONE);
  await choose(page, SQUARES);
  await number(page, 6).waitFor();
  const overflow = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => one.scrollWidth - one.clientWidth));
  expect(await overflow('.grid, .grid thead input')).toEqual([0, 0, 0]);
  await number(page, 5).tap();
  await number(page, 6).tap();
  await page.locator('.range-bar').getByText('Delete').tap();
  await expectXs(page, [1, 2, 3, 4]);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await swipe(page, number(page, 3), number(page, 4), 600);
  await page.locator('.range-bar').getByText('Exclude').tap();
  await expectLine(page, 2, 3, -2);
  await page.getByLabel('Column for σ').selectOption({ label: 'New column' });
  await expect.poll(() => overflow('.grid')).toEqual([0]);
});

test('a row is no error while it is typed, and the fit stands meanwhile', async () => {
  const page = await openData();
  await choose(page, 'x,y,σ\n1,2,1\n2,4,1');
  await page.getByLabel('Column for σ').selectOption({ label: 'σ' });
  const complaints = () => page.locator('.lab .problem, [aria-invalid="true"]').count();
  await cell(page, 'x', 3).click();
  for (const key of [...'-1e0', 'Tab', ...'-2', 'Tab', ...'0.']) {
    await page.keyboard.press(key);
    expect([await complaints(), (await lineOf(page)).n], key).toEqual([0, 2]);
  }
  await keys(page, '5', 'Enter');
  await expectLine(page, 3, 2, 0);

  await keys(page, '7', 'Enter');
  await page.getByText('Still without an x or a y: row 4.').waitFor();
  await cell(page, 'y', 4).click();
  await keys(page, '9', 'Enter');
  await page.locator('.result').getByText('Point 4 needs a positive σ.').waitFor();
  expect(await complaints()).toBe(0);
  await cell(page, 'y', 4).fill('1e');
  await page.keyboard.press('Enter');
  await expect.poll(complaints).toBe(2);
});

describe.each([
  ['desktop', {}],
  ['phone', PHONE],
])('a long table on a %s', (_, device) => {
  const ROWS = 300_000;
  const scrollTo = async (page, share) => {
    await page.locator('.grid').evaluate((box, part) => box.scroll(0, part * box.scrollHeight) && 0, share);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  };
  const isInView = (page, row) =>
    page.locator('.grid').evaluate((box, index) => {
      const [outer, inner] = [box, box.querySelector(`[aria-rowindex="${index}"]`)].map((one) =>
        one?.getBoundingClientRect(),
      );
      return inner?.top > outer.top && inner.bottom <= outer.bottom;
    }, row + 1);
  const middleRow = async (page) => (await page.locator('.grid tbody tr').nth(10).getAttribute('aria-rowindex')) - 1;
  async function openLong() {
    const page = await openData(device);
    await choose(page, `t,s\n${Array.from({ length: ROWS }, (_, row) => `${row},${2 * row}`).join('\n')}`);
    await expectLine(page, ROWS, 2, 0);
    return page;
  }

  test('takes what is typed in a cell, however far it was scrolled from the last one', async () => {
    const page = await openLong();
    await cell(page, 'y', 3).click();
    for (const share of [0.0002, 0.5, 0.1]) {
      await scrollTo(page, share);
      const row = await middleRow(page);
      await cell(page, 'y', row).click();
      await keys(page, 'ControlOrMeta+A', '7');
      await expect.poll(() => lab(page).evaluate(({ points }, at) => points[at], row - 1)).toEqual([row - 1, 7]);
    }
  });

  test('keeps the focus in a cell that is scrolled away, and returns to it at the next key', async () => {
    const page = await openLong();
    await scrollTo(page, 0.5);
    const row = await middleRow(page);
    await cell(page, 'y', row).click();
    await keys(page, 'ControlOrMeta+A');
    for (const [key, ...shares] of [
      ['1', 0.5002],
      ['2', 0.9, 0.1, 1, 0],
    ]) {
      for (const share of shares) await scrollTo(page, share);
      expect(await isInView(page, row)).toBe(false);
      await keys(page, key);
      await expect.poll(() => isInView(page, row)).toBe(true);
    }
    await scrollTo(page, 0.7);
    await keys(page, 'Tab', '5');
    await expect
      .poll(() => lab(page).evaluate(({ points }, at) => points.slice(at - 1, at + 1).flat(), row))
      .toEqual([row - 1, 12, 5, 2 * row]);
  });

  test('is at the same rows after a look at another tab, unless it is another table', async () => {
    const page = await openLong();
    await scrollTo(page, 1);
    await page.getByRole('tab', { name: 'Analysis' }).click();
    await page.getByRole('tab', { name: 'Data' }).click();
    await expect.poll(() => isInView(page, ROWS)).toBe(true);
    await page.getByRole('tab', { name: 'Analysis' }).click();
    await setPoints(page, [...Array(60).keys()], [...Array(60).keys()]);
    await page.getByRole('tab', { name: 'Data' }).click();
    await expect.poll(() => isInView(page, 1)).toBe(true);
  });

  test('shows a file from its first row, wherever the last table was scrolled to', async () => {
    const page = await openLong();
    await scrollTo(page, 0.0002);
    await choose(page, `u,v\n${Array.from({ length: 500 }, (_, row) => `${row},${3 * row}`).join('\n')}`);
    await expectLine(page, 500, 3, 0);
    await expect.poll(() => isInView(page, 1)).toBe(true);
  });

  test('has rows far down corrected by a paste and one tap', async () => {
    const page = await openLong();
    await scrollTo(page, 0.5);
    const row = await middleRow(page);
    await cell(page, 'x', row).click();
    await paste(page, '7\t1\n8\t2');
    await page.getByRole('button', { name: 'Paste at the cell instead' }).click();
    await expect
      .poll(() => lab(page).evaluate(({ points }, at) => [points.length, ...points.slice(at - 2, at + 1).flat()], row))
      .toEqual([ROWS, row - 2, 2 * row - 4, 7, 1, 8, 2]);
    await expect.poll(() => isInView(page, row)).toBe(true);
  });

  test('stays where rows far down were deleted, and brought back', async () => {
    const page = await openLong();
    await scrollTo(page, 0.5);
    const row = await middleRow(page);
    await cell(page, 'y', row).click();
    await keys(page, 'Shift+ArrowDown', 'Delete');
    await expectLine(page, ROWS - 2, 2, 0);
    expect(await isInView(page, row)).toBe(true);
    await keys(page, 'ControlOrMeta+Z');
    await expectLine(page, ROWS, 2, 0);
    expect(await isInView(page, row)).toBe(true);
  });

  test('makes room for numbers that are longer than those at its ends', async () => {
    const page = await openData(device);
    const pulse = Array.from({ length: 200 }, (_, row) => [row, ...Array(7).fill(row % 160 < 40 ? 0 : -1234.567)]);
    await choose(page, `t,a,b,c,d,e,f,g\n${pulse.join('\n')}`);
    await cell(page, 'y', 1).waitFor();
    await expect.poll(async () => (await lineOf(page)).n).toBe(200);
    await scrollTo(page, 0.5);
    expect(await cell(page, 'y', 103).evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  });

  test('shows the whole of each row number, apart from the data', async () => {
    const page = await openLong();
    await scrollTo(page, 1);
    const overhang = await number(page, ROWS).evaluate((button) => {
      const digits = new Range();
      digits.selectNodeContents(button);
      const [text, room] = [digits, button.parentElement].map((one) => one.getBoundingClientRect());
      return Math.max(room.left - text.left, text.right - room.right);
    });
    expect(overhang).toBeLessThan(-2);
  });
});
