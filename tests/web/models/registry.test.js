import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../../scripts/shell.js';
import { fitPolynomial } from '../../../web/api/index.js';
import { tex } from '../../../web/format/tex.js';
import { goodness } from '../../../web/lab/goodness.js';
import { headlineOf } from '../../../web/lesson/headline.js';
import { LINE, MODEL_KINDS, MODELS, modelAttribute, parseModel } from '../../../web/models/model.js';
import { BASIC, compact, labResult, viewOf } from '../lesson/view-of.js';

test("nothing on the page compares a model's kind with a name", () => {
  const comparison = new RegExp(`(kind [!=]==|case) '(${MODEL_KINDS.join('|')})'`);
  const files = readdirSync(join(root, 'web'), { recursive: true }).filter((name) =>
    /^(?!api|bridge).*\.ts$/.test(name),
  );
  expect(files).toContain(join('analysis', 'analysis.ts'));
  expect(files.filter((name) => comparison.test(readFileSync(join(root, 'web', name), 'utf8')))).toEqual([]);
});

test.each(MODEL_KINDS)('%s has a value for each parameter, and comes back from its attribute', (kind) => {
  const { form, terms } = viewOf(BASIC, { model: { kind } }).analysis;
  expect(terms()).toHaveLength(form.parameters.length);
  expect(parseModel(modelAttribute({ ...LINE, kind }))).toEqual({ ...LINE, kind });
});

// The mean of 2.5, 3, 4 and 4.5 is 3.5, with the standard error √(2.5/3/4) = 0.456.
test('one entry is enough for a model that is no line and has a parameter of its own', () => {
  MODELS.level = () => ({
    offers: [],
    transforms: { x: 'none', y: 'none' },
    isLine: false,
    throughOrigin: false,
    parameters: [{ name: { text: 'μ' }, symbol: () => ({ tex: '\\mu', text: 'μ' }) }],
    fit: (x, y, options) => fitPolynomial(x, y, 0, options),
    values: (fit) => fit.coefficients,
    equation: ({ values, y }) => [y, tex`${values[0]}`],
  });
  onTestFinished(() => delete MODELS.level);
  const view = viewOf(BASIC, { model: { kind: 'level' } });
  expect(compact(headlineOf(view).equation)).toBe('\\haty≈3.5');
  expect(compact(goodness(view)[0])).toMatch(/\+2\.5≈2\.5$/);
  expect(labResult(view).statement).toMatchObject({ symbol: 'μ', text: '(3.5 ± 0.5)', unit: '' });
  expect(view.analysis.line().slope).toBe(0.7);
});
