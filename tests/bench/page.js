// The page in Chromium: opening it, dragging in it, and each thing that it does on request.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../../scripts/browser.js';
import { lessonPage } from '../../scripts/bundle.js';
import { actions } from './page/actions.js';
import { dragging } from './page/dragging.js';
import { homework } from './page/homework.js';
import { opening } from './page/opening.js';
import { sampling } from './page/sampling.js';

export async function page(parts = [opening, dragging, sampling, actions, homework]) {
  const folder = mkdtempSync(join(tmpdir(), 'least-squares-lab-'));
  writeFileSync(join(folder, 'index.html'), await lessonPage());
  const url = pathToFileURL(join(folder, 'index.html')).href;
  const browser = await launchBrowser();
  for (const part of parts) await part({ browser, url, folder });
  await browser.close();
  rmSync(folder, { recursive: true });
}
