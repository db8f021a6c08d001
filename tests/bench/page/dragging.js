// Gestures that change the page in every frame.

import { figure, printTable, verdict } from '../markdown.js';
import { setSample, withPage } from './visit.js';

const FRAMES = 180;
const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  locale: 'zh-CN',
};
const TABS = ['Lesson', 'Data', 'Analysis', 'Report'];

/** Every layer is on, and the lesson is at the map of S. */
export async function prepare(page, { points, tab = 'Lesson', model }) {
  await setSample(page, points);
  if (model) await page.locator('least-squares-lab').evaluate((lab, name) => lab.setAttribute('model', name), model);
  // Not by the mouse, which on a phone would scroll to each control and so leave the step.
  const step = page.locator('.step').nth(5);
  await page.locator('lsq-lesson[aria-busy=false]').waitFor();
  await page.waitForTimeout(1000);
  await step.locator('h2 button').dispatchEvent('click');
  await step.evaluate((element) => element.querySelector('button').scrollIntoView());
  for (const box of await page.locator('.layers input').all())
    await box.evaluate((input) => input.checked || input.click());
  await page.getByRole('tab').nth(TABS.indexOf(tab)).dispatchEvent('click');
  await page.waitForTimeout(1000);
}

/** Runs in the page: where on the screen a gesture starts. */
function startOf(chart, gesture) {
  chart.scrollIntoView({ block: chart.matches('.map') ? 'end' : 'nearest' });
  const { x, y, box } = chart.frame;
  const { data, myLine } = chart.getRootNode().host.store.state;
  const [across, down] = {
    point: [x.at(data.columns[0].values[0]), y.at(data.columns[1].values[0])],
    handle: [box.left + 0.12 * box.width, y.at(Number(myLine?.intercept))],
    pan: [box.left + 0.9 * box.width, box.top + 0.95 * box.height],
  }[gesture] ?? [box.left + box.width / 2, box.top + box.height / 2];
  const { left, top } = chart.getBoundingClientRect();
  return [left + across, top + down];
}

/** Runs in the page: moves round a circle, once a frame, and counts the frames in which the state changed. */
async function circle(chart, { gesture, start: [x, y], radius, pointer, frames }) {
  const { store } = chart.getRootNode().host;
  let changes = 0;
  const first = await new Promise(requestAnimationFrame);
  let last = first;
  for (let frame = 1; frame <= frames; frame++) {
    const before = store.state;
    const at = { clientX: x + radius * Math.sin(frame / 5), clientY: y + radius * (Math.cos(frame / 5) - 1) };
    const wheel = { clientX: x, clientY: y, ctrlKey: true, deltaY: -20 * Math.sin(frame / 10) };
    chart.dispatchEvent(
      gesture === 'zoom' ? new WheelEvent('wheel', wheel) : new PointerEvent('pointermove', { ...at, ...pointer }),
    );
    if (store.state !== before) changes++;
    last = await new Promise(requestAnimationFrame);
  }
  return { seconds: (last - first) / 1000, changes };
}

/** Puts the mouse or a finger down, and gives the function that moves it. */
export async function begin(page, session, { gesture = 'point', phone }) {
  const chart = page
    .locator(gesture === 'map' ? 'lsq-figure.map' : 'lsq-plot lsq-figure')
    .nth(gesture === 'map' ? 1 : 0);
  const start = await chart.evaluate(startOf, gesture);
  await chart.evaluate((element) => {
    globalThis.pointer = { pointerId: 1, pointerType: 'mouse' };
    element.onpointerdown = ({ pointerId, pointerType }) => Object.assign(pointer, { pointerId, pointerType });
  });
  if (phone) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: start[0], y: start[1] }] });
    // A finger picks a point up by resting on it.
    await page.waitForTimeout(600);
  } else {
    await page.mouse.move(...start);
    if (gesture !== 'zoom' && gesture !== 'hover') await page.mouse.down();
  }
  const path = { gesture, start, radius: phone ? 40 : 80, pointer: await page.evaluate(() => pointer), frames: FRAMES };
  return async () => {
    const { seconds, changes } = await chart.evaluate(circle, path);
    if (changes < FRAMES / (gesture === 'hover' ? 10 : 2))
      throw new Error(`Only ${changes} of ${FRAMES} frames changed anything.`);
    return FRAMES / seconds;
  };
}

async function measure(page, session, scene) {
  await prepare(page, scene);
  const move = await begin(page, session, scene);
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busy();
  const rate = Math.round(await move());
  return { ms: (((await busy()) - before) * 1000) / FRAMES, rate };
}

export const deviceOf = ({ phone }) => (phone ? PHONE : {});

const SCENES = [
  { points: 20 },
  { points: 20, tab: 'Analysis' },
  { points: 1000 },
  { points: 100_000 },
  { points: 1_000_000 },
  { points: 20, phone: true },
  { points: 1_000_000, phone: true },
  { points: 20, tab: 'Data' },
  { points: 20, tab: 'Report' },
  { points: 20, tab: 'Analysis', model: 'a*exp(x/b)+c' },
  { points: 20, gesture: 'handle' },
  { points: 20, gesture: 'map' },
  { points: 1000, gesture: 'pan' },
  { points: 1000, gesture: 'hover' },
  { points: 1_000_000, gesture: 'zoom' },
];

export async function dragging(site) {
  const rows = [];
  for (const scene of SCENES) {
    const { points, tab = 'Lesson', gesture = 'point', model = 'line', phone } = scene;
    const at = (throttle) =>
      withPage(site, throttle, (page, session) => measure(page, session, scene), deviceOf(scene));
    const full = await at(1);
    const slowed = points < 1_000_000 ? await at(4) : undefined;
    rows.push({
      Gesture: gesture,
      Points: points,
      Tab: tab,
      Model: model,
      Screen: phone ? 'phone' : 'desktop',
      'ms a frame': figure(full.ms),
      'Frames a second': full.rate,
      'Slowed four times': slowed?.rate ?? '',
      Target: verdict((slowed ?? full).rate >= 59),
    });
  }
  printTable(
    'Dragging',
    rows,
    `Main-thread time over ${FRAMES} frames, with every layer on. The target is met from 59.`,
  );
}
