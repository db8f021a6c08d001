// esbuild plugins that make the bundles smaller.

import { join } from 'node:path';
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

/** Puts the module that has every call in the place of each smaller one. */
export const oneEngine = {
  name: 'one-engine',
  setup(bundler) {
    bundler.onResolve({ filter: /\/engine\/\w+\.js$/ }, ({ path }) =>
      path.endsWith('/layout.js') ? undefined : { path: join(root, 'web/engine/whole.js') },
    );
  },
};
