import { describe, expect, test } from 'vitest';
import { fitMultiple, fitPolynomial } from '../../../web/api/index.js';
import { exactMultiple, exactPolynomial, exactValue, isFaithful } from '../../oracle.js';
import { isClose } from './contract.js';
import { expectDigits, expectRefusal } from './helpers.js';
import { anyOptions, LINES, Random, range } from './samples.js';

function expectExact(fit, expected, label) {
  const wrong = expected.coefficients.filter((coefficient, k) => !isFaithful(fit.coefficients[k], coefficient));
  expect(
    wrong.map(({ value }) => value),
    `${label}: got ${fit.coefficients}`,
  ).toEqual([]);
  expect(isClose(fit.rss, expected.rss), `${label}: rss`).toBe(true);
  expect(isClose(fit.rSquared, expected.rSquared), `${label}: rSquared`).toBe(true);
}

describe('fitPolynomial', () => {
  const kinds = ['noisy', 'nearly exact', 'exact in whole numbers', 'small whole numbers', 'typed decimals', 'offset'];

  test.each([...kinds, 'sorted timestamps', 'moderate scales', 'a far outlier'])('is exact on %s data', (kind) => {
    for (let seed = 0; seed < 25; seed++) {
      const random = new Random(seed);
      const degree = random.whole(1, 5);
      const n = degree + random.whole(1, 10);
      const { x, y } = LINES[kind](random, n);
      const options = anyOptions(random, n);
      const expected = exactPolynomial(x, y, degree, options);
      if (!expected) {
        expectRefusal(() => fitPolynomial(x, y, degree, options), 'RANK_DEFICIENT');
        continue;
      }
      const fit = fitPolynomial(x, y, degree, options);
      expectExact(fit, expected, `seed ${seed}`);
      expectDigits(fit.predict(x[1]), exactValue(expected.coefficients, x[1]).value, 15, `seed ${seed}`);
    }
  });

  test.each([
    [0, 5],
    [3, 4500],
    [10, 40],
    [20, 30],
  ])('is exact at degree %i on %i points', (degree, n) => {
    const { x, y } = LINES['typed decimals'](new Random(degree), n);
    const whole = x.map((value) => Math.round(value * 10));
    expectExact(fitPolynomial(whole, y, degree), exactPolynomial(whole, y, degree), 'fit');
  });

  test('recovers and evaluates (x − 100002)²', () => {
    const x = range(5, (i) => 100000 + i);
    const fit = fitPolynomial(x, [4, 1, 0, 1, 4], 2);
    expect(fit).toMatchObject({ coefficients: [100002 ** 2, -200004, 1], rss: 0, rSquared: 1 });
    expect([100002, 100002.5].map(fit.predict)).toEqual([0, 0.25]);
    expect(fit.residuals(x, [4, 1, 0, 1, 5])).toEqual([0, 0, 0, 0, 1]);
    expect(String(fit)).toBe('y = x^2 - 200004x + 10000400004');
  });

  test.each([3, 6, 10])('finds a line in timestamps at degree %i', (degree) => {
    const x = range(12, (i) => 1.7e12 + i);
    const fit = fitPolynomial(x, range(12), degree);
    expect(fit.coefficients).toEqual([-1.7e12, 1, ...Array(degree - 1).fill(0)]);
    expect(fit.predict(1.7e12 + 2.5)).toBe(2.5);
  });

  test('heeds a very light row', () => {
    expect(fitPolynomial([1, 2, 3], [1, 2, 0], 2, { weights: [1, 1, 1e-200] }).coefficients).toEqual([-3, 5.5, -1.5]);
    expectDigits(fitPolynomial([1, 2, 3, 4], [1, 2, 3, 0], 2, { weights: [1, 1, 1, 1e-200] }).rss, 16e-200, 14);
  });

  test('predicts and tests as well when x² underflows', () => {
    const scaled = (values, exponent) => values.map((value) => value * 2 ** exponent);
    const [x, y] = [
      [1.1, 2.3, 3.2, 4.7],
      [1, 4, 9, 17],
    ];
    const [plain, tiny] = [fitPolynomial(x, y, 2), fitPolynomial(scaled(x, -535), scaled(y, -100), 2)];
    expectDigits(tiny.predict(2.3 * 2 ** -535) * 2 ** 100, plain.predict(2.3), 15);
    expectDigits(tiny.summary().coefficients[2].t, plain.summary().coefficients[2].t, 14);
  });

  test('takes rows, and skips gaps on request', () => {
    const rows = [
      [0, 1],
      [1, 2],
      [null, 0],
      [2, 5],
    ];
    expect(fitPolynomial(rows, 2, { missing: 'skip' })).toMatchObject({ coefficients: [1, 0, 1], n: 3, skipped: 1 });
  });

  test('needs as many distinct x as coefficients', () => {
    const y = [1, 2, 4, 3];
    expectRefusal(() => fitPolynomial([0.1, 0.3, 0.1, 0.3], y, 2), 'RANK_DEFICIENT', '2 distinct values');
    expectRefusal(() => fitPolynomial([1, 2, 3, 4], y, 3, { weights: [1, 1, 0, 1] }), 'RANK_DEFICIENT');
    expectRefusal(() => fitPolynomial([0, 2, 0, 2], y, 2, { throughOrigin: true }), 'RANK_DEFICIENT');
    expect(fitPolynomial([1, 2], [2, 6], 2, { throughOrigin: true }).coefficients).toEqual([0, 1, 1]);
    expectRefusal(() => fitPolynomial([1], [1], 2), 'TOO_FEW_POINTS');
  });

  test('refuses what is past its limits', () => {
    for (const degree of [-1, 1.5, 21, '2', undefined]) {
      expectRefusal(() => fitPolynomial([1, 2, 3], [1, 2, 4], degree), 'BAD_ARGUMENT', 'The degree');
    }
    expectRefusal(() => fitPolynomial([1e-200, 2e-200, 3e-200], [1, 2, 4], 2), 'OUT_OF_RANGE');
    const wide = range(100, (i) => 1.1 * 10 ** (6 * i - 300));
    expectRefusal(() => fitPolynomial(wide, range(100), 20), 'TOO_LARGE', 'orders of magnitude');
  });
});

