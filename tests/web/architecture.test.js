import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';

/** What each folder of web/ may import besides itself: folders, single files and npm packages. */
const ARROWS = {
  page: ['element', 'lesson', 'i18n', 'table/pace.js', 'npm:lit'],
  element: [
    'lesson',
    'plot',
    'table',
    'i18n',
    'api',
    'npm:lit',
    'npm:katex',
    'npm:katex-fonts',
    'npm:d3-array',
    'npm:fflate',
    'npm:papaparse',
  ],
  lesson: ['api'],
  table: ['api/fit-error.js', 'npm:fflate', 'npm:papaparse', 'npm:read-excel-file'],
  api: ['engine'],
  plot: ['npm:d3-array'],
  i18n: [],
  engine: [],
};

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')));
const read = (file) => readFileSync(join(root, file), 'utf8');

test('every folder of web/ has its arrows', () => {
  expect(readdirSync(join(root, 'web')).sort()).toEqual(Object.keys(ARROWS).sort());
});

test.each(Object.entries(ARROWS))('%s imports only what its arrows allow', (folder, allowed) => {
  const strays = filesIn(`web/${folder}`, /\.[jt]s$/).flatMap((file) =>
    ts
      .preProcessFile(read(file))
      .importedFiles.map(({ fileName }) =>
        fileName.startsWith('.') ? posix.relative('web', posix.join(file, '..', fileName)) : `npm:${fileName}`,
      )
      .filter((target) => ![folder, ...allowed].some((name) => `${target}/`.startsWith(`${name}/`)))
      .map((target) => `${file} imports ${target}`),
  );
  expect(strays).toEqual([]);
});

test('lesson, api and table compile for a worker, which has no DOM', () => {
  const files = ['lesson', 'api', 'table'].flatMap((folder) => filesIn(`web/${folder}`, /\.ts$/));
  const { compilerOptions } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile).config;
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, lib: ['ES2023', 'WebWorker'] }, root);
  const program = ts.createProgram(
    files.map((file) => join(root, file)),
    options,
  );
  const problems = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`);
  expect(problems).toEqual([]);
});

test('the fitter knows nothing of Emscripten', () => {
  const files = ['cpp/src', 'cpp/include'].flatMap((folder) => filesIn(folder, /\.[ch]pp$/));
  expect(files).toContain('cpp/src/line.cpp');
  const code = (file) => read(file).replace(/\/\/.*/g, '');
  expect(files.filter((file) => /emscripten|EM_(ASM|JS)|#include .*wasm\//i.test(code(file)))).toEqual([]);
});
