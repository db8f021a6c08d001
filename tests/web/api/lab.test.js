// Worked lab reports. The answers are numpy's and scipy's, to the digits given.

import { expect, test } from 'vitest';
import {
  deriveLine,
  fitCurve,
  fitLine,
  fitMultiple,
  fitPolynomial,
  LineAccumulator,
  propagate,
} from '../../../web/api/index.js';
import { expectDigits, expectRefusal } from './helpers.js';

const Z = 1.959963984540054;
const LENGTH = [50, 60, 70, 80, 90, 100];
const PERIOD = [1.421, 1.552, 1.683, 1.791, 1.908, 2.004];
const pendulum = (periods) =>
  fitLine(
    LENGTH,
    periods.map((t) => t * t),
  );
const MINUTES = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45];
const COOLING = [85.0, 71.9, 61.6, 53.2, 46.9, 41.6, 37.7, 34.4, 32.0, 29.9];

test('a pendulum gives g', () => {
  const { value, u, df, budget } = propagate('4π²/slope', {}, { fit: pendulum(PERIOD) });
  expect([value.toFixed(2), u.toFixed(2), df]).toEqual(['983.14', '8.40', 4]);
  const slope = pendulum(PERIOD).summary().coefficients[1];
  expectDigits(
    budget,
    [{ value: slope.estimate, u: slope.standardError, sensitivity: -value / slope.estimate, share: 1 }],
    13,
  );
});

test('the photoelectric effect gives h, and the threshold from both coefficients', () => {
  const frequency = [5.196e14, 5.49e14, 6.879e14, 7.408e14, 8.214e14];
  const fit = fitLine(frequency, [-0.605, -0.724, -1.272, -1.471, -1.821]);
  const h = propagate('−e·slope', { e: 1.602e-19 }, { fit, accepted: 6.626e-34 });
  expect([h.value.toPrecision(5), h.u.toPrecision(3), h.difference.toFixed(3)]).toEqual([
    '6.3989e-34',
    '7.46e-36',
    '-0.034',
  ]);
  const threshold = propagate('−intercept/slope', {}, { fit });
  expect([threshold.value.toPrecision(5), threshold.u.toPrecision(3)]).toEqual(['3.6867e+14', '3.69e+12']);
  expect(threshold.budget).toMatchObject([{ name: 'intercept, slope', value: null, u: threshold.u, share: 1 }]);
});

test("an optical lever gives Young's modulus, with its budget", () => {
  const loading = [0, 0.42, 1.28, 1.97, 2.68, 3.42, 4.1, 4.8];
  const unloading = [-0.2, 0.65, 1.36, 2, 2.7, 3.52, 4.2, 4.8];
  const fit = fitLine(
    [...loading.keys()],
    loading.map((cm, i) => (cm + unloading[i]) / 200),
  );
  const inputs = {
    g: 9.801,
    L: { value: 0.6305, limit: 0.003 },
    D: { value: 1.6535, limit: 0.003 },
    b: { value: 0.0708, limit: 0.001 },
    d: { readings: [595, 592, 594, 594, 593, 588].map((um) => (um - 10) / 1e6), limit: 4e-6 },
  };
  const result = propagate('8*g*L*D/(pi*d^2*b*slope)', inputs, { fit, level: 0.95 });
  const { value, u, df, expanded, budget } = result;
  expect([(value / 1e9).toFixed(2), (u / 1e9).toFixed(3), df.toFixed(1), (expanded / 1e9).toFixed(2)]).toEqual([
    '152.75',
    '2.267',
    '57.2',
    '4.54',
  ]);
  const parts = budget.flatMap(({ name, sensitivity, parts }) =>
    parts.map((part) => `${name} ${part.source} ${Math.abs((100 * sensitivity * part.u) / value).toFixed(3)}`),
  );
  expect(parts).toEqual([
    'L limit 0.275',
    'D limit 0.105',
    'd scatter 0.351',
    'd limit 0.793',
    'b limit 0.815',
    'slope scatter 0.837',
  ]);
  for (const entry of budget) expectDigits(entry.share, ((entry.sensitivity * entry.u) / u) ** 2, 13);
  expect(propagate('8gLD/(πd²b·slope)', inputs, { fit })).toEqual(result);
  expect([result, budget, budget[0]].every(Object.isFrozen)).toBe(true);
});

test('a calibration curve gives an unknown', () => {
  const [c, signal] = [
    [0, 0.1, 0.2, 0.3, 0.4, 0.5],
    [0, 12.36, 24.83, 35.91, 48.79, 60.42],
  ];
  const solved = fitLine(c, signal).solve([29.32, 29.16, 29.51], { level: 0.95 });
  const { x, standardError, low, high } = solved;
  expect([x.toFixed(5), standardError.toFixed(6), (high - x).toFixed(5), (x - low).toFixed(5)]).toEqual([
    '0.24126',
    '0.002364',
    '0.00656',
    '0.00656',
  ]);
  expectDigits(fitPolynomial(c, signal, 1).solve([29.32, 29.16, 29.51]), solved, 13);
  expectDigits(fitMultiple([c], signal).solve([29.32, 29.16, 29.51]), solved, 13);
});

