import { describe, expect, test } from 'vitest';
import { headline, openLesson, PHONE, pixelOf, pointsOf, setPoints } from './harness.js';
import { change } from './sharing.js';

const START = [
  [3, 2.5],
  [4, 3],
  [5, 4],
  [6, 4.5],
];
const plot = (page) => page.locator('lsq-plot lsq-figure');
const axes = (page) => plot(page).evaluate(({ frame }) => [...frame.x.domain, ...frame.y.domain]);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Zoomed out as far as the origin, which leaves room to add points and to drag them. */
async function openWide(options) {
  const page = await openLesson(options);
  await change(page, { viewport: { x: [-0.3, 6.6], y: [-0.225, 4.95] } });
  return page;
}

async function drag(page, from, to, { release = true } = {}) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  if (release) await page.mouse.up();
}

describe('the mouse', () => {
  test('adds a tidy point, and the equation changes', async () => {
    const page = await openWide();
    expect(await headline(page)).toBe('y^=0.35+0.7x');
    await page.mouse.click(...(await pixelOf(page, 2.02, 0.98)));
    expect(await pointsOf(page)).toEqual([...START, [2, 1]]);
    expect(await headline(page)).toBe('y^=−0.4+0.85x');
    expect(await page.locator('[aria-live].unseen').textContent()).toContain('intercept −0.4, slope 0.85');
    await press(page, 'Delete');
    expect(await pointsOf(page)).toEqual(START);
  });

  test('drags a point in one undo step, with the axes still and the working live', async () => {
    const page = await openWide();
    const before = await axes(page);
    await drag(page, await pixelOf(page, 4, 3), await pixelOf(page, 2, 1), { release: false });
    expect(await headline(page)).toBe('y^=−0.4+0.85x');
    await expect.poll(() => page.locator('.step .worked annotation').first().textContent()).toContain('0.85x');
    await page.mouse.up();
    expect(await axes(page)).toEqual(before);
    await page.keyboard.press('Control+z');
    expect(await pointsOf(page)).toEqual(START);
    await press(page, 'Redo');
    expect((await pointsOf(page))[1]).toEqual([2, 1]);
  });

  test('leaves a typed coordinate alone when the drag is along the other', async () => {
    const page = await openWide();
    await setPoints(page, [1.2345, 3, 5], [1, 2, 4]);
    await drag(page, await pixelOf(page, 1.2345, 1), await pixelOf(page, 1.2345, 3));
    expect((await pointsOf(page))[0]).toEqual([1.2345, 3]);
  });

  test('keeps each drag apart in the history, and undo ends one under the pointer', async () => {
    const page = await openWide();
    await drag(page, await pixelOf(page, 4, 3), await pixelOf(page, 2, 1));
    await drag(page, await pixelOf(page, 2, 1), await pixelOf(page, 1, 4), { release: false });
    await page.keyboard.press('Control+z');
    await page.mouse.move(...(await pixelOf(page, 5, 1)));
    await page.mouse.up();
    expect((await pointsOf(page))[1]).toEqual([2, 1]);
    await press(page, 'Redo');
    expect((await pointsOf(page))[1]).toEqual([1, 4]);
    await press(page, 'Undo');
    await press(page, 'Undo');
    expect(await pointsOf(page)).toEqual(START);
  });

  test('ends a drag that is let go outside the element', async () => {
    const page = await openWide({ viewport: { width: 1700, height: 800 } });
    await drag(page, await pixelOf(page, 4, 3), [2, 300]);
    const dropped = await pointsOf(page);
    expect(dropped[1][0]).toBeLessThanOrEqual(0);
    await page.mouse.move(...(await pixelOf(page, 2, 1)));
    expect(await pointsOf(page)).toEqual(dropped);
  });

  test('pans, zooms and fits the axes again', async () => {
    const page = await openLesson();
    const before = await axes(page);
    await drag(page, await pixelOf(page, 3, 4), await pixelOf(page, 4, 4));
    expect((await axes(page))[0]).toBeCloseTo(before[0] - 1, 1);
    await press(page, 'Zoom in');
    const [left, right] = await axes(page);
    expect(right - left).toBeLessThan(before[1] - before[0]);
    await press(page, 'Fit the axes to the data');
    expect(await axes(page)).toEqual(before);
    expect(await pointsOf(page)).toEqual(START);
  });

  test('turns my line about its other handle', async () => {
    const page = await openWide();
    await page.getByRole('checkbox', { name: 'My line' }).check();
    const field = async (name) => Number(await page.locator('.my-line').getByLabel(name).inputValue());
    const level = await field('intercept');
    const [left, right] = await axes(page);
    const [stays, moves] = [0.12, 0.94].map((share) => left + share * (right - left));
    await drag(page, await pixelOf(page, moves, level), await pixelOf(page, moves, level - 2));
    expect(await field('slope')).toBeCloseTo(-2 / (moves - stays), 1);
    expect((await field('intercept')) + (await field('slope')) * stays).toBeCloseTo(level, 1);
  });
});

