import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'rolldown/utils';
import { minify as terser } from 'terser';
import { assets } from './assets.js';
import { toAscii, toInline } from './bundling/ascii.js';
import { withoutIndents } from './bundling/indents.js';
import { katex } from './bundling/katex.js';
import { lessonText } from './bundling/lesson-text.js';
import { SYNTAX_TARGET } from './bundling/minimums.js';
import { creditCheck, fullNotice } from './bundling/notices.js';
import { oneEngine } from './bundling/one-engine.js';
import { privateNames } from './bundling/short-names.js';
import { root } from './shell.js';

export const SHARED_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  write: false,
  target: SYNTAX_TARGET,
  legalComments: 'none',
  plugins: [assets, katex, creditCheck],
};

/**
 * Gzip looks back only 32 KB, so a script is 3% smaller with like beside like. This order of packages and folders came
 * of a search; any order works.
 */
const TOGETHER = `fflate web/engine/whole katex-fonts web/i18n web/element/styles web/engine/unpack katex lit saxen
  web/api web/table web/plot web/format web/bridge web/practice web/analysis web/state web/lesson web/models
  web/element/charts web/element/report web/element/export web/element/analysis web/element/practice web/lab
  web/common web/element/data web/report web/element/input web/element/panels`.split(/\s+/);

/** One classic script. It is all ASCII, so that it works on a page in any encoding. */
async function classicScript(entry, options) {
  const bundle = (...first) => {
    const contents = `${first.map((file) => `import '${file}';`).join('')} export * from './${entry}';`;
    const plugins = [...SHARED_OPTIONS.plugins, oneEngine, withoutIndents];
    const stdin = { contents, resolveDir: root };
    // Such an import still decides the order.
    const logOverride = { 'ignored-bare-import': 'silent' };
    return build({ ...SHARED_OPTIONS, stdin, logOverride, minify: true, format: 'iife', plugins, ...options });
  };
  const files = Object.keys((await bundle()).metafile.inputs).sort();
  const under = (folder) => files.filter((file) => file.startsWith(folder)).map((file) => `./${file}`);
  const { outputFiles } = await bundle(...TOGETHER.flatMap((name) => (name.startsWith('web/') ? under(name) : name)));
  const [{ text }] = outputFiles;
  // Each minifier finds what the others miss. A function that was moved into its caller would be made at each call.
  const compressed = await terser(text, { ecma: 2020, compress: { reduce_funcs: false }, mangle: false });
  const { code, errors } = await minify('script.js', compressed.code, {
    compress: { target: SYNTAX_TARGET },
    mangleProps: { include: new RegExp(`^(${privateNames(files, text).join('|')})$`) },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  return toAscii(`${code}\n${fullNotice}`);
}

export const elementScript = () => classicScript('web/element/script.ts', { globalName: 'LeastSquaresLab' });

/** The whole lesson in one file. */
export async function lessonPage() {
  const [page, text, script] = await Promise.all([
    readFile(join(root, 'web/page/index.html'), 'utf8'),
    lessonText(),
    classicScript('web/page/main.ts'),
  ]);
  return page
    .replace('</article>', () => `${text}</article>`)
    .replace('<script src="page.js">', () => `<script>${toInline(script)}`);
}
