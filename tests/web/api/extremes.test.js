import { expect, test } from 'vitest';
import { fitCurve, fitLine, fitPolynomial, LineAccumulator, propagate } from '../../../web/api/index.js';
import { powerOfTwo } from '../../oracle.js';
import { expectDigits, expectRefusal } from './helpers.js';
import { Random, range } from './samples.js';

const FITTERS = { line: fitLine, polynomial: (x, y, options) => fitPolynomial(x, y, 1, options) };

// By hand: SSR = 9/2 and S = 1/6, on one degree of freedom.
test.each(Object.entries(FITTERS))('F of a %s is 27 at the ends of the doubles', (_, fitter) => {
  for (const [x, y] of [
    [1.7e308, 1],
    [1, 4e307],
    [1, 1e-170],
    [1e-300, 1e-300],
  ]) {
    const { f, coefficients } = fitter([-x, 0, x], [y, 2 * y, 4 * y]).summary();
    expectDigits(f, 27, 13);
    expectDigits(coefficients[0].standardError, y / Math.sqrt(18), 13);
  }
});

test.each(Object.entries(FITTERS))("a %s's summary follows a change of units, however large", (_, fitter) => {
  const random = new Random(1);
  const scaled = (values, by) => values.map((value) => value * powerOfTwo(by));
  const size = () => random.pick([-1000, -600, 0, 600, 1020]);
  for (let trial = 0; trial < 400; trial++) {
    const [x, y, weights] = range(3, () => range(12, () => 1 + 6 * random.real() ** 2));
    const [across, up, heavier] = [size(), size(), size()];
    if (Math.abs(up - across) > 1000) continue;
    const plain = fitter(x, y, { weights }).summary();
    const far = fitter(scaled(x, across), scaled(y, up), { weights: scaled(weights, heavier) }).summary();
    const what = `${across} ${up} ${heavier}`;
    for (const name of ['f', 'adjustedRSquared']) expectDigits(far[name], plain[name], 10, what);
    for (const [term, by] of [up, up - across].entries()) {
      const [own, { standardError, p }] = [far.coefficients[term], plain.coefficients[term]];
      expectDigits(own.standardError, standardError * powerOfTwo(by), 10, what);
      expectDigits(own.p, p, 10, what);
    }
  }
});

const GROWTH = [10, 15, 22.5, 33.75];

test.each([
  ['years', [2020, 2021, 2022, 2023], 2024],
  ['years, falling', [2023, 2022, 2021, 2020], 2019],
  ['days', ['2024-02-27', '2024-02-28', '2024-02-29', '2024-03-01'], '2024-03-02'],
])('growth by half on %s goes on to 50.625, above the axis or below', (_, x, next) => {
  for (const sign of [1, -1]) {
    const fit = fitCurve(
      x,
      GROWTH.map((y) => sign * y),
      'exponential',
    );
    expectDigits(fit.predict(next), sign * 50.625, 13);
    expectDigits(fit.solve(sign * 50.625).x, Number(typeof next === 'string' ? new Date(next) : next), 13);
  }
});

test('an a that no double holds is not propagated, while b is', () => {
  const growth = fitCurve([2020, 2021, 2022, 2023], GROWTH, 'exponential');
  const decay = fitCurve([2020, 2021, 2022], [9, 4.1, 2], 'exponential');
  for (const fit of [growth, decay]) expectRefusal(() => propagate('a', {}, { fit }), 'OUT_OF_RANGE', 'x - 2020');
  expectDigits(propagate('exp(b)', {}, { fit: growth }).value, 1.5, 13);
});

test.each(['exponential', 'power'])('all-negative y have the mirror image of the %s fit', (kind) => {
  const [x, y] = [
    [1, 2, 3, 5],
    [2.1, 3.9, 8.4, 30],
  ];
  const [above, below] = [y, y.map((value) => -value)].map((side) => fitCurve(x, side, kind, { sigma: 0.2 }));
  const { low, high } = above.interval(4, { kind: 'prediction' });
  expect([below.a, below.b, below.interval(4, { kind: 'prediction' })]).toEqual([
    -above.a,
    above.b,
    { low: -high, high: -low },
  ]);
  expect(below.residuals([1], [-2.1])).toEqual([-above.residuals([1], [2.1])[0]]);
  const [one, other] = [above, below].map((fit) => propagate('a*b', {}, { fit }));
  expect([other.value, other.u]).toEqual([-one.value, one.u]);
});

test('with mixed signs, the first y that is not positive is at fault', () => {
  for (const [y, index] of [
    [[-1, -2, 3], 0],
    [[1, -2, -3], 1],
    [[-1, 0, -3], 0],
  ]) {
    expectRefusal(() => fitCurve([1, 2, 3], y, 'exponential'), 'OUT_OF_DOMAIN', 'must be positive', index);
  }
  expect(() => fitCurve([1, 2, -3], [-1, -2, -3], 'power')).toThrow('x[2] is -3');
  expect(() => fitCurve([1, 2, 3], [-1, -2, 'x'], 'power')).toThrow('y[2] is "x"');
});

test('an accessor may use the accumulator that it is filling', () => {
  const rows = [
    [5, 4],
    [6, 4.5],
  ];
  for (const use of [(sums) => sums.fit(), (sums) => sums.toJSON(), (sums) => sums.merge(new LineAccumulator())]) {
    const sums = new LineAccumulator().add(3, 2.5).add(4, 3);
    sums.addAll(rows, { weights: () => use(sums) && 1 });
    expect(sums.fit()).toMatchObject({ n: 4, slope: 0.7, intercept: 0.35 });
  }
});
