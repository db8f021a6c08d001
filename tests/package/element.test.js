import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';
import { lab, newPage, serve } from '../browser/harness.js';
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
