// Seeded data sets of the kinds that break fitters.

import { powerOfTwo } from '../../oracle.js';

export const range = (length, make = (index) => index) => Array.from({ length }, (_, index) => make(index));

export class Random {
  constructor(seed) {
    this.state = Math.imul(seed, 0x85ebca6b);
  }

  /** A Weyl sequence through MurmurHash3's finaliser. */
  #word() {
    this.state = (this.state + 0x9e3779b9) | 0;
    const a = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    const b = Math.imul(a ^ (a >>> 13), 0xc2b2ae35);
    return (b ^ (b >>> 16)) >>> 0;
  }

  /** Between -1 and 1, with all 53 bits in use. */
  real() {
    return (this.#word() + this.#word() / 2 ** 32) / 2 ** 31 - 1 + this.#word() / 2 ** 85;
  }

  whole(low, high) {
    return low + (this.#word() % (high - low + 1));
  }

  pick(choices) {
    return choices[this.whole(0, choices.length - 1)];
  }

  scaled(reach) {
    return this.real() * powerOfTwo(this.whole(-reach, reach));
  }

  order(length) {
    return range(length, (index) => [this.real(), index])
      .sort(([a], [b]) => a - b)
      .map(([, index]) => index);
  }
}

export function onLine(random, x, noise, slope = random.scaled(4), intercept = random.scaled(4)) {
  return { x, y: x.map((value) => intercept + slope * value + noise * random.real()) };
}

const reals = (random, n) => range(n, () => random.real());
const anyNoise = (random) => 10 ** -random.whole(0, 17);

function rescaled(random, n, xExponent, yExponent) {
  const { x, y } = onLine(random, reals(random, n), anyNoise(random), random.real(), random.real());
  return { x: x.map((v) => v * powerOfTwo(xExponent)), y: y.map((v) => (v / 2) * powerOfTwo(yExponent)) };
}

/** Leaves about 10^-k of the chosen coefficient, by taking the rest from y. */
function cancelled(random, n, coefficient) {
  const [x, y] = [reals(random, n), reals(random, n)];
  const mean = (values) => values.reduce((a, b) => a + b) / n;
  const [mx, my] = [mean(x), mean(y)];
  const slope = mean(x.map((v, i) => (v - mx) * (y[i] - my))) / mean(x.map((v) => (v - mx) ** 2));
  const share = 1 - anyNoise(random);
  return { x, y: y.map((v, i) => v - share * (coefficient === 'slope' ? slope * x[i] : my - slope * mx)) };
}

export const LINES = {
  noisy: (random, n) => onLine(random, reals(random, n), 1),
  'nearly exact': (random, n) => onLine(random, reals(random, n), anyNoise(random)),
  'exact in whole numbers': (random, n) => {
    const x = range(n, (i) => 7 * i + random.whole(0, 6) - 20);
    return onLine(random, x, 0, random.whole(-99, 99), random.pick([0, random.whole(-99, 99)]));
  },
  'small whole numbers': (random, n) => ({
    x: range(n, () => random.whole(-2, 2)),
    y: range(n, () => random.whole(-2, 2)),
  }),
  'typed decimals': (random, n) => ({
    x: range(n, (i) => i / 10),
    y: range(n, (i) => (3 * i + random.whole(0, 1)) / 100),
  }),
  offset: (random, n) => {
    const { x, y } = onLine(random, reals(random, n), anyNoise(random));
    const [dx, dy] = range(2, () => random.real() * 10 ** random.whole(0, 16));
    return { x: x.map((v) => v + dx), y: y.map((v) => v + dy) };
  },
  'sorted timestamps': (random, n) => {
    const { x, y } = onLine(random, range(n), n * anyNoise(random));
    return { x: x.map((i) => 1.7e12 + 1000 * i), y };
  },
  'a few ulps apart': (random, n) => {
    const column = (base) => range(n, () => base * (1 + random.whole(0, 3) * Number.EPSILON));
    return { x: column(random.scaled(60)), y: column(random.scaled(60)) };
  },
  'moderate scales': (random, n) => rescaled(random, n, random.whole(-110, 110), random.whole(-110, 110)),
  'any scales': (random, n) => rescaled(random, n, random.whole(-1074, 1023), random.whole(-1074, 1023)),
  subnormal: (random, n) => rescaled(random, n, random.whole(-1072, -1020), random.whole(-1072, -1020)),
  'near overflow': (random, n) => rescaled(random, n, random.whole(1020, 1023), random.whole(1020, 1023)),
  'many decades': (random, n) => {
    const reach = random.pick([20, 90, 1000]);
    return { x: range(n, () => random.scaled(reach)), y: range(n, () => random.scaled(reach)) };
  },
  'a far outlier': (random, n) => {
    const x = reals(random, n);
    x[random.pick([0, n - 1, random.whole(0, n - 1)])] = 10 ** random.whole(3, 40);
    const data = onLine(random, x, anyNoise(random));
    if (random.whole(0, 1)) data.y[random.whole(0, n - 1)] = 10 ** random.whole(3, 40);
    return data;
  },
  'a change of regime': (random, n) => {
    const parts = range(3, () => rescaled(random, Math.ceil(n / 3), random.whole(-30, 30), random.whole(-30, 30)));
    return { x: parts.flatMap(({ x }) => x).slice(0, n), y: parts.flatMap(({ y }) => y).slice(0, n) };
  },
  'long constant stretches': (random, n) => {
    const steps = (levels) => range(n, (i) => levels[Math.floor((i * levels.length) / n)]);
    return { x: steps(reals(random, 2)), y: steps(reals(random, 3)) };
  },
  'a slope near zero': (random, n) => cancelled(random, n, 'slope'),
  'an intercept near zero': (random, n) => cancelled(random, n, 'intercept'),
};

const WEIGHTS = [
  (random) => 1.5 + random.real(),
  (random) => random.whole(0, 3),
  (random) => Math.abs(random.scaled(20)),
  (random) => Math.abs(random.scaled(1000)),
];

/** Half are weighted, and a quarter go through the origin. */
export function anyOptions(random, n) {
  const throughOrigin = random.whole(0, 3) === 0;
  if (random.whole(0, 1)) return { throughOrigin };
  const weight = random.pick(WEIGHTS);
  return { throughOrigin, weights: range(n, (i) => weight(random) || Number(i < 2)) };
}
