import { describe, expect, test } from 'vitest';
import { fitLine, LineAccumulator } from '../../../web/api/index.js';
import { brokenPromises } from './contract.js';
import { expectDigits, expectRefusal } from './helpers.js';
import { anyOptions, LINES, Random, range } from './samples.js';

const textbook = () => new LineAccumulator().addAll([3, 4, 5, 6], [2.5, 3, 4, 4.5]);

/** Deals the points to three shards, which travel as JSON and are merged. */
function fitInShards(x, y, { weights, throughOrigin }) {
  const shards = range(3, () => new LineAccumulator());
  for (let i = 0; i < x.length; i++) shards[i % 3].add(x[i], y[i], weights?.[i]);
  const revived = shards.map((shard) => LineAccumulator.fromJSON(JSON.stringify(shard)));
  return revived.reduce((all, shard) => all.merge(shard)).fit({ throughOrigin });
}

test.each(Object.entries(LINES))('merged shards keep the contract on data that are %s', (_, make) => {
  for (let seed = 0; seed < 15; seed++) {
    const random = new Random(seed);
    const n = random.whole(2, 20);
    const { x, y } = make(random, n);
    expect(brokenPromises(fitInShards, x, y, anyOptions(random, n)), `seed ${seed}`).toEqual([]);
  }
});

test('a removed point leaves no trace', () => {
  const accumulator = textbook().add(1e12, 5).add(1e300, 5e-324, 0.1);
  expect(accumulator.fit().n).toBe(6);
  accumulator.remove(1e12, 5).remove(1e300, 5e-324, 0.1);
  expect(accumulator.n).toBe(4);
  expect(accumulator.toJSON()).toEqual(textbook().toJSON());
});

test('a window slid a million times does not drift', () => {
  const [width, steps] = [50, 1e6];
  const x = (i) => 1.7e9 + i / 10;
  const y = (i) => Math.sin(i) * (i % 1000 === 0 ? 1e9 : 1);
  const accumulator = new LineAccumulator().addAll(range(width, x), range(width, y));
  for (let i = 0; i < steps; i++) accumulator.add(x(i + width), y(i + width)).remove(x(i), y(i));
  const window = [x, y].map((of) => range(width, (i) => of(steps + i)));
  expect(accumulator.toJSON()).toEqual(new LineAccumulator().addAll(...window).toJSON());
  expect(brokenPromises(() => accumulator.fit(), ...window)).toEqual([]);
});

test('its fit has the summary of fitLine, and does not change afterwards', () => {
  const accumulator = textbook();
  const fit = accumulator.fit();
  accumulator.add(100, -100).fit();
  expectDigits(fit.summary(), fitLine([3, 4, 5, 6], [2.5, 3, 4, 4.5]).summary(), 14);
});

test('merge leaves the other as it is, and may take itself', () => {
  const other = new LineAccumulator().add(1, 1);
  expect([textbook().merge(other).n, other.n]).toEqual([5, 1]);
  const doubled = textbook();
  expect(doubled.merge(doubled).fit()).toMatchObject({ n: 8, slope: 0.7, rss: 0.1 });
});

test('skipped rows are counted, and rows of zero weight are not', () => {
  const accumulator = textbook()
    .addAll([[1, null]], { missing: 'skip' })
    .add(9, 9, 0);
  expect(LineAccumulator.fromJSON(accumulator.toJSON()).fit()).toMatchObject({ n: 4, skipped: 1, slope: 0.7 });
});

test('a refused call changes nothing', () => {
  const accumulator = textbook();
  expectRefusal(() => accumulator.add(1, null), 'MISSING_VALUE');
  expectRefusal(() => accumulator.remove('one', 1), 'NOT_A_NUMBER');
  expectRefusal(() => accumulator.add(1, 1, -1), 'BAD_WEIGHT');
  expectRefusal(() => accumulator.addAll(range(5000), range(5000).with(4999, '?')), 'NOT_A_NUMBER', '', 4999);
  expectRefusal(() => accumulator.addAll([1], [1], { throughOrigin: true }), 'BAD_ARGUMENT', 'fit()');
  expectRefusal(() => accumulator.merge(textbook().toJSON()), 'BAD_ARGUMENT', 'fromJSON');
  expect(accumulator.toJSON()).toEqual(textbook().toJSON());
});

test('fit refuses what fitLine does', () => {
  expectRefusal(() => new LineAccumulator().fit(), 'TOO_FEW_POINTS', 'has 0');
  expectRefusal(() => new LineAccumulator().add(0.1, 1).add(7, 1).add(0.1, 2).remove(7, 1).fit(), 'CONSTANT_X');
  expectRefusal(() => new LineAccumulator().add(0, 0).add(1e-300, 1e300).fit(), 'OUT_OF_RANGE');
});

test('an impossible removal is reported and can be undone', () => {
  expectRefusal(() => new LineAccumulator().remove(1, 1), 'BAD_ARGUMENT', 'no point');
  const accumulator = textbook().remove(100, 100);
  expectRefusal(() => accumulator.fit(), 'BAD_ARGUMENT', 'had not been added');
  expect(accumulator.add(100, 100).fit().slope).toBe(0.7);
});

describe('its JSON', () => {
  // Saved states must always open. The sums are 4, 18, 14, 86, 66.5 and 51.5.
  const VERSION_1 =
    '{"version":1,"n":4,"skipped":0,"sums":{"w":"1p2","x":"9p1","y":"7p1","xx":"2bp1","xy":"85p-1","yy":"67p-1"}}';
  const state = JSON.parse(VERSION_1);
  const withSums = (sums) => ({ ...state, sums: { ...state.sums, ...sums } });

  test('of version 1 opens, and is what is written', () => {
    expect(LineAccumulator.fromJSON(VERSION_1).fit()).toMatchObject({ slope: 0.7, intercept: 0.35, rss: 0.05, n: 4 });
    expect(JSON.stringify(textbook())).toBe(VERSION_1);
  });

  test('holds an empty state and the widest one', () => {
    const widest = new LineAccumulator().add(5e-324, 5e-324, 5e-324).add(-1.7e308, 1.7e308, 1.7e308);
    for (const json of [new LineAccumulator().toJSON(), widest.toJSON()]) {
      expect(LineAccumulator.fromJSON(json).toJSON()).toEqual(json);
    }
  });

  test.each([
    ['cut short', VERSION_1.slice(0, -5), 'JSON'],
    ['null', null, 'version'],
    ['of a later version', { ...state, version: 2 }, 'version'],
    ['without sums', { ...state, sums: null }, 'damaged'],
    ['with a negative count', { ...state, n: -4 }, 'damaged'],
    ['with a fractional count', { ...state, n: 4.5 }, 'damaged'],
    ['with too few points for its scatter', { ...state, n: 2 }, 'damaged'],
    ['with a sum as a number', withSums({ x: 18 }), 'damaged'],
    ['with a malformed sum', withSums({ x: '9q1' }), 'damaged'],
    ['with a negative variance', withSums({ xx: '1p0' }), 'damaged'],
    ['with r beyond 1', withSums({ xy: '1p10' }), 'damaged'],
    ['with a vast exponent', withSums({ yy: '1p2147483647' }), 'damaged'],
    ['with a vast sum', withSums({ yy: `${'f'.repeat(1e6)}p0` }), 'damaged'],
  ])('is refused when %s', (_, json, message) => {
    expectRefusal(() => LineAccumulator.fromJSON(json), 'BAD_ARGUMENT', message);
  });
});
