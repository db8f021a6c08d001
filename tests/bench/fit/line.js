// Every contender gets the input form it prefers, and answers [slope, intercept, R²].

import * as d3 from 'd3-regression';
import { SimpleLinearRegression } from 'ml-regression-simple-linear';
import regression from 'regression';
import * as ss from 'simple-statistics';
import * as vega from 'vega-statistics';
import { fitLine } from '../../../web/api/index.js';
import { first, lineData, pairsOf, plain, second } from './data.js';
import { COPY, OURS, PEER_FLOOR } from './names.js';
import { race } from './race.js';

function peers(pairs, x, y) {
  const d3Line = d3.regressionLinear();
  return {
    'simple-statistics': () => {
      const line = ss.linearRegression(pairs);
      return [line.m, line.b, ss.rSquared(pairs, ss.linearRegressionLine(line))];
    },
    'ml-regression': () => {
      const line = new SimpleLinearRegression(x, y);
      return [line.slope, line.intercept, line.score(x, y).r2];
    },
    'd3-regression': () => {
      const { a, b, rSquared } = d3Line(pairs);
      return [a, b, rSquared];
    },
    'vega-statistics': () => {
      const { coef, rSquared } = vega.regressionLinear(pairs, first, second);
      return [coef[1], coef[0], rSquared];
    },
    regression: () => {
      const { equation, r2 } = regression.linear(pairs, { precision: 15 });
      return [equation[0], equation[1], r2];
    },
    [PEER_FLOOR]: () => {
      const { m, b } = ss.linearRegression(pairs);
      return [m, b];
    },
  };
}

// simple-statistics has no weighted R², so its user would write this: one pass, with sums about the first y.
function weightedRSquared(pairs, weights, { m, b }) {
  const origin = pairs[0][1];
  let total = 0;
  let sum = 0;
  let squares = 0;
  let rss = 0;
  for (let i = 0; i < pairs.length; i++) {
    const weight = weights[i];
    const y = pairs[i][1];
    const residual = y - m * pairs[i][0] - b;
    total += weight;
    sum += weight * (y - origin);
    squares += weight * (y - origin) * (y - origin);
    rss += weight * residual * residual;
  }
  return 1 - rss / (squares - (sum * sum) / total);
}

const weightedPeers = (pairs, weights) => ({
  'simple-statistics': () => {
    const line = ss.weightedLinearRegression(pairs, weights);
    return [line.m, line.b, weightedRSquared(pairs, weights, line)];
  },
  [PEER_FLOOR]: () => {
    const { m, b } = ss.weightedLinearRegression(pairs, weights);
    return [m, b];
  },
});

function copier(columns) {
  const buffer = new Float64Array(2048);
  const { length } = columns[0];
  return () => {
    for (let at = 0; at < length; at += buffer.length) {
      for (const column of columns)
        buffer.set(length > buffer.length ? column.subarray(at, at + buffer.length) : column);
    }
    return buffer[0];
  };
}

/** Holds an answer against the textbook's centred sums, to six digits. */
function checker(x, y, weights) {
  const sum = (term) => x.reduce((total, _, i) => total + term(i) * (weights ? weights[i] : 1), 0);
  const total = sum(() => 1);
  const [meanX, meanY] = [x, y].map((values) => values[0] + sum((i) => values[i] - values[0]) / total);
  const sxy = sum((i) => (x[i] - meanX) * (y[i] - meanY));
  const slope = sxy / sum((i) => (x[i] - meanX) ** 2);
  const expected = [slope, meanY - slope * meanX, (slope * sxy) / sum((i) => (y[i] - meanY) ** 2)];
  const scales = [Math.abs(slope), Math.abs(meanY) + Math.abs(slope * meanX), 1];
  return (answer, name) => name === COPY || answer.every((value, k) => Math.abs(value - expected[k]) < scales[k] / 1e6);
}

export function measure({ data, form, n }) {
  const { x, y, random } = lineData(data, n);
  const pairs = pairsOf(x, y);
  const arrays = [plain(x), plain(y)];
  const weights = form === 'weighted' ? x.map(() => 0.5 + random()) : undefined;
  const [a, b, options] = { Float64Array: [x, y], arrays, pairs: [pairs], weighted: [x, y, { weights }] }[form];
  const ours = () => {
    const { slope, intercept, rSquared } = fitLine(a, b, options);
    return [slope, intercept, rSquared];
  };
  const others = weights ? weightedPeers(pairs, plain(weights)) : peers(pairs, ...arrays);
  return race({ [OURS]: ours, ...others, [COPY]: copier(weights ? [x, y, weights] : [x, y]) }, checker(x, y, weights));
}
