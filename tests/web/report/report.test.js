// Expected numbers are those of docs/lab.md's experiments, and of Python's statistics module.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvFile } from '../../../web/element/export/csv.js';
import { equationOf } from '../../../web/element/export/figure-equation.js';
import { calculator } from '../../../web/format/calculator.js';
import { doubleOf, rationalOf } from '../../../web/format/decimal.js';
import { portable } from '../../../web/format/tex.js';
import { deservedFit } from '../../../web/lab/deserved.js';
import { View } from '../../../web/lesson/view.js';
import { MODEL_KINDS } from '../../../web/models/model.js';
import { plainOf } from '../../../web/report/blocks.js';
import { reportOf } from '../../../web/report/report.js';
import { EXTRAS, wanted } from '../../../web/state/lab-settings.js';
import { restore } from '../../../web/state/saved/saved.js';
import { NOTATION_NAMES } from '../../../web/state/state.js';
import { compute, storeOf } from '../lab/bench.js';
import { PENDULUM } from '../lab/readings.js';
import { AWKWARD, EXPERIMENTS, PAGE_EXAMPLES, SIZES } from './cases.js';

/** A line for each block and each row of a table. Equations lose their braces and spaces. */
function linesOf(store, change = {}) {
  store.set(change);
  return reportOf(new View(store)).flatMap((block) => {
    if (block.pieces) return portable(block.pieces).replace(/\\,|[{} ]/g, '');
    return block.rows?.map((row) => row.join('|')) ?? (block.of ? `figure: ${block.of}` : plainOf(block));
  });
}
const textOf = (...work) => linesOf(...work).join('\n');

test('the pendulum is in L and T, with the digits that its data deserve', () => {
  const lines = linesOf(EXPERIMENTS.pendulum());
  expect(lines).toEqual(
    expect.arrayContaining([
      'i|L (cm)|T (s)|T² (s²)|fitted T² (s²)|residual e (s²)',
      '1|50|1.421|2.019|2.017|0.002',
      'T^2\\approx0.009+0.04016L',
      'slope β₁|0.04016|0.00034|0.03920|0.04111|s²/cm',
      'g = (9.83 ± 0.09) m/s²',
      'figure: fit',
      'figure: residuals',
    ]),
  );
  expect(lines.join('\n').replace(/\\[a-z]+/g, '')).not.toMatch(/(?<![a-z])[xy]{1,2}(?![a-z])|[XY]/);
});

test("the lesson's digits, fractions and rounding do not reach a lab report", () => {
  const yesterday = { digits: 12, fractions: true, textbookRounding: true };
  expect(linesOf(EXPERIMENTS.pendulum(), yesterday)).toEqual(linesOf(EXPERIMENTS.pendulum()));
});

test.each([
  ['fractions', /\\frac7971650/],
  ['normal', /10\\hat\\beta_0\+1450\\hat\\beta_1=673/],
  ['tests', /\|t\|p\|.*F ≈/s],
])('%s come only when ticked', (extra, sign) => {
  const others = EXTRAS.filter((other) => other !== extra);
  expect(textOf(PAGE_EXAMPLES['example yield'](), { language: 'en', extras: others })).not.toMatch(sign);
  expect(textOf(PAGE_EXAMPLES['example yield'](), { language: 'en', extras: [extra] })).toMatch(sign);
});

test.each([
  ['calibration', ['c = (0.2413 ± 0.0024)', '29.32, 29.16, 29.51', 'At c = 0.24: signal ≈ 29.18', '95% prediction']],
  ['young', ['E = (153 ± 5) GPa', 'P = 95%, k = 2.00', '0.595 0.592 0.594 0.594 0.593 0.588', 'Type B']],
  ['cooling', ['R² ≈ 0.999984', 'τ = (21.25 ± 0.13) min']],
  ['photoelectric', ['0.00466 × 10⁻¹⁴ V/Hz', 'Accepted value 6.626×10⁻³⁴ J·s']],
  ['sigma', ['χ²/ν', 'S = Σwe²']],
])('all that was worked out is in the report: %s', (name, parts) => {
  const written = textOf(EXPERIMENTS[name]());
  for (const part of parts) expect(written).toContain(part);
});

