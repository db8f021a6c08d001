import { describe, expect, test } from 'vitest';
import { fitCurve, fitLine, fitMultiple, fitPolynomial, ready } from '../../../web/api/index.js';
import { expectRefusal } from './helpers.js';
import { LINES, Random, range } from './samples.js';

const x = [3, 4, 5, 6];
const y = [2.5, 3, 4, 4.5];
const pairs = x.map((value, i) => [value, y[i]]);

test('ready is optional and may be repeated', async () => {
  await Promise.all([ready(), ready()]);
  expect(fitLine(x, y).slope).toBe(0.7);
});

describe('input forms', () => {
  test.each([
    ['arrays', [x, y]],
    ['typed arrays', [Int16Array.from(x), Float32Array.from(y)]],
    ['a view into a buffer', [Float64Array.of(9, ...x, 9).subarray(1, 5), y]],
    ['bigints', [BigInt64Array.from(x, BigInt), y]],
    ['strings', [[' 3', '+4.', '.5e1', '6\t'], y.map(String)]],
    ['dates', [x.map((value) => new Date(value)), y]],
    ['pairs', [pairs]],
    ['typed pairs', [pairs.map((pair) => Float64Array.from(pair))]],
    ['objects', [pairs.map(([a, b]) => ({ x: a, y: b }))]],
    ['keys and accessors', [pairs.map(([speed, d]) => ({ speed, d })), { x: 'speed', y: (row) => row.d }]],
    ['an accessor of the index', [pairs, { x: (_, index) => index + 3 }]],
    ['chosen columns', [pairs.map(([a, b]) => [b, 'note', a]), { x: 2, y: 0 }]],
  ])('%s', (_, data) => {
    expect(fitLine(...data)).toMatchObject({ slope: 0.7, intercept: 0.35, n: 4, skipped: 0 });
  });

  test('every form gives the same fit over several chunks', () => {
    const data = LINES.noisy(new Random(1), 5001);
    const weights = range(5001, (i) => i % 4);
    const objects = weights.map((w, i) => ({ x: data.x[i], y: String(data.y[i]), w }));
    const expected = fitLine(data.x, data.y, { weights });
    const typed = [data.x, data.y, weights].map((values) => Float64Array.from(values));
    expect(expected.n).toBe(3750);
    expect(fitLine(typed[0], typed[1], { weights: typed[2] })).toEqual(expected);
    expect(
      fitLine(
        objects.map(Object.values).map((row) => row.slice(0, 2)),
        { weights },
      ),
    ).toEqual(expected);
    expect(fitLine(objects, { weights: 'w' })).toEqual(expected);
    expect(fitLine(objects, { weights: (row) => row.w })).toEqual(expected);
  });
});

describe('bad values', () => {
  test.each([null, undefined, Number.NaN, '', '  ', new Date(Number.NaN)])('%s is missing, never zero', (gap) => {
    expectRefusal(() => fitLine(x, y.with(2, gap)), 'MISSING_VALUE', 'y[2]', 2);
    expectRefusal(() => fitLine(pairs.with(0, [gap, 1])), 'MISSING_VALUE', 'x[0]', 0);
    expect(fitLine([...x, gap], [...y, 1], { missing: 'skip' })).toMatchObject({ slope: 0.7, n: 4, skipped: 1 });
    expect(fitLine([...x, 9], [...y, 1], { missing: 'skip', weights: [1, 1, 1, 1, gap] }).slope).toBe(0.7);
  });

  const nonNumbers = [1 / 0, -1 / 0, 'NaN', '0x10', '1,5', '1e999', true, [], [1], {}, Symbol('s'), () => 1];

  test.each(nonNumbers.map((value) => [value]))('%s is no number, even when skipping', (value) => {
    expectRefusal(() => fitLine(x.with(1, value), y, { missing: 'skip' }), 'NOT_A_NUMBER', 'x[1]', 1);
    expectRefusal(() => fitLine(pairs.with(3, [6, value])), 'NOT_A_NUMBER', 'y[3]', 3);
    expectRefusal(() => fitLine(x, y, { weights: [1, 1, value, 1] }), 'BAD_WEIGHT', 'weights[2]', 2);
  });

  test('the first faulty row is named, in any chunk', () => {
    const long = Float64Array.from(range(7000));
    expectRefusal(() => fitLine(long.with(6999, 1 / 0), long.with(4097, Number.NaN)), 'MISSING_VALUE', 'y[4097]', 4097);
  });

  test('whole chunks may be skipped', () => {
    const sparse = Object.assign(Array(7000), { 2500: 1, 6999: 4500 });
    expect(fitLine(range(7000), sparse, { missing: 'skip' })).toMatchObject({ slope: 1, n: 2, skipped: 6998 });
  });

  test('a row that is absent is missing, and one that is no pair is refused', () => {
    expect(fitLine([null, ...pairs, [7]], { missing: 'skip' })).toMatchObject({ slope: 0.7, skipped: 2 });
    expectRefusal(() => fitLine([...pairs, '78']), 'NOT_A_NUMBER', 'x[4]', 4);
  });
});

