// The statistics of the further steps, against values worked out here in other ways.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { correlationOf, drawSamples, rivalsOf } from '../../../web/bridge/further.js';
import { descentOf } from '../../../web/lesson/steps/descent.js';
import { pointsOf } from '../../../web/lesson/steps/further.js';
import { STEPS } from '../../../web/lesson/steps/index.js';
import { samplesOf } from '../../../web/lesson/steps/sampling.js';
import { View } from '../../../web/lesson/view.js';
import { EXAMPLES } from '../../../web/state/examples.js';
import { INITIAL_FURTHER } from '../../../web/state/further.js';
import { exact } from '../../oracle.js';
import { reckon } from './reckoner.js';
import { GROWTH, sidesOf, viewOf } from './view-of.js';

const SEEDLINGS = ['1 3 4 6 7 9', '8 7 8 18 14 23'];
const CARS = EXAMPLES.cars.data.columns.map(({ cells }) => cells.join(' '));
const FORMS = [
  ['a line', SEEDLINGS, 'line'],
  ['weights', [...SEEDLINGS, '1 2 0.5 1 4 2'], 'line'],
  ['the origin', SEEDLINGS, 'origin'],
  ['weights and the origin', [...SEEDLINGS, '1 2 0.5 1 4 2'], 'origin'],
];

const sumOver = ({ x, y, weights }, term) => x.reduce((sum, at, row) => sum + term(at, y[row], weights[row]), 0);
const gapFrom = (line) => (x, y) => y - line.y - line.slope * (x - line.x);

/** Weighted least squares by the textbook's sums. */
function plainFit(points) {
  const total = sumOver(points, (_x, _y, w) => w);
  const mean = (term) => (points.throughOrigin ? 0 : sumOver(points, term) / total);
  const [x, y] = [mean((at, _, w) => w * at), mean((_, at, w) => w * at)];
  const sxx = sumOver(points, (at, _, w) => w * (at - x) ** 2);
  const line = { x, y, slope: sumOver(points, (a, b, w) => w * (a - x) * (b - y)) / sxx };
  const rss = sumOver(points, (a, b, w) => w * gapFrom(line)(a, b) ** 2);
  return { ...line, error: Math.sqrt(rss / (points.x.length - (points.throughOrigin ? 1 : 2)) / sxx) };
}

