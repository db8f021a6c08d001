// Fails if what a user downloads has outgrown its limit.

import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { elementScript } from './bundle.js';
import { root } from './shell.js';

const library = await build({
  absWorkingDir: root,
  entryPoints: ['web/api/index.ts'],
  bundle: true,
  minify: true,
  format: 'esm',
  write: false,
});

for (const [name, code, limit] of [
  ['The library, bundled', library.outputFiles[0].text, 80_000],
  ['least-squares-lab.js', await elementScript(), 300_000],
]) {
  const size = gzipSync(code).length;
  console.log(`${name}: ${size} bytes gzipped, ${size > limit ? 'over' : 'within'} the limit of ${limit}`);
  if (size > limit) process.exitCode = 1;
}
