// Compiles cpp/ to WebAssembly and writes web/engine/. With --check it fails if that folder is stale instead.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, stop } from './shell.js';
import { toolchain } from './toolchain.js';

const { tool, portable } = toolchain();
const configure = ['-B', 'build/wasm', '-G', 'Ninja', `-DCMAKE_PREFIX_PATH=${portable}`];
tool('emcmake', 'cmake', ...configure, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON', '--log-level=WARNING');
tool('cmake', '--build', 'build/wasm');

const built = (name, encoding) => readFileSync(join(root, 'build/wasm/cpp/wasm', name), encoding);

const files = {
  'binary.js': `export default '${built('engine.wasm', 'base64')}';\n`,
  'binary.d.ts': 'declare const base64: string;\nexport default base64;\n',
  // The module is never fetched, and bundlers would take its URL for a file to copy.
  'engine.js': built('engine.js', 'utf8').replaceAll('import.meta.url', '""'),
  'engine.d.ts': built('engine.d.ts'),
};

for (const [name, content] of Object.entries(files)) {
  const path = join(root, 'web/engine', name);
  if (!process.argv.includes('--check')) {
    writeFileSync(path, content);
  } else if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) {
    stop(`web/engine/${name} is stale against cpp/. Run \`npm run build:engine\` and commit the result.`);
  }
}
