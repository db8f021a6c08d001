// The package's entries, as ES modules and as CommonJS.

import { basename } from 'node:path';
import { build, transform } from 'esbuild';
import { SHARED_OPTIONS } from '../bundle.js';
import { shortNotice } from './notices.js';

export const ENTRIES = { index: 'api/index', table: 'table/index', element: 'element/package' };

/** Lit and the classes use these as they load. With stand-ins, a server can import the element, to no effect. */
const STAND_INS =
  'const HTMLElement = globalThis.HTMLElement ?? class {}, document = globalThis.document ?? { createTreeWalker() {} };';

/** File names with their code in both formats. Chunks hold what entries share, so there is one engine and FitError. */
export async function modules() {
  const { outputFiles } = await build({
    ...SHARED_OPTIONS,
    entryPoints: Object.entries(ENTRIES).map(([out, name]) => ({ out, in: `web/${name}.ts` })),
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    // Names stay, for stack traces and for the classes of logged fits. So does whitespace: with it would go the
    // comments that let an app's bundler drop the engine modules that it does not use.
    minifySyntax: true,
  });
  const converted = outputFiles.map(async ({ path, text }) => {
    const name = basename(path);
    const esm = `${shortNotice}\n${name === 'element.js' ? STAND_INS : ''}${text}`;
    // For Node, esbuild lists the exports in the way that lets an ES module import them by name.
    const { code } = await transform(esm, { format: 'cjs', platform: 'node', minifyWhitespace: true });
    return { name, esm, cjs: code };
  });
  return Promise.all(converted);
}
