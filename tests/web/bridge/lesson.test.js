// What the lesson asks of the engine beyond the public API.

import { describe, expect, test } from 'vitest';
import { fitExactly, sumDecimals } from '../../../web/api/exact-fit.js';
import { solutionOf } from '../../../web/api/fit.js';
import { fitCurve, fitLine, fitPolynomial } from '../../../web/api/index.js';
import { LineFit, solveTransformed } from '../../../web/api/line.js';
import { rowsOf } from '../../../web/api/rows.js';
import { mapOfSquares, residualSquares, solveForX, tryLine } from '../../../web/bridge/lesson.js';
import { mapValues } from '../../../web/bridge/line.js';
import { evaluate, summarise } from '../../../web/bridge/queries.js';
import { sumDoubles } from '../../../web/bridge/rounding.js';
import { exactLine } from '../../oracle.js';
import { expectDigits } from '../api/helpers.js';
import { range } from '../api/samples.js';

// Slope 0.7, intercept 0.35, S = 0.05 and Sxx = 5.
const x = [3, 4, 5, 6];
const y = [2.5, 3, 4, 4.5];
const line = solutionOf(fitLine(x, y));
const sumsOf = (xs, ys) => sumDecimals(xs.map((value, i) => [String(value), String(ys[i]), '1']));
const total = (values) => values.reduce((a, b) => a + b);

const transformed = (xs, ys, ...transforms) => new LineFit(solveTransformed(rowsOf(xs, ys), ...transforms));

test('SST is SSR plus SSE', () => {
  expectDigits(summarise(line, 0.95), { ssr: 2.45, sst: 2.5 }, 14);
});

describe('solveForX', () => {
  test('inverts a line or a curve anywhere', () => {
    expectDigits(solveForX(line, 70.35, 3, 6), [100], 14);
    expectDigits(solveForX(solutionOf(fitCurve([1, 2, 3], [2, 16, 54], 'power')), 2000, 1, 3), [10], 13);
  });

  test('finds nothing where the model never goes', () => {
    expect(solveForX(solutionOf(fitLine([1, 2], [5, 5])), 6, 1, 2)).toEqual([]);
    expect(solveForX(solutionOf(fitCurve(x, y, 'exponential')), -1, 3, 6)).toEqual([]);
    expect(solveForX(solutionOf(fitCurve([1, 2], [3, 2], 'reciprocal')), 1, 1, 2)).toEqual([]);
  });

  test('finds each root of a polynomial in the range once', () => {
    const xs = range(6, (i) => 100000 + i);
    const cubic = solutionOf(
      fitPolynomial(
        xs,
        range(6, (i) => (i - 1) * (i - 2) * (i - 4)),
        3,
      ),
    );
    expect(solveForX(cubic, 0, 0, 1e6)).toEqual([100001, 100002, 100004]);
    expect(solveForX(cubic, 0, 100002, 100004)).toEqual([100002, 100004]);
    const parabola = solutionOf(fitPolynomial([-1, 0, 1], [1, 0, 1], 2));
    expect(solveForX(parabola, 0, -1, 3)).toEqual([0]);
    expect(solveForX(parabola, -1, -1, 3)).toEqual([]);
    expectDigits(solveForX(parabola, 2, -9, 9), [-Math.SQRT2, Math.SQRT2], 15);
  });
});

test('a point that the line must pass through has no influence to report', () => {
  for (const last of range(20, (i) => 1.3 + i / 7)) {
    const [xs, ys] = [
      [0.1, 0.1, 0.1, last],
      [1.1, 2.3, 2.9, 7.7],
    ];
    const [distances] = evaluate(solutionOf(fitLine(xs, ys)), 'influence', [xs], { y: ys });
    expect(Array.from(distances, Number.isFinite)).toEqual([true, true, true, false]);
    expect(distances[3]).toBeNaN();
  }
});

