// Builds the C++ natively under AddressSanitizer and UBSan, and runs its tests. Arguments go to Catch2.
// With --configure it only writes build/native, whose compile commands clang-tidy reads.

import { join } from 'node:path';
import { root, run } from './shell.js';
import { toolchain } from './toolchain.js';

const { tool, prefix } = toolchain();
const settings = [`-DCMAKE_PREFIX_PATH=${prefix}`, `-DCMAKE_CXX_COMPILER=${join(prefix, 'bin/clang++')}`];
const quiet = '--log-level=WARNING';
tool('cmake', '-B', 'build/native', '-G', 'Ninja', ...settings, '-DCMAKE_EXPORT_COMPILE_COMMANDS=ON', quiet);

if (!process.argv.includes('--configure')) {
  tool('cmake', '--build', 'build/native');
  run(join(root, 'build/native/tests/cpp/lsq_tests'), process.argv.slice(2));
}
