import { describe, expect, test } from 'vitest';
import {
  axeViolations,
  equationsIn,
  headline,
  lab,
  openLesson,
  overflowOf,
  PHONE,
  pixelOf,
  setPoints,
} from './harness.js';

const YIELD = [
  [100, 110, 120, 130, 140, 150, 160, 170, 180, 190],
  [45, 51, 54, 61, 66, 70, 74, 78, 85, 89],
];
const SCORES = [
  [88, 76, 73, 66, 63],
  [78, 65, 71, 64, 61],
];

const step = (page, number) => page.locator('.step').nth(number - 1);
const workingOf = async (page, number) => (await equationsIn(step(page, number).locator('.worked'))).join(' ');
const currentStep = (page) => page.locator('.step[aria-current] .index').textContent();
const picture = (page) => page.locator('lsq-plot canvas').evaluate((canvas) => canvas.toDataURL());

test('the three worked examples are read from the page', async () => {
  const page = await openLesson({ locale: 'zh-CN' });
  await setPoints(page, [3, 4, 5, 6], [2.5, 3, 4, 4.5]);
  expect(await workingOf(page, 7)).toMatch(/=7\/10=0\.7 .*=7\/20=0\.35$/);
  // What is seen, and not only the MathML behind it.
  const seen = await step(page, 4).locator('.worked .katex-html').allTextContents();
  expect(seen[0]).toBe('S=0.052+(−0.15)2+0.152+(−0.05)2');
  expect(await workingOf(page, 9)).toContain('∑ei=0.05+(−0.15)+0.15+(−0.05)=0');
  await setPoints(page, ...YIELD);
  expect(await workingOf(page, 7)).toMatch(/=797\/1650≈0\.48303 .*=−452\/165≈−2\.7394$/);
  expect(await workingOf(page, 9)).toMatch(/∑ei=[^=]*⋯[^=]*=0 /);

  await page.getByText('数字格式').click();
  await page.getByLabel('按教材舍入').check();
  expect(await headline(page)).toBe('y^≈−2.73935+0.48303x');
  await setPoints(page, ...SCORES);
  await page.getByLabel('有效数字').selectOption('3');
  await page.getByLabel('课程', { exact: true }).selectOption('school');
  expect(await headline(page)).toBe('y^≈0.625x+22.05');
  await page.getByLabel('示例').selectOption('yield');
  expect(await headline(page)).toBe('y^≈0.48303x−2.73935');
  await page.getByLabel('示例').selectOption('scores');
  expect(await headline(page)).toBe('y^≈0.625x+22.05');
  expect(await step(page, 7).textContent()).toContain('用未舍入的斜率则得到 22.060');
});

test('without a unique line it draws none and says why', async () => {
  const page = await openLesson();
  await setPoints(page, [1], [2]);
  expect(await page.locator('.result').textContent()).toContain('at least two points');
  await setPoints(page, [0.1, 0.1, 0.1], [1, 2, 4]);
  expect(await page.locator('.result').textContent()).toContain('All the x are equal');
  expect(await lab(page).evaluate((element) => element.fit)).toBeNull();
  expect(await workingOf(page, 8)).toMatch(/=0$/);
  await step(page, 8).locator('lsq-figure').waitFor();
});

describe('stepping', () => {
  test('by scrolling, clicking and arrow keys, and the plot follows', async () => {
    const page = await openLesson();
    const pictures = new Set();
    await step(page, 1).getByRole('button').click();
    for (let number = 1; number <= 9; number++) {
      expect(await currentStep(page)).toBe(String(number));
      pictures.add(await picture(page));
      await page.keyboard.press('ArrowDown');
    }
    // Steps 3, 5 and 6 all show the residuals; the last two have the map besides.
    expect(pictures.size).toBe(7);
    await page.locator('.pane').evaluate((pane) => pane.scrollTo(0, pane.querySelectorAll('.step')[3].offsetTop - 40));
    await expect.poll(() => currentStep(page)).toBe('4');
  });

  test('by scrolling the page on a phone, under the pinned plot', async () => {
    const page = await openLesson(PHONE);
    await step(page, 6).evaluate((section) => scrollBy(0, section.getBoundingClientRect().top - 300));
    await expect.poll(() => currentStep(page)).toBe('6');
    expect((await page.locator('lsq-plot').boundingBox()).y).toBe(0);
  });

  test('on the projector, one step at a time in large type', async () => {
    const page = await openLesson({ viewport: { width: 1920, height: 1080 } });
    await page.getByRole('button', { name: 'Present' }).click();
    await page.keyboard.press('PageDown');
    expect(await page.locator('.step:visible h2').allTextContents()).toEqual([
      expect.stringContaining('The fitted line'),
    ]);
    const size = await step(page, 2).evaluate((section) => Number.parseFloat(getComputedStyle(section).fontSize));
    expect(size).toBeGreaterThan(28);
    await page.getByRole('button', { name: 'Exit' }).click();
    expect(await page.locator('.step:visible').count()).toBe(15);
  });
});