test('x from y has the error of its formula, for curves and polynomials', () => {
  const x = MINUTES.map((t) => t + 5);
  const formulas = {
    exponential: '(Y-ln a)/b',
    power: 'exp((Y-ln a)/b)',
    logarithmic: 'exp((Y-a)/b)',
    reciprocal: 'b/(Y-a)',
  };
  const check = (fit, formula, value) => {
    const expected = propagate(formula, { Y: { value, u: fit.summary().sigma } }, { fit });
    expectDigits(fit.solve(50), { x: expected.value, standardError: expected.u }, 11);
  };
  for (const [kind, formula] of Object.entries(formulas)) {
    check(fitCurve(x, COOLING, kind), formula, formula.includes('ln') ? Math.log(50) : 50);
  }
  check(fitPolynomial(x, COOLING, 2), '(-c1-√(c1²-4c2(c0-Y)))/(2c2)', 50);
});

test('x from y is one x or a refusal', () => {
  const parabola = fitPolynomial([-2, -1, 0, 1, 3], [4, 1, 0, 1, 9], 2);
  expectRefusal(() => parabola.solve(1), 'AMBIGUOUS', 'at 2 values');
  expect([parabola.solve(1, { from: 0 }).x, parabola.solve(1, { to: 0 }).x, parabola.solve(6.25).x]).toEqual([
    1, -1, 2.5,
  ]);
  expect(parabola.solve(10000, { from: 0 }).x).toBe(100);
  expectRefusal(() => parabola.solve(-1), 'NO_SOLUTION');
  expectRefusal(() => fitLine([1, 2, 3], [5, 5, 5]).solve(5), 'NO_SOLUTION');
  expectRefusal(() => fitCurve([1, 2], [1, 2], 'exponential').solve(-1), 'NO_SOLUTION');
  expectRefusal(() => parabola.solve([]), 'BAD_ARGUMENT', 'not empty');
  expectRefusal(() => parabola.solve([1, 'a']), 'NOT_A_NUMBER', 'y[1]', 1);
  expectRefusal(
    () =>
      fitMultiple(
        [
          [0, 1, 0],
          [0, 0, 1],
        ],
        [1, 2, 3],
      ).solve(1),
    'BAD_ARGUMENT',
    'predictors',
  );
  expect(fitLine([0, 1], [1, 3]).solve(2)).toEqual({ x: 0.5, standardError: null, low: null, high: null });
});

test('a known σ sets the errors, on an exact line too', () => {
  const [x, y] = [
    [1, 2, 3, 4, 5],
    [2, 4, 6, 8, 10],
  ];
  const rows = x.map((value, i) => ({ x: value, y: y[i], s: 0.5 }));
  const u = 0.5 / Math.sqrt(10);
  for (const fit of [
    fitLine(x, y, { sigma: 0.5 }),
    fitLine(x, y, { sigma: x.map(() => 0.5) }),
    fitLine(rows, { sigma: 's' }),
    fitLine(rows, { sigma: 0.5 }),
    fitPolynomial(x, y, 1, { sigma: 0.5 }),
    fitMultiple([x], y, { sigma: 0.5 }),
  ]) {
    const { coefficients, chiSquared, df } = fit.summary();
    expectDigits(coefficients[1], { estimate: 2, standardError: u, high: 2 + Z * u }, 14);
    expect([chiSquared, df]).toEqual([0, 3]);
    expectDigits(fit.solve(6).standardError, 0.25 * Math.sqrt(1.2), 14);
  }
  const fit = fitLine(x, y, { sigma: 0.5 });
  expectDigits(fit.interval(3, { kind: 'prediction' }).high, 6 + Z * 0.5 * Math.sqrt(1.2), 14);
  expectDigits(propagate('slope', {}, { fit }), { u, k: Z }, 14);
  expectDigits(fitLine([0, 1, 2], [0, 3, 0], { sigma: 0.5 }).summary(), { chiSquared: 24, reducedChiSquared: 24 }, 14);
  expect(fitLine(x, y).summary().chiSquared).toBeNull();
});

test('σ is carried through the logarithm of a curve, whose a is its own', () => {
  const fit = fitCurve(MINUTES, COOLING, 'exponential', { sigma: 0.5 });
  const line = fitLine(MINUTES, COOLING.map(Math.log), { sigma: COOLING.map((y) => 0.5 / y) });
  expectDigits(
    fit.summary().coefficients.map(({ high }) => high),
    line.summary().coefficients.map(({ high }) => high),
    12,
  );
  expectDigits(
    propagate('a', {}, { fit }),
    { value: fit.a, u: fit.a * line.summary().coefficients[0].standardError },
    12,
  );
  expectDigits(fit.solve(50), line.solve(Math.log(50), { sigma: 0.01 }), 12);
  expectRefusal(() => line.solve(4), 'BAD_ARGUMENT', 'sigma of the new reading');
});

