import { readFile } from 'node:fs/promises';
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

const section = (page, title) => page.locator('.section', { has: page.locator('summary', { hasText: title }) });
const press = (page, name) => page.getByRole('button', { name }).first().click();
const openTab = (page, name) => page.getByRole('tab', { name }).click();
const rowsIn = (locator) =>
  locator
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ')));
const attribute = (page, name, value) =>
  lab(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

/** A section is filled a moment after it opens. */
async function open(page, title) {
  const summary = section(page, title).locator('summary').first();
  await summary.click();
  await summary.locator('+ *').waitFor();
}

async function enter(page, label, text) {
  await page.locator('.pane').getByLabel(label).fill(text);
  await page.keyboard.press('Enter');
}

async function openAnalysis(options) {
  const page = await openLesson(options);
  await page.getByRole('tab').nth(2).click();
  return page;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path());
}

// Expected values are R's, for x = 3:6 and y = c(2.5, 3, 4, 4.5).
describe('the statistics', () => {
  test('of a line', async () => {
    const page = await openAnalysis();
    expect(await equationsIn(section(page, 'Goodness'))).toEqual([
      'SST=SSR+S=2.45+0.05=2.5',
      'R2=SSR/SST=2.45/2.5=0.98',
      'r=Sxy/SxxSyy≈0.98995',
    ]);
    expect(await rowsIn(section(page, 'Coefficients'))).toEqual([
      'intercept 0.35 0.328 1.07 0.398 −1.0607 1.7607',
      'slope 0.7 0.0707 9.9 0.0101 0.39576 1.0042',
    ]);
  });

  test('predict both ways, and mark an extrapolation', async () => {
    const page = await openAnalysis();
    await open(page, 'Prediction');
    await enter(page, 'x =', '5');
    await enter(page, 'y =', '3.5');
    const text = () => section(page, 'Prediction').innerText();
    expect(await text()).toMatch(/≈ 3\.85.*\[3\.4774, 4\.2226\].*\[3\.0743, 4\.6257\].*≈ 4\.5/s);
    expect(await text()).not.toContain('Extrapolation');
    await enter(page, 'x =', '7');
    expect(await text()).toContain('Extrapolation');
  });

  test('compare the models in the units of y', async () => {
    const page = await openAnalysis();
    await open(page, 'Compare');
    const sums = (await rowsIn(section(page, 'Compare'))).map((row) => row.split(' ').at(-1));
    expect(sums).toEqual(['0.05', '0.078488', '0.074356', '0.082766', '0.051061', '0.1696', '0.05']);
  });
});

test('a curve shows its linearised plot, and the lesson says what it describes', async () => {
  const page = await openAnalysis();
  await setPoints(page, [1, 2, 3], [6, 12, 24]);
  await page.getByLabel('Model').first().selectOption('exponential');
  expect(await headline(page)).toBe('y^≈3e0.69315x');
  await page.getByRole('img', { name: 'linearised' }).waitFor();
  await page.getByRole('tab', { name: 'Lesson' }).click();
  expect(await page.locator('.pane .aside').innerText()).toContain('linearised fit');
  await setPoints(page, [1, 2, 3], [6, -12, 24]);
  expect(await page.locator('.result').innerText()).toContain('Point 2 has no ln y');
});

test('the linearised plot of T² against L draws a straight line through its points', async () => {
  const page = await openAnalysis();
  await setPoints(page, [1, 4, 9], [2, 4, 6]);
  await page.getByLabel('Vertical').selectOption('square');
  expect(await headline(page)).toBe('y^2≈4x');
  const figure = page.getByRole('img', { name: 'linearised' });
  const isOnLine = (x, y) =>
    figure.evaluate(
      ({ frame, firstElementChild: canvas }, at) => {
        const [red, , blue] = canvas.getContext('2d').getImageData(frame.x.at(at[0]), frame.y.at(at[1]), 1, 1).data;
        return blue - red > 60;
      },
      [x, y],
    );
  await expect.poll(async () => [await isOnLine(7, 28), await isOnLine(7, 5.3)]).toEqual([true, false]);
});

test('an influential point is named, found from the residual plot and excluded', async () => {
  const page = await openAnalysis({ viewport: { width: 1280, height: 1100 } });
  await setPoints(page, [1, 2, 3, 4, 10], [2, 4, 6, 8, 0]);
  expect(await section(page, 'Residual plot').innerText()).toContain('point 5');
  await page.mouse.click(...(await pixelOf(page, 10, -1.6, section(page, 'Residual plot').locator('lsq-figure'))));
  await press(page, 'Exclude');
  expect(await headline(page)).toBe('y^=2x');
  expect(await equationsIn(section(page, 'Residual plot'))).toEqual(['y^=5.6−0.4x']);
  expect(await lab(page).evaluate((element) => element.points.length)).toBe(5);
});

