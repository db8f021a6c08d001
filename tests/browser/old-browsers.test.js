// Chromium made to behave as version 91 does, and browsers or files with which the script cannot run at all.

import { readFileSync, writeFileSync } from 'node:fs';
import { runChecks } from 'es-check';
import { describe, expect, test } from 'vitest';
import { MINIMUMS } from '../../scripts/bundling/minimums.js';
import { data, lacking } from '../compatibility.js';
import { workbook } from '../web/table/make-workbook.js';
import { dist, headline, lab, newPage, overflowOf, PHONE, pixelOf, pointsOf, serve } from './harness.js';
import { downloaded, hostPage, offered, SCRIPT } from './sharing.js';

const isNewer = (feature) => feature.__compat && lacking(feature, { chrome: MINIMUMS.chrome }).length > 0;
const NEWER = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(([owner, members]) =>
  isNewer(members)
    ? [['globalThis', owner]]
    : Object.keys(members).flatMap((name) => (isNewer(members[name]) ? [[owner, name]] : [])),
);

/** Runs in the page. */
function ageBrowser(newer) {
  for (const [owner, member] of newer) {
    const holder = owner === 'TypedArray' ? Object.getPrototypeOf(Int8Array) : globalThis[owner];
    for (const place of [holder, holder?.prototype])
      if (place) Reflect.deleteProperty(place, member.replace(/_static$/, ''));
  }
  const small = new WeakSet();
  const refuse = (call) => {
    throw new RangeError(
      `WebAssembly.${call} is disallowed on the main thread, if the buffer size is larger than 4KB.`,
    );
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const compiled = bytes.byteLength > 4096 ? refuse('Compile') : new Module(bytes);
      small.add(compiled);
      return compiled;
    },
  });
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct: (Instance, values) => (small.has(values[0]) ? new Instance(...values) : refuse('Instance')),
  });
}

async function oldPage(path, files) {
  const page = await newPage();
  await page.addInitScript(ageBrowser, NEWER);
  await page.goto((await serve(files)) + path);
  return page;
}

/** What es-check finds beyond ES2021 and the features in `ignore`. */
function esCheck(script, ignore) {
  // It remembers a file by its name.
  const file = dist(`checked-${script.length}.js`);
  writeFileSync(file, script);
  const { errors } = runChecks([{ ecmaVersion: 'es2021', files: [file], checkFeatures: true, ignore }]);
  return errors.map(({ err }) => err.message).join();
}

async function offlineFile() {
  const page = await newPage();
  await page.goto(`${await serve()}/index.html`);
  await offered(page, 'Offline file');
  return downloaded(page, 'Download the file');
}

