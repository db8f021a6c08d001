// Installs the npm packages if any that the lock file names is missing or of another version.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './shell.js';

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));

function isMissing([folder, { version, optional }]) {
  if (folder === '' || optional) return false;
  return !existsSync(join(root, folder, 'package.json')) || readJson(folder, 'package.json').version !== version;
}

if (Object.entries(readJson('package-lock.json').packages).some(isMissing)) {
  console.log('Installing npm packages');
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['install', '--no-save', '--include=dev', '--ignore-scripts', ...quietly]);
}
