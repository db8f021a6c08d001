import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { launchBrowser } from '../../scripts/browser.js';

export const dist = (name) => join(inject('dist'), name);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** A page that closes with the test, and fails it on any uncaught exception but those `expected`. */
export async function newPage(options = {}, expected = undefined) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: 'en', ...options });
  const page = await context.newPage();
  const errors = [];
  context.on('weberror', (failure) => errors.push(failure.error().stack));
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expected?.test(error))).toEqual([]);
  });
  return page;
}

/** The standalone page from file://, on the four points of `basic` unless told otherwise, once the lesson is typeset. */
export async function openLesson(options, example = 'basic') {
  const page = await newPage(options);
  await page.goto(pathToFileURL(dist('index.html')).href);
  if (example) await lab(page).evaluate((element, name) => element.setAttribute('dataset', name), example);
  await page.locator('lsq-lesson[aria-busy=false] .worked').first().waitFor();
  return page;
}

/** Serves the build and `files` on localhost for one test. A file is its body, or `{ body, headers }`. */
export async function serve(files = {}) {
  const built = ['index.html', 'least-squares-lab.js'].map((name) => [`/${name}`, readFileSync(dist(name))]);
  const all = { ...Object.fromEntries(built), ...files };
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname;
    const file = all[path]?.body === undefined ? { body: all[path] } : all[path];
    const type = path.endsWith('.js') ? 'text/javascript' : path.endsWith('.html') ? 'text/html' : 'text/plain';
    response.writeHead(file.body === undefined ? 404 : 200, { 'content-type': type, ...file.headers }).end(file.body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

export const lab = (page) => page.locator('least-squares-lab').first();
export const pointsOf = (page) => lab(page).evaluate((element) => element.points);
export const setPoints = (page, x, y) =>
  lab(page).evaluate(
    (element, points) => {
      element.points = points;
    },
    x.map((value, index) => [value, y[index]]),
  );

/** The equations under a locator as their MathML reads, a fraction as 7/10: "y^=0.35+0.7x". */
export const equationsIn = (locator) =>
  locator.locator('.equation').evaluateAll((equations) => {
    const read = (node) => {
      if (node.localName === 'annotation') return '';
      if (!node.children.length) return node.textContent.replace(/[\s\u2061]/g, '');
      return [...node.children].map(read).join(node.localName === 'mfrac' ? '/' : '');
    };
    return equations.map((equation) => [...equation.querySelectorAll('math')].map(read).join(''));
  });

export const headline = async (page) => (await equationsIn(page.locator('.result').first()))[0];

/** Where a place in data units is on the screen, on the main plot or another figure. */
export const pixelOf = (page, x, y, figure = page.locator('lsq-plot lsq-figure').first()) =>
  figure.evaluate(
    (element, at) => {
      const box = element.getBoundingClientRect();
      const scale = box.width / element.offsetWidth;
      return [box.left + element.frame.x.at(at[0]) * scale, box.top + element.frame.y.at(at[1]) * scale];
    },
    [x, y],
  );

const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export async function axeViolations(page) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 150)).join(' | ')}`);
}

/** How far the page is wider than the screen. */
export const overflowOf = (page) =>
  page.evaluate((width) => document.documentElement.scrollWidth - width, page.viewportSize().width);

/** Excludes these rows alone, counted from 0. */
export const excludeRows = (page, ...run) =>
  lab(page).evaluate(({ store }, rows) => {
    const { data } = store.state;
    store.editData({ ...data, excluded: new data.excluded.constructor([rows]) });
  }, run);
