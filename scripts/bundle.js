import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { assets } from './assets.js';
import { root } from './shell.js';

/** One classic script. It is all ASCII, so that it works on a page in any encoding. */
async function classicScript(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    legalComments: 'none',
    plugins: [assets],
    ...options,
  });
  // esbuild escapes strings, but leaves regular expressions and tagged templates as they are.
  return outputFiles[0].text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export const elementScript = () => classicScript('web/element/script.ts', { globalName: 'LeastSquaresLab' });

/** The whole lesson in one file. */
export async function lessonPage() {
  const [page, script] = await Promise.all([
    readFile(join(root, 'web/page/index.html'), 'utf8'),
    classicScript('web/page/main.ts'),
  ]);
  // "<!--" would change how the HTML parser looks for the end of the script.
  return page.replace('<script src="page.js">', () => `<script>${script.replaceAll('<!--', '\\x3c!--')}`);
}
