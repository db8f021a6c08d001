// What a chart takes from a fit: its equation, its points and band, and dates as x.

import { describe, expect, test, vi } from 'vitest';
import {
  deriveLine,
  fitCurve,
  fitLine,
  fitModel,
  fitMultiple,
  fitPolynomial,
  LineAccumulator,
} from '../../../web/api/index.js';
import { expectDigits, expectRefusal } from './helpers.js';
import { Random, range } from './samples.js';

const UNITS = { days: 86_400_000, hours: 3_600_000, minutes: 60_000, seconds: 1000 };

/** Works an equation out as JavaScript, knowing nothing of how it was written. */
function workedOut(text, x) {
  const [, right, note = ''] = /^y = (.*?)(?:, where (.*))?$/.exec(text);
  const [, units, start] = /^t is (\w+) since (.*)/.exec(note) ?? [];
  const values = start ? `t = ${(x - Date.parse(start)) / UNITS[units]}` : note || '_';
  const code = right
    .replace(/ln x/, 'ln(x)')
    .replace(/e\^\(/, 'exp(')
    .replace(/(\d) ?(?=[xt(]|exp|ln)/g, '$1*')
    .replace(/^-/, '0 - ')
    .replaceAll('^', '**');
  return new Function('x', 'x1', 'x2', 'exp', 'ln', `const ${values === '_' ? '_ = 0' : values}; return ${code}`)(
    x,
    x[0],
    x[1],
    Math.exp,
    Math.log,
  );
}

const FITTERS = {
  line: fitLine,
  ...Object.fromEntries([2, 3, 6, 9].map((degree) => [`degree ${degree}`, (x, y) => fitPolynomial(x, y, degree)])),
  ...Object.fromEntries(
    ['exponential', 'power', 'logarithmic', 'reciprocal'].map((kind) => [kind, (x, y) => fitCurve(x, y, kind)]),
  ),
  formula: (x, y) => fitModel(x, y, 'a*x + b'),
  'typed parabola': (x, y) => fitModel(x, y, 'a*x^2 + b*x + c'),
};
const PLACES = {
  'small x': (i) => 0.5 + i / 3,
  years: (i) => 2010 + i,
  timestamps: (i) => 1.7e12 + 977 * i,
  dates: (i) => new Date(Date.UTC(2024, 0, 5 + 7 * i)),
  'times of day': (i) => `2024-03-01T08:${10 + 4 * i}:30+08:00`,
};

describe.each(Object.entries(PLACES))('on %s', (_, place) => {
  test.each(Object.entries(FITTERS))('the equation of a %s gives the fit', (name, fitter) => {
    const random = new Random(name.length);
    const x = range(12, place);
    for (const digits of [undefined, 2, 3, 5, 8]) {
      const y = range(12, (i) => 10 * 1.4 ** i * (1 + random.real() / 10));
      const fit = fitter(x, y);
      const fitted = x.map(fit.predict);
      const allowed = 1.5 * Math.max(...fitted.map(Math.abs)) * 10 ** (1 - (digits ?? 10));
      const text = fit.toString({ digits });
      for (const [i, at] of x.entries()) {
        const number = typeof at === 'string' ? Date.parse(at) : Number(at);
        expect(Math.abs(workedOut(text, number) - fitted[i]), text).toBeLessThan(allowed);
      }
    }
  });
});

test('the equation of several predictors gives the fit on years too', () => {
  const x = [range(8, (i) => 2015 + i), range(8, (i) => (i * i) % 7)];
  const fit = fitMultiple(x, [3.1, 9.7, 18.2, 22.9, 30.4, 39.9, 43.3, 50.1]);
  expectDigits(workedOut(fit.toString({ digits: 3 }), [2022, 0]), fit.predict([2022, 0]), 2);
});

test.each([
  [fitLine([88, 76, 73, 66, 63], [78, 65, 71, 64, 61]), 3, 'y = 0.625x + 22.1'],
  [fitLine([2020, 2021, 2022], [1, 2.2345, 3.469]), 3, 'y = 1.23(x - 2021) + 2.23'],
  [fitLine([2020, 2021, 2022], [1, 2.2345, 3.469]), undefined, 'y = 1.2345x - 2492.69'],
  [fitCurve([2020, 2021, 2022], [10, 15, 22.5], 'exponential'), 4, 'y = 15 e^(0.4055(x - 2021))'],
  [fitLine(['2024-01-01', '2024-01-11'], [3, 8]), undefined, 'y = 0.5t + 3, where t is days since 2024-01-01'],
])('equation %#', (fit, digits, text) => {
  expect(fit.toString({ digits })).toBe(text);
});

test.each([
  ['UTC', '2024-01-01T08:00Z'],
  ['Asia/Shanghai', '2024-01-01T16:00+08:00'],
  ['America/St_Johns', '2024-01-01T04:30-03:30'],
])('in %s a time of day is on the local clock', (zone, start) => {
  vi.stubEnv('TZ', zone);
  const text = String(fitLine(['2024-01-01T08:00Z', '2024-01-01T12:00Z'], [3, 1]));
  vi.unstubAllEnvs();
  expect(text).toBe(`y = -0.5t + 3, where t is hours since ${start}`);
});

test('digits that are no whole number from 1 to 17 are refused', () => {
  for (const digits of [0, 18, 2.5, '3'])
    expectRefusal(() => fitLine([0, 1], [0, 1]).toString({ digits }), 'BAD_ARGUMENT');
});

describe('ISO dates', () => {
  test('count as the Date that they name', () => {
    const x = ['2024-02', '2024-02-29', ' 2024-03-01T08:00', '2024-03-02 08:00:01.25Z', '2024-03-03T00:00-05:00', ''];
    const y = [1, 2, 4, 3, 7, 9];
    const [texts, dates] = [x, x.map((text) => new Date(text.trim().replace(' ', 'T')))];
    expect(fitLine(texts, y, { missing: 'skip' })).toEqual(fitLine(dates, y, { missing: 'skip' }));
    expect(String(deriveLine(['1970-01-01', '1970-01-02'], [0, 1]).slope)).toBe('1/86400000');
  });

  test.each(['2023-02-29', '2024-13-01', '2024-04-31', '2024-1-5', '03/04/2024', '2024-01-01T25:00'])(
    '%s is none',
    (text) => {
      expectRefusal(() => fitLine(['2020-01-01', text], [1, 2]), 'NOT_A_NUMBER', text, 1);
    },
  );
});

describe('sample', () => {
  const fit = fitLine([6, 3, 4, 5, 100], [4.5, 2.5, 3, 4, 1], { weights: [1, 1, 1, 1, 0] });

  // s² = 1/40 and Sxx = 5, and Student's t on 2 degrees of freedom is 0.9/√0.095 at 90%.
  test('gives the line with its band, by default across the rows that were used', () => {
    const points = fit.sample({ from: 3, to: 7, count: 5, kind: 'prediction', level: 0.9 });
    expect(points.map(({ x }) => x)).toEqual([3, 4, 5, 6, 7]);
    for (const { x, y, low, high } of points) {
      const reach = (0.9 / Math.sqrt(0.095)) * Math.sqrt((1 + 1 / 4 + (x - 4.5) ** 2 / 5) / 40);
      for (const [value, side] of [
        [low, -1],
        [y, 0],
        [high, 1],
      ])
        expectDigits(value, 0.35 + 0.7 * x + side * reach, 12);
    }
    const all = fit.sample();
    expect([all.length, all[0], all[100].x]).toEqual([101, { x: 3, y: 2.45, ...fit.interval(3) }, 6]);
  });

  test.each(Object.entries(FITTERS))('of a %s spans x as measured', (_, fitter) => {
    const x = range(3000, (i) => 2 + ((i * 7) % 3000) / 8);
    const ends = fitter(
      x,
      x.map((value) => 3 + value + Math.sin(value)),
    ).sample({ count: 2 });
    expect(ends.map((point) => point.x)).toEqual([2, 376.875]);
  });

  test('has null where there is no value or no band', () => {
    const points = fitCurve([-1, 1], [-2, 2], 'reciprocal').sample({ count: 3 });
    expect(points).toEqual([-2, null, 2].map((y, at) => ({ x: at - 1, y, low: null, high: null })));
    expect(
      fitCurve([1, Math.E], [1, 2], 'power')
        .line.sample({ count: 2 })
        .map(({ x }) => x),
    ).toEqual([0, 1]);
  });

  test('refuses what it cannot do', () => {
    const streamed = new LineAccumulator().add(0, 0).add(1, 2).fit();
    expect(streamed.sample({ from: 0, to: 4, count: 2 })[1].y).toBe(8);
    expect(() => streamed.sample()).toThrow('give from and to');
    for (const options of [{ count: 1 }, { count: 1e9 }, { kind: 'band' }, { form: 1 }])
      expectRefusal(() => fit.sample(options), 'BAD_ARGUMENT');
    expectRefusal(
      () =>
        fitMultiple(
          [
            [0, 1, 0],
            [0, 0, 1],
          ],
          [1, 2, 3],
        ).sample(),
      'BAD_ARGUMENT',
    );
  });
});
