import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, test } from 'vitest';
import { showShare } from '../../../web/format/numbers.js';
import { fillSlots, portable } from '../../../web/format/tex.js';
import { transformHeading } from '../../../web/format/units.js';
import { goodness, influentialRows } from '../../../web/lab/goodness.js';
import { handTable } from '../../../web/lesson/hand-table.js';
import { headlineOf } from '../../../web/lesson/headline.js';
import { STEP_NAMES, STEPS } from '../../../web/lesson/steps/index.js';
import { MODEL_KINDS } from '../../../web/models/model.js';
import { wanted } from '../../../web/state/lab-settings.js';
import { restore, savedLines } from '../../../web/state/saved/saved.js';
import { INITIAL_STATE, NOTATION_NAMES } from '../../../web/state/state.js';
import { BASIC, compact, labResult, SCORES, viewOf, YIELD } from './view-of.js';

const worked = (view, name) => STEPS[name].equations(view.letters, view.numbers(), null).numbers.map(compact);
const headline = (...setting) => compact(headlineOf(viewOf(...setting)).equation);

describe('the worked examples', () => {
  test('every step of the first', () => {
    const view = viewOf(BASIC);
    expect(worked(view, 'fitted')[0]).toBe('\\haty_1=0.35+0.7×3=2.45');
    expect(worked(view, 'residual')[0]).toBe('e_1=2.5-2.45=0.05');
    expect(worked(view, 'squares')).toEqual(['S=0.05^2+(-0.15)^2+0.15^2+(-0.05)^2=1/20=0.05']);
    expect(worked(view, 'normal')).toEqual([
      '4\\hat\\beta_0+18\\hat\\beta_1=14',
      '18\\hat\\beta_0+86\\hat\\beta_1=66.5',
    ]);
    expect(worked(view, 'solve').slice(-2)).toEqual([
      '\\hat\\beta_1=3.5/5=7/10=0.7',
      '\\hat\\beta_0=3.5-0.7×4.5=7/20=0.35',
    ]);
    expect(worked(view, 'properties')[1]).toBe('\\sume_i=0.05+(-0.15)+0.15+(-0.05)=0');
  });

  test.each([
    ['school', '66.5-4×4.5×3.5/86-4×4.5^2=7/10'],
    ['statistics', 'S_xy=66.5-18×14/4=3.5'],
    ['lab', '16.625-4.5×3.5/21.5-4.5^2=7/10'],
  ])('the %s notation has a working of its own', (notation, working) => {
    expect(worked(viewOf(BASIC, { notation }), 'solve').join(' ')).toContain(working);
  });

  test('textbook rounding', () => {
    expect(headline(YIELD)).toBe('\\haty≈-2.7394+0.48303x');
    expect(headline(YIELD, { textbookRounding: true })).toBe('\\haty≈-2.73935+0.48303x');
    expect(headline(SCORES, { textbookRounding: true, digits: 3, notation: 'school' })).toBe('\\haty≈0.625x+22.05');
  });

  test('the hand table', () => {
    const view = viewOf(BASIC);
    const { rows, totals } = handTable(view.letters, view.numbers(), 'products');
    expect(rows[1].cells.map(({ text }) => text)).toEqual(['4', '3', '16', '9', '12', '3.15', '−0.15', '0.0225']);
    expect(totals.map((total) => total?.text)).toEqual(['18', '14', '86', '51.5', '66.5', undefined, '0', '0.05']);
  });
});

test('the saved format has room for the last step', () => {
  const step = STEP_NAMES.length;
  expect(restore([...savedLines({ ...INITIAL_STATE, step })]).step).toBe(step);
});

test('decimals on a line leave no binary noise', () => {
  const view = viewOf(['0.1 0.2 0.3', '0.3 0.6 0.9']);
  expect(compact(headlineOf(view).equation)).toBe('\\haty=3x');
  expect(headlineOf(view).rss).toMatchObject({ text: '0', exact: true });
  expect(headline(['1 2 3', '2 4 8'], { model: { kind: 'exponential' } })).toBe('\\haty≈1\\mathrme^0.69315x');
  expect(headline(['0.1 0.2 0.3 0.4', '0.01 0.04 0.09 0.16'], { model: { kind: 'polynomial' } })).toBe('\\haty≈x^2');
});

test('through the origin, nothing is said of Σe or the centroid', () => {
  const view = viewOf(['1 2 3', '11 10 12'], { model: { kind: 'origin' } });
  expect(worked(view, 'normal')).toEqual(['14\\hat\\beta_1=67']);
  expect(worked(view, 'properties')).toEqual([expect.stringMatching(/^\\sumx_ie_i=.*=0$/)]);
});

