import { createHash } from 'node:crypto';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dist, headline, lab, newPage, pixelOf, pointsOf, serve } from './harness.js';
import { change, chooseExample, frozen, hostPage, offered, press, SCRIPT, settled } from './sharing.js';

const LAB = '<least-squares-lab dataset="basic"></least-squares-lab>';
const EQUATION = 'y^=0.35+0.7x';
const POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

/** Fails the test on a request to anywhere but `home`, or on a complaint in the console. */
async function watchedPage(home, { options, script, excused = /favicon/ } = {}) {
  const page = await newPage(options);
  const strays = [];
  page.on(
    'request',
    (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(home) || strays.push(request.url()),
  );
  page.on('console', (message) => {
    const text = `${message.text()} ${message.location().url}`;
    if (message.type() === 'error' && !excused.test(text)) strays.push(text);
  });
  onTestFinished(() => expect(strays).toEqual([]));
  if (script) await page.addInitScript(script);
  return page;
}

async function open(file, settings) {
  const origin = await serve({ '/host.html': file });
  const page = await watchedPage(`${origin}/`, settings);
  await page.goto(`${origin}/host.html`);
  return page;
}

async function dragsTrue(page) {
  await page.locator('lsq-lesson[aria-busy=false] .worked').first().waitFor();
  await page.mouse.move(...(await pixelOf(page, 6, 4.5)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 3.5, 4)), { steps: 3 });
  await page.mouse.up();
  const points = await pointsOf(page);
  expect(points).toHaveLength(4);
  expect(Math.hypot(points[3][0] - 3.5, points[3][1] - 4)).toBeLessThan(0.06);
}

/** Opens each tab and every section of it. */
async function tour(scope, check = async () => {}) {
  await scope.getByRole('tab').first().waitFor();
  for (const tab of await scope.getByRole('tab').all()) {
    await tab.click();
    await scope.locator('.pane details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
    await expect.poll(() => scope.locator('.pane').innerText()).not.toBe('');
    await check();
  }
}

test('a page on file://, with the script beside it', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'least-squares-host-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(dist('least-squares-lab.js'), join(folder, 'least-squares-lab.js'));
  writeFileSync(join(folder, 'host.html'), hostPage(SCRIPT + LAB));
  const page = await watchedPage(pathToFileURL(folder).href);
  await page.goto(pathToFileURL(join(folder, 'host.html')).href);
  await dragsTrue(page);
});

test('a strict content security policy', async () => {
  const script = `violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))`;
  const page = await open({ body: hostPage(SCRIPT + LAB), headers: { 'content-security-policy': POLICY } }, { script });
  await dragsTrue(page);
  await tour(page);
  await page.getByRole('button', { name: /^Print/ }).click();
  await page.getByRole('tab', { name: 'Report' }).click();
  await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: /PNG/ }).first().click()]);
  expect(await page.evaluate(() => violations)).toEqual([]);
  expect(await page.evaluate(() => [...document.fonts].every(({ status }) => status === 'loaded'))).toBe(true);
});

test('the standalone page, under a policy that allows its script and style by hash', async () => {
  const body = readFileSync(dist('index.html'), 'utf8');
  const hashOf = (pattern) => `'sha256-${createHash('sha256').update(pattern.exec(body)[1]).digest('base64')}'`;
  const [script, style] = [/<script>(.*)<\/script>/s, /<style[^>]*>(.*?)<\/style>/s].map(hashOf);
  const policy = `default-src 'none'; script-src ${script} 'wasm-unsafe-eval'; style-src ${style}; img-src data:`;
  const page = await open({ body, headers: { 'content-security-policy': policy } });
  await chooseExample(page, 'basic');
  await dragsTrue(page);
});

