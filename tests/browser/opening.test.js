// What the reader sees, frame by frame, as the page opens.

import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { dist, newPage, PHONE, pointsOf, setPoints } from './harness.js';

const URL = pathToFileURL(dist('index.html')).href;

/** Runs in the page. An observer that is started anew in each frame is called after the figures have drawn. */
function film() {
  globalThis.seen = [];
  const look = () => {
    const lab = document.querySelector('least-squares-lab');
    const root = lab?.shadowRoot;
    if (!root?.querySelector('lsq-lesson')) return;
    const shown = (selector) =>
      [...root.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
    const top = (part) => Math.round(part.getBoundingClientRect().top);
    globalThis.seen.push({
      points: lab.points,
      isPlotted: !!root.querySelector('lsq-plot lsq-figure').frame && shown('.result .katex').length > 0,
      fixed: shown('lsq-plot, .result, .layers, .tabs').map(top),
      steps: shown('.step').map(top),
      present: shown('.step[aria-current]').map(top)[0],
      bare: shown('.step:not(.folded)').filter((step) => !step.querySelector('.katex')).length,
      isBusy: root.querySelector('lsq-lesson').ariaBusy === 'true',
    });
  };
  const next = () => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      look();
    });
    if (document.documentElement) observer.observe(document.documentElement);
    if (globalThis.seen.at(-1)?.isBusy !== false) requestAnimationFrame(next);
  };
  requestAnimationFrame(next);
}

async function framesOf(page) {
  await page.waitForFunction(() => globalThis.seen.at(-1)?.isBusy === false);
  return page.evaluate(() => globalThis.seen);
}

test.each([
  ['1280 px in English', {}],
  ['360 px in Chinese', { ...PHONE, locale: 'zh-CN' }],
])('at %s the plot and its equation come first, then each step in its place', async (_, device) => {
  const page = await newPage(device);
  await page.addInitScript(film);
  await page.goto(URL);
  const frames = await framesOf(page);
  const last = frames.at(-1);
  expect(frames[0].steps).toEqual([]);
  expect(new Set(frames.map(({ steps }) => steps.length)).size).toBeGreaterThan(5);
  for (const frame of frames) {
    expect(frame).toMatchObject({ isPlotted: true, fixed: last.fixed, bare: 0 });
    expect(frame.steps).toEqual(last.steps.slice(0, frame.steps.length));
  }
});

test.each([
  ['1280 px', {}],
  ['360 px', PHONE],
])('at %s saved work shows no other points, and its step comes first and stays', async (_, device) => {
  const page = await newPage(device);
  await page.goto(URL);
  await setPoints(page, [2019, 2020, 2021], [4, 9, 11]);
  await page.getByRole('button', { name: 'The normal equations' }).click();
  const points = await pointsOf(page);
  await page.goto('about:blank');
  await page.addInitScript(film);
  await page.goto(URL);
  const frames = await framesOf(page);
  const { present } = frames.at(-1);
  expect(present).toBeGreaterThan(0);
  expect(present).toBeLessThan(400);
  expect(frames.find(({ steps }) => steps.length > 0).steps).toHaveLength(3);
  for (const frame of frames) {
    expect(frame).toMatchObject({ points, isPlotted: true });
    if (frame.steps.length > 0) expect(Math.abs(frame.present - present)).toBeLessThanOrEqual(2);
  }
});

test('a page that is printed while its steps are coming has them all', async () => {
  const page = await newPage();
  await page.goto(URL);
  const steps = page.locator('.step:has(.katex)');
  await page.locator('lsq-lesson[aria-busy=false]').waitFor();
  const all = await steps.count();
  await page.getByRole('tab', { name: 'Data' }).click();
  const printed = await page.getByRole('tab', { name: 'Lesson' }).evaluate(async (tab) => {
    const root = tab.getRootNode();
    tab.click();
    await root.host.updateComplete;
    dispatchEvent(new Event('beforeprint'));
    return root.querySelectorAll('.step:not([hidden]):has(.katex)').length;
  });
  expect(printed).toBe(all);
  expect(all).toBeGreaterThan(5);
});
