import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rationalOf } from '../../../web/format/decimal.js';
import { show } from '../../../web/format/numbers.js';
import { chain, combination, fillSlots, portable, slot, squared, times } from '../../../web/format/tex.js';
import { roundResult } from '../../../web/lab/rounding.js';

const exact = (value, digits = 5) => show(rationalOf(value), { digits });
const third = { numerator: -1n, denominator: 3n };

describe('numbers on screen', () => {
  test.each([
    [2.55, 2, '2.6'],
    [1.005, 3, '1.01'],
    [0.00003, 3, '0.00003'],
    [-0, 3, '0'],
    [-1234567.8, 3, '−1234568'],
    [9.9996, 4, '10'],
    [1.2345e-9, 3, '1.23×10⁻⁹'],
    [6.02e23, 5, '6.02×10²³'],
    [Number.NaN, 3, '—'],
  ])('%s to %i digits is %s', (value, digits, text) => {
    expect(show(value, { digits }).text).toBe(text);
  });

  test('rounds as Intl.NumberFormat does on the decimal', () => {
    const property = fc.property(
      fc.integer({ min: 1e5, max: 1e9 - 1 }),
      fc.integer({ min: 1, max: 8 }),
      (whole, digits) => {
        const text = `0.${String(whole).padStart(9, '0')}`;
        const expected = new Intl.NumberFormat('en', { maximumSignificantDigits: digits }).format(text);
        expect(show(Number(text), { digits }).text).toBe(expected);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  test('a value is exact only if all of it is shown', () => {
    expect(exact(218500.25, 3)).toMatchObject({ text: '218500.25', exact: true });
    expect(show(third, { digits: 3 })).toMatchObject({ text: '−0.333', exact: false });
    expect(show(third, { digits: 3, fractions: true })).toMatchObject({ text: '−1/3', exact: true });
  });

  test('≈ stands on both sides of a rounded number', () => {
    expect(chain('a', show(third, { digits: 2 }), exact(1), 'b').map((side) => fillSlots(side))).toEqual([
      'a',
      '\\approx -0.33',
      '\\approx 1',
      '= b',
    ]);
  });

  test.each([
    [-1, 1, '-1 +x'],
    [2, -1, '2 -x'],
    [0, -2.5, '-2.5x'],
    [3, 0, '3'],
    [0, 0, '0'],
  ])('intercept %s and slope %s', (intercept, slope, tex) => {
    const terms = [
      [exact(intercept), ''],
      [exact(slope), 'x'],
    ];
    expect(fillSlots(combination(terms).tex)).toBe(tex);
  });

  test('only what stands in a slot is a number of the data', () => {
    const source = `\\hspace{2em}\\sum_{i=1}^{${slot(12)}}\\frac{1}{${show(-2.5e-12, { digits: 3 }).tex}}`;
    expect(fillSlots(source, (digits) => `<${digits}>`)).toBe(
      '\\hspace{2em}\\sum_{i=1}^{<12>}\\frac{1}{-<2.5>\\times10^{-<12>}}',
    );
  });

  test('a slot stays whole as a script and as its base', () => {
    expect(portable([`${slot(1.5)}^${slot(12)}+x_${slot(10)}`])).toBe('{1.5}^{12}+x_{10}');
  });

  test('a negative operand takes brackets', () => {
    expect(fillSlots(times(exact(2), exact(-3)).tex)).toBe('2\\times \\left(-3\\right)');
    expect(fillSlots(squared(exact(-3)).tex)).toBe('{\\left(-3\\right)}^2');
  });
});

describe('lab rounding', () => {
  test.each([
    [9.7912, 0.0301, 'auto', '(9.79 ± 0.04)'],
    [9.7912, 0.1 + 0.2 - 0.27, 'auto', '(9.79 ± 0.03)'],
    [9.7912, 0.0211, 'auto', '(9.791 ± 0.022)'],
    [9.7912, 0.0211, 'one', '(9.79 ± 0.03)'],
    [9.7912, 0.0411, 'two', '(9.791 ± 0.042)'],
    [9.785, 0.05, 'one', '(9.78 ± 0.05)'],
    [9.775, 0.05, 'one', '(9.78 ± 0.05)'],
    [9.7851, 0.05, 'one', '(9.79 ± 0.05)'],
    [9.8, 0.096, 'one', '(9.8 ± 0.1)'],
    [9.8, 0.096, 'auto', '(9.80 ± 0.10)'],
    [-0.004, 0.5, 'one', '(0.0 ± 0.5)'],
    [-12345, 432, 'auto', '(−1.23 ± 0.05)×10⁴'],
    [3.2529e-5, 4.1e-7, 'auto', '(3.25 ± 0.05)×10⁻⁵'],
  ])('%s ± %s, %s', (value, uncertainty, rule, text) => {
    expect(roundResult(value, uncertainty, rule).text).toBe(text);
  });
});
