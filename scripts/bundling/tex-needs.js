// What the list of TeX needs of KaTeX, and whether web/ keeps to it.

import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { build, transform } from 'esbuild';
import { root } from '../shell.js';
import { NEVER_SET, TEX_LIST } from './tex-list.js';

export const KATEX_FOLDER = dirname(createRequire(import.meta.url).resolve('katex/package.json'));

const commandsIn = (tex) => tex.match(/\\(?:[a-zA-Z@]+|[^a-zA-Z@])/g) ?? [];

const TABLES = `
  export { default as katex } from './katex';
  export { _macros as macros } from './src/defineMacro';
  export { _functions as functions } from './src/defineFunction';
  export { _environments as environments } from './src/defineEnvironment';
  export { default as symbols } from './src/symbols';
  export { default as metrics } from './src/fontMetricsData';`;

function onLookup(table, note) {
  for (const [name, value] of Object.entries(table)) {
    const get = () => {
      note(name, value);
      return value;
    };
    Object.defineProperty(table, name, { get });
  }
}

/** What the whole of KaTeX looks up in its tables as it sets the list, and the classes that it writes. */
async function needsOfList() {
  const { outputFiles } = await build({
    stdin: { contents: TABLES, resolveDir: KATEX_FOLDER },
    define: { __VERSION__: '""' },
    ...{ bundle: true, write: false, format: 'esm', logLevel: 'error' },
  });
  const source = `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`;
  const { katex, macros, functions, environments, symbols, metrics } = await import(source);
  const [names, glyphs] = [new Set(), {}];
  for (const table of [macros, functions, environments, symbols.math, symbols.text]) {
    onLookup(table, (name) => names.add(name));
  }
  for (const [font, table] of Object.entries(metrics)) {
    onLookup(table, (code, value) => {
      glyphs[font] = { ...glyphs[font], [code]: value };
    });
  }
  const markup = TEX_LIST.map((tex) => katex.renderToString(tex, { strict: false, trust: true })).join();
  const classes = new Set([...markup.matchAll(/class="([^"]*)"/g)].flatMap(([, list]) => list.split(' ')));
  return { names, glyphs, classes };
}

/** The commands, environments and symbols; by font, the metrics of each glyph; and the classes. */
export const { names: NAMES, glyphs: GLYPHS, classes: CLASSES } = await needsOfList();

/** In a string. A single letter is left out, since there it may as well be part of a regular expression. */
const WRITTEN = /\\(\\begin\{\w+\}|\\[a-zA-Z]{2,})/g;
const LISTED = new Set(
  [...TEX_LIST, NEVER_SET].flatMap((tex) => [...commandsIn(tex), ...(tex.match(/\\begin\{\w+\}/g) ?? [])]),
);

/** Whether this is a command or a letter beyond ASCII that neither the list nor its expansion has. */
export const isUnlisted = (token) =>
  /^(\\[a-zA-Z]+|[^\0-\x7f])$/.test(token) && !NAMES.has(token) && !LISTED.has(token);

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

/** The files named for LaTeX write only what is exported. */
export async function refuseUnlisted() {
  const web = join(root, 'web');
  const files = (await readdir(web, { recursive: true })).filter((name) =>
    /^(?!api|bridge|engine|table|.*latex).*\.ts$/.test(name),
  );
  for (const file of files) {
    const source = await readFile(join(web, file), 'utf8');
    const unlisted = source.includes('\\') ? await unlistedIn(source) : [];
    if (unlisted.length > 0)
      throw new Error(`web/${file} has ${unlisted.join(', ')}: add it to scripts/bundling/tex-list.js.`);
  }
}
