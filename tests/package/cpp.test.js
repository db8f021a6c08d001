import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';
import { toolchain } from '../../scripts/toolchain.js';
import { command, writeFiles } from './command.js';
import { packed } from './helpers.js';

test("the docs' C++ example runs against the installed package", async () => {
  const docs = readFileSync(join(root, 'docs/api.md'), 'utf8');
  const block = (language) => docs.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const app = await writeFiles(join(packed.app, 'cpp'), { 'CMakeLists.txt': block('cmake'), 'main.cpp': block('cpp') });
  const { prefix, portable } = toolchain();
  const cmake = (...args) => command(app, join(prefix, 'bin/cmake'), ...args);
  // `portable` has Boost and xsimd, but not Catch2.
  const settings = [
    '-GNinja',
    `-DCMAKE_MAKE_PROGRAM=${join(prefix, 'bin/ninja')}`,
    `-DCMAKE_CXX_COMPILER=${join(prefix, 'bin/clang++')}`,
    `-DCMAKE_PREFIX_PATH=${portable};${join(app, 'installed')}`,
    '-DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON',
  ];
  await cmake('-S', root, '-B', 'library', ...settings);
  await cmake('--build', 'library');
  await cmake('--install', 'library', '--prefix', 'installed');
  await cmake('-B', 'build', ...settings);
  await cmake('--build', 'build');
  // The standard error of the slope is √(0.05 / 2 / 5).
  expect((await command(app, join(app, 'build/app'))).stdout).toBe('0.7 ± 0.0707107\n');
});
