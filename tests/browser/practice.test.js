import { expect, test } from 'vitest';
import { exactLine } from '../oracle.js';
import { axeViolations, equationsIn, lab, newPage, overflowOf, PHONE, pixelOf, pointsOf, serve } from './harness.js';

/** A host page that collects the results. The reader's own points are (3, 2.5) to (6, 4.5). */
async function openPractice(attributes = '', options = {}, language = 'en') {
  const host = `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>Host</title>
    <meta name="viewport" content="width=device-width"><main><h1>Homework</h1>
    <least-squares-lab ${attributes}></least-squares-lab></main><script src="/least-squares-lab.js"></script>`;
  const page = await newPage(options);
  await page.goto(`${await serve({ '/host.html': host })}/host.html`);
  await page.evaluate(() => {
    globalThis.results = [];
    document.addEventListener('practice-result', ({ detail }) => globalThis.results.push(detail));
  });
  await page.getByRole('tab').last().press('End');
  await page.locator('.blanks').waitFor();
  return page;
}

const results = (page) => page.evaluate(() => globalThis.results);
const choose = (page, index, option) => page.locator('.practice-bar select').nth(index).selectOption(option);
const advice = (page) => page.locator('lsq-practice [role="status"]');
const tableRows = (page) =>
  page
    .locator('.given tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent)));

async function fill(page, texts) {
  for (const [index, text] of texts.split(' ').entries()) await page.locator('.blanks input').nth(index).fill(text);
}

/** Whether the canvas holds any of the fitted line's blue. */
const showsLine = (page) =>
  page.locator('lsq-plot canvas').evaluateAll((canvases) =>
    canvases.some((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red === 0x0b && data[at + 1] === 0x62 && data[at + 2] === 0xb5);
    }),
  );

test('a problem is solved by keyboard alone, and only then is its line shown', async () => {
  const page = await openPractice('seed="4817"');
  const own = await pointsOf(page);
  const [x, y] = await tableRows(page);
  expect([x.join(' '), y.join(' ')]).toEqual(['3 5 7 9 11', '2 1 4 6 7']);
  expect(await showsLine(page)).toBe(false);
  expect(await equationsIn(lab(page))).toEqual([]);

  const { meanX, meanY, sxx, sxy, slope, intercept } = exactLine(x, y);
  const first = page.locator('.blanks input').first();
  for (let tabs = 0; tabs < 8 && !(await first.evaluate((input) => input.matches(':focus'))); tabs++) {
    await page.keyboard.press('Tab');
  }
  for (const answer of [meanX, meanY, sxx, sxy, slope, intercept, intercept.plus(slope.times(12))]) {
    await page.keyboard.type(String(answer));
    await page.keyboard.press('Enter');
  }

  await expect.poll(() => advice(page).innerText()).toBe('All correct.');
  await expect.poll(() => showsLine(page)).toBe(true);
  expect(await equationsIn(page.locator('.result'))).toContain('y^=−1.25+0.75x');
  expect(await results(page)).toMatchObject([
    { mode: 'solve', level: 1, seed: '4817', correct: true, firstWrong: null, attempts: 1, hints: 0, revealed: false },
  ]);
  expect(await pointsOf(page)).toEqual(own);
});

test("on a teacher's data the first slip is named, then come a hint, the answer and the solution", async () => {
  const page = await openPractice('dataset="basic" notation="school"');
  await choose(page, 1, { label: 'My data' });
  expect(await tableRows(page)).toEqual(['3 4 5 6'.split(' '), '2.5 3 4 4.5'.split(' ')]);
  await fill(page, '4.5 3.5 324 66.5 0.0144 3.435 9');
  await page.getByRole('button', { name: 'Check' }).click();
  expect(await page.locator('.verdict').allInnerTexts()).toEqual([
    '✓ right',
    '✓ right',
    '✗ wrong',
    '✓ right',
    '↳ carried',
    '↳ carried',
    '✗ wrong',
  ]);
  expect(await advice(page).innerText()).toContain('Square or multiply first');
  expect(await equationsIn(advice(page))).toEqual([]);

  await page.getByRole('button', { name: 'Hint' }).click();
  expect((await equationsIn(advice(page))).join()).not.toContain('86');
  await page.getByRole('button', { name: 'Show this step' }).click();
  expect((await equationsIn(advice(page))).at(-1)).toMatch(/=86$/);
  expect(await showsLine(page)).toBe(false);
  await page.getByRole('button', { name: 'Show the solution' }).click();
  expect(await equationsIn(page.locator('.worked'))).toContain('y^=0.7x+0.35');

  await fill(page, '4.5 3.5 86 66.5 0.7 0.35 5.25');
  await page.getByRole('button', { name: 'Check' }).click();
  const [wrong, right] = await results(page);
  expect(wrong).toMatchObject({ correct: false, firstWrong: 'xx', seed: null });
  expect(wrong.steps[2]).toEqual({ name: 'xx', entry: '324', verdict: 'wrong', slip: 'summed-first' });
  expect(right).toMatchObject({ correct: true, attempts: 2, hints: 1, revealed: true });
});

