import { expect, test } from 'vitest';
import { choose, drag, expectLine, expectNotice, lineOf, openData, press, swipe } from './data-helpers.js';
import { axeViolations, overflowOf, PHONE } from './harness.js';

const SHEET = 'Run 1\nU,I,,t,s\n1,2,,0,5\n2,4,,1,8\n3,6,,2,11\n4,10,,3,14\n10,22\nTotal,44';
const at = (page, address) => page.locator(`[data-place="${address.slice(1)},${address.charCodeAt(0) - 65}"]`);
const taken = (page) => page.locator('.cells .taken').allTextContents();

async function preview(content, options) {
  const page = await openData(options);
  await choose(page, content);
  await press(page, 'View or change');
  await page.locator('.cells:focus').waitFor();
  return page;
}

test('takes another table by a click, and a range by a drag or by keyboard', async () => {
  const page = await preview(SHEET);
  await at(page, 'E4').click();
  await expectLine(page, 4, 3, 5);
  expect((await taken(page)).join()).toBe('t,s,0,5,1,8,2,11,3,14');
  await drag(page, at(page, 'B5'), at(page, 'A3'));
  await expectLine(page, 3, 2, 0);
  await expectNotice(page, 'x: U, y: I. Took 3 points from A3:B5.');
  for (const key of ['Down', 'Down', 'Down'].map((way) => `Arrow${way}`)) await page.keyboard.press(key);
  for (const key of ['Shift+ArrowDown', 'Shift+ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectLine(page, 2, 4, -6);
  await drag(page, at(page, 'A1'), at(page, 'B1'));
  await expectNotice(page, 'A1:B1 does not hold two variables');
  await expectLine(page, 2, 4, -6);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.locator('.preview').count()).toBe(0);
});

test('brings a row back after a look at another tab, and turns a table', async () => {
  const page = await openData();
  await choose(page, 'x,y\n1,2\n2,4\n3,6\n\n6,12');
  await expectNotice(page, 'Left out row 6');
  for (const name of ['Lesson', 'Data']) await page.getByRole('tab', { name }).click();
  await press(page, 'Original sheet');
  await page.getByRole('button', { name: 'Bring back row 6' }).click();
  await expectLine(page, 4, 2, 0);
  await press(page, 'Leave out row 6');
  await expectLine(page, 3, 2, 0);

  await choose(page, '1,2,4\n3,5,9\n4,7,8');
  await press(page, 'View or change');
  await press(page, 'Read by rows');
  await expectLine(page, 3, 2, 1);
  await press(page, 'Read by columns');
  await expectLine(page, 3, 23 / 14, 2 / 7);
});

test.each([
  ['no table', 'x,,,,,,y\n1,,,,,,2\n2,,,,,,5\n3,,,,,,8', 'A2', 'G3'],
  ['an ambiguous value', 'x\ty\n1\t2\n2\t5\n3\t1,234', 'A2', 'B3'],
])('a file with %s can be shown, and a range chosen in it', async (_, content, from, to) => {
  const page = await preview(content);
  expect(await page.locator('.notice.problem').count()).toBe(1);
  await at(page, from).click();
  await at(page, to).click();
  await expectLine(page, 2, 3, -1);
});

test('draws a few cells of a huge sheet, and reaches its far corner', async () => {
  const wide = `${Array.from({ length: 3000 }, (_, column) => `note ${column}`).join()}\n\n`;
  const page = await preview(
    `${wide}x,y\n${Array.from({ length: 50_000 }, (_, row) => `${row},${2 * row}`).join('\n')}`,
  );
  expect(await page.locator('.cells td').count()).toBeLessThan(800);
  await page.locator('.cells').evaluate((box) => box.scrollTo(box.scrollWidth, 0));
  await page.getByText('note 2999').waitFor();
  await page.locator('.cells').evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await at(page, 'B50003').click();
  await page.locator('.cells').evaluate((box) => box.scrollTo(0, 0));
  await at(page, 'A6').click();
  await expectLine(page, 49_998, 2, 0);
});

test('on a phone the line stays in view, a swipe scrolls the sheet, and a finger that rests selects', async () => {
  const page = await openData(PHONE);
  await page.getByText('Type or paste as text').click();
  await page
    .locator('textarea')
    .fill(`Run 1\nx,y\n${Array.from({ length: 30 }, (_, x) => `${x},${x * x}`).join('\n')}`);
  await press(page, 'Use these data');
  await expectNotice(page, '30 points');
  const boxOf = (selector) => page.locator(selector).boundingBox();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(200);
  const line = await boxOf('.notice');
  expect(line.y).toBeGreaterThanOrEqual(0);
  await expect.poll(async () => (await boxOf('lsq-plot')).y).toBeGreaterThanOrEqual(line.y + line.height);

  await press(page, 'View or change');
  await swipe(page, at(page, 'A3'), at(page, 'B5'), 600);
  await expectLine(page, 3, 2, -1 / 3);
  expect(await axeViolations(page)).toEqual([]);
  expect(await overflowOf(page)).toBe(0);
  await swipe(page, at(page, 'B6'), at(page, 'B3'), 0);
  await expect.poll(() => page.locator('.cells').evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
  expect((await lineOf(page)).n).toBe(3);
});
