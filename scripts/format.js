// Formats all code in place.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';
import { toolchain } from './toolchain.js';

run(process.execPath, ['node_modules/@biomejs/biome/bin/biome', 'check', '--write']);
const files = ['cpp', 'tests/cpp'].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
);
toolchain().tool('clang-format', '-i', ...files.filter((name) => /\.[ch]pp$/.test(name)));
