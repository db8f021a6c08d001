// Fits that are too long for a render: what the reader and the host see before and after them.

import { expect, test } from 'vitest';
import { equationsIn, headline, lab, newPage, PHONE, pixelOf, serve } from './harness.js';

/** Points on 3 + 2x − x²/4, which cross it by 0.01 in a pattern that no quadratic takes up. */
const PARABOLA = (size) =>
  Array.from({ length: size }, (_, row) => {
    const x = 1 + (row >> 1) / (size / 8);
    return [x, 3 + 2 * x - (x * x) / 4 + (row % 2 ? 0.01 : -0.01)];
  });

async function open(size, headers, device) {
  const page = await newPage(device);
  const body = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
    <script src="least-squares-lab.js"></script>
    <least-squares-lab tab="analysis"></least-squares-lab>`;
  await page.goto(`${await serve({ '/host.html': { body, headers } })}/host.html`);
  await page.evaluate(`document.querySelector('least-squares-lab').points = (${PARABOLA})(${size})`);
  await lab(page).evaluate(async (element) => {
    await element.updateComplete;
    globalThis.heard = [];
    element.addEventListener('fit-change', ({ detail }) => heard.push(detail.fit?.formula ?? null));
  });
  return page;
}

/** Gives the text under the plot at the render that follows. */
const setModel = (page, model) =>
  lab(page).evaluate(async (element, text) => {
    element.setAttribute('model', text);
    await element.updateComplete;
    return element.shadowRoot.querySelector('.result').textContent;
  }, model);

const QUADRATIC = 'a - (x - b)^2/c';
const expectHeadline = (page, pattern) => expect.poll(() => headline(page), { timeout: 20_000 }).toMatch(pattern);
// 3 + 2x − x²/4 = 7 − (x − 4)²/4.
const expectQuadratic = (page) => expectHeadline(page, /7(\.0+)?−\(x−4(\.0+)?\)2\/4(\.0+)?$/);

test('a typed model is fitted by a worker, and no earlier fit stands in for it', async () => {
  const page = await open(3000);
  const asked = page.waitForEvent('worker');
  expect(await setModel(page, QUADRATIC)).toBe('Fitting…');
  await asked;
  await expectQuadratic(page);
  expect(await page.evaluate(() => heard)).toEqual([QUADRATIC]);
  await expect.poll(() => page.workers()).toEqual([]);

  await setModel(page, 'a*exp(b + c*x)');
  await page.locator('.result', { hasText: 'cannot tell the parameters apart' }).waitFor();
});

test('a change during a fit takes its place, and the host can have the fit at once', async () => {
  const page = await open(3000);
  const parameters = await lab(page).evaluate(async (element, formula) => {
    const { postMessage } = Worker.prototype;
    await new Promise((asked) => {
      Worker.prototype.postMessage = function (...message) {
        postMessage.apply(this, message);
        asked();
      };
      element.setAttribute('model', 'a*sin(w*x + p)');
    });
    element.setAttribute('model', formula);
    await element.updateComplete;
    return element.fit.parameters;
  }, QUADRATIC);
  expect(parameters).toEqual({ a: expect.closeTo(7, 8), b: expect.closeTo(4, 8), c: expect.closeTo(4, 8) });
  await expectQuadratic(page);
  expect(await page.evaluate(() => heard)).toEqual([QUADRATIC]);
});

test('a dragged point is in the fit that follows the drag', async () => {
  const page = await open(12_000);
  await lab(page).evaluate((element) => Object.assign(element, { points: [[3, 5], ...element.points] }) && 0);
  await setModel(page, QUADRATIC);
  await page.locator('.result .equation').first().waitFor();
  await page.mouse.move(...(await pixelOf(page, 3, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 3, 6)), { steps: 5 });
  await page.mouse.up();
  const [x, y] = await lab(page).evaluate(({ points }) => points[0]);
  // One point among so many hardly moves the curve, and so adds its own square to theirs.
  const sum = 12_000 * 0.01 ** 2 + (y - (3 + 2 * x - (x * x) / 4)) ** 2;
  const shown = async () => Number(/[\d.]+$/.exec((await equationsIn(page.locator('.result')))[1]));
  expect(y).toBeCloseTo(6, 0);
  await expect.poll(shown, { timeout: 20_000 }).toBeCloseTo(sum, 2);
});

test.each([
  ['Analysis', 'desktop', {}, 'Compare models'],
  ['Analysis', 'phone', PHONE, 'Compare models'],
  ['Report', 'desktop', {}, 'Copy LaTeX'],
  ['Report', 'phone', PHONE, 'Copy LaTeX'],
])('%s on a %s is scrolled as far after a fit as before it', async (name, _, device, text) => {
  const page = await open(3000, undefined, device);
  await setModel(page, QUADRATIC);
  await expectQuadratic(page);
  await page.getByRole('tab', { name }).click();
  const foot = page.getByText(text, { exact: true });
  await foot.waitFor();
  await page.locator('lsq-plot lsq-figure').first().press(']');
  await foot.scrollIntoViewIfNeeded();
  const scrolled = () => page.locator('.pane').evaluate(({ scrollTop }) => scrollTop + scrollY);
  const before = await scrolled();
  expect(before).toBeGreaterThan(100);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      setTimeout(() => postMessage.apply(this, message), 200);
    };
  });
  await page.keyboard.press('Delete');
  await page.locator('.pane').getByText('Fitting…').waitFor();
  await foot.waitFor();
  expect(Math.abs((await scrolled()) - before)).toBeLessThan(20);
});

test('under a policy that forbids workers, the page fits it itself', async () => {
  const page = await open(3000, { 'content-security-policy': "script-src 'self' 'wasm-unsafe-eval'" });
  await setModel(page, QUADRATIC);
  await expectQuadratic(page);
});

test('a long table gets its curve, its comparison and its report', async () => {
  const page = await open(120_000);
  expect(await setModel(page, 'polynomial')).toBe('Fitting…');
  await expectHeadline(page, /3(\.0+)?\+2(\.0+)?x−0\.250*x2$/);
  // Every residual is 0.01.
  expect((await equationsIn(page.locator('.result')))[1]).toMatch(/12(\.0+)?$/);
  await page.getByText('Compare models').click();
  await page.locator('tr.chosen td', { hasText: /^12(\.0+)?$/ }).waitFor();
  await page.getByRole('tab', { name: 'Report' }).click();
  await page.locator('.picture text', { hasText: '(120000)' }).waitFor();
});
