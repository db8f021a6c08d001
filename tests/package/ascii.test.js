import { runInNewContext } from 'node:vm';
import { transform } from 'esbuild';
import { expect, test } from 'vitest';
import { ASCII_OPTIONS, toAscii, toInline } from '../../scripts/bundling/ascii.js';

test.each([
  ['a raw template', 'String.raw`\\text{斜率 𝛽}\\≈ <!--`'],
  ['a cooked tagged template', '((strings) => strings[0])`斜率 𝛽`'],
  ['the identity of a template', '((site) => site() === site())(() => ((strings) => strings)`斜率`)'],
  ['an astral character', '[..."𝛽₀"].join()'],
  ['a class under the u flag', '"a𝛽𝛾𝛿".replace(/[𝛽-𝛾]/gu, "-")'],
  ['a quantifier under the u flag', '/^𝛽{2}$/u.test("𝛽𝛽")'],
  ['an escaped character in a pattern', '"1–2".replace(/\\–/, "-")'],
  ['a backslash before a character in a pattern', '"\\\\–".replace(/\\\\–/, "-")'],
  ['a comment opener', '"<!--x".replace(/(?<!--)<!--/u, "<!-- ")'],
])('escaping keeps the meaning of %s', async (_what, expression) => {
  const { code } = await transform(`globalThis.value = ${expression}`, { ...ASCII_OPTIONS, minify: true });
  const escaped = toInline(toAscii(code));
  expect(escaped).not.toMatch(/[^\0-\x7f]|<!--/);
  expect(runInNewContext(`${escaped}; value`)).toBe(runInNewContext(expression));
});
