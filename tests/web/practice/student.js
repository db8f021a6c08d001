// A student who works from the printed question alone, in the oracle's fractions. She shares nothing with the marker.

import { exact } from '../../oracle.js';

/** Half up, to significant digits. */
export function roundTo(value, digits) {
  if (value.sign === 0) return '0';
  const place = Math.floor(Math.log10(Math.abs(value.value))) + 1 - digits;
  const { n, d } = value.times(`1e${-place}`).times(value.sign);
  return `${value.sign < 0 ? '-' : ''}${(2n * n + d) / (2n * d)}e${place}`;
}

/** The ways in which people work. `carries` says whether a step starts from what she wrote or from her calculator. */
export const HABITS = {
  'carries rounded values, by the short cut': { carries: () => true },
  'carries rounded values, by deviations': { carries: () => true, deviations: true },
  "keeps the calculator's values": { carries: () => false },
  'rounds every product and quotient too': { carries: () => true, roundsAll: true },
  'rounds every deviation and product too': { carries: () => true, roundsAll: true, deviations: true },
};

const total = (values) => values.reduce((sum, value) => sum.plus(value), exact(0));
const root = (value) => exact(Math.sqrt(value.value));

/** The intercept and the slope of each equation in a text. An intercept that is a symbol counts as 0. */
function linesIn(text) {
  return [...text.matchAll(/\$(?:\\hat\{y\}|y)=([^$]*)\$/g)].map(([, side]) => {
    const terms = side.replace(/\\hat\{\\beta\}_0|\\hat\{a\}|a| /g, '').match(/[+-]?[^+-]+/g);
    const slope = terms.find((term) => term.includes('x')).replace(/\\sqrt\{x\}|x/, '');
    return [terms.find((term) => !term.includes('x')) ?? '0', /\d/.test(slope) ? slope : `${slope}1`].map(exact);
  });
}

/** Her entries, in the order of the fields. `wording` is the English text, and `table` the printed rows. */
export function work({ kind, notation, wording, table }, { carries, deviations, roundsAll, inside, digits: chosen }) {
  const text = wording.join(' ').replace(/\\num\{([\d.]+)\}/g, '$1');
  const digits = chosen ?? Number(/at least (\d+) significant/.exec(text)[1]);
  const entries = [];
  const write = (value) => {
    const written = roundTo(value, digits);
    entries.push(written);
    const used = [];
    return () => (used[entries.length] ??= carries() ? exact(written) : value);
  };
  const jot = (value) => (roundsAll ? exact(roundTo(value, inside ?? digits)) : value);
  const choose = (option) => entries.push(String(option));

  const { x, y } = table;
  const n = x.length;
  const mean = (column) => write(jot(total(column)).over(n));
  const products = (a, b) => jot(total(a.map((value, row) => exact(value).times(b[row]))));
  const centred = (a, meanA, b, meanB) =>
    write(
      deviations
        ? total(a.map((value, row) => jot(jot(exact(value).minus(meanA())).times(jot(exact(b[row]).minus(meanB()))))))
        : products(a, b).minus(jot(meanA().times(meanB()).times(n))),
    );
  const given = [...(text.split('Given:')[1] ?? '').matchAll(/= (-?[\d.]+)\$/g)].map(([, value]) => exact(value));
  const at = /at \$x=(-?[\d.]+)\$/.exec(text)?.[1];
  const finish = (meanX, meanY, slope) => {
    const intercept = write(meanY().minus(jot(slope().times(meanX()))));
    const changed = /X=\\sqrt/.test(text) ? root(exact(at)) : /X=1\/x/.test(text) ? exact(1).over(at) : exact(at);
    const height = intercept().plus(jot(slope().times(changed)));
    write(/Y=\\ln/.test(text) ? exact(Math.exp(jot(height).value)) : height);
  };

  ({
    line() {
      const [meanX, meanY] = [mean(x), mean(y)];
      const times = notation === 'school' ? n : 1;
      if (notation === 'school' || notation === 'lab') {
        const [xx, xy] = [x, y].map((column) => write(products(x, column).over(n / times)));
        const less = (sum, other) => jot(sum().minus(jot(meanX().times(other()).times(times))));
        const bottom = less(xx, meanX);
        finish(meanX, meanY, write(bottom.sign ? less(xy, meanY).over(bottom) : bottom));
      } else {
        const [xx, xy] = [centred(x, meanX, x, meanX), centred(x, meanX, y, meanY)];
        finish(meanX, meanY, write(xx().sign ? xy().over(xx()) : xx()));
      }
    },
    correlation() {
      const [meanX, meanY] = [mean(x), mean(y)];
      const [xx, yy, xy] = [centred(x, meanX, x, meanX), centred(y, meanY, y, meanY), centred(x, meanX, y, meanY)];
      const bottom = deviations ? jot(root(xx())).times(jot(root(yy()))) : root(jot(xx().times(yy())));
      const r = write(xy().over(jot(bottom)))().value;
      choose(r >= 0.75 ? 1 : r > 0 ? 2 : r <= -0.75 ? 3 : 4);
    },
    residual() {
      const [[, slope]] = linesIn(text);
      const [, pointX, pointY] = /point \$\((\d+),(\d+)\)/.exec(text);
      const [meanX, meanY] = [mean(x), mean(y)];
      const intercept = write(meanY().minus(jot(slope.times(meanX()))));
      write(exact(pointY).minus(write(intercept().plus(jot(slope.times(pointX))))()));
    },
    missing() {
      const [[intercept, slope]] = linesIn(text);
      const meanY = write(intercept.plus(jot(slope.times(mean(x)()))));
      write(jot(meanY().times(n)).minus(total(y.filter((cell) => cell !== 'm'))));
    },
    models() {
      const [first, second] = [0, 1].map((model) => write(exact(1).minus(jot(given[model].over(given[2]))))());
      const better = first.value > second.value ? 0 : 1;
      choose(better + 1);
      const [intercept, slope] = linesIn(text)[better];
      write(intercept.plus(jot(slope.times(better ? root(exact(at)) : at))));
    },
    curve() {
      const [meanX, meanY, xx, xy] = given;
      finish(
        () => meanX,
        () => meanY,
        write(xy.over(xx)),
      );
    },
  })[kind]();
  return entries;
}
