import { expect, test } from 'vitest';
import { privateNames } from '../../scripts/bundling/short-names.js';

const using = (...names) => names.map((name) => `({ ${name}: 1 }).${name};`).join('');

test('a name that any string can spell is kept, and so is one that is only looked up', () => {
  const names = using('alone', 'quoted', 'inMarkup', 'inPattern', 'xComposed');
  const strings =
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is code.
    'f("a quoted", html`<a .inMarkup=${b}>`, /inPattern/, c[`${d}Composed`], { inTable: 1 }[e], g.onlyRead)';
  expect(privateNames([], names + strings)).toEqual(['alone']);
});

test('so are the names of the platform, the engine, the library and saved work', () => {
  const files = ['web/api/accumulator.ts', 'web/state/saved/version-2.ts', 'web/element/member.ts'];
  const script = using('marginLeft', 'bufferIndex', 'addAll', 'notation', 'regroup');
  expect(privateNames(files, script)).toEqual(['regroup']);
});
