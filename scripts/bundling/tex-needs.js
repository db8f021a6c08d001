// What the list of TeX needs of KaTeX, and whether web/ keeps to it.

import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { transform } from 'esbuild';
import { root } from '../shell.js';
import { TEX_LIST } from './tex-list.js';

const require = createRequire(import.meta.url);

export const commandsIn = (tex) => tex.match(/\\(?:[a-zA-Z@]+|[^a-zA-Z@])/g) ?? [];

/** By font, the metrics of each glyph that the whole of KaTeX looks up as it sets the list. */
async function listedGlyphs() {
  const source = await readFile(require.resolve('katex/src/fontMetricsData.js'), 'utf8');
  const { default: metrics } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const katex = require('katex');
  const used = {};
  for (const [font, table] of Object.entries(metrics)) {
    const get = (_, code) => {
      if (table[code]) used[font] = { ...used[font], [code]: table[code] };
      return table[code];
    };
    katex.__setFontMetrics(font, new Proxy(table, { get }));
  }
  for (const tex of TEX_LIST) katex.renderToString(tex, { strict: false, trust: true });
  for (const [font, table] of Object.entries(metrics)) katex.__setFontMetrics(font, table);
  return used;
}

export const GLYPHS = await listedGlyphs();

/** In a string. A single letter is left out, since there it may as well be part of a regular expression. */
const WRITTEN = /\\(\\begin\{\w+\}|\\[a-zA-Z]{2,})/g;
/** The slots of numbers and of users' text are filled before KaTeX sees them. */
const LISTED = new Set([
  '\\num',
  '\\word',
  ...TEX_LIST.flatMap((tex) => [...commandsIn(tex), ...(tex.match(/\\begin\{\w+\}/g) ?? [])]),
]);

/** The commands in some TypeScript that are not on the list. */
export async function unlistedIn(source) {
  // This leaves no comments, and no template in which a backslash is single.
  const { code } = await transform(source, {
    loader: 'ts',
    minifyWhitespace: true,
    supported: { 'template-literal': false },
  });
  return [...new Set([...code.matchAll(WRITTEN)].map(([, command]) => command))].filter(
    (command) => !LISTED.has(command),
  );
}

export async function refuseUnlisted() {
  const web = join(root, 'web');
  const files = (await readdir(web, { recursive: true })).filter((name) =>
    /^(?!api|bridge|engine|table).*\.ts$/.test(name),
  );
  for (const file of files) {
    const source = await readFile(join(web, file), 'utf8');
    const unlisted = source.includes('\\') ? await unlistedIn(source) : [];
    if (unlisted.length > 0)
      throw new Error(`web/${file} has ${unlisted.join(', ')}: add it to scripts/bundling/tex-list.js.`);
  }
}
