import { expect, test } from 'vitest';
import { parameterUnit } from '../../../web/analysis/variables.js';
import { goodness, statisticsOf } from '../../../web/lab/goodness.js';
import { failureText } from '../../../web/lab/problems.js';
import { unknownsOf } from '../../../web/lab/unknown.js';
import { headlineOf } from '../../../web/lesson/headline.js';
import { View } from '../../../web/lesson/view.js';
import { formOf, modelAttribute, parseModel } from '../../../web/models/model.js';
import { wanted } from '../../../web/state/lab-settings.js';
import { restore, savedLines } from '../../../web/state/saved/saved.js';
import { exact } from '../../oracle.js';
import { reckon } from '../lesson/reckoner.js';
import { compact, sidesOf } from '../lesson/view-of.js';
import { resultsOf, storeOf } from './bench.js';
import { COOLING, PENDULUM } from './readings.js';

const viewOf = (table, formula, more) => new View(storeOf(table, { kind: 'typed', formula, ...more }));

test.each(['a·exp(−t/τ) + c', 'b·x + c·x² + a', 'a/(1 + b·x) + c', 'b/(x + 9) + a·x + c'])(
  '%s gives its fitted values as it is printed',
  (formula) => {
    const view = viewOf(COOLING, formula);
    const [, right] = sidesOf(headlineOf(view).equation);
    for (const x of view.analysis.x)
      expect(reckon(right, exact(x)).value).toBeCloseTo(view.analysis.predict([x])[0], 2);
    const mean = view.analysis.y.reduce((sum, y) => sum + y) / 10;
    const total = view.analysis.y.reduce((sum, y) => sum + (y - mean) ** 2, 0);
    expect(reckon(sidesOf(goodness(view)[0]).at(-1)).value).toBeCloseTo(1 - view.analysis.fit.rss / total, 4);
  },
);

test('a typed line has the numbers of the line, in its own order', () => {
  const [typed, line] = [viewOf(PENDULUM, 'k·L + b', { variable: 'L' }), new View(storeOf(PENDULUM))];
  expect(statisticsOf(typed).coefficients).toEqual(statisticsOf(line).coefficients.toReversed());
  const u = ({ store }, formula) => resultsOf(store, { results: [wanted(formula)] })[0].numbers.u;
  expect(u(typed, 'b/k')).toBeCloseTo(u(line, 'intercept/slope'), 10);
  expect(restore([...savedLines(typed.state)]).model).toEqual(typed.state.model);
});

test.each([
  ['a + b/x² + c/x⁴', ['V', 'V·s²', 'V·s⁴']],
  ['A·exp(−βt)·cos(ωt + φ)', ['V', '1/s', '1/s', '']],
  ['a·x/(b + x)', ['V', 's']],
  ['a·x^b', [null, '']],
  ['√(k·(x − x0))', ['V²/s', 's']],
])('the parameters of %s have the units %o', (formula, units) => {
  const { state } = storeOf({ 't/s': '1', 'U/V': '1' }, { kind: 'typed', formula });
  expect(formOf(state.model).parameters.map((parameter) => parameterUnit(state, parameter))).toEqual(units);
});

test.each([
  ['a·b·x', 'cannot tell the parameters apart'],
  ['a/x', 'no value'],
  ['a·(x', 'not complete'],
  ['', 'not complete'],
])('%s gives no number, and says why', (formula, reason) => {
  const view = viewOf(COOLING, formula);
  expect([headlineOf(view), resultsOf(view.store)]).toEqual([null, []]);
  expect(failureText(view)).toContain(reason);
});

test('points on the model leave no noise, and each x of a y is found', () => {
  const view = viewOf({ x: '-0.3 -0.1 0.1 0.2 0.3', y: '0.09 0.01 0.01 0.04 0.09' }, 'a·(x − b)²');
  expect([compact(headlineOf(view).equation), headlineOf(view).rss.text]).toEqual(['\\haty≈1×(x-0)^2', '0']);
  view.store.set({ solveAt: '0.04' });
  expect(unknownsOf(new View(view.store)).map(({ shown }) => shown.text)).toEqual(['−0.2', '0.2']);
});

test.each(['exponential', 'power'])('the direct fit of the %s curve is closer than that through logarithms', (kind) => {
  const { analysis } = new View(storeOf(PENDULUM, { kind }));
  const squares = ({ residuals }) => Math.hypot(...residuals());
  expect(squares(viewOf(PENDULUM, analysis.form.direct).analysis)).toBeLessThan(squares(analysis));
});

test('the attribute takes a formula, but no mistaken name', () => {
  expect(modelAttribute(parseModel('a*exp(-t/tau) + c'))).toBe('a*exp(-t/tau) + c');
  expect(['quadratic', 'polynomial-11', 'exp', 'x', 'a*(x'].map(parseModel)).toEqual(Array(5).fill(null));
});