test('a sandboxed frame, where storage, the clipboard and downloads are refused', async () => {
  const frameTag = '<iframe sandbox="allow-scripts" src="index.html" width="1100" height="750"></iframe>';
  const page = await open(hostPage(frameTag), { excused: /favicon|clipboard|download/i });
  const frame = page.frameLocator('iframe');
  await tour(frame);
  await frame.getByRole('tab').first().click();
  await frame.locator('lsq-plot lsq-figure').press('Enter');
  expect(await pointsOf(frame)).toHaveLength(7);
  await frame.getByText(/cannot be saved/).waitFor();

  const link = await offered(frame, 'Link');
  await press(frame, 'Copy');
  await frame.getByText(/Copying is not allowed/).waitFor();
  expect(
    await frame.locator('textarea:focus').evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe(link);
  await offered(frame, 'Offline file');
  await press(frame, 'Download the file');
  await frame.locator('.share').getByText('No download?').click();
  await expect
    .poll(() => frame.locator('.share details textarea').inputValue())
    .toMatch(/^<!doctype html>.*<\/html>\n$/s);
});

describe('a frame', () => {
  const listener = `<script>messages = []; addEventListener('message', ({ data }) => {
    messages.push(data);
    if (data.type === 'height') document.querySelector('iframe').height = data.height + 20;
  })</script>`;
  const sent = (page, type) => page.evaluate((wanted) => messages.filter((message) => message.type === wanted), type);

  test.each([1100, 400])('%i px wide reports its fit, and a height that settles', async (width) => {
    const page = await open(
      hostPage(`${listener}<iframe src="index.html#${frozen.plainLink}" width="${width}"></iframe>`),
    );
    const frame = page.frameLocator('iframe');
    await frame.locator('.step[aria-current] .worked').last().waitFor();
    const spare = () =>
      frame.locator('html').evaluate((root) => Math.floor(innerHeight - root.getBoundingClientRect().height));
    await expect.poll(spare).toBe(width > 760 ? 0 : 20);
    const frames = () =>
      page.evaluate(async () => {
        for (let count = 0; count < 20; count++) await new Promise(requestAnimationFrame);
      });
    await frames();
    const heights = await sent(page, 'height');
    await frames();
    expect(await sent(page, 'height')).toEqual(heights);
    expect(heights.at(-1).height).toSatisfy((height) => (width > 760 ? height === 700 : height > 900));
    expect(await sent(page, 'fit')).toMatchObject([{ source: 'least-squares-lab', fit: { slope: 2.2, n: 3 } }]);

    await change(frame, { language: 'en', tab: 'practice' });
    await frame.locator('lsq-practice input').first().fill('1000');
    await press(frame, 'Check');
    await expect.poll(() => sent(page, 'practice')).toMatchObject([{ result: { mode: 'solve', correct: false } }]);

    await change(frame, { parts: ['plot', 'equation'] });
    await expect.poll(async () => (await sent(page, 'height')).at(-1).height).toBeLessThanOrEqual(480);
    expect(await frame.locator('header').count()).toBe(0);
  });
});

test('a page in GBK', async () => {
  // 电压 in GBK.
  const [before, after] = hostPage(
    `${SCRIPT}<least-squares-lab dataset="basic" lang="zh-CN" x-label="@(V)"></least-squares-lab>`,
    '<meta charset="gbk">',
  ).split('@');
  const page = await open(
    Buffer.concat([Buffer.from(before), Buffer.from([0xb5, 0xe7, 0xd1, 0xb9]), Buffer.from(after)]),
  );
  expect(await page.evaluate(() => document.characterSet)).toBe('GBK');
  expect(await page.getByRole('tab').allInnerTexts()).toEqual(['讲解', '数据', '分析', '报告', '练习']);
  expect(await page.locator('lsq-plot lsq-figure').evaluate(({ chart }) => chart.x.title)).toBe('电压 (V)');
  expect(await headline(page)).toBe(EQUATION);
});

test('aggressive host styles change no pixel', async () => {
  const styles = `<style>html { font-size: 62.5% } body * { font: italic 900 40px/3 serif !important; color: red !important;
    letter-spacing: 5px; text-align: right; text-transform: uppercase; white-space: nowrap; direction: rtl; text-indent: 3em;
    box-sizing: content-box; text-shadow: 2px 2px red } div, p, button, canvas, span, .katex, .row { display: none !important }</style>`;
  const pictures = [];
  for (const head of ['', styles]) {
    const page = await open(hostPage(SCRIPT + LAB, head));
    await page.locator('.step[aria-current] .worked').last().waitFor();
    pictures.push(await lab(page).screenshot());
  }
  expect(pictures[0].equals(pictures[1])).toBe(true);
});

test.each([0.6, 1.3])('a slide scaled by %f', async (scale) => {
  const slide = `<div style="width: 900px; --lsq-height: 560px; transform: scale(${scale}); transform-origin: 30px 10px">${LAB}</div>`;
  await dragsTrue(await open(hostPage(SCRIPT + slide)));
});

test('a tab that is hidden at first', async () => {
  const page = await open(hostPage(`${SCRIPT}<div hidden>${LAB}</div>`));
  expect(await lab(page).evaluate(({ fit }) => fit.slope)).toBe(0.7);
  await page.evaluate(() => document.querySelector('div').removeAttribute('hidden'));
  await expect.poll(() => page.locator('lsq-plot canvas').evaluate((canvas) => canvas.width)).toBeGreaterThan(400);
  await dragsTrue(page);
});

/** Of the engine, and not of the 2 KB module that unpacks it. */
const COUNT_COMPILES = `compiles = 0; WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Module, [bytes]) => {
    if (bytes.length < 4096) return new Module(bytes);
    compiles++; return new Module(globalThis.spoil ? bytes.subarray(1) : bytes); } })`;

test('ten elements share one engine, and keep their own data', async () => {
  const slopes = Array.from({ length: 10 }, (_, index) => index + 1);
  const figures = slopes.map(
    (slope) => `<least-squares-lab show="plot equation" data="0,0; 1,${slope}"></least-squares-lab>`,
  );
  const page = await open(hostPage(SCRIPT + figures.join('')), { script: COUNT_COMPILES });
  expect(await page.locator('least-squares-lab').evaluateAll((all) => all.map(({ fit }) => fit.slope))).toEqual(slopes);
  expect(await page.evaluate(() => [LeastSquaresLab.fitLine([0, 1], [0, 2]).slope, compiles])).toEqual([2, 1]);
});

test('the script included twice', async () => {
  const page = await open(hostPage(SCRIPT + LAB + SCRIPT));
  await dragsTrue(page);
  expect(await page.evaluate(() => LeastSquaresLab.fitLine([0, 1], [0, 2]).slope)).toBe(2);
});

test('an element works when put back, and is collected once removed', async () => {
  const page = await open(hostPage(SCRIPT + LAB));
  await page.evaluate(async () => {
    const pause = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
    const kept = document.querySelector('least-squares-lab');
    kept.remove();
    globalThis.removed = [];
    for (const tab of ['lesson', 'data', 'analysis', 'report', 'practice']) {
      const element = Object.assign(document.createElement('least-squares-lab'), { tab });
      for (let count = 0; count < 2; count++) {
        document.body.append(element);
        await pause();
        element.remove();
      }
      removed.push(new WeakRef(element));
    }
    document.body.append(kept);
  });
  await dragsTrue(page);
  const alive = async () => {
    await page.requestGC();
    return page.evaluate(() => removed.flatMap((reference) => reference.deref()?.tab ?? []));
  };
  await expect.poll(alive).toEqual([]);
});

describe.each([
  ['no WebAssembly', 'compiles = 0; delete globalThis.WebAssembly', {}],
  ['a module that does not compile, as without SIMD', `spoil = true; ${COUNT_COMPILES}`, {}],
  ['a policy that forbids WebAssembly', COUNT_COMPILES, { 'content-security-policy': "script-src 'self'" }],
])('with %s', (_, script, headers) => {
  test('the lesson shows with a notice, on every tab and under any model', async () => {
    const page = await open({ body: hostPage(SCRIPT + LAB), headers }, { script, excused: /favicon|WebAssembly/ });
    await settled(page);
    await page.locator('lsq-lesson[aria-busy=false] .symbols').first().waitFor();
    expect(await page.locator('.step .symbols').count()).toBe(10);
    const hasNotice = () =>
      page
        .getByText(/cannot run WebAssembly/)
        .first()
        .waitFor();
    await page.getByRole('checkbox', { name: 'My line' }).check();
    await page.mouse.click(...(await pixelOf(page, 2, 1)));
    await tour(page, hasNotice);
    const weighted = { state: frozen.fullLink, show: 'plot lesson data analysis practice', model: 'exponential' };
    await lab(page).evaluate((element, values) => void Object.assign(element, values), weighted);
    await tour(page, hasNotice);
    for (let step = 1; step <= 10; step++)
      await change(page, {
        tab: 'lesson',
        step,
        model: { kind: step % 2 ? 'line' : 'power', degree: 2, xTransform: 'none', yTransform: 'none' },
      });
    expect(await page.evaluate(() => [compiles <= 1, document.querySelector('least-squares-lab').fit])).toEqual([
      true,
      null,
    ]);
  });
});
