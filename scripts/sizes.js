// Fails if what a user downloads has outgrown its limit.

import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { elementScript } from './bundle.js';
import { SIZE_LIMITS } from './bundling/limits.js';
import { root } from './shell.js';

async function bundled(names) {
  const stdin = { contents: `export ${names} from './web/api/index.ts'`, resolveDir: root };
  return (await build({ stdin, bundle: true, minify: true, format: 'esm', write: false })).outputFiles[0].text;
}

for (const [name, code, limit] of [
  ['fitLine alone, bundled', await bundled('{ fitLine }'), SIZE_LIMITS.fitLine],
  ['The library, bundled', await bundled('*'), SIZE_LIMITS.library],
  ['least-squares-lab.js', await elementScript(), SIZE_LIMITS.script],
]) {
  const size = gzipSync(code).length;
  console.log(`${name}: ${size} bytes gzipped, ${size > limit ? 'over' : 'within'} the limit of ${limit}`);
  if (size > limit) process.exitCode = 1;
}
