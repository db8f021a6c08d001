/** Uniform on (0, 1) with all 53 bits random, since short numbers would flatter the exact sums. */
export function seededRandom() {
  let state = 2463534242;
  const word = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
  return () => (word() + word() / 2 ** 32) / 2 ** 32;
}

const hundred = (random) => 100 * random();

/** For each kind of data, x from a random source and the row's index, and y from x and noise in (-0.5, 0.5). */
const LINES = {
  noisy: [hundred, (x, noise) => 2 * x + 1 + noise],
  'exact line': [(_, i) => i, (x) => 3 * x + 2],
  // Its only residuals are the roundings of y.
  'rounded line': [hundred, (x) => 0.1 * x + 0.3],
  timestamps: [(_, i) => 1.7e12 + 1000 * i, (x, noise) => 20 + (x - 1.7e12) * 1e-6 + noise],
  'no correlation': [hundred, (_, noise) => noise + 0.5],
  'zero intercept': [hundred, (x, noise) => 2 * x + noise],
  'twelve decades': [(random) => 10 ** (12 * random() - 6), (x, noise) => 3 * x * (1 + noise / 100)],
};

export function lineData(kind, n) {
  const [xOf, yOf] = LINES[kind];
  const random = seededRandom();
  const x = new Float64Array(n);
  const y = new Float64Array(n);
  for (let i = 0; i < n; i++) {
    x[i] = xOf(random, i);
    y[i] = yOf(x[i], random() - 0.5);
  }
  return { x, y, random };
}

// Array.from would box each number, which slows every reader.
export function plain(values) {
  const array = [];
  for (let i = 0; i < values.length; i++) array.push(values[i]);
  return array;
}

export const pairsOf = (x, y) => Array.from({ length: x.length }, (_, i) => [x[i], y[i]]);
export const first = (pair) => pair[0];
export const second = (pair) => pair[1];
