import { expect, test } from 'vitest';
import { fitCurve, fitLine, fitPolynomial, LineAccumulator } from '../../../web/api/index.js';
import { exact, exactLine, exactValue } from '../../oracle.js';
import { expectRefusal } from './helpers.js';
import { onLine, Random, range } from './samples.js';

const random = new Random(20);
// Two full batches and an odd one.
const { x, y } = onLine(
  random,
  range(4099, () => 2 + random.real()),
  0.1,
  3,
  20,
);
const FITS = {
  line: fitLine(x, y),
  stream: new LineAccumulator().addAll(x, y).fit(),
  cubic: fitPolynomial(x, y, 3),
  reciprocal: fitCurve(x, y, 'reciprocal'),
  power: fitCurve(x, y, 'power'),
};

test('a line predicts, and leaves residuals, to the last digit of its exact coefficients', () => {
  const { slope, intercept } = exactLine(x, y);
  const residuals = FITS.stream.residuals(x, y);
  for (const row of [0, 1, 2047, 2048, 4097, 4098]) {
    const fitted = exactValue([intercept, slope], x[row]);
    expect([FITS.line.predict(x[row]), FITS.stream.predict(x[row])]).toEqual([fitted.value, fitted.value]);
    expect(residuals[row]).toBe(exact(y[row]).minus(fitted).value);
  }
});

test('a line predicts at its root, at the ends of the doubles, and from text', () => {
  const fit = fitLine([0, 1, 2], [-3, 0, 3]);
  expect([1, 1 + 2 ** -52, 5e307, 1e308, 5e-324, '2'].map(fit.predict)).toEqual([
    0,
    3 * 2 ** -52,
    3 * 5e307,
    Infinity,
    -3,
    3,
  ]);
  expectRefusal(() => fit.predict(Number.NaN), 'MISSING_VALUE');
  expectRefusal(() => fit.predict(Infinity), 'NOT_A_NUMBER');
});

test.each(Object.entries(FITS))('%s: every form of input gives the same values', (_, fit) => {
  const residuals = fit.residuals(x, y);
  expect(residuals).toEqual(x.map((value, row) => fit.residuals([value], [y[row]])[0]));
  expect(fit.residuals(Float64Array.from(x), y.map(String))).toEqual(residuals);
  expect(fit.residuals(x.map((value, row) => [value, y[row]]))).toEqual(residuals);
  expect(fit.residuals([], [])).toEqual([]);
  const points = fit.sample({ from: 1, to: 3, count: 2051 });
  expect(points.map((point) => point.y)).toEqual(points.map((point) => fit.predict(point.x)));
});

test.each(Object.entries(FITS))('%s: a bad value is named wherever it is', (_, fit) => {
  for (const row of [0, 2049, 4098]) {
    const spoilt = (values, bad) => values.map((value, at) => (at === row ? bad : value));
    expectRefusal(() => fit.residuals(spoilt(x, Infinity), y), 'NOT_A_NUMBER', `x[${row}]`, row);
    expectRefusal(() => fit.residuals(x, spoilt(y, -Infinity)), 'NOT_A_NUMBER', `y[${row}]`, row);
    expectRefusal(() => fit.residuals(x, spoilt(y, null)), 'MISSING_VALUE', `y[${row}]`, row);
  }
});
