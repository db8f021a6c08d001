// Runs the samples of the README and docs/ against the installed package.

import { readdirSync, readFileSync } from 'node:fs';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';
import { newPage, serve } from '../browser/harness.js';
import { bin, command, writeFiles } from './command.js';
import { filesOf, installed, packed } from './helpers.js';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

const samples = (language) =>
  pages.flatMap((page) => {
    const text = readFileSync(join(root, page), 'utf8');
    return [...text.matchAll(new RegExp(`^( *)\`\`\`${language}\\n([\\s\\S]*?)^\\1\`\`\``, 'gm'))].map((match) => {
      const place = `${page}:${text.slice(0, match.index).split('\n').length}`;
      return { place, code: match[2], folder: join(packed.app, 'samples', place.replace(/\W/g, '-')) };
    });
  });

const CLAIM = /^(\s*)(.+); \/\/ → (.*)$/gm;
const CHECK = `
  function checkClaim(value, claimed) {
    if (String(value) === claimed || JSON.stringify(value) === claimed) return console.log('claim holds');
    throw new Error('The sample says ' + claimed + ', but the value is ' + JSON.stringify(value));
  }`;

const checked = (code) =>
  code.replace(
    CLAIM,
    (_line, indent, expression, value) => `${indent}checkClaim(${expression}, ${JSON.stringify(value)});`,
  ) + CHECK;
const expectClaims = (log, code) => expect(log.split('claim holds').length).toBe(code.split('// →').length);

const js = samples('js');
const isForPage = ({ code }) => !/^import /m.test(code);

test.for(js.filter((sample) => !isForPage(sample)))(
  'the module at $place runs and gives the values it shows',
  async ({ code, folder }) => {
    await writeFiles(folder, { 'sample.mjs': checked(code) });
    expectClaims((await command(folder, process.execPath, 'sample.mjs')).stdout, code);
  },
);

test.for(js.filter(isForPage))('the script at $place runs on a page with the element', async ({ code }) => {
  const host =
    '<script src="least-squares-lab.js"></script><least-squares-lab></least-squares-lab><iframe src="index.html"></iframe>';
  const page = await openHosted({ '/sample.html': asPage(host), '/sample.js': checked(code) });
  const log = [];
  page.on('console', (message) => log.push(message.text()));
  await page.evaluate('import("/sample.js")');
  // The frame reports to its parent as it loads, which is what such a script listens for.
  await page.frames()[1].goto(page.frames()[1].url());
  await expectFits(page, host);
  expectClaims(log.join(), code);
});

const html = samples('html');
const isApp = ({ code }) => /from 'least-squares-lab|import 'least-squares-lab/.test(code);
const usesElement = ({ code }) => /<least-squares-lab|<iframe/.test(code);
const asPage = (code) => `<!doctype html><meta charset="utf-8">${code}`;

/** Stands in for the reader's own site, at whatever address the sample gives: nothing leaves the browser. */
async function openHosted(files) {
  const page = await newPage();
  const origin = await serve(files);
  await page.route('**', (route) => {
    const { origin: from, pathname } = new URL(route.request().url());
    if (from === origin && pathname in files) return route.continue();
    if (/\.(csv|txt)$/.test(pathname)) return route.fulfill({ body: 'x,y\n3,2.5\n4,3\n5,4\n6,4.5' });
    return route.fulfill({ path: installed('dist', pathname.endsWith('.js') ? 'least-squares-lab.js' : 'index.html') });
  });
  await page.goto(`${origin}/sample.html`);
  return page;
}

async function expectFits(page, code) {
  const labs = async () => {
    const all = await Promise.all(page.frames().map((frame) => frame.locator('least-squares-lab').all()));
    return all.flat();
  };
  const expected = code.match(/<least-squares-lab|<iframe/g).length;
  await expect.poll(async () => (await labs()).length).toBe(expected);
  for (const lab of await labs()) {
    await expect.poll(() => lab.evaluate((element) => element.fit?.n)).toBeGreaterThan(1);
    await lab.locator('canvas, .equation').first().waitFor();
    expect(await lab.locator('.notice.problem').allTextContents()).toEqual([]);
  }
}

test.for(html.filter((sample) => usesElement(sample) && !isApp(sample)))(
  'the HTML at $place shows a fit',
  async ({ code }) => {
    const script = /<script[^>]* src=/.test(code) ? '' : '<script src="least-squares-lab.js"></script>';
    await expectFits(await openHosted({ '/sample.html': asPage(script + code) }), code);
  },
);

async function openBuilt({ code, folder }) {
  await writeFiles(folder, { 'index.html': asPage(code) });
  await command(folder, bin('vite'), 'build');
  const files = filesOf(join(folder, 'dist'));
  return openHosted({ ...files, '/sample.html': files['/index.html'] });
}

const CHARTS = ['chart.js', 'chartjs-adapter-date-fns', 'date-fns', 'echarts'];

/** Runs in the page. What is painted at a day and a height. */
function paintAt([day, y]) {
  const x = new Date(`${day}T00:00`).getTime();
  const [left, top] = chart.scales
    ? [chart.scales.x.getPixelForValue(x), chart.scales.y.getPixelForValue(y)]
    : chart.convertToPixel('grid', [x, y]);
  const [red, , blue, alpha] = document.querySelector('canvas').getContext('2d').getImageData(left, top, 1, 1).data;
  return blue - red > 40 ? (alpha > 150 ? 'line' : 'band') : alpha > 150 && blue < 60 ? 'point' : 'nothing';
}

// In weeks from 18 March, by hand: ŷ = 19.25 + 3.5w, s² = 0.175, and t is 4.303. So the band is ±0.90 there, and ±1.93 at w = 3.
test.for(html.filter(isApp))('the chart at $place has its points, gap, line and band', async (sample) => {
  await mkdir(join(sample.folder, 'node_modules'), { recursive: true });
  for (const name of CHARTS) await symlink(join(root, 'node_modules', name), join(sample.folder, 'node_modules', name));
  const page = await openBuilt(sample);
  for (const [day, y, paint] of [
    ['2024-03-25', 23.2, 'point'],
    ['2024-03-18', 19.25, 'line'],
    ['2024-03-18', 19.85, 'band'],
    ['2024-03-18', 20.6, 'nothing'],
    ['2024-04-08', 28.1, 'band'],
    ['2024-04-08', 31.4, 'band'],
    ['2024-04-08', 27.4, 'nothing'],
  ]) {
    await expect.poll(() => page.evaluate(paintAt, [day, y]), { message: `${day} ${y}` }).toBe(paint);
  }
});
