import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { minify } from 'rolldown/utils';
import { assets } from './assets.js';
import { toAscii, toInline } from './bundling/ascii.js';
import { katex } from './bundling/katex.js';
import { creditCheck, fullNotice } from './bundling/notices.js';
import { oneEngine } from './bundling/trim.js';
import { root } from './shell.js';

export const SHARED_OPTIONS = {
  absWorkingDir: root,
  bundle: true,
  write: false,
  target: 'es2022',
  legalComments: 'none',
  plugins: [assets, katex, creditCheck],
};

/** One classic script. It is all ASCII, so that it works on a page in any encoding. */
async function classicScript(entry, options) {
  const { outputFiles } = await build({
    ...SHARED_OPTIONS,
    entryPoints: [entry],
    minify: true,
    format: 'iife',
    plugins: [...SHARED_OPTIONS.plugins, oneEngine],
    ...options,
  });
  // A second minifier saves another 2%.
  const { code, errors } = await minify('script.js', outputFiles[0].text, {
    compress: { target: SHARED_OPTIONS.target },
  });
  if (errors.length > 0) throw new Error(errors[0].message);
  return toAscii(`${code}\n${fullNotice}`);
}

export const elementScript = () => classicScript('web/element/script.ts', { globalName: 'LeastSquaresLab' });

/** The whole lesson in one file. */
export async function lessonPage() {
  const [page, script] = await Promise.all([
    readFile(join(root, 'web/page/index.html'), 'utf8'),
    classicScript('web/page/main.ts'),
  ]);
  return page.replace('<script src="page.js">', () => `<script>${toInline(script)}`);
}