describe('the other lines', () => {
  test("are R's for its cars", () => {
    const points = pointsOf(viewOf(CARS));
    const { leastAbsolute } = rivalsOf(points);
    // cor(cars), and quantreg::rq(dist ~ speed, data = cars).
    expect(correlationOf(points.sums)).toBeCloseTo(0.8068949, 7);
    expect([leastAbsolute.y - leastAbsolute.slope * leastAbsolute.x, leastAbsolute.slope]).toEqual([
      expect.closeTo(-11.6, 9),
      expect.closeTo(3.4, 9),
    ]);
  });

  test('each make their own sum least, with weights, ties and through the origin', () => {
    const row = fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -9, max: 9 }), fc.constantFrom(0.5, 1, 2));
    const property = (rows, weighted, kind, x0) => {
      const columns = [0, 1, 2].map((column) => rows.map((cells) => cells[column] + (column ? 0 : x0)).join(' '));
      const given = pointsOf(viewOf(columns.slice(0, weighted ? 3 : 2), { model: { kind } }));
      fc.pre(given !== null);
      const { leastAbsolute, xOnY, perpendicular } = rivalsOf(given);
      const points = {
        x: rows.map(([x]) => x + x0),
        y: rows.map(([, y]) => y),
        weights: rows.map(([, , sigma]) => (weighted ? sigma ** -2 : 1)),
        throughOrigin: kind === 'origin',
      };

      // Some line of least Σ|e| passes through two of the points, or through one and the origin.
      const absolute = (line) => sumOver(points, (x, y, w) => Math.sqrt(w) * Math.abs(gapFrom(line)(x, y)));
      const places = points.x.map((x, at) => ({ x, y: points.y[at] }));
      const through = (kind === 'origin' ? [{ x: 0, y: 0 }] : places).flatMap((a) =>
        places.flatMap((b) => (a.x === b.x ? [] : { ...a, slope: (b.y - a.y) / (b.x - a.x) })),
      );
      expect(absolute(leastAbsolute)).toBeCloseTo(Math.min(...through.map(absolute)), 8);

      const swapped = plainFit({ ...points, x: points.y, y: points.x });
      if (new Set(points.y).size > 1) expect(1 / xOnY.slope).toBeCloseTo(swapped.slope, 8);

      const { x: x1, y: y1 } = plainFit(points);
      const distances = (angle) =>
        sumOver(points, (x, y, w) => w * ((y - y1) * Math.cos(angle) - (x - x1) * Math.sin(angle)) ** 2);
      const tried = Array.from({ length: 720 }, (_, turn) => distances((turn * Math.PI) / 720));
      if (Number.isNaN(perpendicular.slope)) expect(Math.max(...tried)).toBeCloseTo(Math.min(...tried), 8);
      else expect(distances(Math.atan(perpendicular.slope))).toBeLessThanOrEqual(Math.min(...tried) + 1e-8);
    };
    const rows = fc.array(row, { minLength: 2, maxLength: 9 });
    const settings = [fc.boolean(), fc.constantFrom('line', 'origin'), fc.constantFrom(0, 2020)];
    fc.assert(fc.property(rows, ...settings, property), { seed: 14, numRuns: 200 });
  });

  test('keep the digits that doubles would lose', () => {
    const stamps = SEEDLINGS[0].replace(/\d/g, '1700000000.00000$&');
    expect(rivalsOf(pointsOf(viewOf([stamps, SEEDLINGS[1]]))).leastAbsolute.slope).toBeCloseTo(8e6 / 3, 3);
  });

  test('an outlier turns the line of least squares, and not that of least Σ|e|', () => {
    const view = viewOf(SEEDLINGS);
    const slopes = (of) => STEPS['why-squares'].blocks(of)[0].keys.map(({ value }) => value);
    const before = slopes(view);
    STEPS['why-squares'].blocks(view)[1].act();
    const after = slopes(new View(view.store));
    expect([before[0], before[1], after[1]]).toEqual(['2', '≈2.667', '≈2.667']);
    expect(Math.abs(Number(after[0].replace('≈', '')) - 2)).toBeGreaterThan(0.5);
  });
});

describe.each(FORMS)('with %s', (_, columns, kind) => {
  const viewWith = (further, state) =>
    viewOf(columns, { model: { kind }, further: { ...INITIAL_FURTHER, ...further }, ...state });

  test("each sample's line and interval are those of its own points", () => {
    const points = pointsOf(viewWith());
    const truth = plainFit(points);
    // qt(0.9, 5) and qt(0.9, 4).
    const t = kind === 'origin' ? 1.475884 : 1.533206;
    let samples;
    for (let count = 1; count <= 60; count++) {
      samples = drawSamples(points, { seed: 7, count: 1, level: 0.8 }, samples);
      const { error, ...line } = plainFit({ ...points, y: samples.latest });
      expect(samples.lines[count - 1]).toEqual({
        line: { x: expect.closeTo(line.x, 9), y: expect.closeTo(line.y, 9), slope: expect.closeTo(line.slope, 9) },
        covers: Math.abs(line.slope - truth.slope) <= t * error,
      });
    }
    expect(drawSamples(points, { seed: 7, count: 60, level: 0.8 })).toEqual(samples);
    expect(drawSamples(points, { seed: 8, count: 60, level: 0.8 }).lines).not.toEqual(samples.lines);
  });

  test('10,000 samples spread as theory says, and 95% of their intervals cover', () => {
    const view = viewWith({ samples: 10_000 });
    const { count, covered, deviation, standardError, bins } = samplesOf(view);
    expect(count).toBe(10_000);
    expect(standardError).toBeCloseTo(plainFit(pointsOf(view)).error, 12);
    // Each bound is three standard deviations.
    expect(Math.abs(covered - 9500)).toBeLessThan(66);
    expect(Math.abs(deviation / standardError - 1)).toBeLessThan(0.022);
    expect(Math.abs(bins.slice(12, 20).reduce((a, b) => a + b) - 6827)).toBeLessThan(140);
  });

  test.each([false, true])('the descent follows the gradient of S (centred: %s)', (centred) => {
    const view = viewWith({ moves: 12, centred }, { myLine: { intercept: '10', slope: '-1' } });
    const points = pointsOf(view);
    const { path, rate, rss, x0 } = descentOf(view);
    const free = kind === 'origin' ? 0 : 1;
    let line = { x: x0, y: free * (10 - x0), slope: -1 };
    for (const stop of path) {
      expect(stop).toEqual([expect.closeTo(line.y, 9), expect.closeTo(line.slope, 9)]);
      if (stop === path.at(-1)) break;
      const gap = gapFrom(line);
      const downhill = (factor) => 2 * rate * sumOver(points, (x, y, w) => w * factor(x) * gap(x, y));
      line = { x: x0, y: line.y + downhill(() => free), slope: line.slope + downhill((x) => x - x0) };
    }
    expect([path.length, rss]).toEqual([
      13,
      expect.closeTo(
        sumOver(points, (x, y, w) => w * gapFrom(line)(x, y) ** 2),
        8,
      ),
    ]);
  });

  test('the descent converges just below its limit, and runs away just above it', () => {
    const excess = (rate) => {
      const view = viewWith({ moves: 1000, rate });
      return descentOf(view).rss / view.numbers().line.rss.value - 1;
    };
    expect(excess(99)).toBeLessThan(1e-6);
    expect(excess(101)).toBeGreaterThan(1e6);
  });
});

