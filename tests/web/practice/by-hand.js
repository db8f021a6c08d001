// A student's working in the oracle's fractions, which share nothing with the engine.

import { exact, exactLine } from '../../oracle.js';

export const NOTATIONS = ['beta', 'school', 'statistics', 'lab'];
export const SEEDS = Array.from({ length: 1000 }, (_, index) => String(index));

/** The seven answers in a notation, and the oracle's sums beside them. The last is a double for an exponential. */
export function byHand(question, notation) {
  const { x, y, at } = question.straightened ?? question;
  const line = exactLine(x, y);
  const n = x.length;
  const { sxx, sxy, syy, sumXX, sumXY, sumYY, meanX, meanY, slope, intercept } = line;
  const plain = [sumXX, sumXY, sumYY];
  const [xx, xy, yy] = { school: plain, lab: plain.map((sum) => sum.over(n)) }[notation] ?? [sxx, sxy, syy];
  const measured = (height) => (question.kind === 'exponential' ? exact(Math.exp(height.value)) : height);
  const predict = (a, b) => measured(exact(a).plus(exact(b).times(at)));
  return { ...line, n, at, yy, predict, answers: [meanX, meanY, xx, xy, slope, intercept, predict(intercept, slope)] };
}

/** As a calculator would round it. */
export const toDigits = (value, digits) => String(Number(value.value.toPrecision(digits)));
