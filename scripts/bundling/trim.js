// esbuild plugins that make the bundles smaller.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { root } from '../shell.js';

/** Puts other source in the place of one file, and fails the build if that file never came up. */
const replacing = (filter, source) => ({
  name: 'trim',
  setup(bundler) {
    let found = false;
    bundler.onLoad({ filter }, async () => {
      found = true;
      return { contents: await source(), loader: 'js' };
    });
    bundler.onEnd(({ errors }) => {
      if (!found && errors.length === 0) throw new Error(`No bundled file matches ${filter} any longer.`);
    });
  },
});

/** read-excel-file can map rows to objects by a schema, which the table reader never asks for. */
export const withoutSchemas = replacing(/parseSheetData.parseSheetData\.js$/, () => 'export default undefined');

/** Gzip does badly on base64, so deflating first saves 13 KB in a bundle that holds an inflater anyway. */
export const deflatedEngine = replacing(/web.api.engine-bytes\.ts$/, async () => {
  const [, base64] = (await readFile(join(root, 'web/engine/binary.js'), 'utf8')).split("'");
  const wasm = Buffer.from(base64, 'base64');
  const deflated = deflateRawSync(wasm, { level: 9 }).toString('base64');
  return `import { inflateSync, strToU8 } from 'fflate';
    export const engineBytes = () =>
      inflateSync(strToU8(atob('${deflated}'), true), { out: new Uint8Array(${wasm.length}) });`;
});
