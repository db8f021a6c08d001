// An esbuild plugin that builds KaTeX from its source with only the commands that web/ mentions.
// A package test checks that the page's equations come out as the whole of KaTeX sets them.

import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { transform } from 'esbuild';
import { FONTS } from '../assets.js';
import { root } from '../shell.js';

const folder = dirname(createRequire(import.meta.url).resolve('katex/package.json'));
const COMMAND = /\\(?:[a-zA-Z@]+|[^\w\\])/g;
/** Used by KaTeX's own code, for ', for roots and for the kinds of \dots. */
const IMPLIED = ['prime', 'surd', 'dotsb', 'dotsc', 'dotsi', 'dotso', 'dotsx'].map((name) => `\\${name}`);
const PATHS = /^export const path = \{$[\s\S]*?^\};$/m;
/** These need that table of SVG paths or the code for stretchy shapes, which are left out. */
const DRAWN =
  /\\(?:vec|wide(?:hat|tilde|check)|(?:over|under)(?:left|right|brac|group|linesegment)|x(?:left|right)|oii+nt)/;
const SIZED = /\\(?:tiny|scriptsize|footnotesize|small|large|huge)\b/i;
/** The help of KaTeX's command line. */
const HELP = /^ +(?:description|cliDescription|cli): ["'`].*\n/m;

function expectShape(holds, file) {
  if (!holds) throw new Error(`KaTeX's ${file} is no longer laid out as scripts/bundling/katex.js expects.`);
}

/** Without types and comments, each statement starting a line. */
async function plain(file) {
  const source = await readFile(join(folder, file), 'utf8');
  return (await transform(source, { loader: 'ts', charset: 'utf8', legalComments: 'none' })).code;
}

async function pageSource() {
  const web = join(root, 'web');
  const files = (await readdir(web, { recursive: true })).filter((name) => /^(?!api|engine|table).*\.ts$/.test(name));
  return (await Promise.all(files.map((name) => readFile(join(web, name), 'utf8')))).join('\n');
}

const stringsIn = (code) => (code.match(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g) ?? []).map(unquote);
const unquote = (literal) => literal.slice(1, -1).replaceAll('\\\\', '\\');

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

/** Of the text fonts, only the bundled glyphs. Roots and tall brackets are drawn, but measured from the others. */
async function fontMetrics() {
  const source = await readFile(join(folder, 'src/fontMetricsData.js'), 'utf8');
  const { default: metrics } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const fonts = Object.entries(FONTS).map(([font, glyphs]) => {
    expectShape(metrics[font], 'src/fontMetricsData.js');
    const isUsed = ([code]) => font.startsWith('Size') || `${glyphs}√`.includes(String.fromCodePoint(code));
    return [font, Object.fromEntries(Object.entries(metrics[font]).filter(isUsed))];
  });
  return Object.fromEntries(fonts);
}

async function trimmedFiles() {
  const page = await pageSource();
  if (DRAWN.test(page)) throw new Error(`${DRAWN.exec(page)[0]} is left out of KaTeX by scripts/bundling/katex.js.`);
  if (SIZED.test(page)) throw new Error(`The styles for ${SIZED.exec(page)[0]} are left out by scripts/assets.js.`);
  const macros = await definitions('src/macros.ts', 'defineMacro', (strings) => strings.slice(0, 1));
  const symbols = await definitions('src/symbols.ts', 'defineSymbol', (strings) => strings);
  const functions = await functionFiles();

  const commands = new Set([...page.match(COMMAND), ...IMPLIED]);
  const isWanted = (name) => (name.startsWith('\\') && name.length > 1 ? commands.has(name) : page.includes(name));
  const isUsed = ({ names }) => names.length === 0 || names.some(isWanted);
  for (let known = 0; known < commands.size; ) {
    known = commands.size;
    for (const { code } of macros.all.filter(isUsed)) {
      for (const command of code.match(COMMAND) ?? []) commands.add(command);
    }
  }

  // A call marked as pure is dropped by the bundler, along with whatever only it uses.
  const shaken = ({ head, all }) =>
    head + all.map((piece) => (isUsed(piece) ? '' : '/* @__PURE__ */ ') + piece.code).join('');
  const geometry = await plain('src/svgGeometry.ts');
  expectShape(PATHS.test(geometry), 'src/svgGeometry.ts');
  const settings = await plain('src/Settings.ts');
  expectShape(HELP.test(settings), 'src/Settings.ts');

  return {
    'src/macros.ts': shaken(macros),
    'src/symbols.ts': shaken(symbols),
    'src/functions.ts': functions.all.reduce(
      (index, file) => (isUsed(file) ? index : index.replace(file.line, '')),
      functions.index,
    ),
    'src/svgGeometry.ts': geometry.replace(PATHS, 'export const path = {};'),
    'src/fontMetricsData.js': `export default ${JSON.stringify(await fontMetrics())}`,
    'src/Settings.ts': settings.replace(new RegExp(HELP, 'gm'), ''),
    'src/stretchy.ts': 'export let stretchyMathML, stretchySvg;',
    'src/functions/horizBrace.ts': 'export let htmlBuilder;',
    // Accented letters.
    'src/unicodeSymbols.js': 'export default {}',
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
    bundler.onResolve({ filter: /^katex$/ }, () => ({ path: join(folder, 'katex.ts') }));
    bundler.onLoad({ filter: /node_modules.katex.(katex\.ts|src.)/ }, async ({ path }) => {
      trimmed ??= trimmedFiles();
      const file = relative(folder, path).replaceAll(sep, '/');
      const contents = file === 'katex.ts' ? ENTRY : (await trimmed)[file];
      return contents === undefined ? undefined : { contents, loader: 'ts' };
    });
  },
};