test('sums alone give the working, or the reason why no data have them', async () => {
  const page = await openPractice();
  await choose(page, 0, 'sums');
  await fill(page, '4.5 3.5 80 66.5 4');
  expect(await advice(page).innerText()).toContain('No data have these sums');
  await fill(page, '4.5 3.5 86');
  expect(await advice(page).innerText()).toBe('');
  expect(await equationsIn(page.locator('.worked'))).toContain('y^=0.35+0.7x');
});

test('a guess is dragged or typed, and scored against the least S', async () => {
  const page = await openPractice();
  await choose(page, 0, 'guess');
  const [intercept, slope] = [0, 1].map((index) => page.locator('lsq-practice input.number').nth(index));
  const [low, high] = await page.locator('lsq-plot lsq-figure').evaluate(({ chart }) => chart.x.range);
  const [left, top] = await pixelOf(page, low + 0.94 * (high - low), 7.5);
  await page.mouse.move(left, top);
  await page.mouse.down();
  await page.mouse.move(left, top - 80, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => Number(await slope.inputValue())).toBeGreaterThan(0);
  expect(await showsLine(page)).toBe(false);

  await intercept.fill('3');
  await slope.fill('1');
  await slope.press('Enter');
  await page.getByRole('button', { name: 'This is my line' }).click();
  const y = [3.6, 4.4, 6.3, 7.3, 7.8, 8.8, 9.9, 10.8];
  const mine = y.reduce((sum, value, row) => sum + (value - 4 - row) ** 2, 0);
  const score = Math.round((100 * exactLine([1, 2, 3, 4, 5, 6, 7, 8], y).rss.value) / mine);
  expect(await results(page)).toEqual([{ mode: 'guess', seed: '1', round: 1, rounds: 5, score, total: score }]);
  await expect.poll(() => showsLine(page)).toBe(true);

  for (let round = 2; round <= 5; round++) {
    await page.getByRole('button', { name: 'Next round' }).click();
    await page.getByRole('button', { name: 'This is my line' }).click();
  }
  const total = (await results(page)).reduce((sum, result) => sum + result.score, 0);
  expect(await advice(page).innerText()).toContain(`In all: ${total} out of 500.`);
});

test('the worksheet prints by itself, with its key on a new page', async () => {
  const page = await openPractice('seed="4817"');
  await page.evaluate(() => {
    new MutationObserver(([{ addedNodes }]) => {
      const { contentWindow, contentDocument } = addedNodes[0];
      contentWindow.print = () => {
        const key = contentDocument.querySelector('.new-page');
        const texts = (selector) =>
          [...contentDocument.querySelectorAll(selector)].map((node) => node.textContent.trim());
        const breaks = contentWindow.getComputedStyle(key).breakBefore;
        const printed = { breaks, numbers: texts('.exercise h2'), early: texts('.exercise .equation') };
        globalThis.printed = { ...printed, answers: texts('.new-page ~ .answers annotation').join('') };
      };
    }).observe(document.body, { childList: true });
  });
  await page.locator('lsq-practice summary').click();
  await page.getByRole('button', { name: 'Print a worksheet' }).click();
  const printed = await (await page.waitForFunction(() => globalThis.printed)).jsonValue();
  const numbers = ['', '-2', '-3', '-4'].map((suffix, index) => `${index + 1}. Problem number 1:4817${suffix}`);
  expect(printed).toMatchObject({ breaks: 'page', numbers, early: [] });
  expect(printed.answers).toContain('-1.25 +0.75x');
});

test.each([
  ['zh-CN', 'light', 'school'],
  ['en', 'dark', 'beta'],
])('on a phone in %s and %s, nothing overflows and axe finds no fault', async (language, colorScheme, notation) => {
  const page = await openPractice(`seed="2:1" notation="${notation}"`, { ...PHONE, colorScheme }, language);
  const inspect = async () => {
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
    expect(await axeViolations(page)).toEqual([]);
  };
  await fill(page, '242 56.4');
  await page.locator('lsq-practice .primary').click();
  for (let step = 0; step < 3; step++) await page.locator('lsq-practice > .row > .outlined').click();
  await page.locator('lsq-practice summary').click();
  await page.locator('.worked').waitFor();
  await inspect();
  await choose(page, 0, 'sums');
  await fill(page, '73.2 67.8 27174 25054 5 23167 96');
  await page.locator('.worked').waitFor();
  await inspect();
  await choose(page, 0, 'guess');
  await inspect();
});
