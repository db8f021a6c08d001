// esbuild plugins that make the bundles smaller.

import { join } from 'node:path';
import { root } from '../shell.js';

const UNPACKING = `import { inflateSync, strToU8 } from 'fflate';
  export const bytesOf = (text) => inflateSync(strToU8(atob(text), true));`;

/** Puts the module that has every call in the place of each smaller one. It is deflated, as these bundles can inflate. */
export const oneEngine = {
  name: 'one-engine',
  setup(bundler) {
    bundler.onResolve({ filter: /\/engine\/\w+\.js$/ }, ({ path }) =>
      path.endsWith('/layout.js') ? undefined : { path: join(root, 'web/engine/whole.js') },
    );
    bundler.onLoad({ filter: /web.bridge.bytes\.ts$/ }, () => ({ contents: UNPACKING }));
  },
};
