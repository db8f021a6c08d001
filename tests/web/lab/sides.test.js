// Points below 0 are the mirror image of those above, in every number and in no name.

import { expect, test } from 'vitest';
import { predictionAt } from '../../../web/analysis/readings.js';
import { equationOf } from '../../../web/element/export/figure-equation.js';
import { calculator } from '../../../web/format/calculator.js';
import { doubleOf, rationalOf } from '../../../web/format/decimal.js';
import { portable } from '../../../web/format/tex.js';
import { failureText } from '../../../web/lab/problems.js';
import { unknownsOf } from '../../../web/lab/unknown.js';
import { fittedOf } from '../../../web/lesson/headline.js';
import { spaceOf } from '../../../web/lesson/space.js';
import { View } from '../../../web/lesson/view.js';
import { resultTable } from '../../../web/report/points.js';
import { wanted } from '../../../web/state/lab-settings.js';
import { viewOf } from '../lesson/view-of.js';
import { resultsOf, said, storeOf } from './bench.js';

const [X, Y, SIGMA] = ['1 2 3 4 5', '8.1 3.9 2.05 0.98 0.51', '0.2 0.1 0.1 0.05 0.05'];
const negated = (cells) => cells.replace(/\S+/g, '-$&');
const MODELS = [{ kind: 'exponential' }, { kind: 'power' }, { yTransform: 'log' }, { yTransform: 'square' }];

test.each(
  MODELS.flatMap((model) => [
    [model, []],
    [model, [SIGMA]],
  ]),
)('%j with σ %j', (model, sigma) => {
  const [above, below] = [1, -1].map((sign) => {
    const view = viewOf([X, sign > 0 ? Y : negated(Y), ...sigma], { model, solveAt: `${3 * sign} ${3.1 * sign}` });
    const { analysis } = view;
    const found = predictionAt(analysis, '2.5', 5, 0.95);
    const [low, high] = found.interval(Infinity).map(({ value }) => value);
    expect(low).toBeLessThan(high);
    return {
      heights: [found.value, low + high, analysis.fit.predict(2.5), analysis.residuals()[1]].map((y) => y * sign),
      same: [analysis.rss(), analysis.linear(), unknownsOf(view).map(({ value, reach }) => [value, reach])],
      back: spaceOf(view, true).measured('y', analysis.linear().y)[0] * sign,
    };
  });
  expect(above.same[2]).toHaveLength(1);
  expect(below).toEqual(above);
});

test('an exponential below the axis is written with its sign, and through ln(−y)', () => {
  const store = storeOf({ 't/s': '0 1 2 3', 'U/V': '-8 -4 -2 -1' }, { kind: 'exponential' });
  const view = new View(store);
  expect(view.analysis.isPerfect()).toBe(true);
  expect(doubleOf(calculator(fittedOf(view).right.tex)(rationalOf(2)))).toBeCloseTo(-2, 4);
  expect(resultTable(view).headings).toContain('ln(−U/V)');
  expect(
    equationOf(view)
      .map(({ text }) => text)
      .join('')
      .replace(/\s/g, ''),
  ).toMatch(/^U=−8·e−0.693/);
  expect(said(resultsOf(store, { results: [wanted('U₀ = a')] })[0])).toMatch(/^U₀ = \(?−8\b.* V$/);
  expect(portable([fittedOf(viewOf([X, negated(Y)], { model: { yTransform: 'log' } })).left])).toBe('\\ln(-\\hat{y})');
});

test('a point that strays across 0 is the one at fault, and can be excluded', () => {
  const points = [X, '-8 -4 -2 -1 0.1'];
  const state = { model: { kind: 'exponential' }, language: 'en' };
  expect(failureText(viewOf(points, state))).toMatch(/^Point 5 has no ln\(−y\)/);
  expect(viewOf(points, { ...state, excluded: [4] }).analysis.predict([6])[0]).toBeCloseTo(-0.25, 12);
});
