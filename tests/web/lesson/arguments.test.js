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

function openingOf(view, name) {
  const { symbols, numbers } = stepIn(view, name).equations(view.letters, view.numbers(), null);
  return [...symbols, ...numbers].map(sidesOf);
}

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

/** The same, for a side with a derivative in it. A central difference is exact for a quadratic. */
function differentiatorAt(view, a, b) {
  return (side) => {
    const bare = side.replace(/\\partial|\\mathrm\{d\}/g, '∂').replace(/\s/g, '');
    const named = bare.replace(`{∂${view.letters.a}}`, '{∂A}').replace(`{∂${view.letters.b}}`, '{∂B}');
    const [, before, top, by, after] = /^(.*)\\frac\{∂(.*)\}\{∂([AB])\}(.*)$/.exec(named) ?? [];
    if (!by) return readerAt(view, a, b)(side);
    const [da, db] = by === 'A' ? [1, 0] : [0, 1];
    const [outside, inside] = before.startsWith('\\sum') ? ['1', before] : [before || '1', ''];
    const [high, low] = [1, -1].map((way) => readerAt(view, a + way * da, b + way * db)(inside + top + after));
    return (readerAt(view, a, b)(outside) * (high - low)) / 2;
  };
}

/** The matrices of a side, each as its rows of TeX. */
const matricesIn = (side) =>
  [...side.matchAll(/\\begin\{pmatrix\}(.*?)\\end/g)].map(([, rows]) =>
    rows.split('\\\\').map((row) => row.split('&')),
  );

describe.each(NOTATION_NAMES)('in the %s notation', (notation) => {
  test.each([
    ['line', false],
    ['line', true],
    ['origin', false],
    ['origin', true],
  ])('the arguments hold for a %s (weighted: %s)', (kind, weighted) => {
    const columns = [X, Y, SIGMA].slice(0, weighted ? 3 : 2).map((column) => column.join(' '));
    const view = viewOf(columns, { notation, model: { kind }, digits: 10, advanced: true });
    const expectToHold = (lines, read) => {
      expect(lines.length).toBeGreaterThan(0);
      for (const sides of lines) {
        const values = sides.map(read);
        expect(values, sides.join(' = ')).toEqual(sides.map(() => expect.closeTo(values[0], 4)));
      }
    };
    // Step 5 has identities, but for setting a derivative to zero, and the rest hold at the solution.
    const main = openingOf(view, 'derivatives');
    const identities = main.map((sides) => sides.filter((side) => side !== '0'));
    expectToHold([...linesOf(view, 'derivatives'), ...identities], differentiatorAt(view, 1.5, -0.75));
    const read = readerAt(view);
    expectToHold(main, differentiatorAt(view, read(view.letters.a), read(view.letters.b)));
    expectToHold([...linesOf(view, 'normal'), ...linesOf(view, 'solve')], read);

    const worked = stepIn(view, 'matrix')
      .blocks(view)
      .find(({ type }) => type === 'worked');
    const [beta, design, y, products, unknowns, right, e] = [
      ...openingOf(view, 'matrix'),
      ...worked.equations.map(sidesOf),
    ]
      .flatMap((sides) => sides.flatMap(matricesIn))
      .map((rows) => rows.map((row) => row.map(read)));
    const times = (rows, other) =>
      rows.map((row) => other[0].map((_, j) => row.reduce((sum, cell, k) => sum + cell * other[k][j], 0)));
    const near = (rows) => rows.map((row) => row.map((cell) => expect.closeTo(cell, 4)));
    const transposed = design[0].map((_, j) => design.map((row, i) => row[j] / (weighted ? SIGMA[i] ** 2 : 1)));
    expect([design.map((row) => row.at(-1)), y.flat()]).toEqual([X, Y]);
    expect(products).toEqual(near(times(transposed, design)));
    expect(right).toEqual(near(times(transposed, y)));
    expect(right).toEqual(near(times(products, unknowns)));
    expect(e).toEqual(near(times(design, beta).map(([fitted], i) => [Y[i] - fitted])));
  });
});

test('the school course is offered the advanced steps only when it asks, or is sent to one', () => {
  const further = (state) => stepsOffered(viewOf(['1 2', '3 5'], { notation: 'school', ...state })).slice(10);
  expect(further({})).toEqual([11, 12]);
  expect(further({ step: 14 })).toEqual([11, 12, 14]);
  expect(further({ advanced: true })).toEqual([11, 12, 13, 14, 15]);
});
