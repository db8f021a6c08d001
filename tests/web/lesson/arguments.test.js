// Lines with the coefficients still unknown in them, tried at values for those.

import { describe, expect, test } from 'vitest';
import { stepIn, stepsOffered } from '../../../web/lesson/steps/index.js';
import { NOTATION_NAMES } from '../../../web/state/state.js';
import { reckon } from './reckoner.js';
import { sidesOf, viewOf } from './view-of.js';

const [X, Y, SIGMA] = [
  [-2, 1, 4, 6, 7],
  [8, -7, 9, 18, 14],
  [1, 2, 0.5, 1, 0.5],
];

const foldsOf = (view, name) => (stepIn(view, name).blocks?.(view) ?? []).filter(({ type }) => type === 'fold');

/** The lines of a step's folds, in symbols and in numbers, each as its sides. */
const linesOf = (view, name) =>
  foldsOf(view, name)
    .flatMap(({ blocks }) => blocks())
    .flatMap(({ equations = [] }) => equations)
    .map(sidesOf);

/** Where the product that starts at `from` ends. */
function endOfTerm(text, from) {
  let [at, depth] = [from, 0];
  for (; at < text.length && (depth > 0 || !'+-)}'.includes(text[at])); at++) {
    depth += '({'.includes(text[at]) - ')}'.includes(text[at]);
  }
  return at;
}

/** A reader of TeX for the line with the given coefficients, from the definitions of the symbols. */
function readerAt({ letters: l }, a, b) {
  const w = SIGMA.map((sigma) => (l.weighted ? sigma ** -2 : 1));
  const sum = (term) => w.reduce((total, weight, i) => total + weight * term(i), 0);
  const [mx, my] = [X, Y].map((column) => sum((i) => column[i]) / sum(() => 1));
  const [dx, dy] = [X.map((x) => x - (l.origin ? 0 : mx)), Y.map((y) => y - (l.origin ? 0 : my))];
  const [sxx, sxy, syy] = [sum((i) => dx[i] ** 2), sum((i) => dx[i] * dy[i]), sum((i) => dy[i] ** 2)];
  const slope = b ?? sxy / sxx;
  const intercept = l.origin ? 0 : (a ?? my - slope * mx);
  const e = X.map((x, i) => Y[i] - intercept - slope * x);
  const put = (text, values) =>
    Object.entries(values).reduce((all, [name, value]) => all.replaceAll(name, `(${value.toFixed(12)})`), text);
  const ofRow = (text, i) => put(text, { w_i: w[i], x_i: X[i], y_i: Y[i], e_i: e[i] });
  return (side) => {
    let text = side.replace(/\\left|\\right|\s/g, '').replace(/[SQ]_\{(e,)?\\min\}/, 'LEAST');
    text = put(text, { LEAST: syy - sxy ** 2 / sxx, 'S_{xx}': sxx, 'S_{xy}': sxy, 'S_{yy}': syy, [l.meanX]: mx });
    text = put(text.replaceAll('\\frac', '\\F'), { [l.meanY]: my, [l.a]: intercept, [l.b]: slope });
    text = put(text, { [l.S]: sum((i) => e[i] ** 2), n: X.length });
    for (let at = text.lastIndexOf('\\sum'); at >= 0; at = text.lastIndexOf('\\sum')) {
      const end = endOfTerm(text, at + 4);
      text = `${text.slice(0, at)}(${X.map((_, i) => ofRow(text.slice(at + 4, end), i)).join('+')})${text.slice(end)}`;
    }
    return reckon(ofRow(text, 0).replaceAll('\\F', '\\frac'))?.value;
  };
}

describe.each(NOTATION_NAMES)('in the %s notation', (notation) => {
  test.each([
    ['line', false],
    ['line', true],
    ['origin', false],
    ['origin', true],
  ])('the arguments hold for a %s (weighted: %s)', (kind, weighted) => {
    const columns = [X, Y, SIGMA].slice(0, weighted ? 3 : 2).map((column) => column.join(' '));
    const view = viewOf(columns, { notation, model: { kind }, digits: 10 });
    const expectToHold = (lines, read) => {
      expect(lines.length).toBeGreaterThan(0);
      for (const sides of lines) {
        const values = sides.map(read);
        expect(values, sides.join(' = ')).toEqual(sides.map(() => expect.closeTo(values[0], 4)));
      }
    };
    // Completing the square is an identity, and the rest hold at the solution.
    const square = linesOf(view, 'derivatives').filter((sides) => !/partial|mathrm/.test(sides.join()));
    const main = stepIn(view, 'derivatives').equations(view.letters, view.numbers(), null);
    const completed = notation === 'school' ? [...main.symbols, ...main.numbers] : [];
    expectToHold([...square, ...completed.map(sidesOf)], readerAt(view, 1.5, -0.75));
    expectToHold([...linesOf(view, 'normal'), ...linesOf(view, 'solve')], readerAt(view));
  });
});

test('the school course is offered the advanced steps only when it asks, or is sent to one', () => {
  const further = (state) => stepsOffered(viewOf(['1 2', '3 5'], { notation: 'school', ...state })).slice(10);
  expect(further({})).toEqual([11, 12]);
  expect(further({ step: 14 })).toEqual([11, 12, 14]);
  expect(further({ advanced: true })).toEqual([11, 12, 13, 14, 15]);
});
