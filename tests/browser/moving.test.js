// What is kept or put off to gain frames must never show once the pointer rests.

import { expect, test } from 'vitest';
import { equationsIn, excludeRows, headline, lab, openLesson, pixelOf } from './harness.js';
import { change, press, setRows } from './sharing.js';

const picture = (page) => page.locator('lsq-plot canvas').evaluate((canvas) => canvas.toDataURL());

/** Holds the point at a place and moves it through others, a frame each. Gives the headline's text in each frame. */
async function carry(page, from, ...places) {
  await page.mouse.move(...(await pixelOf(page, ...from)));
  await page.mouse.down();
  const pixels = await Promise.all(places.map((place) => pixelOf(page, ...place)));
  return page.locator('lsq-plot lsq-figure').evaluate(async (figure, path) => {
    const texts = [];
    for (const [clientX, clientY] of path) {
      figure.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerId: 1, pointerType: 'mouse' }));
      await new Promise(requestAnimationFrame);
      texts.push(
        figure
          .getRootNode()
          .querySelector('.result .katex-html')
          .textContent.replace(/\s|\u200b/g, ''),
      );
    }
    return texts;
  }, pixels);
}

/** Every text, field and picture, but for the steps out of sight and what speaks of the drag's end. */
const shown = (page) =>
  page.locator('.body').evaluate((body) => {
    const parts = body.querySelectorAll(
      'lsq-plot, .result, .point, .my-line, .step[aria-current], .pane > :not(lsq-lesson)',
    );
    return [...parts].flatMap((part) => [
      part.textContent.replace('Undo', ''),
      ...[...part.querySelectorAll('input')].map(({ value }) => value),
      ...[...part.querySelectorAll('.picture')].map(({ innerHTML }) => innerHTML.replace(/(id="|#)[\w-]+/g, '')),
      ...[...part.querySelectorAll('canvas')].map((canvas) => canvas.toDataURL()),
    ]);
  });

test('the headline follows in every frame, and the dragged term stays lit as its sign changes', async () => {
  const page = await openLesson();
  await change(page, { step: 4, viewport: { x: [0, 10], y: [0, 10] } });
  // Raising (4, 3) by 1 takes 0.1 from the slope and adds 0.7 to the intercept.
  const texts = await carry(page, [4, 3], [4, 4], [4, 5], [4, 6], [4, 7]);
  expect(texts).toEqual(['y^=1.05+0.6x', 'y^=1.75+0.5x', 'y^=2.45+0.4x', 'y^=3.15+0.3x']);
  await expect.poll(() => page.locator('.step[aria-current] .lit').textContent()).toBe('2.652');
});

test.each([
  ['lesson', 20],
  ['lesson', 80],
  ['data', 20],
  ['analysis', 20],
  ['analysis', 12_000],
  ['report', 20],
])('when a drag pauses, the %s tab with %i points is already as it will end', async (tab, count) => {
  const page = await openLesson();
  await setRows(page, count);
  await lab(page).evaluate((element, x) => {
    element.points = [[x, -3000], ...element.points];
  }, count / 2);
  await change(page, { tab, step: 6, myLine: { intercept: '900', slope: '0' } });
  await expect.poll(() => page.locator('.pane [aria-busy=true]').count()).toBe(0);
  const before = await headline(page);
  await carry(page, [count / 2, -3000], ...[1, 2, 3, 4, 5, 6].map((at) => [(count * at) / 10, -3000 + 200 * at]));
  await expect.poll(() => lab(page).evaluate(({ store }) => store.isMoving)).toBe(false);
  const paused = await shown(page);
  expect(await headline(page)).not.toBe(before);
  await page.mouse.up();
  await expect.poll(() => shown(page)).toEqual(paused);
});

test('the kept picture of many points follows their rows, the axes and the colours', async () => {
  const page = await openLesson();
  await setRows(page, 3000);
  await change(page, { tab: 'data', residuals: false, guessing: true });
  /** The picture once the plot has been laid out anew, which keeps nothing. */
  const afresh = async () => {
    await page.locator('lsq-plot lsq-figure').evaluate((figure) => figure.restyle());
    return picture(page);
  };
  const pictures = new Set([await picture(page)]);
  for (const act of [
    () => excludeRows(page, 0, 4),
    () => press(page, 'Zoom in'),
    () => excludeRows(page, 0, 2499),
    () => setRows(page, 2900),
    () => lab(page).evaluate((element) => element.setAttribute('theme', 'dark')),
  ]) {
    await act();
    const drawn = await picture(page);
    expect(pictures.has(drawn)).toBe(false);
    expect(drawn).toBe(await afresh());
    pictures.add(drawn);
  }
});

test("a step's button acts on the plot as it has been zoomed since", async () => {
  const page = await openLesson();
  await change(page, { step: 8 });
  const viewport = { x: [-10, 20], y: [-10, 20] };
  await change(page, { viewport });
  await page.locator('.step[aria-current] > button').click();
  await expect.poll(() => equationsIn(page.locator('.result'))).toEqual([]);
  expect(await lab(page).evaluate(({ store }) => store.state.viewport)).toEqual(viewport);
});

test('a tab that is opened during a drag comes with its table', async () => {
  const page = await openLesson();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await change(page, { viewport: { x: [0, 10], y: [0, 10] } });
  await carry(page, [4, 3], [4, 4], [4, 5]);
  await change(page, { tab: 'data' });
  await expect.poll(() => page.locator('lsq-data [data-row="1"] input').nth(1).inputValue()).toBe('5');
  expect(errors).toEqual([]);
});

test('members of a group keep their fits while the pointer passes, once one has taken another model', async () => {
  const page = await openLesson();
  const kept = await page.evaluate(async () => {
    const members = [0, 1].map(() => document.createElement('least-squares-lab'));
    for (const member of members) document.body.prepend(Object.assign(member, { group: 'pair', show: 'equation' }));
    members[0].points = [1, 2, 3, 4, 5].map((x) => [x, 2 ** x]);
    members[0].model = 'polynomial-2';
    const fits = members.map(({ fit }) => fit);
    members[0].store.set({ pointed: 1 });
    await Promise.all(members.map(({ updateComplete }) => updateComplete));
    return members.map(({ fit }, at) => fit.n === 5 && fit === fits[at]);
  });
  expect(kept).toEqual([true, true]);
});
