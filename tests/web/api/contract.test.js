import { describe, expect, test } from 'vitest';
import { fitLine } from '../../../web/api/index.js';
import { exact, exactLine, exactValue, isFaithful } from '../../oracle.js';
import { brokenPromises } from './contract.js';
import { expectDigits } from './helpers.js';
import { anyOptions, LINES, onLine, Random, range } from './samples.js';

describe('the oracle', () => {
  test('rounds as division does', () => {
    const random = new Random(1);
    for (let trial = 0; trial < 500; trial++) {
      const [a, b] = [random.scaled(1020), random.scaled(100)];
      expect(exact(a).over(b).value).toBe(a / b + 0);
    }
  });

  test('accepts only the two doubles around a value, or the value itself', () => {
    const near = range(4, (ulps) => 1 + ulps * Number.EPSILON);
    expect(near.map((double) => isFaithful(double, exact('1.0000000000000003')))).toEqual([false, true, true, false]);
    expect(near.map((double) => isFaithful(double, exact(near[1])))).toEqual([false, true, false, false]);
  });
});

describe.each(Object.entries(LINES))('the contract on data that are %s', (kind, make) => {
  const check = (seed, length) => {
    const random = new Random(seed * 100 + kind.length);
    const n = length(random);
    const { x, y } = make(random, n);
    expect(brokenPromises(fitLine, x, y, anyOptions(random, n)), `seed ${seed}`).toEqual([]);
  };

  test('in one chunk', () => {
    for (let seed = 0; seed < 300; seed++) check(seed, (random) => random.whole(2, seed < 250 ? 12 : 300));
  });

  test('in several chunks', () => {
    for (let seed = 0; seed < 6; seed++) check(seed, (random) => random.pick([2049, 4096, 4500]));
  });
});

// Somewhere along this range the fast pass stops being able to prove its answer.
test.each(range(17, (index) => index + 1))('the contract with noise of 1e-%i', (decades) => {
  const random = new Random(decades);
  for (const n of [...range(100, () => random.whole(3, 100)), 2049, 4200, 6200]) {
    const sorted = range(n, (i) => (i + random.real()) / n);
    const { x, y } = onLine(random, sorted, 10 ** -decades, random.real(), random.real());
    expect(brokenPromises(fitLine, x, y, anyOptions(random, n)), `${n} points`).toEqual([]);
  }
});

test('the contract holds in every row order', () => {
  const random = new Random(2);
  for (const make of Object.values(LINES)) {
    const { x, y } = make(random, 40);
    for (const order of range(5, () => random.order(40))) {
      const shuffledFit = () => fitLine(order.map((i) => [x[i], y[i]]));
      expect(brokenPromises(shuffledFit, x, y)).toEqual([]);
    }
  }
});

test('constant x is found exactly, however long the data', () => {
  for (const value of [0.1, -1e300, 5e-324, 1.7e12]) {
    const x = Array(5000).fill(value);
    expect(() => fitLine(x, range(5000))).toThrow('Every x is');
    x[4999] = value === 5e-324 ? 1 : value * (1 + Number.EPSILON);
    expect(brokenPromises(fitLine, x, range(5000))).toEqual([]);
  }
});

test.each(['noisy', 'offset', 'sorted timestamps', 'moderate scales'])('means, spreads and ŷ on %s data', (kind) => {
  const random = new Random(3);
  for (let trial = 0; trial < 30; trial++) {
    const { x, y } = LINES[kind](random, 20);
    const options = { weights: range(20, () => random.whole(1, 5)) };
    const { meanX, meanY, sxx, sxy, syy, intercept, slope } = exactLine(x, y, options);
    const fit = fitLine(x, y, options);
    for (const [name, { value }] of Object.entries({ meanX, meanY, sxx, sxy, syy }))
      expectDigits(fit[name], value, 13, name);
    expectDigits(fit.predict(x[0]), exactValue([intercept, slope], x[0]).value, 13);
  }
});