test.each(['index.html', 'least-squares-lab.js'])('%s has no syntax or built-in that Chrome 91 lacks', (name) => {
  // es-check does not see that this use allows for the absence.
  const text = readFileSync(dist(name), 'utf8').replace('Uint8Array.fromBase64?.(', '(');
  // Chrome 91 and Safari 15 have ES2021, and these of ES2022. es-check takes any method named group for an array's.
  const classes = 'ClassFields,PrivateClassFields,ErgonomicBrandChecks,ArrayPrototypeGroup';
  expect(esCheck(name.endsWith('.js') ? text : /<script>([\s\S]*)<\/script>/.exec(text)[1], classes)).toBe('');
  expect(esCheck('class A { static { A.b = 1; } }', classes)).toContain('ClassStaticBlocks');
  // Safari before 16.4 cannot parse a lookbehind.
  expect(text).not.toMatch(/\(\?<[=!]/);
});

describe('as in Chrome 91', () => {
  test('the page fits, drags, reads a workbook, shows every tab and keeps the work', async () => {
    const page = await oldPage('/index.html');
    expect(await page.evaluate(() => [[].at, Object.hasOwn, globalThis.structuredClone])).toEqual(Array(3).fill());
    await lab(page).evaluate((element) => element.setAttribute('dataset', 'basic'));
    await expect.poll(() => headline(page)).toBe('y^=0.35+0.7x');
    await page.mouse.move(...(await pixelOf(page, 6, 4.5)));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(page, 6, 3)), { steps: 3 });
    await page.mouse.up();
    expect((await pointsOf(page))[3][1]).toBeCloseTo(3, 1);

    await page.getByRole('tab', { name: 'Data' }).click();
    const rows = [['t (s)', 'v (m/s)'], ...[1, 2, 4].map((t) => [t, 2 * t + 1])];
    const file = {
      name: 'v.xlsx',
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(workbook({ Sheet1: rows })),
    };
    await page.locator('input[type=file]').setInputFiles(file);
    await expect.poll(() => headline(page)).toBe('y^=1+2x');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await page.locator('.pane details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
      await expect.poll(() => page.locator('.pane').innerText()).not.toMatch(/^$|WebAssembly/);
    }
    await page.getByRole('button', { name: 'Share' }).click();
    await page.reload();
    await expect.poll(() => pointsOf(page)).toEqual(rows.slice(1));
  });

  test('the element takes points that were set before it started, and the library works after ready()', async () => {
    // In the script's own task, as the engine may start before the next.
    const early = `
      const element = document.querySelector('least-squares-lab');
      slopes = [];
      element.addEventListener('fit-change', ({ detail }) => slopes.push(detail.fit?.slope));
      element.points = [[0, 1], [1, 4]];
      try { LeastSquaresLab.fitLine([0, 1], [0, 2]); } catch ({ code, message }) { refusal = [code, message]; }
    `;
    const page = await oldPage('/host.html', {
      '/host.html': hostPage(`<least-squares-lab></least-squares-lab>${SCRIPT}`),
      '/least-squares-lab.js': readFileSync(dist('least-squares-lab.js'), 'utf8') + early,
    });
    await expect.poll(() => page.evaluate(() => slopes)).toEqual([3]);
    expect(await page.evaluate(() => refusal)).toEqual(['NOT_READY', expect.stringContaining('await ready()')]);
    const fitted = await page.evaluate(async () => {
      const { ready, fitLine, fitModel } = LeastSquaresLab;
      await ready();
      const nested = ({ x }) => fitLine([0, 1], [0, 5]).predict(x);
      return [
        fitLine([{ x: 1 }, { x: 2 }], { y: nested }).slope,
        fitModel([0, 1, 2], [3, 6, 12], 'a*exp(k*x)').parameters.k,
      ];
    });
    expect(fitted).toEqual([5, expect.closeTo(Math.LN2, 10)]);
  });
});

describe("the lesson's text and one line of advice", () => {
  const whole = () => readFileSync(dist('index.html'), 'utf8');
  const cut = (text, share) => text.slice(0, Math.floor(share * text.length));
  const scriptWith = (code) => whole().replace('<script>', `<script>${code}`);

  test.each([
    ['syntax that the browser cannot parse', () => scriptWith('class { @ }')],
    ['a missing part of the platform', () => scriptWith('delete globalThis.customElements;')],
    ['JavaScript switched off', whole, { javaScriptEnabled: false }],
    ['a page cut short', () => cut(whole(), 0.05)],
    ['an offline file cut short', async () => cut(await offlineFile(), 0.999)],
  ])('show with %s', async (_, body, options) => {
    const page = await newPage({ ...PHONE, ...options }, /^$|SyntaxError|customElements/);
    await page.goto(`${await serve({ '/cut.html': await body() })}/cut.html`);
    await page.locator('#text h1').first().waitFor();
    const text = await page.locator('body').innerText();
    expect(text).toMatch(/^如果图像没有出现.*Chrome\/Edge 91/);
    for (const part of ['6 正规方程', 'nβ̂0+β̂1∑xi = ∑yi', '10 Symbols', 'If no plot appears'])
      expect(text).toContain(part);
    expect(text).not.toMatch(/[\\${}]|undefined/);
    if (!options) expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  });

  test('are gone once the page runs', async () => {
    const page = await newPage();
    await page.goto(`${await serve()}/index.html`);
    await page.locator('lsq-lesson[aria-busy=false] .worked').first().waitFor();
    expect(await page.getByText('If no plot appears').count()).toBe(0);
  });
});
