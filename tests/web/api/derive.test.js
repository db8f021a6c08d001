import { expect, test } from 'vitest';
import { deriveLine } from '../../../web/api/index.js';
import { exact, exactLine } from '../../oracle.js';
import { expectRefusal } from './helpers.js';
import { Random, range } from './samples.js';

const asText = (value) => JSON.parse(JSON.stringify(value));

test('works the first textbook example', () => {
  const derivation = deriveLine(['3', '4', '5', '6'], ['2.5', '3', '4', '4.5']);
  expect(derivation.slope).toMatchObject({ numerator: 7n, denominator: 10n, value: 0.7 });
  expect(asText(derivation)).toMatchObject({
    ...{ n: 4, sumX: '18', sumY: '14', sumXX: '86', sumXY: '133/2', intercept: '7/20', rss: '1/20' },
    ...{ sumResiduals: '0', sumXResiduals: '0' },
    normalEquations: [
      { intercept: '4', slope: '18', equals: '14' },
      { intercept: '18', slope: '86', equals: '133/2' },
    ],
    rows: ['1/20', '-3/20', '3/20', '-1/20'].map((residual) => ({ residual })),
  });
});

test('works the other two', () => {
  const second = deriveLine(
    range(10, (i) => 100 + 10 * i),
    [45, 51, 54, 61, 66, 70, 74, 78, 85, 89],
  );
  expect(asText(second)).toMatchObject({ slope: '797/1650', intercept: '-452/165', sumResiduals: '0' });
  const third = deriveLine([88, 76, 73, 66, 63], [78, 65, 71, 64, 61]);
  expect(third.slope.value.toPrecision(6)).toBe('0.624869');
  expect(third.intercept.value.toPrecision(6)).toBe('22.0596');
});

function exactRow({ meanX, meanY, intercept, slope }, x, y, w) {
  const [dx, dy] = [x.minus(meanX), y.minus(meanY)];
  const fitted = intercept.plus(slope.times(x));
  const residual = y.minus(fitted);
  const product = (a, b) => w.times(a).times(b);
  const raw = { x, y, w, xx: product(x, x), xy: product(x, y), yy: product(y, y) };
  const centred = { dx, dy, dxx: product(dx, dx), dxy: product(dx, dy), dyy: product(dy, dy) };
  return { ...raw, ...centred, fitted, residual, squared: product(residual, residual) };
}

function expectFractions(actual, expected) {
  const both = (from) => Object.keys(expected).map((name) => [name, String(from[name]), from[name].value]);
  expect(both(actual)).toEqual(both(expected));
}

test('every quantity equals the oracle', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = new Random(seed);
    const n = random.whole(2, 8);
    const decimals = (low) => range(n, () => `${random.whole(low, 99)}.${random.whole(1, 999)}e${random.whole(-6, 6)}`);
    const [x, y] = [decimals(-99), decimals(-99)];
    const options = { throughOrigin: seed % 3 === 0, weights: seed % 2 ? decimals(0) : undefined };
    const derivation = deriveLine(x, y, options);
    const expected = exactLine(x, y, options);
    const sumResiduals = expected.sumY
      .minus(expected.slope.times(expected.sumX))
      .minus(expected.intercept.times(expected.sumW));
    expectFractions(derivation, { ...expected, sumResiduals, sumXResiduals: exact(0) });
    expectFractions(derivation.rows[1], exactRow(expected, exact(x[1]), exact(y[1]), exact(options.weights?.[1] ?? 1)));
    expect(derivation.normalEquations).toHaveLength(options.throughOrigin ? 1 : 2);
  }
});

test('a number counts as its shortest decimal, and text keeps digits that a double would lose', () => {
  expect(asText(deriveLine([0.1, 0.2, 0.3], [1000.1, 1000.2, 1000.3]))).toMatchObject({ slope: '1', rss: '0' });
  expect(
    String(
      deriveLine([
        [0, 0],
        [1e-7, 1e21],
      ]).slope,
    ),
  ).toBe(`${10n ** 28n}`);
  expect(String(deriveLine(['1', ' 1.00000000000000000001 '], [0n, 1n]).slope)).toBe(`${10n ** 20n}`);
});

test('constant y has no R²', () => {
  expect(deriveLine([1, 2], [5, 5]).rSquared).toBeNull();
});

test('leaves out gaps on request, and rows of zero weight', () => {
  const derivation = deriveLine([0, 1, '', 5], [0, 2, 9, 9], { missing: 'skip', weights: [1, 1, 1, '0.0'] });
  expect(asText(derivation)).toMatchObject({ slope: '2', n: 2, skipped: 1, rows: [{ x: '0' }, { x: '1' }] });
});

test("refuses what fitLine does, with the caller's row", () => {
  expectRefusal(() => deriveLine([], []), 'TOO_FEW_POINTS');
  expectRefusal(() => deriveLine(['0.1', '0.10'], [1, 2]), 'CONSTANT_X', '0.1');
  expectRefusal(() => deriveLine([1, 2], [1, '']), 'MISSING_VALUE', 'y[1]', 1);
  expectRefusal(() => deriveLine([1, '1 2'], [1, 2]), 'NOT_A_NUMBER', '"1 2"', 1);
  expectRefusal(() => deriveLine([1, 1 / 0], [1, 2]), 'NOT_A_NUMBER', 'Infinity', 1);
  expectRefusal(() => deriveLine([1, 2, 3], [1, 2, 3], { weights: [0, 1, -1] }), 'BAD_WEIGHT', 'weights[2]', 2);
});

test('takes 10,000 points and no more', () => {
  const x = range(10_000);
  expect(
    String(
      deriveLine(
        x,
        x.map((i) => (3 * i) / 10),
      ).slope,
    ),
  ).toBe('3/10');
  expectRefusal(() => deriveLine([...x, 1], [...x, 1]), 'TOO_LARGE', '10001');
});

test('takes every double, but no absurd digits or exponents', () => {
  expect(deriveLine([5e-324, Number.MAX_VALUE], [5e-324, Number.MAX_VALUE]).slope.value).toBe(1);
  for (const absurd of ['1e401', '1e-999999999999', '7'.repeat(401), `0.${'3'.repeat(1e5)}`]) {
    expectRefusal(() => deriveLine([1, absurd], [1, 2]), 'TOO_LARGE', 'x[1]', 1);
  }
  const wide = range(5000, (i) => (i % 2 ? `${i}e300` : `${i}e-300`));
  expectRefusal(() => deriveLine(wide, wide), 'TOO_LARGE', 'too many digits');
});