describe('fitMultiple', () => {
  test('is exact on columns of mixed scales and offsets', () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(seed);
      const n = seed === 0 ? 2500 : random.whole(8, 30);
      const column = (scale, offset) => range(n, () => scale * (offset + random.real()));
      const x = range(random.whole(1, 5), () => column(random.scaled(40), random.pick([0, 1e6])));
      const y = column(1, 5);
      const options = { throughOrigin: seed % 3 === 0, weights: seed % 2 ? column(1, 2) : undefined };
      expectExact(fitMultiple(x, y, options), exactMultiple(x, y, options), `seed ${seed}`);
    }
  });

  const a = [0.1, 0.7, 0.2, 1.3, 0.9, 2.1];
  const b = [3.3, 1.2, 4.4, 0.6, 2.9, 1.8];
  const y = [1, 4, 2, 8, 5, 7];

  test.each([
    ['a copy', a],
    ['a constant', a.map(() => 0.3)],
    ['zeros', a.map(() => 0)],
    ['a rounded sum', a.map((value, i) => value + b[i])],
    ['another unit', a.map((value) => value * 1.8 + 32)],
  ])('names a column that is %s', (_, column) => {
    expectRefusal(() => fitMultiple([a, b, column], y), 'RANK_DEFICIENT', 'Column x[2]');
  });

  test('fits columns that are close but not collinear', () => {
    const x = [a, a.map((value, i) => value + 1e-9 * b[i]), range(6, (i) => 1e15 + i * i)];
    expectExact(fitMultiple(x, y), exactMultiple(x, y), 'fit');
  });

  test('refuses fewer rows than coefficients', () => {
    expectRefusal(() => fitMultiple([a.slice(0, 2), b.slice(0, 2)], [1, 2]), 'RANK_DEFICIENT', 'too few rows');
  });

  test('predicts from a row, and gives residuals of columns', () => {
    const fit = fitMultiple(
      [
        [0, 1, 0, 1],
        [0, 0, 1, 1],
      ],
      [5, 7, 4, 6],
    );
    expect(String(fit)).toBe('y = 5 + 2x1 - x2');
    expect(fit.predict([10, '3'])).toBe(22);
    expect(fit.residuals([[1], [1]], [8])).toEqual([2]);
    expectRefusal(() => fit.predict([1]), 'BAD_ARGUMENT', 'must be 2');
  });

  test('names the faulty column', () => {
    expectRefusal(() => fitMultiple([a, b.with(4, null)], y), 'MISSING_VALUE', 'x[1][4]', 4);
    expectRefusal(() => fitMultiple([a, b.slice(1)], y), 'LENGTH_MISMATCH', 'x[1] has 5');
    expectRefusal(() => fitMultiple(a, y), 'BAD_ARGUMENT', 'an array');
    expectRefusal(() => fitMultiple([], y), 'BAD_ARGUMENT', '1 to 100');
    expectRefusal(() => fitMultiple(Array(101).fill(a), y), 'BAD_ARGUMENT', '1 to 100');
  });
});
