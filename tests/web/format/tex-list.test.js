import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import whole from 'katex';
import { expect, test, vi } from 'vitest';
import { katex } from '../../../scripts/bundling/katex.js';
import { TEX_LIST } from '../../../scripts/bundling/tex-list.js';
import { GLYPHS, unlistedIn } from '../../../scripts/bundling/tex-needs.js';

const { outputFiles } = await build({
  stdin: { contents: "import katex from 'katex'; globalThis.trimmed = katex;" },
  bundle: true,
  write: false,
  plugins: [katex],
});
const trimmed = runInNewContext(`${outputFiles[0].text}trimmed`, { console });
const markup = (library, tex) => library.__renderToDomTree(tex, { strict: false, trust: true }).toMarkup();

test('the trimmed KaTeX sets the whole list as KaTeX does, in line, displayed and as a script', () => {
  const warn = vi.spyOn(console, 'warn');
  for (const tex of TEX_LIST.flatMap((sample) => [sample, `\\displaystyle ${sample}`, `x^{${sample}}`])) {
    expect(markup(trimmed, tex), tex).toBe(markup(whole, tex));
  }
  expect(warn).not.toHaveBeenCalled();
});

test('the fonts have bold, Greek and every size of bracket', () => {
  const has = (font, glyphs) => expect([...glyphs].filter((glyph) => !GLYPHS[font][glyph.codePointAt(0)])).toEqual([]);
  has('Main-Bold', 'JX');
  has('Math-Italic', 'χεμ');
  for (const size of [1, 2, 3, 4]) has(`Size${size}-Regular`, '()√');
});

test('the build finds a command that is not listed, in any kind of string but not in a comment', async () => {
  const source = String.raw`// \mathcal
    export const all = ['\\mathbf{J}\\mathbb{R}', tex${'`'}\hspace{2em}\oint${'`'}, '\\begin{pmatrix}', '\\begin{gather}', /\d\bare/];`;
  expect((await unlistedIn(source)).sort()).toEqual(['\\begin{gather}', '\\mathbb', '\\oint']);
});
