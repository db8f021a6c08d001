// An esbuild plugin that builds KaTeX from its source with only what tex-list.js needs.
// Tests check that the list, and every equation of the page, come out as the whole of KaTeX sets them.

import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { transform } from 'esbuild';
import { GLYPHS, KATEX_FOLDER, NAMES, refuseUnlisted } from './tex-needs.js';

const DEFINITION = /^(?=define(?:Macro|Symbol|Function|Environment)\()/m;
const PATHS = /^export const path = \{$[\s\S]*?^\};$/m;
const HELP = /^ +(?:description|cliDescription|cli): ["'`].*\n/gm;

/** KaTeX's core imports these for what is not listed: wide accents, braces, diagrams and rare letters. */
const EMPTIED = {
  'src/stretchy.ts': 'export let stretchyMathML, stretchySvg, stretchyEnclose;',
  'src/functions/horizBrace.ts': 'export let htmlBuilder;',
  'src/environments/cd.ts': 'export let parseCD;',
  'src/wide-character.ts': 'export let wideCharacterFont;',
  'src/unicodeSymbols.js': 'export default {}',
  'src/fontMetricsData.js': `export default ${JSON.stringify(GLYPHS)}`,
};

const unquote = (literal) => literal.slice(1, -1).replaceAll('\\\\', '\\');
const stringsIn = (code) => (code.match(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g) ?? []).map(unquote);

/** The names that one call defines. A function with none holds the builders of plain symbols, groups and scripts. */
function namesOf(call) {
  if (call.startsWith('defineMacro')) return stringsIn(call).slice(0, 1);
  // A symbol's character is a name of it only where the last argument says so.
  if (call.startsWith('defineSymbol')) return stringsIn(call.split('\n')[0]).slice(/^.*, true\)/.test(call) ? 0 : -1);
  const list = /^ {2}names: (\[[^\]]*\]|sizeFuncs)/m.exec(call)?.[1] ?? '';
  return list === 'sizeFuncs' ? ['\\small'] : stringsIn(list);
}

/** A definition that is not needed is marked as pure, so the bundler drops it along with whatever only it uses. */
async function trimmed(file) {
  const source = await readFile(join(KATEX_FOLDER, file), 'utf8');
  // Without types and comments, each statement starting a line.
  const { code } = await transform(source, { loader: 'ts', charset: 'utf8', legalComments: 'none' });
  const [head, ...calls] = code.replace(PATHS, 'export const path = {};').replace(HELP, '').split(DEFINITION);
  const isNeeded = (names) => names.length === 0 || names.some((name) => NAMES.has(name));
  return head + calls.map((call) => (isNeeded(namesOf(call)) ? call : `/* @__PURE__ */ ${call}`)).join('');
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

export const katex = {
  name: 'katex',
  setup(bundler) {
    bundler.onStart(refuseUnlisted);
    bundler.onResolve({ filter: /^katex$/ }, () => ({ path: join(KATEX_FOLDER, 'katex.ts') }));
    bundler.onLoad({ filter: /node_modules.katex.(katex\.ts|src.)/ }, async ({ path }) => {
      const file = relative(KATEX_FOLDER, path).replaceAll(sep, '/');
      return { contents: file === 'katex.ts' ? ENTRY : (EMPTIED[file] ?? (await trimmed(file))), loader: 'js' };
    });
  },
};
