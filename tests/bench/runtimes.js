// Calls a function of a module in fit/, each time in a new process or page, so that no case inherits the heap or the
// compiled code of another.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launchBrowser } from '../../scripts/browser.js';

/** Chromium's other processes are busy for a moment after a page opens. */
const SETTLE_MS = 250;

export function bundle(file, options) {
  const entryPoints = [fileURLToPath(new URL(file, import.meta.url))];
  return buildSync({ entryPoints, bundle: true, minify: true, write: false, ...options }).outputFiles[0].text;
}

/** Gives a function that makes the source text of a call to one of the module's exports. */
export function callsTo(file) {
  const code = bundle(file, { format: 'iife', globalName: 'bench' });
  return (name, argument) => `(() => { ${code}; return bench.${name}(${JSON.stringify(argument)}); })()`;
}

export function inNode(call) {
  const input = `console.log(JSON.stringify(${call}))`;
  return JSON.parse(execFileSync(process.execPath, ['--expose-gc', '--max-old-space-size=4096', '-'], { input }));
}

export async function inEachRuntime(use) {
  await use(`Node ${process.versions.node}`, inNode);
  const browser = await launchBrowser();
  try {
    await use(`Chromium ${browser.version()}`, async (call) => {
      const page = await browser.newPage();
      await page.waitForTimeout(SETTLE_MS);
      return page.evaluate(call).finally(() => page.close());
    });
  } finally {
    await browser.close();
  }
}
