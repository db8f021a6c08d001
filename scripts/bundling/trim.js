// esbuild plugins that make the bundles smaller.

import { join } from 'node:path';
import { root } from '../shell.js';

/** Puts the module that has every call in the place of each smaller one. */
export const oneEngine = {
  name: 'one-engine',
  setup(bundler) {
    bundler.onResolve({ filter: /\/engine\/\w+\.js$/ }, ({ path }) =>
      path.endsWith('/layout.js') ? undefined : { path: join(root, 'web/engine/whole.js') },
    );
  },
};
