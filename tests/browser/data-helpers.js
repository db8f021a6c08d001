import { expect } from 'vitest';
import { lab, openLesson } from './harness.js';

export async function openData(options) {
  const page = await openLesson({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
  await page.getByRole('tab').nth(1).click();
  return page;
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const cell = (page, column, row) => page.getByRole('textbox', { name: `${column}, row ${row}`, exact: true });
export const notice = (page) => page.locator('.notice p');
export const expectNotice = (page, text) =>
  expect.poll(() => notice(page).allTextContents()).toEqual([expect.stringContaining(text)]);

/** Through the real clipboard, into whatever has the focus. */
export async function paste(page, text) {
  await page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** A real touch from the middle of one element to that of another, after resting for so many milliseconds. */
export async function swipe(page, from, to, rest) {
  const session = await page.context().newCDPSession(page);
  const [start, end] = (await Promise.all([from.boundingBox(), to.boundingBox()])).map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', start);
  await page.waitForTimeout(rest);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch('touchMove', { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) });
  }
  await touch('touchEnd');
}

export async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
}

export const choose = (page, content, name = 'table.csv') =>
  page.locator('lsq-data input[type="file"]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });

export const lineOf = (page) =>
  lab(page).evaluate(({ fit }) => fit && { n: fit.n, slope: fit.slope, intercept: fit.intercept });

export const expectLine = (page, n, slope, intercept) =>
  expect
    .poll(() => lineOf(page))
    .toEqual({ n, slope: expect.closeTo(slope, 9), intercept: expect.closeTo(intercept, 9) });

/** The drawn table's texts, headings first. */
export const textsOf = (page) =>
  page
    .locator('.grid tr')
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('[type="text"]')].map(({ value }) => value)));
