// Checks the C++ with clang-format and clang-tidy: all of it, or the files named. Headers are tidied through the
// sources that include them. CMAKE_BUILD_PARALLEL_LEVEL sets how many are checked at once, as it does for builds.

import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { promisify } from 'node:util';
import { root, stop } from './shell.js';
import { toolchain } from './toolchain.js';

const { tool, prefix, portable } = toolchain();

const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => /\.[ch]pp$/.test(name))
    .map((name) => join(folder, name));

const named = process.argv.slice(2).map((path) => relative(root, path));
const files = named.length > 0 ? named : ['tests/cpp', 'cpp'].flatMap(filesIn);
tool('clang-format', '--dry-run', '-Werror', ...files);

// Emscripten lays out its headers on first use.
tool('embuilder', 'build', 'sysroot');
const emscripten = readdirSync(join(prefix, 'lib')).find((name) => name.startsWith('emscripten-'));
const sysroot = join(prefix, 'lib', emscripten, 'cache/sysroot');

const COMMON = ['-std=c++23', '-Icpp/include', '-Icpp/src', '-Icpp'];
const NATIVE = [`-isystem${join(prefix, 'include')}`];
const WASM = [
  '--target=wasm32-unknown-emscripten',
  `--sysroot=${sysroot}`,
  `-isystem${join(sysroot, 'include/compat')}`,
  `-isystem${join(portable, 'include')}`,
  '-DBOOST_MP_STANDALONE',
];

const waiting = files.filter((file) => file.endsWith('.cpp'));
const failed = [];

async function tidyWaiting() {
  for (let file = waiting.shift(); file; file = waiting.shift()) {
    const args = [
      '--quiet',
      '--config-file=.clang-tidy',
      file,
      '--',
      ...COMMON,
      ...(file.startsWith('cpp/wasm') ? WASM : NATIVE),
    ];
    try {
      await promisify(execFile)(join(prefix, 'bin/clang-tidy'), args, { cwd: root });
    } catch (error) {
      console.error(error.stdout || error.message);
      failed.push(file);
    }
  }
}

await Promise.all(Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || 2 }, tidyWaiting));
if (failed.length > 0) stop(`clang-tidy found faults through ${failed.join(', ')}.`);
