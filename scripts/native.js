// Builds the C++ natively under AddressSanitizer and UBSan, and runs its tests. Arguments go to Catch2.

import { join } from 'node:path';
import { root, run } from './shell.js';
import { toolchain } from './toolchain.js';

const { tool, prefix } = toolchain();
const settings = [`-DCMAKE_PREFIX_PATH=${prefix}`, `-DCMAKE_CXX_COMPILER=${join(prefix, 'bin/clang++')}`];
const options = ['TESTS', 'SANITIZE', 'STRICT'].map((name) => `-DLSQ_${name}=ON`);
tool('cmake', '-B', 'build/native', '-G', 'Ninja', ...settings, ...options, '--log-level=WARNING');
tool('cmake', '--build', 'build/native');
run(join(root, 'build/native/tests/cpp/lsq_tests'), process.argv.slice(2));