test('the seed in a link gives the same samples in every release', () => {
  const further = { ...INITIAL_FURTHER, samples: 10_000 };
  expect(samplesOf(viewOf(SEEDLINGS, { further })).covered).toBe(9530);
});

test('many samples come over several frames, and are the same', () => {
  const { store } = viewOf(CARS, { further: { ...INITIAL_FURTHER, samples: 25_000 } });
  const frames = Array.from({ length: 3 }, () => samplesOf(new View(store)));
  expect(frames.map(({ count }) => count)).toEqual([10_000, 20_000, 25_000]);
  expect(frames[2]).toEqual(drawSamples(pointsOf(new View(store)), { seed: 1, count: 25_000, level: 0.95 }));
});

test.each([3, 4, 5, 8, 2000])('the intervals from %i points cover as often as their level says', (size) => {
  const column = (at) => Array.from({ length: size }, (_, row) => at(row)).join(' ');
  const points = pointsOf(viewOf([column((row) => row), column((row) => row ** 2 % 7)]));
  for (const level of [0.3, 0.8, 0.99]) {
    const { covered, count } = drawSamples(points, { seed: size, count: 100_000, level });
    expect(Math.abs(covered / count - level)).toBeLessThan(3.5 * Math.sqrt((level * (1 - level)) / count));
  }
});

test.each([
  ['years', GROWTH],
  ['x that share fifteen digits', [[1, 2, 3, 4, 6].map((x) => `1700000000.00000${x}`).join(' '), '2.1 3.9 6.2 7.8 13']],
  ['y that share twelve', ['1 2 3 4 5', [21, 39, 62, 78, 101].map((y) => (1e7 + y / 1e7).toFixed(7)).join(' ')]],
])('on %s, the S that the descent prints is that of the line that it prints', (_, columns) => {
  for (const moves of [0, 1, 7, 60]) {
    const view = viewOf(columns, { further: { ...INITIAL_FURTHER, moves } });
    const { equations } = STEPS.descent.blocks(view).find(({ type }) => type === 'worked');
    const [height, slope, printed] = equations.map((equation) => reckon(sidesOf(equation).at(-1)));
    const [x, y] = columns.map((cells) => cells.split(' ').map(exact));
    const x0 = exact(String(descentOf(view).x0));
    const gaps = x.map((at, row) => y[row].minus(height).minus(slope.times(at.minus(x0))).value);
    const sum = gaps.reduce((total, gap) => total + gap ** 2, 0);
    // S is left two digits beyond the twelve that are shared.
    expect(Math.abs(printed.value / sum - 1)).toBeLessThan(y[0].value > 1e6 ? 0.05 : 1e-3);
  }
});
