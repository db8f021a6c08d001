import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';
import { bin, command, output, writeFiles } from './command.js';
import { installed, packed } from './helpers.js';

const folder = join(packed.app, 'node');

describe.each([
  ['ES modules', 'mjs', 'await import'],
  ['CommonJS', 'cjs', 'require'],
])('%s', (_system, extension, load) => {
  const run = (name, body) =>
    output(folder, `${name}.${extension}`, `(async () => { ${body} })().then((r) => console.log(JSON.stringify(r)));`);

  test('fits a table, and the reader throws the FitError of the library', async () => {
    const result = await run(
      'fit',
      `const { fitLine, FitError } = ${load}('least-squares-lab');
      const { readTable } = ${load}('least-squares-lab/table');
      const { columns: [x, y] } = await readTable('x,y\\n3,2.5\\n4,3\\n5,4\\n6,4.5');
      return [String(fitLine(x.values, y.values)), await readTable('words').catch((e) => e instanceof FitError)];`,
    );
    expect(result).toEqual(['y = 0.7x + 0.35', true]);
  });

  test('the library touches no DOM and compiles nothing as it loads', async () => {
    const touched = await run(
      'quiet',
      `const touched = [];
      for (const name of ['window', 'self', 'document', 'HTMLElement', 'customElements', 'WebAssembly']) {
        Object.defineProperty(globalThis, name, { get: () => void touched.push(name) });
      }
      ${load}('least-squares-lab');
      return touched;`,
    );
    expect(touched).toEqual([]);
  });

  test('the element can be imported on a server, and makes it look no more like a browser', async () => {
    const types = await run(
      'server',
      `const { LeastSquaresLabElement } = ${load}('least-squares-lab/element');
      return [typeof LeastSquaresLabElement, typeof document, typeof HTMLElement, typeof customElements];`,
    );
    expect(types).toEqual(['function', 'undefined', 'undefined', 'undefined']);
  });
});

test('the library reaches no code of the reader or the element, and has no top-level await', async () => {
  const { metafile } = await build({
    absWorkingDir: installed('dist/esm'),
    entryPoints: ['index.js'],
    bundle: true,
    format: 'iife',
    metafile: true,
    write: false,
  });
  const code = Object.keys(metafile.inputs).map((name) => readFileSync(installed('dist/esm', name), 'utf8'));
  expect(code.join()).toContain('WebAssembly.Module');
  expect(code.join()).not.toMatch(/katex|litHtml|papa|readTable/i);
});

test('the page, the script and the manifest resolve, and the first two carry the licences', async () => {
  const paths = await output(
    folder,
    'resolve.cjs',
    `const names = ['dist/index.html', 'dist/least-squares-lab.js', 'custom-elements.json'];
    console.log(JSON.stringify(names.map((name) => require.resolve('least-squares-lab/' + name))));`,
  );
  const notices = readFileSync(installed('THIRD_PARTY_NOTICES.md'), 'utf8');
  expect(paths.map((path) => readFileSync(path, 'utf8').includes(notices))).toEqual([true, true, false]);
});

const CONSUMER = `
  import { deriveLine, FitError, fitLine, type LineFit } from 'least-squares-lab';
  import { type FitChangeEvent, LeastSquaresLabElement } from 'least-squares-lab/element';
  import { readTable, type Table } from 'least-squares-lab/table';

  const fit: LineFit = fitLine([{ t: 1, d: 2 }], { x: 't', y: (row) => row.d });
  export const numerator: bigint = deriveLine(['1'], ['2']).slope.numerator;
  export const table: Promise<Table> = readTable('1,2');
  export const code = (error: unknown) => error instanceof FitError && error.code === 'CONSTANT_X';
  const lab: LeastSquaresLabElement = document.createElement('least-squares-lab');
  lab.points = [['3', 2.5]];
  export const x: number = lab.points[0][0];
  export const isLab = (node: Node) => node instanceof LeastSquaresLabElement && node.fit;
  lab.addEventListener('fit-change', (event) => (event satisfies FitChangeEvent).detail.fit?.predict(1));
  // @ts-expect-error R² may be null.
  fit.rSquared.toFixed(2);
  // @ts-expect-error The store is internal.
  lab.store;
  // @ts-expect-error The rows have no such key.
  fitLine([{ t: 1, d: 2 }], { x: 'time', y: 'd' });`;

test.each([
  ['node16', 'node16', ['use.mts', 'use.cts']],
  ['esnext', 'bundler', ['use.ts']],
])('strict TypeScript accepts the types with module %s', async (module, moduleResolution, files) => {
  const strictest = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false };
  const compilerOptions = { ...strictest, module, moduleResolution, target: 'es2022', types: [], noEmit: true };
  const project = await writeFiles(join(packed.app, `types-${module}`), {
    'tsconfig.json': JSON.stringify({ compilerOptions, files }),
    ...Object.fromEntries(files.map((name) => [name, CONSUMER])),
  });
  expect((await command(project, bin('tsc'))).stdout).toBe('');
});

test('publint has nothing to say', async () => {
  expect((await command(root, bin('publint'), '--strict', packed.tarball)).stdout).toContain('All good');
});

test('arethetypeswrong finds no problem in the modules', async () => {
  const entries = ['--entrypoints', '.', 'table', 'element'];
  expect((await command(root, bin('attw'), packed.tarball, ...entries)).stdout).toContain('No problems found');
});
