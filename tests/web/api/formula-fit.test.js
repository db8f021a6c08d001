import { expect, test } from 'vitest';
import { fitLine, fitModel, fitMultiple, fitPolynomial, propagate } from '../../../web/api/index.js';
import { evaluateFormula, readFormula } from '../../../web/bridge/formula.js';
import { datasets } from '../../fixtures/nist-linear.json';
import { PROBLEMS } from '../../fixtures/nist-nonlinear.js';
import { expectDigits, expectRefusal } from './helpers.js';
import { SCHOOL_MODELS } from './school-models.js';

const MINUTES = [0, 5, 10, 15, 20, 25, 30, 35, 40, 45];
const COOLING = [85.0, 71.9, 61.6, 53.2, 46.9, 41.6, 37.7, 34.4, 32.0, 29.9];
const DECAY = 'a*exp(-x/tau) + c';

test.each(PROBLEMS)("NIST's $name has 8 digits from both starts, and the same minimum from none", (problem) => {
  const { x, y, formula, starts, estimates, standardErrors } = problem;
  // Lanczos1's residuals are the rounding of its 13-digit data, of which a double keeps 3 digits.
  const digits = problem.name === 'Lanczos1' ? 2 : 7;
  for (const start of starts) {
    const fit = fitModel(x, y, formula, { start });
    expectDigits(fit.parameters, estimates, 8);
    const { coefficients } = fit.summary();
    Object.keys(fit.parameters).forEach((name, k) => {
      expectDigits(coefficients[k].standardError, standardErrors[name], digits);
    });
  }
  expectDigits(fitModel(x, y, formula).rss, fitModel(x, y, formula, { start: estimates }).rss, digits);
});

test.each(SCHOOL_MODELS)('%s finds its own start at any scale', (text, shifts, make) => {
  let seed = 16;
  const random = (low, high) => {
    seed = (seed * 48271) % 2147483647;
    return low + ((high - low) * seed) / 2147483647;
  };
  const formula = readFormula(text, ['x']);
  for (let k = 0; k < 12; k++) {
    const [span, n] = [10 ** random(-9, 9), Math.round(random(30, 70))];
    const origin = span * shifts[k % shifts.length];
    const truth = make(origin, span, 10 ** random(-20, 20), random);
    const x = Array.from({ length: n }, (_, i) => origin + span * (k % 4 === 3 ? random(0, 1) : i / (n - 1)));
    const [exact] = evaluateFormula(
      formula,
      n,
      formula.names.map((name) => truth[name] ?? x),
    );
    const errors = x.map(() => random(-0.02, 0.02) * (Math.max(...exact) - Math.min(...exact)));
    const fit = fitModel(
      x,
      exact.map((value, i) => value + errors[i]),
      text,
    );
    expect(fit.rss).toBeLessThan(Math.hypot(...errors) ** 2);
    for (const name of Object.keys(truth).filter((name) => name !== 'c' && name !== 'phi')) {
      expect(Math.sign(fit.parameters[name]), name).toBe(Math.sign(truth[name]));
    }
    expect(Math.abs(fit.parameters.phi ?? 0)).toBeLessThanOrEqual(Math.PI);
  }
});

test('cooling has the answer that scipy gives, however it is asked for', () => {
  const rows = MINUTES.map((t, i) => ({ t, T: COOLING[i] }));
  for (const fit of [
    fitModel(MINUTES, COOLING, DECAY),
    fitModel(MINUTES, COOLING, DECAY, { start: { tau: 20 } }),
    fitModel(MINUTES, COOLING, DECAY, { start: { tau: 1e-3, a: 0 } }),
    fitModel(rows, 'T = a·exp(−t/τ) + c', { x: 't', y: 'T' }),
    fitModel([...MINUTES, 50], [...COOLING, null], 'a e^(-k时间/τ)+c', {
      variable: '时间',
      constants: { k: 1 },
      missing: 'skip',
    }),
  ]) {
    const stated = fit
      .summary()
      .coefficients.map((row) => `${row.estimate.toFixed(3)} ${row.standardError.toFixed(3)}`);
    expect(stated).toEqual(['62.631 0.136', '21.245 0.121', '22.392 0.149']);
  }
});

test('a nonlinear fit has the methods of the others', () => {
  const fit = fitModel(MINUTES, COOLING, DECAY);
  const { a, tau, c } = fit.parameters;
  const { sigma, df } = fit.summary();
  expect([Object.keys(fit.parameters), fit.linear, fit.n, df]).toEqual([['a', 'tau', 'c'], false, 10, 7]);
  expect(String(fit)).toMatch(/^y = a\*exp\(-x\/tau\) \+ c, where a = 62\.63\d+, tau = 21\.24\d+, c = 22\.39\d+$/);
  expectDigits(fit.predict(7), a * Math.exp(-7 / tau) + c, 15);
  expectDigits(Math.hypot(...fit.residuals(MINUTES, COOLING)) ** 2, fit.rss, 11);
  expectDigits(fit.rSquared, 1 - fit.rss / fitLine(MINUTES, COOLING).syy, 14);
  const at = propagate(DECAY, { x: 7 }, { fit });
  expectDigits(fit.interval(7).high, at.value + at.expanded, 13);
  for (const y of [50, 25, 100]) {
    const inverse = propagate('tau ln(a/(y-c))', { y: { value: y, u: sigma } }, { fit });
    expectDigits(fit.solve(y), { x: inverse.value, standardError: inverse.u }, 11);
  }
  expectRefusal(() => fit.solve(20), 'NO_SOLUTION');
  const known = fitModel(MINUTES, COOLING, DECAY, { sigma: 0.5 }).summary();
  expectDigits(known.chiSquared, fit.rss * 4, 11);
  expectDigits(known.coefficients[1].standardError, (fit.summary().coefficients[1].standardError * 0.5) / sigma, 8);
  const limited = propagate('tau', {}, { fit, measured: { x: MINUTES, y: COOLING, limit: 0.5 * Math.sqrt(3) } });
  expectDigits(limited.budget[0].parts[1].u, known.coefficients[1].standardError, 8);
});

