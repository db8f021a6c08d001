import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build as buildWithVite } from 'vite';
import { expect, test } from 'vitest';
import webpack from 'webpack';
import { SIZE_LIMITS } from '../../scripts/bundling/limits.js';
import { headline, newPage, serve } from '../browser/harness.js';
import { bin, command, writeFiles } from './command.js';
import { filesOf, packed, startServer } from './helpers.js';

const WORKER = `import { fitLine } from 'least-squares-lab';
  onmessage = ({ data }) => postMessage(fitLine(data).slope);`;

const MAIN = `import { FitError, fitLine } from 'least-squares-lab';
  import 'least-squares-lab/element';
  import { readTable } from 'least-squares-lab/table';

  const lab = document.querySelector('least-squares-lab');
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.postMessage([[0, 1], [2, 5]]);
  worker.onmessage = async ({ data }) => {
    const { columns: [x, y] } = await readTable('x,y\\n3,2.5\\n4,3\\n5,4\\n6,4.5');
    const fit = fitLine(x.values, y.values);
    let refusal;
    try { lab.points = 1; } catch (error) { refusal = error; }
    globalThis.result = {
      equation: String(fit),
      fromWorker: data,
      oneLibrary: lab.fit.constructor === fit.constructor && refusal instanceof FitError,
    };
  };`;

const pageFor = (script) => `<!doctype html><html lang="en"><meta charset="utf-8">
  <least-squares-lab data="0,1; 1,4; 2,7"></least-squares-lab><script type="module" src="${script}"></script>`;

const project = (name) =>
  writeFiles(join(packed.app, name), {
    'src/index.js': MAIN,
    'src/worker.js': WORKER,
    'index.html': pageFor('/src/index.js'),
  });

async function expectWorking(address) {
  const page = await newPage();
  await page.goto(address);
  await expect
    .poll(() => page.evaluate(() => globalThis.result))
    .toEqual({ equation: 'y = 0.7x + 0.35', fromWorker: 2, oneLibrary: true });
  expect(await headline(page)).toBe('y^=1+3x');
}

const expectBuilt = async (folder, page = {}) =>
  expectWorking(`${await serve({ ...filesOf(join(folder, 'dist')), ...page })}/index.html`);

test('Vite dev', async () => {
  await expectWorking(await startServer(await project('vite-dev'), [bin('vite')]));
});

test('Vite build', async () => {
  const folder = await project('vite-build');
  await command(folder, bin('vite'), 'build');
  await expectBuilt(folder);
});

test('webpack', async () => {
  const folder = await project('webpack');
  const stats = await promisify(webpack)({
    mode: 'production',
    context: folder,
    output: { path: join(folder, 'dist') },
  });
  const { errors, warnings } = stats.toJson();
  expect([...errors, ...warnings.filter(({ message }) => !/size limit|performance/.test(message))]).toEqual([]);
  await expectBuilt(folder, { '/index.html': pageFor('/main.js') });
});

test('esbuild', async () => {
  const folder = await project('esbuild');
  const options = ['--bundle', '--format=esm', '--outdir=dist', '--log-level=warning'];
  expect((await command(folder, bin('esbuild'), 'src/index.js', 'src/worker.js', ...options)).stderr).toBe('');
  await expectBuilt(folder, { '/index.html': pageFor('/index.js') });
});

const LINE_ONLY = `import { fitLine, ready } from 'least-squares-lab';
  ready().then(() => {
    const fit = fitLine([3, 4, 5, 6], [2.5, 3, 4, 4.5]);
    console.log(String(fit), fit.predict(10), fit.residuals([3], [2.5])[0], fit.summary().df, fit.interval(4.5).low < 3.5);
  });`;

test.each(
  Object.entries({
    esbuild: (folder) =>
      command(folder, bin('esbuild'), 'src/index.js', '--bundle', '--minify', '--outfile=dist/main.js'),
    webpack: (folder) =>
      promisify(webpack)({ mode: 'production', context: folder, output: { path: join(folder, 'dist') } }),
    Vite: (root) =>
      buildWithVite({
        root,
        logLevel: 'error',
        build: { rollupOptions: { input: join(root, 'src/index.js'), output: { entryFileNames: 'main.js' } } },
      }),
  }),
)('an app that imports only fitLine stays within its limit with %s, and has all the methods', async (name, bundle) => {
  const folder = await writeFiles(join(packed.app, `line-${name}`), { 'src/index.js': LINE_ONLY });
  await bundle(folder);
  const size = gzipSync(filesOf(join(folder, 'dist'))['/main.js']).length;
  expect(size).toBeLessThanOrEqual(SIZE_LIMITS.fitLine);
  expect((await command(folder, process.execPath, 'dist/main.js')).stdout).toBe('y = 0.7x + 0.35 7.35 0.05 2 true\n');
});