test('a σ that cannot be used is refused', () => {
  const x = [1, 2, 3];
  for (const sigma of [0, -1, Number.NaN, '1']) expectRefusal(() => fitLine(x, x, { sigma }), 'BAD_WEIGHT', 'sigma is');
  expectRefusal(() => fitLine(x, x, { sigma: [1, 0, 1] }), 'BAD_WEIGHT', 'sigma[1] is 0', 1);
  expectRefusal(() => fitLine(x, x, { sigma: [1, 1, 1e-200] }), 'BAD_WEIGHT', 'sigma[2]', 2);
  expectRefusal(() => fitLine(x, x, { sigma: [1, 1] }), 'LENGTH_MISMATCH', 'sigma has 2');
  expectRefusal(() => fitLine(x, x, { sigma: 1, weights: x }), 'BAD_ARGUMENT', 'not both');
  expectRefusal(() => deriveLine(x, x, { sigma: 1 }), 'BAD_ARGUMENT', 'no sigma');
  expectRefusal(() => new LineAccumulator().addAll(x, x, { sigma: 1 }), 'BAD_ARGUMENT', 'no sigma');
  expect(fitLine(x, x, { sigma: [1, null, 1], missing: 'skip' }).n).toBe(2);
});

test('Δ on the fitted readings moves the result as moving each reading does', () => {
  const byMoving = (y, limit, result) =>
    Math.hypot(...y.map((value, i) => (result(y.with(i, value + 1e-6)) - result(y.with(i, value - 1e-6))) / 2e-6)) *
    (limit / Math.sqrt(3));
  const limitPart = (formula, fit, measured) => {
    const [{ sensitivity, parts }] = propagate(formula, {}, { fit, measured }).budget;
    return Math.abs(sensitivity) * parts[1].u;
  };
  const g = limitPart('4π²/slope', pendulum(PERIOD), { x: LENGTH, y: PERIOD, as: 'T²', limit: 0.01 });
  expectDigits(
    g,
    byMoving(PERIOD, 0.01, (y) => (4 * Math.PI ** 2) / pendulum(y).slope),
    6,
  );
  const measured = { x: MINUTES, y: COOLING, limit: 0.5 };
  for (const options of [{}, { weights: MINUTES }]) {
    const curve = (y) => fitCurve(MINUTES, y, 'exponential', options);
    const expected = byMoving(COOLING, 0.5, (y) => curve(y).a * curve(y).b);
    expectDigits(limitPart('a*b', curve(COOLING), { ...measured, ...options }), expected, 6);
  }
  const weighted = fitLine(MINUTES, COOLING, { weights: COOLING });
  expectRefusal(() => propagate('slope', {}, { fit: weighted, measured }), 'BAD_ARGUMENT', 'rows of the fit');
});

test('the convention of university physics adds t·s and Δ', () => {
  const inputs = { d: { readings: [1, 2, 3, 4, 5], limit: 0.5 }, h: { value: 2, limit: 0.1 } };
  const result = propagate('d*h', inputs, { convention: 'university-physics' });
  const expanded = Math.hypot(2 * 2.776445105197793 * Math.sqrt(0.5), 2 * 0.5, 3 * 0.1);
  expectDigits(result, { value: 6, expanded, k: null, df: null }, 13);
  expectDigits(result.budget[1].share, (0.3 / expanded) ** 2, 13);
  expectRefusal(
    () => propagate('d', inputs, { convention: 'university-physics', level: 0.68 }),
    'BAD_ARGUMENT',
    '0.95',
  );
});

test('inputs that say nothing of an uncertainty give none, and bad ones are named', () => {
  expect(propagate('2a', { a: 3 })).toMatchObject({ value: 6, u: 0, df: Infinity, expanded: 0, budget: [] });
  expect(propagate('a-a', { a: { value: 3, u: 1 } }).u).toBe(0);
  expect(propagate('slope', {}, { fit: fitLine([0, 1], [1, 3]) })).toMatchObject({ value: 2, u: null, expanded: null });
  expectRefusal(() => propagate('a', { a: { readings: [1] } }), 'TOO_FEW_POINTS', 'One reading of a');
  expectRefusal(() => propagate('a', { a: { value: 1, u: -1 } }), 'BAD_ARGUMENT', 'a.u');
  expectRefusal(() => propagate('a', { a: { value: 1, sigma: 1 } }), 'BAD_ARGUMENT', 'sigma');
  expectRefusal(() => propagate('√a', { a: { value: 0, u: 1 } }), 'OUT_OF_DOMAIN', 'derivative');
  expectRefusal(() => propagate('slope', { slope: 1 }, { fit: pendulum(PERIOD) }), 'BAD_FORMULA', 'both');
  expectRefusal(() => propagate('slope', {}, { fit: { slope: 1 } }), 'BAD_ARGUMENT', 'fit');
});