describe('transformed axes', () => {
  test('residualSquares is in the units of y', () => {
    const weights = [1, 2, 0, 4];
    const fit = fitCurve(x, y, 'exponential', { weights });
    const expected = total(x.map((at, i) => weights[i] * (y[i] - fit.a * Math.exp(fit.b * at)) ** 2));
    expectDigits(residualSquares(solutionOf(fit), rowsOf(x, y, { weights })), expected, 12);
    expectDigits(residualSquares(line, rowsOf(x, y)), 0.05, 15);
    expect(residualSquares(solutionOf(fitCurve(x, y, 'power')), rowsOf([-1], [1]))).toBeNaN();
  });

  test.each([
    ['square', (v) => v * v, Math.sqrt, (v) => 2 * v],
    ['root', Math.sqrt, (v) => v * v, (v) => 0.5 / Math.sqrt(v)],
    ['reciprocal', (v) => 1 / v, (v) => 1 / v, (v) => 1 / v ** 2],
    ['log', Math.log, Math.exp, (v) => 1 / v],
  ])('%s is applied, undone and carried to σ and to intervals', (name, apply, invert, steepness) => {
    expectDigits(mapValues('apply', name, y), y.map(apply), 15);
    expectDigits(mapValues('invert', name, y), y.map(invert), 15);
    expectDigits(
      mapValues('propagate', name, y, x),
      y.map((v, i) => steepness(v) * x[i]),
      15,
    );
    expectDigits(
      mapValues('weight', name, y, 0.1),
      y.map((v) => (0.1 * steepness(v)) ** -2),
      14,
    );
    const [fit, straight] = [transformed(x, y, name, name), fitLine(x.map(apply), y.map(apply))];
    const ends = Object.values(straight.interval(apply(4.5))).map(invert);
    expectDigits(fit.interval(4.5), { low: Math.min(...ends), high: Math.max(...ends) }, 12);
    const [residuals] = evaluate(solutionOf(fit), 'linearResidual', [x], { y });
    expectDigits(residuals, straight.residuals(x.map(apply), y.map(apply)), 12);
  });

  test('a σ that is not positive gives no weight', () => {
    expect([...mapValues('weight', 'none', [1, 1], [0, -1])]).toEqual([Number.NaN, Number.NaN]);
  });
});

describe('the exact working', () => {
  test('holds any line against the data', () => {
    // Against y = x − 0.5 the residuals are 0, −0.5, −0.5 and −1.
    const trial = JSON.parse(JSON.stringify(tryLine(sumsOf(x, y), '-0.5', '1')));
    expect(trial).toEqual({
      intercept: '-1/2',
      slope: '1',
      rss: '3/2',
      byIntercept: '4',
      bySlope: '21',
      centroidIntercept: '-1',
    });
  });

  test('finds both derivatives zero at the best line', () => {
    const sums = sumsOf([1, 2, 4], [-1, -3, -4]);
    const best = fitExactly(sums, false, []).line;
    const { byIntercept, bySlope, rss } = tryLine(sums, best.intercept, best.slope);
    expect([byIntercept, bySlope, rss].map(String)).toEqual(['0', '0', '9/14']);
  });

  test('sums doubles at their binary values', () => {
    const xs = [0.1, 0.2, 1e9];
    expect(String(fitExactly(sumDoubles(rowsOf(xs, [1, 2, 4]), { x: 0, y: 0 }), false, []).line.slope)).toBe(
      String(exactLine(xs, [1, 2, 4]).slope),
    );
  });

  test.each([0, 4.5, -2])('maps S with heights taken at x = %f', (x0) => {
    const { best, least, across, along, equations, flat } = mapOfSquares(sumsOf(x, y), x0);
    const residuals = (...moves) => {
      const [height, slope] = best.map((start, k) => start + total(moves.map(([step, way]) => step * way[k])));
      return x.map((at, i) => y[i] - height - slope * (at - x0));
    };
    expect(flat).toBe(false);
    expectDigits({ best, least }, { best: [0.35 + 0.7 * x0, 0.7], least: 0.05 }, 14);
    for (const angle of range(6)) {
      const onContour = residuals([3 * Math.cos(angle), across], [3 * Math.sin(angle), along]);
      expectDigits(total(onContour.map((e) => e * e)), 9.05, 13);
    }
    for (const direction of equations) expect(Math.hypot(...direction)).toBeGreaterThan(0);
    expect(total(residuals([1, equations[0]]))).toBeCloseTo(0, 10);
    expect(total(residuals([1, equations[1]]).map((e, i) => e * (x[i] - x0)))).toBeCloseTo(0, 10);
  });

  test('maps a valley when all x are equal', () => {
    const { best, least, along, equations, flat } = mapOfSquares(sumsOf([2, 2], [1, 5]), 0);
    expect({ best, least, flat }).toEqual({ best: [3, 0], least: 8, flat: true });
    expect(along[0] / along[1]).toBe(-2);
    expect(equations).toEqual([along, along]);
  });
});
