// Every contender answers with its coefficients, in the order of `truth`, and then R².

import * as d3 from 'd3-regression';
import { ExponentialRegression } from 'ml-regression-exponential';
import MultivariateRegression from 'ml-regression-multivariate-linear';
import { PolynomialRegression } from 'ml-regression-polynomial';
import { PowerRegression } from 'ml-regression-power';
import regression from 'regression';
import * as vega from 'vega-statistics';
import { fitCurve, fitMultiple, fitPolynomial } from '../../../web/api/index.js';
import { first, pairsOf, plain, second, seededRandom } from './data.js';
import { OURS } from './names.js';
import { race } from './race.js';

const PRECISE = { precision: 15, order: 3 };

const fromCurve = ({ a, b, line }) => [a, b, line.rSquared];
const fromModel = ({ coefficients, rSquared }) => [...coefficients, rSquared];
const fromD3 = ({ a, b, rSquared }) => [a, b, rSquared];
const fromVega = ({ coef, rSquared }) => [...coef, rSquared];
const fromRegression = ({ equation, r2 }) => [...equation, r2];
const fromMl = (fit, coefficients, arrays) => [...coefficients(fit), fit.score(...arrays).r2];

const MODELS = {
  cubic: {
    truth: [5, 4, 3, 2],
    at: (x) => 5 + 4 * x + 3 * x ** 2 + 2 * x ** 3,
    contenders: ({ x, y, pairs, arrays }) => ({
      [OURS]: () => fromModel(fitPolynomial(x, y, 3)),
      'd3-regression': () => fromModel(d3.regressionPoly().order(3)(pairs)),
      'vega-statistics': () => fromVega(vega.regressionPoly(pairs, first, second, 3)),
      'ml-regression': () => fromMl(new PolynomialRegression(...arrays, 3), (fit) => fit.coefficients, arrays),
      regression: () => {
        const { equation, r2 } = regression.polynomial(pairs, PRECISE);
        return [...equation.toReversed(), r2];
      },
    }),
  },
  exponential: {
    truth: [3, 0.5],
    at: (x) => 3 * Math.exp(0.5 * x),
    contenders: ({ x, y, pairs, arrays }) => ({
      [OURS]: () => fromCurve(fitCurve(x, y, 'exponential')),
      'd3-regression': () => fromD3(d3.regressionExp()(pairs)),
      'vega-statistics': () => fromVega(vega.regressionExp(pairs, first, second)),
      'ml-regression': () => fromMl(new ExponentialRegression(...arrays), ({ A, B }) => [B, A], arrays),
      regression: () => fromRegression(regression.exponential(pairs, PRECISE)),
    }),
  },
  logarithmic: {
    truth: [3, 2],
    at: (x) => 3 + 2 * Math.log(x),
    contenders: ({ x, y, pairs }) => ({
      [OURS]: () => fromCurve(fitCurve(x, y, 'logarithmic')),
      'd3-regression': () => {
        const { a, b, rSquared } = d3.regressionLog()(pairs);
        return [b, a, rSquared];
      },
      'vega-statistics': () => fromVega(vega.regressionLog(pairs, first, second)),
      regression: () => fromRegression(regression.logarithmic(pairs, PRECISE)),
    }),
  },
  power: {
    truth: [3, 1.5],
    at: (x) => 3 * x ** 1.5,
    contenders: ({ x, y, pairs, arrays }) => ({
      [OURS]: () => fromCurve(fitCurve(x, y, 'power')),
      'd3-regression': () => fromD3(d3.regressionPow()(pairs)),
      'vega-statistics': () => fromVega(vega.regressionPow(pairs, first, second)),
      'ml-regression': () => fromMl(new PowerRegression(...arrays), ({ A, B }) => [A, B], arrays),
      regression: () => fromRegression(regression.power(pairs, PRECISE)),
    }),
  },
  'three predictors': {
    truth: [5, 4, 3, 2],
    at: (x, u, v) => 5 + 4 * x + 3 * u + 2 * v,
    contenders: ({ x, u, v, y }) => {
      const rows = Array.from(x, (_, i) => [x[i], u[i], v[i]]);
      const responses = Array.from(y, (value) => [value]);
      return {
        [OURS]: () => fromModel(fitMultiple([x, u, v], y)),
        'ml-regression': () => {
          const weights = new MultivariateRegression(rows, responses, { statistics: false }).weights.flat();
          return [weights.pop(), ...weights];
        },
      };
    },
  },
};

export function measure({ model, n }) {
  const { truth, at, contenders } = MODELS[model];
  const random = seededRandom();
  const [x, u, v] = [0, 1, 2].map(() => new Float64Array(n).map(() => 0.1 + 5 * random()));
  const y = x.map((_, i) => at(x[i], u[i], v[i]) + (random() - 0.5) / 100);
  const expected = [...truth, 1];
  const isRight = (answer) => answer.every((value, k) => Math.abs(value / expected[k] - 1) < 0.01);
  return race(contenders({ x, u, v, y, pairs: pairsOf(x, y), arrays: [plain(x), plain(y)] }), isRight);
}
