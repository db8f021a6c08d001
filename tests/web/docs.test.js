// The manual leads nowhere that does not exist, and names the release that it describes.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';

const read = (file) => readFileSync(join(root, file), 'utf8');
const docs = readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

/** As GitHub names them. */
const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', 'CHANGELOG.md', ...docs])('every link of %s has its file and its heading', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, file)) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('the README leads to every page', () => {
  expect(docs.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test('the package, its lock file, CMake and the changelog have one version', () => {
  const { version } = JSON.parse(read('package.json'));
  expect([
    JSON.parse(read('package-lock.json')).version,
    /project\(lsq VERSION (\S+)/.exec(read('CMakeLists.txt'))[1],
    /^## (\d\S*)/m.exec(read('CHANGELOG.md'))[1],
  ]).toEqual([version, version, version]);
});
