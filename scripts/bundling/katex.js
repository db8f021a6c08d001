// An esbuild plugin that builds KaTeX from its source with only what tex-list.js needs.
// Tests check that the list, and every equation of the page, come out as the whole of KaTeX sets them.

import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { transform } from 'esbuild';
import { TEX_LIST } from './tex-list.js';
import { commandsIn, GLYPHS, refuseUnlisted } from './tex-needs.js';

const folder = dirname(createRequire(import.meta.url).resolve('katex/package.json'));
/** Used by KaTeX's own code, for ', for roots and for the kinds of \dots. */
const IMPLIED = ['prime', 'surd', 'dotsb', 'dotsc', 'dotsi', 'dotso', 'dotsx'].map((name) => `\\${name}`);
const PATHS = /^export const path = \{$[\s\S]*?^\};$/m;

function expectShape(holds, file) {
  if (!holds) throw new Error(`KaTeX's ${file} is no longer laid out as scripts/bundling/katex.js expects.`);
}

/** Without types and comments, each statement starting a line. */
async function plain(file) {
  const source = await readFile(join(folder, file), 'utf8');
  return (await transform(source, { loader: 'ts', charset: 'utf8', legalComments: 'none' })).code;
}

const stringsIn = (code) => (code.match(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g) ?? []).map(unquote);
const unquote = (literal) => unescaped(literal.slice(1, -1));
const unescaped = (code) => code.replaceAll('\\\\', '\\');

/** A file cut before each call of `define`. The rest of a piece is what that call or the next one needs. */
async function definitions(file, define, namesOf) {
  const [head, ...pieces] = (await plain(file)).split(new RegExp(`^(?=${define}\\()`, 'm'));
  expectShape(pieces.length > 100, file);
  return { head, all: pieces.map((code) => ({ code, names: namesOf(stringsIn(code.split('\n')[0])) })) };
}

/** A file that names no command holds the builders of plain symbols, groups and scripts. */
async function functionFiles() {
  const index = await plain('src/functions.ts');
  const imports = [...index.matchAll(/^import "\.\/(.+)";\n/gm)];
  expectShape(imports.length > 30, 'src/functions.ts');
  const all = imports.map(async ([line, name]) => {
    const code = await plain(`src/${name}.ts`);
    const lists = code.match(/\b(?:names:|sizeFuncs =) \[[^\]]*\]/g) ?? [];
    return { line, names: stringsIn(lists.join()) };
  });
  return { index, all: await Promise.all(all) };
}

async function trimmedFiles() {
  const macros = await definitions('src/macros.ts', 'defineMacro', (strings) => strings.slice(0, 1));
  const symbols = await definitions('src/symbols.ts', 'defineSymbol', (strings) => strings);
  const functions = await functionFiles();

  const listed = TEX_LIST.join(' ');
  const commands = new Set([...commandsIn(listed), ...IMPLIED]);
  const isWanted = (name) => (name.startsWith('\\') && name.length > 1 ? commands.has(name) : listed.includes(name));
  const isUsed = ({ names }) => names.length === 0 || names.some(isWanted);
  for (let known = 0; known < commands.size; ) {
    known = commands.size;
    for (const { code } of macros.all.filter(isUsed)) {
      for (const command of commandsIn(unescaped(code))) commands.add(command);
    }
  }

  // A call marked as pure is dropped by the bundler, along with whatever only it uses.
  const shaken = ({ head, all }) =>
    head + all.map((piece) => (isUsed(piece) ? '' : '/* @__PURE__ */ ') + piece.code).join('');
  const geometry = await plain('src/svgGeometry.ts');
  expectShape(PATHS.test(geometry), 'src/svgGeometry.ts');

  return {
    'src/macros.ts': shaken(macros),
    'src/symbols.ts': shaken(symbols),
    'src/functions.ts': functions.all.reduce(
      (index, file) => (isUsed(file) ? index : index.replace(file.line, '')),
      functions.index,
    ),
    // KaTeX's core imports these for commands that are not listed: arrows, braces, wide accents and diagrams.
    'src/svgGeometry.ts': geometry.replace(PATHS, 'export const path = {};'),
    'src/stretchy.ts': 'export let stretchyMathML, stretchySvg;',
    'src/functions/horizBrace.ts': 'export let htmlBuilder;',
    'src/environments/cd.ts': 'export let parseCD;',
    'src/fontMetricsData.js': `export default ${JSON.stringify(GLYPHS)}`,
  };
}

// KaTeX's own entry adds only other ways to render, and a console warning on pages with no doctype.
const ENTRY = `
  import { buildTree } from './src/buildTree';
  import parseTree from './src/parseTree';
  import Settings from './src/Settings';
  export default {
    __renderToDomTree(tex, options) {
      const settings = new Settings(options);
      return buildTree(parseTree(tex, settings), tex, settings);
    },
  };`;

let trimmed;

export const katex = {
  name: 'katex',
  setup(bundler) {
    bundler.onStart(refuseUnlisted);
    bundler.onResolve({ filter: /^katex$/ }, () => ({ path: join(folder, 'katex.ts') }));
    bundler.onLoad({ filter: /node_modules.katex.(katex\.ts|src.)/ }, async ({ path }) => {
      trimmed ??= trimmedFiles();
      const file = relative(folder, path).replaceAll(sep, '/');
      const contents = file === 'katex.ts' ? ENTRY : (await trimmed)[file];
      return contents === undefined ? undefined : { contents, loader: 'ts' };
    });
  },
};
