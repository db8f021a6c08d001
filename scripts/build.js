// Writes dist/, or the folder given.

import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { elementScript, lessonPage } from './bundle.js';
import { manifest } from './bundling/manifest.js';
import { ENTRIES, modules } from './bundling/modules.js';
import { declarations } from './bundling/types.js';
import { root } from './shell.js';

const files = new Map([
  ['index.html', await lessonPage()],
  ['least-squares-lab.js', await elementScript()],
  ['custom-elements.json', JSON.stringify(manifest, null, 2)],
  ['cjs/package.json', JSON.stringify({ type: 'commonjs', sideEffects: ['./element.js'] })],
]);
const [code, types] = [await modules(), declarations(Object.values(ENTRIES))];
for (const format of ['esm', 'cjs']) {
  for (const module of code) files.set(`${format}/${module.name}`, module[format]);
  for (const [name, text] of types) files.set(`${format}/types/${name}`, text);
}

const dist = resolve(root, process.argv[2] ?? 'dist');
// A folder that was given may hold other things.
if (process.argv[2] === undefined) await rm(dist, { recursive: true, force: true });
for (const [name, content] of files) {
  await mkdir(dirname(join(dist, name)), { recursive: true });
  await writeFile(join(dist, name), content);
}
