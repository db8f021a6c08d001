// An esbuild plugin that builds KaTeX from its source with only the definitions that tex-list.js names, and only the
// code that its samples reach. Tests check that other mixtures of them, and every equation of the page, come out as the whole of KaTeX sets them.

import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { build, transform } from 'esbuild';
import { rewritten } from './syntax.js';
import { TEX_LIST } from './tex-list.js';
import { mixtures, plainDocument, RARE, settings } from './tex-mixtures.js';
import { GLYPHS, isUnlisted, KATEX_FOLDER, NAMES, refuseUnlisted } from './tex-needs.js';
import { withoutUnreached } from './unreached.js';

const MIXTURES = 400;

const DEFINITION = /^(?=define(?:Macro|Symbol|Function|Environment)\()/m;

/** Tables that KaTeX's core reads, of rare letters and of all metrics. */
const REPLACED = {
  'src/unicodeSymbols.js': 'export default {}',
  'src/unicodeAccents.js': 'export default {}',
  'src/fontMetricsData.js': `export default ${JSON.stringify(GLYPHS)}`,
};
const PATHS = /^export const path = \{$[\s\S]*?^\};$/m;
const WIDE_LETTERS = /^ *(?:wideChar = .*|defineSymbol\(.*, wideChar\);)\n/gm;
const HELP = /^ +(?:description|cliDescription|cli): ["'`].*\n/gm;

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
  const { code } = await transform(source, {
    loader: 'ts',
    charset: 'utf8',
    legalComments: 'none',
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
  });
  const shorter = code.replace(PATHS, 'export const path = {};').replace(HELP, '').replace(WIDE_LETTERS, '');
  const [head, ...calls] = shorter.split(DEFINITION);
  const isNeeded = (names) => names.length === 0 || names.some((name) => NAMES.has(name));
  return head + calls.map((call) => (isNeeded(namesOf(call)) ? call : `/* @__PURE__ */ ${call}`)).join('');
}

// KaTeX's own entry adds only other ways to render, and a console warning on pages with no doctype.
const ENTRY = `
  import { buildTree } from './src/buildTree';
  import parseTree from './src/parseTree';
  import Settings from './src/Settings';
  globalThis.library = {
    __renderToDomTree(tex, options) {
      const settings = new Settings(options);
      return buildTree(parseTree(tex, settings), tex, settings);
    },
  };`;

const listedOnly = {
  name: 'listed-only',
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules.katex.src./ }, async ({ path }) => {
      const file = relative(KATEX_FOLDER, path).replaceAll(sep, '/');
      return { contents: REPLACED[file] ?? (await trimmed(file)), loader: 'js' };
    });
  },
};

/** What is not on the list never comes up, so no table needs an entry for it and nothing is equal to it. */
const withoutUnlisted = (code) =>
  rewritten(code, (node, text) => {
    const isAbsent = ({ value, name }) => isUnlisted(value ?? name);
    const textOf = ({ start, end }) => code.slice(start, end);
    if (node.operator === '===' && isAbsent(node.right)) return 'false';
    if (node.type === 'SwitchCase' && node.test && isAbsent(node.test)) return node.consequent.length > 0 ? text : '';
    const members = node.type === 'ObjectExpression' ? node.properties : (node.elements ?? []);
    const kept = members.filter((member) => !member || !isAbsent(member.key ?? member));
    if (kept.length === members.length) return text;
    return text[0] + kept.map(textOf).join() + text.at(-1);
  });

/** The methods that nothing calls any more. */
const withoutUncalled = (code) =>
  rewritten(code, ({ kind, key }, text) => (kind === 'method' && !code.includes(`.${key.name}`) ? '' : text));

async function trimmedKatex() {
  const stdin = { contents: ENTRY, resolveDir: KATEX_FOLDER };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm', plugins: [listedOnly] });
  const samples = [...TEX_LIST, ...RARE, ...mixtures(1, MIXTURES)];
  const listed = withoutUnlisted(outputFiles[0].text.replace('globalThis.library', 'const library'));
  const code = withoutUnreached(listed, {
    globals: { document: plainDocument(), console: { warn() {} } },
    use: (library) => samples.map((tex) => settings(library, tex)),
    complaint: 'This TeX is not on the list.',
  });
  return { contents: `${withoutUncalled(code)}\nexport default library;` };
}

let built;

export const katex = {
  name: 'katex',
  setup(bundler) {
    bundler.onStart(refuseUnlisted);
    bundler.onResolve({ filter: /^katex$/ }, () => ({ path: join(KATEX_FOLDER, 'katex.ts') }));
    bundler.onLoad({ filter: /node_modules.katex.katex\.ts$/ }, () => {
      built ??= trimmedKatex();
      return built;
    });
  },
};