test('the CSV has transformed and computed columns', async () => {
  const store = EXPERIMENTS.pendulum();
  compute(store, 'T/2');
  const [headings, first] = (await (await csvFile(new View(store))).text()).split('\r\n');
  expect(headings).toBe('T/2 (s),L (cm),T (s),T² (s²),ŷ (s),fitted T² (s²),e (s²)');
  expect(first).toMatch(/^0.7105,50,1.421,2.019241,1.42017\d+,2.01688\d+,0.002357\d+$/);
});

test('a result that cannot be worked out says why', () => {
  const store = storeOf(PENDULUM);
  const lab = { ...store.state.lab, results: [wanted('q = M·slope')] };
  expect(linesOf(store, { lab })).toContain('q = M·slope: Fill in M.');
});

test('a heading gives its symbol, or says what x stands for', () => {
  expect(textOf(AWKWARD.chinese())).toContain('\\text周期^2=a+bL');
  expect(textOf(AWKWARD['long headings']())).toMatch(/\|x = Concentration.*\|y = Second/);
  expect(textOf(storeOf({ 'consumer index': '1 2 3', 'whole country': '2 4 7' }))).toContain('|y = whole country|');
  expect(textOf(storeOf({ F: '1 2 3', a: '2.1 3.9 6.2' }), { notation: 'lab' })).toContain('a=\\hat\\beta_0+');
});

test('every row and every column is there, and a long table goes last', () => {
  const lines = linesOf(SIZES['300 rows']());
  expect(lines.slice(-300).map((line) => Number.parseInt(line, 10))).toEqual([...Array(301).keys()].slice(1));
  const wide = AWKWARD['a wide table']();
  for (const { cells } of wide.state.data.columns.slice(0, -1))
    expect(textOf(wide)).toContain(`|${cells[4].replace('-', '−')}`);
});

const legendOf = (store) =>
  equationOf(new View(store))
    .map(({ text }) => text)
    .join('')
    .replace(/\s/g, '');

// Days 0, 4, 8, 14 and 21: Sxy = 77.6 and Sxx = 275.2, so the line is 2.0494 + 0.28198t.
test('the report and its figure count dates from one day: the first, unless a result would change', () => {
  const store = storeOf({ day: '19783 19787 19791 19797 19804', 'h/cm': '2.1 3.0 4.4 6.1 7.9' });
  const [day, height] = store.state.data.columns;
  store.editData({ ...store.state.data, columns: [{ ...day, dates: true }, height] });
  expect(linesOf(store)).toEqual(
    expect.arrayContaining([
      't in days since 2024-03-01',
      'h\\approx2.05+0.2820t',
      'intercept β₀|2.05|0.10|1.73|2.37|cm',
    ]),
  );
  expect(textOf(store)).not.toMatch(/1970|5576|text\w*day/);
  expect(legendOf(store)).toMatch(/^h=2.05\+0.2820t,tindayssince2024-03-01/);

  const lab = { ...store.state.lab, results: [wanted('q = intercept')] };
  expect(textOf(store, { lab })).toMatch(/t in days since 1970-01-01.*intercept β₀\|−5576\|/s);
  expect(legendOf(store)).toMatch(/^h=−5576.*1970-01-01/);
});

test.each([2, 3, 4, 5, 6])(
  'a polynomial of degree %i over years has no more digits than its data deserve',
  (degree) => {
    const year = Array.from({ length: 11 }, (_, row) => 2012 + row).join(' ');
    const G = '53.9 59.3 64.4 68.9 74.6 83.2 91.9 98.7 101.4 114.9 120.5';
    const store = storeOf({ year, G }, { kind: 'polynomial', degree });
    const lines = linesOf(store);
    expect(lines).toContain('t = year − 2017');
    for (const equation of [
      lines.find((line) => line.startsWith('G\\approx')),
      legendOf(store).split(',')[0].replace(/t\d/g, 't'),
    ])
      for (const number of equation.match(/[\d.]+/g))
        expect(number.replace(/^[0.]+|\./g, '').length).toBeLessThanOrEqual(5);
  },
);

test("the figure has the report's equation, whatever the lesson's digits and rounding", () => {
  const store = storeOf({ L: '1 2 3 4', F: '1.1 2.3 2.9 4.2' });
  const plain = legendOf(store);
  store.set({ digits: 12, textbookRounding: true, notation: 'lab' });
  expect([legendOf(store), plain]).toEqual(Array(2).fill('F=0.15+0.99L,r=0.9912,R²=0.9826'));
});

