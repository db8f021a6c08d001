import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { root } from '../../scripts/shell.js';

const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => posix.join(folder, name.replaceAll('\\', '/')));
const read = (file) => readFileSync(join(root, file), 'utf8');

/** From the table on the architecture page: the folders and npm packages that each folder of web/ imports. */
const ARROWS = Object.fromEntries(
  [...read('docs/architecture.md').matchAll(/^\| `web\/([\w-]+)` \|[^|]*\|([^|]*)\|$/gm)].map(([, folder, uses]) => [
    folder,
    uses.match(/[@\w/-]+/g) ?? [],
  ]),
);

const specifiersIn = (file) => ts.preProcessFile(read(file)).importedFiles.map(({ fileName }) => fileName);

test('the architecture page lists every folder of web/, each below all that import it', () => {
  const folders = Object.keys(ARROWS);
  expect(readdirSync(join(root, 'web')).sort()).toEqual(folders.toSorted());
  const upward = folders.flatMap((folder, at) => ARROWS[folder].filter((used) => folders.slice(0, at).includes(used)));
  expect(upward).toEqual([]);
});

test.each(Object.entries(ARROWS))('%s imports just what the architecture page says', (folder, listed) => {
  const used = filesIn(`web/${folder}`, /\.[jt]s$/).flatMap((file) =>
    specifiersIn(file).map((name) =>
      name.startsWith('.') ? posix.join(file, '..', name).split('/')[1] : /^(@[^/]+\/)?[^/]+/.exec(name)[0],
    ),
  );
  expect([...new Set(used)].filter((name) => name !== folder).sort()).toEqual(listed.toSorted());
});

/** The first circle in a map from each thing to those it needs, or null. */
function circleIn(needs) {
  const done = new Set();
  const from = (path) => {
    const last = path.at(-1);
    if (path.indexOf(last) < path.length - 1) return path.slice(path.indexOf(last));
    if (done.has(last)) return null;
    const circle = [...(needs.get(last) ?? [])].reduce((found, next) => found ?? from([...path, next]), null);
    done.add(last);
    return circle;
  };
  return [...needs.keys()].reduce((found, start) => found ?? from([start]), null);
}

const imports = filesIn('web', /\.ts$/).flatMap((file) =>
  specifiersIn(file)
    .filter((name) => name.startsWith('.'))
    .map((name) => [file, posix.join(file, '..', name).replace(/\.js$/, '.ts')]),
);

function graphOf(pairs) {
  const needs = new Map();
  for (const [from, to] of pairs) if (from !== to) needs.set(from, new Set([...(needs.get(from) ?? []), to]));
  return needs;
}

test('no files import each other, even for types', () => {
  expect(circleIn(graphOf(imports))).toBeNull();
});

test("the element's folders do not import each other", () => {
  const folders = imports.map((pair) => pair.map((file) => /^web\/element\/([^/]+)\//.exec(file)?.[1]));
  expect(circleIn(graphOf(folders.filter((pair) => pair.every(Boolean))))).toBeNull();
});

test('all but the page, the element and the plot compile for a worker, which has no DOM', () => {
  const folders = Object.keys(ARROWS).filter((folder) => !['page', 'element', 'plot'].includes(folder));
  const files = folders.flatMap((folder) => filesIn(`web/${folder}`, /\.ts$/));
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

test('only the bridge touches the heap', () => {
  const touching = filesIn('web', /(?<!\.d)\.ts$/).filter((file) => /\bHEAP[FU]?\d/.test(read(file)));
  expect([...new Set(touching.map(posix.dirname))]).toEqual(['web/bridge']);
});