describe('a finger', () => {
  async function touches(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }
  const towards = ([x, y], [toX, toY]) =>
    [1, 2, 3, 4].map((part) => [x + ((toX - x) * part) / 4, y + ((toY - y) * part) / 4]);

  test('adds a point by a tap and its button, drags a chosen one without scrolling, and a cancelled drag is taken back', async () => {
    const page = await openWide(PHONE);
    const touch = await touches(page);
    await page.touchscreen.tap(...(await pixelOf(page, 1, 4)));
    await page.getByRole('button', { name: 'Add a point' }).tap();
    await expect.poll(async () => (await pointsOf(page))[4]).toEqual([1, 4]);
    for (const [ending, expected] of [
      ['touchCancel', [3, 2.5]],
      ['touchEnd', [3, 4.5]],
    ]) {
      const from = await pixelOf(page, 3, 2.5);
      await page.touchscreen.tap(...from);
      await touch('touchStart', from);
      for (const at of towards(from, await pixelOf(page, 3, 4.5))) await touch('touchMove', at);
      await expect.poll(async () => (await pointsOf(page))[0]).toEqual([3, 4.5]);
      await touch(ending);
      await expect.poll(async () => (await pointsOf(page))[0]).toEqual(expected);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.locator('.selection').getByLabel('y').fill('-2');
    await page.keyboard.press('Enter');
    expect((await pointsOf(page))[0]).toEqual([3, -2]);
  });

  test.each([0, 19, 60])('scrolls the page with a swipe that starts %i px from a point', async (away) => {
    const page = await openWide(PHONE);
    const touch = await touches(page);
    const [x, y] = await pixelOf(page, 3, 2.5);
    const from = [x + away, y];
    await touch('touchStart', from);
    for (const at of towards(from, [from[0], from[1] - 150])) await touch('touchMove', at);
    await touch('touchEnd');
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await pointsOf(page)).toEqual(START);
  });

  test('changes nothing by double taps, anywhere on the pinned plot', async () => {
    const page = await openWide(PHONE);
    await page.evaluate(() => scrollTo(0, 1200));
    const { x, y, width, height } = await plot(page).boundingBox();
    for (const across of [0.25, 0.55, 0.9]) {
      for (const down of [0.12, 0.5]) {
        await page.touchscreen.tap(x + 4, y + 4);
        for (const _ of [1, 2]) await page.touchscreen.tap(x + across * width, y + down * height);
      }
    }
    expect(await pointsOf(page)).toEqual(START);
  });

  test('picks up a point that it rests on, and finds undo beside the pinned plot', async () => {
    const page = await openWide(PHONE);
    await page.evaluate(() => scrollTo(0, 1200));
    const touch = await touches(page);
    const from = await pixelOf(page, 3, 2.5);
    await touch('touchStart', from);
    await page.locator('.selection').waitFor({ state: 'attached' });
    for (const at of towards(from, await pixelOf(page, 3, 4.5))) await touch('touchMove', at);
    await touch('touchEnd');
    await expect.poll(async () => (await pointsOf(page))[0]).toEqual([3, 4.5]);
    const { x, y } = await page.getByRole('button', { name: 'Take back the last edit' }).boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect.poll(() => pointsOf(page)).toEqual(START);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(1000);
  });

  test('has her S in view while it works the map', async () => {
    const page = await openWide(PHONE);
    const map = page.locator('lsq-figure.map').first();
    await map.evaluate((figure) => figure.scrollIntoView({ block: 'end' }));
    await page.touchscreen.tap(...(await pixelOf(page, 1, 0.5, map)));
    const { y, height } = await page.locator('.my-sum').boundingBox();
    expect([y >= 0, y + height < 200]).toEqual([true, true]);
    const mine = await page.locator('.my-line .mine').textContent();
    expect(await page.locator('.my-sum').textContent()).toContain(mine);
  });

  test('zooms with two', async () => {
    const page = await openWide(PHONE);
    const touch = await touches(page);
    const [x, y] = await pixelOf(page, 3, 0.7);
    const [left, right] = await axes(page);
    await touch('touchStart', [x - 30, y], [x + 30, y]);
    for (const reach of [40, 50, 60]) await touch('touchMove', [x - reach, y], [x + reach, y]);
    await touch('touchEnd');
    await expect.poll(async () => axes(page).then(([low, high]) => (high - low) / (right - left))).toBeCloseTo(0.5, 1);
    expect(await pointsOf(page)).toEqual(START);
  });
});

test('the keyboard does all that the pointer does', async () => {
  const page = await openLesson();
  const keys = async (...all) => {
    for (const key of all) await page.keyboard.press(key);
  };
  await plot(page).focus();
  await keys(']', ']', 'ArrowUp', 'ArrowUp', 'ArrowLeft');
  expect((await pointsOf(page))[1]).toEqual([3.9, 3.1]);
  await keys('x');
  // The line through the other three.
  expect(await headline(page)).toBe('y^≈0.5+0.67857x');
  await keys('Delete', 'Enter');
  expect(await pointsOf(page)).toEqual([START[0], START[2], START[3], [expect.any(Number), expect.any(Number)]]);
  await keys('0');
  const before = await axes(page);
  await keys('Shift+ArrowRight', '-');
  expect((await axes(page))[1]).toBeGreaterThan(before[1]);
  await keys('0');
  expect(await axes(page)).toEqual(before);
});

test('the canvas has a pixel for each of the screen', async () => {
  const page = await openWide({ deviceScaleFactor: 2 });
  const ratio = await page.locator('lsq-plot canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  expect(ratio).toBeCloseTo(2, 2);
});
