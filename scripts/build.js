// Writes dist/, or the folder given.

import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { elementScript, lessonPage } from './bundle.js';
import { root } from './shell.js';

const dist = resolve(root, process.argv[2] ?? 'dist');
await rm(dist, { recursive: true, force: true });
await mkdir(dist, { recursive: true });
await writeFile(join(dist, 'index.html'), await lessonPage());
await writeFile(join(dist, 'least-squares-lab.js'), await elementScript());
