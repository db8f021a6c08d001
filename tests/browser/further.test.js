// The first screen, the courses, the folded arguments and the further steps, as a reader meets them.

import { expect, test } from 'vitest';
import { axeViolations, equationsIn, lab, newPage, openLesson, overflowOf, PHONE, pixelOf, serve } from './harness.js';
import { change, OPENING, offered, openTab, press, reload, visit } from './sharing.js';

const FURTHER = ['correlation', 'why-squares', 'sampling', 'matrix', 'descent'];

const current = (page) => page.locator('.step[aria-current]');
const goTo = (page, step) => lab(page).evaluate((element, name) => element.setAttribute('step', name), step);
const unfold = (page) =>
  page.locator('.pane details').evaluateAll((all) => all.map((one) => one.toggleAttribute('open', true)));

test('a phone opens on the idea, with every residual in plain view, and invites a line of her own', async () => {
  const page = await openLesson({ ...PHONE, locale: 'zh-CN' }, null);
  expect(await current(page).locator('h2').innerText()).toContain('线性关系');
  const invitation = page.getByRole('button', { name: '先自己画一条' });
  for (const part of [page.locator('.summary'), invitation, page.getByLabel('课程')]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThan(PHONE.viewport.height);
  }
  const plot = await page.locator('lsq-plot').boundingBox();
  for (const [x, y] of OPENING) {
    const [[, point], [, line]] = [await pixelOf(page, x, y), await pixelOf(page, x, 3 + 2 * x)];
    expect(Math.abs(point - line)).toBeGreaterThan(14);
    expect(line).toBeLessThan(plot.y + plot.height - 42);
  }
  expect(await page.getByLabel('平方', { exact: true }).isChecked()).toBe(true);
  await invitation.tap();
  expect(await page.locator('.result').innerText()).toContain('已隐藏');
  await press(page, '显示最佳直线');
  expect(await page.locator('.my-line').innerText()).toContain('44');
});

test('the school course has no calculus, matrices or t until it asks, and S has one name', async () => {
  const page = await openLesson({}, null);
  const words = async () => {
    await unfold(page);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return page.locator('.body').innerText();
  };
  await page.getByLabel('Course').selectOption('school');
  await page.getByLabel('My line', { exact: true }).check();
  expect(await words()).not.toMatch(/∂|derivative|matrix|gradient/i);
  expect(await equationsIn(page.locator('.step').nth(4).locator('.worked'))).toEqual([
    'Q=44+6(a^+5b^−13)2+42(b^−2)2',
    'Q=44+6×(16+0×5−13)2+42×(0−2)2=266',
  ]);
  await openTab(page, 'Analysis');
  await change(page, { predictAt: '5' });
  expect(await words()).not.toMatch(/Std\. error|confidence|Student|SSE/i);
  await page.getByLabel('Also show university topics').check();
  expect(await words()).toMatch(/Std\. error/);
  await openTab(page, 'Lesson');
  await page.getByText('From one term to the sum').waitFor();
});

test('a further step opens and folds by its heading, and a link brings it back with its samples', async () => {
  const page = await visit(await newPage(), `${await serve()}/index.html`);
  const heading = page.getByRole('button', { name: 'Sampling and the standard error' });
  await heading.click();
  await press(page, 'Draw 10,000');
  await page.getByRole('button', { name: 'Draw 1', exact: true }).press('Enter');
  const tally = await page.getByText(/of 10,001/).innerText();
  const link = await offered(page, 'Link');
  for (const arrive of [() => reload(page), () => visit(page, link)]) {
    await arrive();
    expect(
      await current(page)
        .getByText(/of 10,001/)
        .innerText(),
    ).toBe(tally);
  }
  await heading.click();
  expect([await heading.getAttribute('aria-expanded'), await page.getByText('Draw 100').count()]).toEqual(['false', 0]);
  expect(await current(page).locator('h2').innerText()).toContain('Symbols and units');
});

test('the descent is stepped, overdriven and centred from the keyboard', async () => {
  const page = await openLesson({}, null);
  await goTo(page, 'descent');
  const sum = async () => Number(/[=≈](.*)/.exec((await equationsIn(current(page).locator('.worked')))[2])[1]);
  await page.getByRole('button', { name: '20 steps' }).press('Enter');
  expect(await sum()).toBeGreaterThan(50);
  await page.getByLabel('Centre x').press('Space');
  expect(await sum()).toBeCloseTo(44, 1);
  await page.getByLabel('Learning rate').press('End');
  expect(await sum()).toBeGreaterThan(1000);
  expect(await current(page).innerText()).toContain('diverges');
});

test('unfolded, every step has its own picture, fits a phone and passes axe', async () => {
  const page = await openLesson({ ...PHONE, locale: 'zh-CN' }, 'cars');
  await change(page, { further: { seed: 1, samples: 10_000, rate: 80, moves: 5, centred: false } });
  await unfold(page);
  const pictures = new Set();
  for (const name of FURTHER) {
    await goTo(page, name);
    pictures.add(await page.locator('lsq-plot canvas').evaluate((canvas) => canvas.toDataURL()));
  }
  await page.getByText(/^10000 个置信区间/).waitFor();
  expect([pictures.size, await overflowOf(page), await axeViolations(page)]).toEqual([5, 0, []]);
});
