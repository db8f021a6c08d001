import { expect, test } from 'vitest';
import { lab, openLesson, pixelOf, pointsOf } from './harness.js';
import { change, chooseExample, press } from './sharing.js';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

async function presenting(example, state = {}) {
  const page = await openLesson(PROJECTOR);
  await chooseExample(page, example);
  await page.getByRole('button', { name: 'Present' }).click();
  await change(page, state);
  return page;
}

const stepOf = (page) => lab(page).evaluate(({ store }) => store.state.step);

/** Marks what the present slide shows, and tells what is cut off, what is still unseen, and whether it is the last. */
const inspectSlide = (page) =>
  page.locator('.root').evaluate(async (root) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const step = root.querySelector('.step[aria-current]');
    const pieces = [...step.querySelectorAll('p, .equation, tr, lsq-figure, button')];
    const shown = pieces.filter((piece) => piece.checkVisibility());
    for (const piece of shown) piece.wasShown = true;
    const pane = root.querySelector('.pane').getBoundingClientRect();
    const isOutside = ({ top, bottom, right }) =>
      top < pane.top - 1 || bottom > pane.bottom + 1 || right > pane.right + 1;
    const scrolls = (box) => box.scrollHeight > box.clientHeight + 1;
    return {
      cut: [
        ...shown.filter((piece) => isOutside(piece.getBoundingClientRect())),
        ...[root, ...root.querySelectorAll('.pane, .stage')].filter(scrolls),
      ].map((piece) => `${piece.className} ${piece.textContent.slice(0, 40)}`),
      unseen: pieces.filter((piece) => !piece.wasShown && !piece.closest('details:not([open]), [hidden]')).length,
      mapHeight: step.querySelector('lsq-figure.map')?.offsetHeight ?? 0,
      isLast:
        root.querySelector('.presenter [aria-label^="Next"], .presenter [aria-label^="下一"]').ariaDisabled === 'true',
    };
  });

test.each([
  ['yield', { myLine: { intercept: '60', slope: '0' } }, false],
  ['cars', { language: 'zh-CN', notation: 'school', tableForm: 'deviations', digits: 10 }, true],
])(
  'every slide of %s fits a projector, and between them they show every step whole',
  async (example, state, unfolded) => {
    const page = await presenting(example, state);
    const unseen = new Map();
    let tallestMap = 0;
    for (let slide = {}; !slide.isLast; await page.keyboard.press('PageDown')) {
      if (unfolded)
        await page
          .locator('.step[aria-current] details')
          .evaluateAll((all) => all.map((one) => one.toggleAttribute('open', true)));
      slide = await inspectSlide(page);
      const step = await stepOf(page);
      expect(slide.cut, `step ${step}`).toEqual([]);
      unseen.set(step, slide.unseen);
      tallestMap = Math.max(tallestMap, slide.mapHeight);
    }
    expect(unseen.size).toBeGreaterThanOrEqual(10);
    expect([...unseen].filter(([, count]) => count > 0)).toEqual([]);
    expect(tallestMap).toBeGreaterThan(350);
  },
);

test('the keys turn the slides after a drag, a deletion and an experiment, and undo is at hand', async () => {
  const page = await presenting('basic');
  await page.mouse.move(...(await pixelOf(page, 4, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 4, 4)), { steps: 3 });
  await page.mouse.up();
  const dragged = await pointsOf(page);
  for (const key of ['ArrowRight', 'PageDown', 'ArrowUp']) await page.keyboard.press(key);
  expect([await stepOf(page), await pointsOf(page)]).toEqual([2, dragged]);

  await page.mouse.click(...(await pixelOf(page, 5, 4)));
  await press(page, 'Delete');
  await page.keyboard.press('ArrowRight');
  expect([await stepOf(page), (await pointsOf(page)).length]).toEqual([3, 3]);

  await change(page, { step: 8 });
  await page.locator('.step[aria-current] > .outlined').click();
  await page.keyboard.press('PageUp');
  expect(await stepOf(page)).toBe(7);
  for (const _ of [1, 2]) await press(page, 'Undo');
  expect(await pointsOf(page)).toEqual(dragged);
  await page.keyboard.press('Escape');
  expect(await page.locator('[data-off-slide], [data-shrunk], .presenter').count()).toBe(0);
});

test("my line's fields leave the plot its room, and the boxes tell what a step shows", async () => {
  const page = await presenting('yield', { step: 4, myLine: { intercept: '60', slope: '0' } });
  const squares = page.getByRole('checkbox', { name: 'Squares' });
  await squares.click({ force: true });
  expect([await squares.isChecked(), await squares.isDisabled()]).toEqual([true, true]);
  expect((await page.locator('lsq-plot lsq-figure').boundingBox()).height).toBeGreaterThan(340);
  await change(page, { step: 11, guessing: true });
  await page.keyboard.press('PageDown');
  await page.locator('.step[aria-current] button.outlined', { hasText: 'Show the best line' }).dispatchEvent('click');
  await page.locator('.result .equation').first().waitFor();
});
