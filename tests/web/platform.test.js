// The source asks nothing of the language or the browser that the oldest supported ones lack.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { MINIMUMS } from '../../scripts/bundling/minimums.js';
import { root } from '../../scripts/shell.js';
import { binaryen } from '../../scripts/toolchain.js';
import { bytesOf } from '../../web/bridge/bytes.js';
import { minimums } from '../../web/i18n/browsers.js';
import { data, lacking } from '../compatibility.js';

const { builtins } = data.javascript;

/** A member of a mixin is listed under the interfaces that take it in. */
function featureOf(owner, member) {
  const name = owner.replace(/^Readonly|Constructor$/g, '').replace(/^(Float|Int|Uint)\d+Array$/, 'TypedArray');
  if (name === '') return data.api[member] ?? data.api.Window[member] ?? builtins[member];
  const own = builtins[name] ?? data.api[name];
  const homes = own ? [own] : [data.api.Element, data.api.HTMLElement, data.api.Document, data.api.Navigator];
  return homes.map((home) => home[member] ?? home[`${member}_static`]).find((feature) => feature?.__compat);
}

/** A use that is followed by `?.` has allowed for the absence. */
function tooNewIn(program, files) {
  const checker = program.getTypeChecker();
  const found = new Set();
  const visit = (node) => {
    ts.forEachChild(node, visit);
    if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) return;
    const use = node.parent.name === node ? node.parent : node;
    if (use.parent.questionDotToken && use.parent.expression === use) return;
    const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (!declaration || !program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return;
    const owner = ts.findAncestor(declaration.parent, (outer) => outer.name)?.name.text ?? '';
    const feature = featureOf(owner, node.text);
    const browsers = feature?.__compat ? lacking(feature) : [];
    const file = relative(root, node.getSourceFile().fileName);
    if (browsers.length > 0) found.add(`${file}: ${owner}.${node.text} is not in ${browsers.join(', ')}`);
  };
  for (const file of files) visit(program.getSourceFile(file));
  return [...found];
}

test('every built-in and every member of the DOM that the source names is old enough', () => {
  const { config } = ts.readConfigFile(`${root}tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const sample = `${root}sample.ts`;
  const text = 'export const all = [[1].at(0), structuredClone(1), document.body.inert, document.body.showPopover?.()]';
  const host = ts.createCompilerHost(options, true);
  const program = ts.createProgram(
    [...fileNames, sample],
    { ...options, lib: ['lib.esnext.full.d.ts'] },
    Object.assign(host, { readFile: (name) => (name === sample ? text : ts.sys.readFile(name)) }),
  );
  expect(tooNewIn(program, [sample]).join()).toMatch(/^[^,]*Array\.at .*structuredClone .*inert (?!.*Popover)/);
  expect(tooNewIn(program, fileNames)).toEqual([]);
});

test.each(['line', 'models', 'lesson', 'whole'])('%s uses no feature of WebAssembly newer than SIMD', async (name) => {
  const features = ['simd', 'bulk-memory', 'sign-ext', 'nontrapping-float-to-int', 'mutable-globals'];
  const validate = (input, allowed) =>
    execFileSync(`${binaryen()}/bin/wasm-opt`, ['-', '-q', '-mvp', ...allowed.map((one) => `--enable-${one}`)], {
      input,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
  const bytes = bytesOf((await import(`../../web/engine/${name}.js`)).binary);
  expect(() => validate(bytes, features)).not.toThrow();
  expect(() => validate(bytes, features.slice(1))).toThrow();
});

test("the page's advice and the README name these minimums", () => {
  const { chrome, firefox, safari } = MINIMUMS;
  expect(minimums('en')).toBe(`Chrome/Edge ${chrome}, Firefox ${firefox}, Safari ${safari}`);
  expect(readFileSync(`${root}README.md`, 'utf8')).toContain(minimums('en'));
});
