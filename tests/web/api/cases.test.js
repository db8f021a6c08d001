import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fitLine } from '../../../web/api/index.js';
import { hasSharedData, sharedPath } from '../../shared-data.js';
import { brokenPromises } from './contract.js';
import { expectDigits, expectRefusal } from './helpers.js';
import { range } from './samples.js';

test.skipIf(!hasSharedData)('every reference case gives its answer or its error', () => {
  const cases = JSON.parse(readFileSync(sharedPath('cases.json'), 'utf8'));
  expect(cases.length).toBeGreaterThan(20);
  for (const { kind, x, y, options, error, expect: expected } of cases) {
    if (error) {
      expectRefusal(() => fitLine(x, y, options), error.code, '', error.index);
    } else {
      const fit = fitLine(x, y, options);
      expectDigits(fit, expected, 13, kind);
      expectDigits(fit, { slope: expected.slope, intercept: expected.intercept }, 15.6, kind);
    }
  }
});

describe('inputs that other fitters get wrong', () => {
  test.each([
    ['millisecond timestamps', [1.8e12, 1.8e12 + 250, 1.8e12 + 750], [9, 8, 6.1]],
    ['a large offset', [4e15, 4e15 + 1, 4e15 + 5], [2, 3, 11]],
    ['a small slope', [1e6, 2e6, 3e6], [1, 4, 7]],
    ['a tiny rss', [0.3, 0.6, 0.9], [500.3, 500.6, 500.9]],
    ['huge x', [3e200, 5e200, 6e200], [2, 3, 7]],
    ['tiny x', [3e-200, 5e-200, 6e-200], [2, 3, 7]],
    ['a far first point', [1e14, 2, 3, 5], [3e14, 6.2, 8.9, 15.1]],
    ['a line through the origin', [2, 4, 5], [7, 6, 9], { throughOrigin: true }],
    ['weights', [1, 2, 4], [1, 5, 6], { weights: [3, 0.5, 2] }],
  ])('%s', (_, x, y, options) => {
    expect(brokenPromises(fitLine, x, y, options)).toEqual([]);
  });

  test('exact lines stay exact', () => {
    for (const slope of range(99, (index) => index + 1)) {
      expect(fitLine([1, 3, 7], [slope, 3 * slope, 7 * slope])).toMatchObject({ slope, intercept: 0, rss: 0, r: 1 });
    }
  });

  test('constant y has no r', () => {
    const fit = fitLine([1.8e12, 1.8e12 + 7, 1.8e12 + 9], [0.7, 0.7, 0.7]);
    expect(fit).toMatchObject({ slope: 0, intercept: 0.7, rss: 0, r: null, rSquared: null });
  });

  test('falling data have a negative r', () => {
    expect(fitLine([1, 2, 3], [3, 1, 2]).r).toBe(-0.5);
  });

  test('two points have no standard errors', () => {
    const absent = { standardError: null, t: null, p: null, low: null, high: null };
    const fit = fitLine([2, 6], [1, 9]);
    const coefficients = [-3, 2].map((estimate) => ({ estimate, ...absent }));
    const missing = { sigma: null, f: null, adjustedRSquared: null, chiSquared: null, reducedChiSquared: null };
    expect(fit.summary()).toEqual({ coefficients, df: 0, ...missing });
    expect(fit.interval(3)).toEqual({ low: null, high: null });
  });

  test('numeric strings are numbers', () => {
    expect(fitLine([0, 1, 2], ['10', '20', '30'])).toMatchObject({ slope: 10, intercept: 10 });
  });

  test('a gap is skipped on request', () => {
    expect(fitLine([0, 1, 2], [4, null, 8], { missing: 'skip' })).toMatchObject({ slope: 2, n: 2, skipped: 1 });
  });

  test.each([
    ['a gap', [0, 1, 2], [4, null, 8], {}, 'MISSING_VALUE', 'y[1] is missing (null)', 1],
    ['text', [0, 1, '2 kg'], [4, 5, 8], {}, 'NOT_A_NUMBER', 'x[2] is "2 kg"', 2],
    ['constant x whose mean rounds', [0.7, 0.7, 0.7], [4, 5, 8], {}, 'CONSTANT_X', 'Every x is 0.7', undefined],
    ['one point', [5], [5], {}, 'TOO_FEW_POINTS', 'has 1', undefined],
    ['unequal lengths', [1, 2], [4, 5, 8], {}, 'LENGTH_MISMATCH', 'x has 2 values, but y has 3', undefined],
    ['a negative weight', [0, 1, 2], [4, 5, 8], { weights: [-2, 1, 1] }, 'BAD_WEIGHT', 'weights[0] is -2', 0],
  ])('%s is refused', (_, x, y, options, code, message, index) => {
    expectRefusal(() => fitLine(x, y, options), code, message, index);
  });
});
