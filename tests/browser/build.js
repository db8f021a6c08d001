import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { elementScript, lessonPage } from '../../scripts/bundle.js';

/** Builds the page and the script once for all browser tests. */
export default async function build({ provide }) {
  const folder = await mkdtemp(join(tmpdir(), 'least-squares-lab-'));
  await writeFile(join(folder, 'index.html'), await lessonPage());
  await writeFile(join(folder, 'least-squares-lab.js'), await elementScript());
  provide('dist', folder);
  return () => rm(folder, { recursive: true });
}
