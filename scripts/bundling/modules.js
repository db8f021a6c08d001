// The package's entries, as ES modules and as CommonJS.

import { basename, join } from 'node:path';
import { build, transform } from 'esbuild';
import { SHARED_OPTIONS } from '../bundle.js';
import { root } from '../shell.js';
import { shortNotice } from './notices.js';

export const ENTRIES = { index: 'api/index', table: 'table/index', element: 'element/package' };

/** File names with their code in both formats. Chunks hold what entries share, so there is one engine and FitError. */
export async function modules() {
  const { outputFiles } = await build({
    ...SHARED_OPTIONS,
    entryPoints: Object.entries(ENTRIES).map(([out, name]) => ({ out, in: `web/${name}.ts` })),
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    // Names stay, for stack traces and for the classes of logged fits.
    minifyWhitespace: true,
    minifySyntax: true,
    inject: [join(root, 'scripts/bundling/no-dom.js')],
    banner: { js: shortNotice },
  });
  const converted = outputFiles.map(async ({ path, text }) => {
    // For Node, esbuild lists the exports in the way that lets an ES module import them by name.
    const { code } = await transform(text, { format: 'cjs', platform: 'node', minifyWhitespace: true });
    return { name: basename(path), esm: text, cjs: code };
  });
  return Promise.all(converted);
}
