import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';
import { lab, newPage, openLesson, serve } from '../browser/harness.js';
import { installed } from './helpers.js';

const read = (path) => readFileSync(path, 'utf8');
const manifest = JSON.parse(read(installed(JSON.parse(read(installed('package.json'))).customElements)));
const [declared] = manifest.modules[0].declarations;
const names = (list) => list.map(({ name }) => name).sort();

const sources = readdirSync(join(root, 'web/element'), { recursive: true })
  .filter((name) => /\.(ts|css)$/.test(name))
  .map((name) => read(join(root, 'web/element', name)));
const found = (pattern, text = sources.join('\n')) =>
  [...new Set([...text.matchAll(pattern)].flatMap((match) => match[1].split(' ')))].sort();

test('the manifest lists the parts, custom properties and events that the source has', () => {
  expect(names(declared.cssParts)).toEqual(found(/\spart="([^"]+)"/g));
  expect(names(declared.cssProperties)).toEqual(found(/var\((--lsq-[\w-]+)/g));
  expect(names(declared.events)).toEqual(found(/new CustomEvent\('([\w-]+)'[^;]*composed: true/g));
});

test('the manifest lists the attributes and properties that the element has', async () => {
  const page = await newPage();
  const host = `<script src="/least-squares-lab.js"></script><${declared.tagName}></${declared.tagName}>`;
  await page.goto(`${await serve({ '/host.html': host })}/host.html`);
  const actual = await lab(page).evaluate((element) => ({
    attributes: element.constructor.observedAttributes.toSorted(),
    fields: Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(element)))
      .filter(([name, { get }]) => get && !(name in HTMLElement.prototype))
      .map(([name, { set }]) => [name, !set]),
  }));
  expect(actual.attributes).toEqual(names(declared.attributes));
  const fields = declared.members.map(({ name, readonly = false }) => [name, readonly]);
  expect(actual.fields.sort()).toEqual(fields.sort());
});

test('the trimmed KaTeX sets every equation as the whole of KaTeX does', async () => {
  const page = await openLesson();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('katex/dist/katex.js') });
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  const compared = new Map();
  async function compare() {
    const equations = await page.locator('.math > .katex').evaluateAll((nodes) =>
      nodes.map((node) => {
        const tex = node.querySelector('annotation').textContent;
        const whole = document.createElement('span');
        globalThis.katex.render(tex, whole, { strict: false, trust: true });
        return [tex, node.outerHTML === whole.innerHTML];
      }),
    );
    for (const [tex, same] of equations) compared.set(tex, same);
  }
  for (const model of ['line', 'origin', 'exponential', 'power', 'reciprocal', 'polynomial-2']) {
    await lab(page).evaluate((element, value) => element.setAttribute('model', value), model);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.dispatchEvent('click');
      await compare();
    }
  }
  expect([...compared].filter(([, same]) => !same)).toEqual([]);
  expect(compared.size).toBeGreaterThan(100);
  expect(warnings).toEqual([]);
});