test('a prediction and its intervals are rounded at one place, and have their unit', () => {
  // The line gives 9.6628 at 27, with half-widths 0.5121 and 0.6783 at 95%.
  const store = storeOf({ 't/d': '0 4 8 14 21', 'h/cm': '2.1 3.0 4.4 6.1 7.9' });
  expect(textOf(store, { predictAt: '27' })).toMatch(/h ≈ 9.66 cm\n.*\[9.15, 10.17\] cm\n.*\[8.98, 10.34\] cm/);
});

test('every letter in the working is defined, and none stands for two things', () => {
  const store = storeOf({ 'm/kg': '0 1 2 3', 'n/cm': '0 0.7 1.3 2.1' });
  expect(textOf(store, { lab: { ...store.state.lab, results: [wanted('slope')] } })).toContain('\\fracSN-2');
  expect(textOf(storeOf(PENDULUM, { kind: 'exponential' }))).toContain('slope β₁ = b|');
  expect(textOf(storeOf({ 年份: '1 2 3', '50T': '2 4 7' }))).toMatch(/^50T\\approx.*\\times\\text年份$/m);
});

test('the confidence level stands in the headings that it is of, and an exact fit has no residual plot', () => {
  expect(textOf(storeOf(PENDULUM), { level: 0.9 })).toContain('|90% Lower|90% Upper|');
  expect(linesOf(SIZES['2 rows']())).not.toContain('figure: residuals');
});

test('a version 1 link that had a lab result opens in the tab that holds it', () => {
  const lab = {
    useTFactor: true,
    instrumentLimit: '',
    rounding: 'auto',
    quantity: 'slope',
    constant: '1',
    symbol: '',
    unit: '',
  };
  const opened = (head) => restore([JSON.stringify({ version: 1, tab: 'analysis', ...head })]).tab;
  expect(opened({ lab })).toBe('report');
  expect(opened({ lab, tab: 'lesson' })).toBe('lesson');
  expect(opened({})).toBe('analysis');
});

test('under every model the residuals give S, and the rounded equation gives the fitted values', () => {
  const property = fc.property(
    fc.constantFrom(...MODEL_KINDS),
    fc.constantFrom(1, 2015),
    fc.constantFrom(1e-9, 1, 1e12),
    fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 5, maxLength: 9 }),
    fc.constantFrom(...NOTATION_NAMES),
    (kind, first, scale, noise, notation) => {
      const x = noise.map((_, row) => first + row);
      const y = noise.map((part, row) => ((3 + 2 * row + part / 100) * scale).toPrecision(4));
      const store = storeOf({ t: x.join(' '), U: y.join(' ') }, { kind });
      const lines = linesOf(store, { notation, advanced: true, extras: EXTRAS, predictAt: '3', solveAt: y[1] });
      const view = new View(store);
      fc.pre(view.analysis.fit !== null && !view.analysis.isPerfect());
      expect(lines.join()).not.toMatch(/NaN|undefined|Infinity|null|false/);

      const number = (cell) => Number(cell.normalize('NFKC').replaceAll('−', '-').replace('×10', 'e'));
      const residuals = lines.filter((line) => /^\d+\|/.test(line)).map((line) => number(line.split('|').at(-1)));
      const squares = residuals.reduce((sum, e) => sum + e * e, 0);
      expect(squares / number(/Σe² ≈ ([^ ,]+)/.exec(lines.join())[1])).toBeCloseTo(1, 0.5);

      const { left, right } = deservedFit(view);
      const givesY = !left.includes('ln');
      const fitted = [...view.analysis.predict(x)].map((value) => (givesY ? value : Math.log(value)));
      const measured = y.map((cell) => (givesY ? Number(cell) : Math.log(cell)));
      const largest = Math.max(...fitted.map((value, row) => Math.abs(value - measured[row])));
      for (const [row, value] of fitted.entries())
        expect(Math.abs(doubleOf(calculator(right.tex)(rationalOf(x[row]))) - value)).toBeLessThan(largest / 5);
    },
  );
  fc.assert(property, { seed: 17, numRuns: 200 });
});