test('a long table and a long sum elide their middle', () => {
  const column = (cell) => Array.from({ length: 20_000 }, (_, index) => cell(index)).join(' ');
  const view = viewOf([column((index) => index), column((index) => 2 * index + (index % 2))]);
  const { rows } = handTable(view.letters, view.numbers(), 'deviations');
  expect(rows.map((row) => row?.index)).toEqual([1, 2, 3, 4, 5, 6, undefined, 19_998, 19_999, 20_000]);
  expect(worked(view, 'squares')[0]).toMatch(/\\cdots.*≈5000$/);
});

test('the one point that sets the slope is influential, and no point of an exact line is', () => {
  expect(influentialRows(viewOf(['8 8 8 8 8 19', '6.6 5.8 7.7 8.8 8.5 12.5']))).toEqual([5]);
  expect(influentialRows(viewOf(['0.1 0.2 0.3 0.9', '0.3 0.6 0.9 2.7']))).toEqual([]);
});

test('a weighted S does not depend on the unit of y', () => {
  const rss = (unit) => {
    const scaled = (cells) => cells.replace(/\S+/g, `$&${unit}`);
    const columns = [BASIC[0], scaled(BASIC[1]), scaled('0.1 0.2 0.1 0.2')];
    return headlineOf(viewOf(columns, { model: { kind: 'exponential' } })).rss.text;
  };
  expect(rss('e16')).toBe(rss(''));
});

test('an adjusted R² may lie below −1, and noise in an R² is zero', () => {
  expect(showShare(-2.5, 5).text).toBe('−2.5');
  const level = viewOf(['0.1 0.2 0.3', '2 3 2'], { model: { yTransform: 'log' } });
  expect(goodness(level).slice(1).map(compact)).toEqual([expect.stringMatching(/≈0$/), expect.stringMatching(/≈0$/)]);
});

test('a unit with a power is worked out when it is squared', () => {
  const squares = ['m', 'm³', 's⁻¹', 'cm3'].map((unit) => transformHeading('square', 'x', unit).unit);
  expect(squares).toEqual(['m²', 'm⁶', '1/s²', 'cm⁶']);
});

test('a curve is not hidden by a guess, since it has no button to reveal it', () => {
  const guess = { guessing: true, myLine: { intercept: '1', slope: '0' } };
  expect(headlineOf(viewOf(BASIC, guess))).toBeNull();
  expect(headlineOf(viewOf(BASIC, { ...guess, model: { kind: 'power' } }))).not.toBeNull();
});

// From R: summary(lm(I(T^2) ~ L)) gives the slope 4.065 ± 0.05587, and so g = 9.7118 ± 0.1335.
test('a pendulum gives g', () => {
  const lab = { ...INITIAL_STATE.lab, results: [wanted('g = 4π²/slope', 'm/s²')] };
  const columns = ['0.5 0.6 0.7 0.8 0.9', '1.42 1.55 1.68 1.79 1.91'];
  const { statement } = labResult(viewOf(columns, { model: { yTransform: 'square' }, lab }));
  expect(statement).toMatchObject({ symbol: 'g', text: '(9.71 ± 0.14)', unit: 'm/s²' });
});

test('any data, model and notation give valid TeX that follows the rules for numbers', () => {
  const value = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.integer({ min: 1, max: 9999 }).map((hundredths) => hundredths / 100),
    fc.constantFrom(1e-9, 1.7e12, 1e150, -1e-150),
  );
  const settings = fc.record({
    model: fc.record({ kind: fc.constantFrom(...MODEL_KINDS) }),
    notation: fc.constantFrom(...NOTATION_NAMES),
    fractions: fc.boolean(),
    textbookRounding: fc.boolean(),
  });
  const points = fc.array(fc.tuple(value, value, fc.constantFrom(0.1, 0.5, 2)), { minLength: 1, maxLength: 8 });
  const property = fc.property(points, fc.boolean(), settings, (rows, weighted, state) => {
    const view = viewOf(
      [0, 1, ...(weighted ? [2] : [])].map((c) => rows.map((row) => row[c]).join(' ')),
      state,
    );
    const steps = STEP_NAMES.flatMap((name) =>
      Object.values(STEPS[name].equations(view.letters, view.numbers(), null)).flat(),
    );
    const equations = [
      ...steps,
      ...goodness(view),
      ...(labResult(view)?.working ?? []),
      headlineOf(view)?.equation ?? [],
    ];
    // A number outside a slot would have its equation typeset again in every frame of a drag.
    expect(fillSlots(equations.flat().join(' '), () => '').replace(/row=\d+|times10|word\{.*?\}/g, '')).not.toMatch(
      /[4-9]|\d[\d.]/,
    );
    for (const tex of equations.map(portable)) {
      expect(tex).not.toMatch(/NaN|undefined|Infinity|[-+]\s*-|(?<![\d.])1x|(^|[ ({])-0(?![.\d])|\de[-+]\d/);
      katex.__parse(tex, { strict: false });
    }
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});
