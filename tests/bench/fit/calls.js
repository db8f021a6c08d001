// Calls that no peer has. Each answers with the data's slope, about 2.

import { deriveLine, fitLine, LineAccumulator } from '../../../web/api/index.js';
import { lineData, plain } from './data.js';
import { race } from './race.js';

const N = 10_000;
const WINDOW = 100;
const MS = 1e6;

export function measure() {
  const { x, y, random } = lineData('noisy', N);
  const fit = fitLine(x, y);
  const objects = Array.from(x, (_, i) => ({ x: x[i], y: y[i] }));
  const decimals = [x, y].map((values) => Array.from(values, (value) => value.toFixed(2)));
  const four = decimals.map((values) => values.slice(0, 4));
  const window = new LineAccumulator().addAll(x.subarray(0, WINDOW), y.subarray(0, WINDOW));
  let oldest = 0;
  const xs = plain(x);
  const dates = xs.map((value) => new Date(1.7e12 + value * MS));
  const sigma = x.map(() => 0.5 + random());
  const gaps = y.map((value) => (random() < 0.02 ? Number.NaN : value));
  const sumOfX = x.reduce((sum, value) => sum + value);
  const slopeFrom = (second) => (second - fit.intercept) / x[1];

  const perPoint = {
    'fitLine on objects, a point': () => fitLine(objects).slope,
    'fitLine on Dates, a point': () => fitLine(dates, y).slope * MS,
    'fitLine with σ, a point': () => fitLine(x, y, { sigma }).slope,
    'fitLine with a gap in 50, a point': () => fitLine(x, gaps, { missing: 'skip' }).slope,
    'LineAccumulator.addAll, a point': () => new LineAccumulator().addAll(x, y).fit().slope,
    'LineAccumulator.add': () => {
      const accumulator = new LineAccumulator();
      for (let i = 0; i < N; i++) accumulator.add(x[i], y[i]);
      return accumulator.fit().slope;
    },
    predict: () => {
      let sum = 0;
      for (let i = 0; i < N; i++) sum += fit.predict(x[i]);
      return (sum - N * fit.intercept) / sumOfX;
    },
    'A plain loop in its place': () => {
      let sum = 0;
      for (let i = 0; i < N; i++) sum += fit.slope * x[i] + fit.intercept;
      return (sum - N * fit.intercept) / sumOfX;
    },
    'map(fit.predict), a point': () => slopeFrom(xs.map(fit.predict)[1]),
    'A plain map in its place': () => slopeFrom(xs.map((value) => fit.slope * value + fit.intercept)[1]),
    'residuals, a point': () => slopeFrom(y[1] - fit.residuals(x, y)[1]),
    'A plain loop that fills an array': () => {
      const residuals = new Array(N);
      for (let i = 0; i < N; i++) residuals[i] = y[i] - (fit.slope * x[i] + fit.intercept);
      return slopeFrom(y[1] - residuals[1]);
    },
    'deriveLine on 10,000 points, a point': () => deriveLine(...decimals).slope.value,
  };
  const perCall = {
    'deriveLine on 4 points': () => deriveLine(...four).slope.value,
    'A sliding window: remove, add and fit': () => {
      const newest = (oldest + WINDOW) % N;
      window.remove(x[oldest], y[oldest]).add(x[newest], y[newest]);
      oldest = (oldest + 1) % N;
      return window.fit().slope;
    },
  };
  return race({ ...perPoint, ...perCall }, (slope) => Math.abs(slope - 2) < 0.1).map(({ name, ns, right }) => {
    if (!right) throw new Error(`${name} gave a wrong answer.`);
    return { name, ns: name in perPoint ? ns / N : ns };
  });
}
