import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { transform } from 'esbuild';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { toAscii, toInline } from '../../scripts/bundling/ascii.js';
import { root } from '../../scripts/shell.js';

test.each([
  ['a cooked tagged template', '((strings) => strings[0])`斜率 𝛽`'],
  ['the identity of a template', '((site) => site() === site())(() => ((strings) => strings)`斜率`)'],
  ['an astral character', '[..."𝛽₀"].join()'],
  ['a class under the u flag', '"a𝛽𝛾𝛿".replace(/[𝛽-𝛾]/gu, "-")'],
  ['a quantifier under the u flag', '/^𝛽{2}$/u.test("𝛽𝛽")'],
  ['an escaped character in a pattern', '"1–2".replace(/\\–/, "-")'],
  ['a backslash before a character in a pattern', '"\\\\–".replace(/\\\\–/, "-")'],
  ['a comment opener', '"<!--x".replace(/(?<!--)<!--/u, "<!-- ")'],
])('escaping keeps the meaning of %s', async (_what, expression) => {
  const { code } = await transform(`globalThis.value = ${expression}`, { minify: true });
  const escaped = toInline(toAscii(code));
  expect(escaped).not.toMatch(/[^\0-\x7f]|<!--/);
  expect(runInNewContext(`${escaped}; value`)).toBe(runInNewContext(expression));
});

test('no template whose raw strings are read holds anything that would be escaped', () => {
  const raws = [];
  const visit = (node) => {
    if (ts.isTaggedTemplateExpression(node) && !['html', 'svg'].includes(node.tag.escapedText)) {
      const { head = node.template, templateSpans = [] } = node.template;
      raws.push(...[head, ...templateSpans.map(({ literal }) => literal)].map(({ rawText }) => rawText));
    }
    ts.forEachChild(node, visit);
  };
  for (const name of readdirSync(join(root, 'web'), { recursive: true }).filter((file) => file.endsWith('.ts'))) {
    visit(ts.createSourceFile(name, readFileSync(join(root, 'web', name), 'utf8'), ts.ScriptTarget.Latest));
  }
  expect(raws.length).toBeGreaterThan(100);
  expect(raws.filter((text) => /[^ -~\n]|<!--/.test(text))).toEqual([]);
});