test('a formula that is linear in its parameters is solved exactly', () => {
  const {
    x: [x],
    y,
    estimates,
  } = datasets.Filip;
  const filip = fitModel(x, y, estimates.map((_, k) => `b${10 - k}*x^${10 - k}`).join('+'));
  expect(Object.values(filip.parameters).reverse()).toEqual(fitPolynomial(x, y, 10).coefficients);

  const at = MINUTES.map((t) => t + 400);
  const cauchy = fitModel(at, COOLING, 'b/x² + c/x⁴ - a');
  const plane = fitMultiple([at.map((value) => 1 / value ** 2), at.map((value) => 1 / value ** 4)], COOLING);
  const [constant, ...others] = plane.summary().coefficients;
  const a = { estimate: -constant.estimate, standardError: constant.standardError };
  expectDigits(cauchy.summary(), { ...plane.summary(), coefficients: [...others, a] }, 13);
  expectDigits(cauchy.interval(410), plane.interval([410 ** -2, 410 ** -4]), 11);
  expectDigits(cauchy.solve(cauchy.predict(410)).x, 410, 12);
  expect(cauchy.linear).toBe(true);
  expect(fitModel([1, 4, 9], [3, 8, 15], 'x + k√x').parameters).toEqual({ k: 2 });
  expect(fitModel([1, 2], [4, 5], 'x + k').predict(7)).toBe(10);
  expectDigits(fitModel(MINUTES, COOLING, 'kx+b').solve(50), fitLine(MINUTES, COOLING).solve(50), 13);
});

test('a pole is no solution', () => {
  const fit = fitModel([-2, -1, 1, 2.3], [-1, -2, 2, 2 / 2.3], 'a/x');
  expectDigits(fit.solve(1.5).x, 4 / 3, 14);
});

test('many points are all used', () => {
  const x = Float64Array.from({ length: 5000 }, (_, i) => i / 100);
  const wave = fitModel(
    x,
    x.map((t) => 3 * Math.sin(7 * t + 1)),
    'A sin(ωx+φ)',
  );
  expectDigits(wave.parameters, { A: 3, ω: 7, φ: 1 }, 11);
  const y = x.map((t, i) => (i === 4500 ? Infinity : t));
  expectRefusal(() => fitModel(x, y, 'a√x'), 'NOT_A_NUMBER', 'y[4500]', 4500);
});

test('a fit with no single answer gives no number', () => {
  const line = MINUTES.map((t) => 3 + 2 * t);
  for (const formula of ['a*b*x', 'a*exp(b*x+c)', 'a*x+b*x', 'a+b+c*x', 'a*x/(b+c*x)']) {
    expectRefusal(() => fitModel(MINUTES, COOLING, formula), 'RANK_DEFICIENT', 'do not determine the parameter');
  }
  const none = expect.objectContaining({ code: expect.stringMatching(/RANK_DEFICIENT|NOT_CONVERGED/) });
  expect(() => fitModel(MINUTES, line, DECAY)).toThrow(none);
  expect(() =>
    fitModel(
      MINUTES,
      line.map(() => 5.1),
      DECAY,
    ),
  ).toThrow(none);
  expect(() => fitModel(MINUTES, [9, 1, 1.1, 1, 1.1, 1, 1.1, 1, 1.1, 1], DECAY)).toThrow(none);
  expect(() => fitModel([1, 1, 2, 2], [1, 2, 3, 4], DECAY)).toThrow(none);
  expect(() =>
    fitModel(
      MINUTES.map((t) => t + 1e6),
      COOLING,
      DECAY,
    ),
  ).toThrow(none);
});

test('what cannot be fitted is named', () => {
  const fitting = (formula, options) => () => fitModel(MINUTES, COOLING, formula, options);
  expectRefusal(() => fitModel([1, 2], [1, 2], DECAY), 'TOO_FEW_POINTS', '3 parameters');
  expectRefusal(fitting('a*exp(-T/b)'), 'BAD_FORMULA', 'has no x');
  expectRefusal(fitting('2x'), 'BAD_FORMULA', 'no parameter');
  expectRefusal(fitting('a+b ln x', { missing: 'skip' }), 'OUT_OF_DOMAIN', 'x[0]', 0);
  expectRefusal(fitting('a*exp(b*x)*√(-x)'), 'OUT_OF_DOMAIN', 'every x');
  expectRefusal(fitting(DECAY, { start: { k: 1 } }), 'BAD_ARGUMENT', 'a, tau, c');
  expectRefusal(fitting(DECAY, { throughOrigin: true }), 'BAD_ARGUMENT', 'throughOrigin');
  expectRefusal(fitting(Array.from({ length: 21 }, (_, k) => `a${k}*x`).join('+')), 'TOO_LARGE', '20 parameters');
  expectRefusal(() => fitModel([1, null, 3], [1, 2, 3], 'a√x'), 'MISSING_VALUE', 'x[1]', 1);
});