test.each([
  ['no arguments', [], 'BAD_ARGUMENT', 'must be an array'],
  ['x alone', [x], 'BAD_ARGUMENT', 'a pair or an object'],
  ['text for columns', ['345', '567'], 'BAD_ARGUMENT', '"345"'],
  ['rows of three', [[[1, 2, 3]]], 'BAD_ARGUMENT', 'choose columns'],
  ['a misspelt option', [x, y, { weight: x }], 'BAD_ARGUMENT', '"weight"'],
  ['options that are no object', [x, y, true], 'BAD_ARGUMENT', 'an object'],
  ['an unknown policy', [x, y, { missing: 'drop' }], 'BAD_ARGUMENT', '"drop"'],
  ['a flag that is no boolean', [x, y, { throughOrigin: 'false' }], 'BAD_ARGUMENT', '"false"'],
  ['weights that are no array', [x, y, { weights: 2 }], 'BAD_ARGUMENT', 'weights'],
  ['too few weights', [x, y, { weights: [1] }], 'LENGTH_MISMATCH', 'weights has 1'],
  ['no rows', [[], []], 'TOO_FEW_POINTS', 'has 0'],
  ['one row with weight', [x, y, { weights: [0, 0, 1, 0] }], 'TOO_FEW_POINTS', 'has 1'],
  ['only zeros through the origin', [[0, 0], [1, 2], { throughOrigin: true }], 'CONSTANT_X', 'Every x is 0'],
  [
    'a slope that overflows',
    [
      [0, 1e-300],
      [0, 1e300],
    ],
    'OUT_OF_RANGE',
    'rescale',
  ],
])('refuses %s', (_, data, code, message) => {
  expectRefusal(() => fitLine(...data), code, message);
});

describe('accessors', () => {
  test('their exceptions pass through, and leave the engine sound', () => {
    const failure = new RangeError('mine');
    const failing = () => {
      throw failure;
    };
    for (let trial = 0; trial < 100; trial++) {
      expect(() => fitLine(pairs, { y: failing })).toThrow(failure);
      expect(() => fitPolynomial(pairs, 2, { weights: failing })).toThrow(failure);
    }
    expect(fitLine(pairs).slope).toBe(0.7);
  });

  test('may themselves fit, fail to, or grow the memory', () => {
    const wide = range(60, (column) => range(80, (row) => Math.sin(row * row + column * row)));
    const inner = ([, value], index) => {
      expect(() => fitLine([1, 1], [1, 2])).toThrow('Every x');
      if (index === 2) fitMultiple(wide, range(80));
      return fitLine([0, 1], [0, value]).predict(1);
    };
    expect(fitLine(pairs, { y: inner })).toEqual(fitLine(pairs));
    expect(fitCurve(pairs, 'power', { y: inner })).toEqual(fitCurve(pairs, 'power'));
    expect(fitPolynomial(pairs, 2, { y: inner })).toEqual(fitPolynomial(pairs, 2));
  });

  test('are refused when nested too deeply for the stack', () => {
    const nested = (depth) => (depth ? fitLine([[0, 0], [1]], { y: ([at]) => at && nested(depth - 1) }).slope : 1);
    expect(nested(4)).toBe(1);
    expectRefusal(() => nested(14), 'TOO_LARGE', 'nested');
    expect(fitLine(pairs).summary().df).toBe(2);
  });
});

describe('a fit', () => {
  test('is a frozen value that survives JSON and forgets its input', () => {
    const input = [...y];
    const fit = fitLine(x, input);
    input.fill(0);
    expect(Object.isFrozen(fit)).toBe(true);
    expect(JSON.parse(JSON.stringify(fit))).toEqual({ ...fit });
    expect(fit).toMatchObject({ meanX: 4.5, meanY: 3.5, sxx: 5, sxy: 3.5, syy: 2.5, rss: 0.05, rSquared: 0.98 });
    expect(fit.residuals(x, y)).toEqual([0.05, -0.15, 0.15, -0.05]);
  });

  test('answers for itself while others are in use', () => {
    const fits = [fitLine(x, y), fitPolynomial([0, 1, 2], [0, 1, 4], 2), fitCurve([1, 2], [10, 5], 'reciprocal')];
    expect([...fits, ...fits].map(({ predict }) => predict(10))).toEqual([7.35, 100, 1, 7.35, 100, 1]);
  });

  test('gives residuals of many rows, with null for those it would skip', () => {
    const fit = fitLine([0, 1], [0, 2], { missing: 'skip' });
    expect(
      fit.residuals(
        range(12000),
        range(12000, (i) => 3 * i),
      ),
    ).toEqual(range(12000));
    expect(
      fit.residuals([
        [1, 3],
        [2, null],
      ]),
    ).toEqual([1, null]);
    expectRefusal(() => fitLine(x, y).residuals([1, 2], [3, null]), 'MISSING_VALUE', 'y[1]', 1);
    expectRefusal(() => fit.predict('abc'), 'NOT_A_NUMBER', '"abc"');
    expectRefusal(() => fit.predict(null), 'MISSING_VALUE');
  });

  test.each([
    [0.35, 1.05, 'y = 0.7x + 0.35'],
    [-2, -3, 'y = -x - 2'],
    [0, 0.00003, 'y = 0.00003x'],
    [1, 1, 'y = 1'],
    [0, 0, 'y = 0'],
  ])('through (0, %f) and (1, %f) prints as %s', (first, second, text) => {
    expect(String(fitLine([0, 1], [first, second]))).toBe(text);
  });
});