test('what is said of a missing fit or result is true of the model', async () => {
  const page = await openAnalysis();
  const reason = () => page.locator('.result').innerText();
  await setPoints(page, [1, 2, 3], [0.1, 0.4, 0.1]);
  await openTab(page, 'Report');
  await enter(page, 'Formula', '1/slope');
  expect(await page.locator('.pane').innerText()).toContain('no finite value');
  await openTab(page, 'Analysis');
  await setPoints(page, [-1, 1], [1, 2]);
  await page.getByLabel('Horizontal').selectOption('square');
  expect(await reason()).toContain('All the x² are equal');
  await setPoints(page, [1], [1]);
  await attribute(page, 'model', 'polynomial-3');
  expect(await reason()).toContain('at least 4 different x');
});

// y is a constant plus a fourth difference, so a cubic explains nothing: 1 − (5 − 1)/(5 − 4) = −3.
test('a fit that explains nothing has its coefficients, with no rounding noise', async () => {
  const page = await openAnalysis();
  await attribute(page, 'model', 'polynomial-3');
  await setPoints(page, [-2, -1, 0, 1, 2], [0.2, -0.3, 0.7, -0.3, 0.2]);
  const text = await section(page, 'Coefficients').innerText();
  expect(text).toContain('≈ −3');
  expect(text).not.toContain('×10');
});

describe('exports', () => {
  const HOSTILE = '=1+1 <img src=x onerror=alert(1)> \\input{a} & 50%';

  async function openExports() {
    const page = await openAnalysis({ permissions: ['clipboard-read', 'clipboard-write'] });
    await attribute(page, 'x-label', HOSTILE);
    await attribute(page, 'y-label', '电流(mA)');
    await openTab(page, 'Report');
    return page;
  }

  test('the table opens in Excel, with no formula in it', async () => {
    const csv = await saved(await openExports(), 'Table (CSV)');
    expect(csv.toString().split('\r\n')).toEqual([
      `\ufeff"'${HOSTILE}",电流 (mA),ŷ (mA),e (mA)`,
      '3,2.5,2.45,0.05',
      '4,3,3.15,-0.15',
      '5,4,3.85,0.15',
      '6,4.5,4.55,-0.05',
      '',
    ]);
  });

  test('the working is copied as LaTeX and as MathML', async () => {
    const page = await openExports();
    await enter(page, 'Formula', '\\input{a}<b>% = 2·slope');
    const copied = async (name) => {
      await press(page, name);
      return page.evaluate(() => navigator.clipboard.readText());
    };
    const latex = await copied('Copy LaTeX');
    expect(latex).toContain('\\text{\\textbackslash{}input\\{a\\}\\textless{}b\\textgreater{}\\%}');
    expect(latex).not.toContain('\\html');
    expect(await copied('Copy for Word')).toContain('<mtext>\\input{a}&lt;b&gt;%</mtext>');
    await page.getByLabel('To copy').selectOption('working');
    expect(await copied('Copy LaTeX')).toContain('\\frac{7}{10}');
    await page.getByLabel('To copy').selectOption('equation');
    const mathML = await copied('Copy for Word');
    expect(mathML).toMatch(/^<math xmlns="http:\/\/www.w3.org\/1998\/Math\/MathML".*<mn>0\.35<\/mn>.*<\/math>$/);
    expect(mathML).not.toContain('annotation');
  });

  test('the report has the table, the figure, the working and the result', async () => {
    const page = await openExports();
    // The frame would be gone as soon as it had printed.
    await page.getByLabel('Formula', { exact: true }).fill('β₁');
    await page.evaluate(() =>
      new MutationObserver(() => {
        frames[0].print = () => document.body.toggleAttribute('data-printed');
      }).observe(document.body, { childList: true }),
    );
    await press(page, 'Print the report');
    await page.locator('[data-printed]').waitFor();
    const report = page.frameLocator('iframe').locator('.paper');
    expect((await rowsIn(report))[1]).toBe('2 4 3 3.15 −0.15');
    expect(await report.locator('figure > svg').first().textContent()).toContain(HOSTILE);
    expect((await equationsIn(report)).join(' ')).toContain('=3.5/5=0.7');
    expect(await report.locator('.statement').textContent()).toBe('β₁ = (0.70 ± 0.08) mA');
    expect(await report.locator('img').count()).toBe(0);
  });
});

test.each([
  ['zh-CN', 'dark'],
  ['en', 'light'],
])('every section fits a phone and passes axe: %s, %s', async (locale, colorScheme) => {
  const page = await openAnalysis({ ...PHONE, locale, colorScheme });
  await attribute(page, 'dataset', 'pendulum');
  await page.locator('.section').evaluateAll((all) => all.map((details) => details.toggleAttribute('open', true)));
  await page.locator('.asked').first().waitFor();
  expect(await overflowOf(page)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('tab').nth(3).click();
  await page.locator('.statement').waitFor();
  expect(await overflowOf(page)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});