test('a point, its row and its terms light up together', async () => {
  const page = await openLesson();
  const plain = await picture(page);
  await page.mouse.move(...(await pixelOf(page, 4, 3)));
  await expect.poll(() => page.locator('tr.lit th').allTextContents()).toEqual(['2']);
  expect(await step(page, 4).locator('.lit').textContent()).toBe('(−0.15)2');
  const lit = await picture(page);
  expect(lit).not.toBe(plain);
  await page.locator('.toolbar').hover();
  await expect.poll(() => picture(page)).toBe(plain);
  await step(page, 1).dispatchEvent('pointerover');
  await page.locator('tr[data-row="1"]').dispatchEvent('pointerover');
  await expect.poll(() => picture(page)).toBe(lit);
});

describe('my line', () => {
  const type = async (page, name, text) => {
    await page.locator('.my-line').getByLabel(name).fill(text);
    await page.keyboard.press('Enter');
  };
  const fields = (page) =>
    page.locator('.my-line input').evaluateAll((inputs) => inputs.map(({ value }) => Number(value)));

  test('has its S and derivatives, and can be guessed blind', async () => {
    const page = await openLesson();
    await page.getByRole('checkbox', { name: 'My line' }).check();
    await page.getByRole('button', { name: 'Guess first' }).click();
    expect(await page.locator('.body').innerText()).not.toMatch(/0\.35|0\.7(?!\d)/);
    await type(page, 'intercept', '-1');
    await type(page, 'slope', '1');
    // The residuals are 0.5, 0, 0 and −0.5.
    expect(await page.locator('.my-line').innerText()).toMatch(/= 0\s+balanced.*= 3\s+↓ lower the slope.*= 0\.5/s);
    await page.getByRole('button', { name: 'Show the best line' }).click();
    expect(await page.locator('.my-line').innerText()).toContain('The least possible is 0.05.');
    await type(page, 'intercept', '0.35');
    await type(page, 'slope', '0.7');
    expect(await page.locator('.my-line').innerText()).toContain('That is the best line.');
  });

  test('is the same line on the map whichever x is measured from', async () => {
    const page = await openLesson();
    const map = step(page, 6).locator('lsq-figure');
    await step(page, 6).getByLabel('Measure x from 4.5').check();
    await map.scrollIntoViewIfNeeded();
    await page.mouse.click(...(await pixelOf(page, 3.5, 0.7, map)));
    expect(await fields(page)).toEqual([expect.closeTo(0.35, 1), expect.closeTo(0.7, 1)]);
  });

  test('follows the marker on the map, far from x = 0 too', async () => {
    const page = await openLesson();
    await setPoints(page, [2015, 2018, 2021, 2024], [10, 17, 21, 29]);
    const map = step(page, 6).locator('lsq-figure');
    await map.scrollIntoViewIfNeeded();
    expect(await step(page, 6).locator('figcaption').innerText()).toContain('from 2020');
    await page.mouse.click(...(await pixelOf(page, 17, 1, map)));
    const [intercept, slope] = await fields(page);
    expect(slope).toBeCloseTo(1, 1);
    expect(intercept + slope * 2020).toBeCloseTo(17, 0);
    await page.keyboard.press('ArrowUp');
    expect((await fields(page))[1]).toBeGreaterThan(slope);
  });
});

describe.each(['zh-CN', 'en'])('in %s', (locale) => {
  test.each(['light', 'dark'])('axe finds nothing in the %s theme', async (colorScheme) => {
    const page = await openLesson({ locale, colorScheme, reducedMotion: 'reduce' });
    await page.locator('.layers input').last().check();
    await page.locator('.settings summary').click();
    await page.mouse.click(...(await pixelOf(page, 4, 3)));
    expect(await axeViolations(page)).toEqual([]);
  });

  test('a phone has no overflow and no small target', async () => {
    const page = await openLesson({ ...PHONE, locale });
    await setPoints(page, [1700000000123, 1700000015000, 1700000031777], [-0.000123456, 12.3456789, 98765.4321]);
    await page.locator('.layers input').last().check();
    await page.locator('.settings summary').click();
    for (const notation of ['beta', 'school', 'statistics', 'lab']) {
      await page.locator('.lesson-bar select').first().selectOption(notation);
      expect(await overflowOf(page)).toBe(0);
    }
    const sizes = await page
      .locator('button:visible, select:visible, summary:visible, .check:visible, input[type=text]:visible')
      .evaluateAll((targets) => targets.map((target) => Math.min(target.offsetWidth, target.offsetHeight)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  });
});

test('printing gives the lesson without its controls', async () => {
  const page = await openLesson();
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('.step:visible').count()).toBe(10);
  expect(await page.locator('button:visible:not(h2 button), input:visible').count()).toBe(0);
  expect(await page.locator('.pane').evaluate((pane) => pane.scrollHeight - pane.clientHeight)).toBe(0);
});
