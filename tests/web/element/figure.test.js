import { describe, expect, test } from 'vitest';
import { planOf } from '../../../web/element/export/figure-axes.js';
import { figureOf, residualsOf } from '../../../web/element/export/figure-sheets.js';
import { View } from '../../../web/lesson/view.js';
import { LINE } from '../../../web/models/model.js';
import { runsOf } from '../../../web/plot/surface.js';
import { drawFrom } from '../../../web/practice/random.js';
import { columnOf, datasetOf, withHeading } from '../../../web/state/dataset.js';
import { INITIAL_FIGURE } from '../../../web/state/figure.js';
import { RowSet } from '../../../web/state/row-set.js';
import { restore, savedLines } from '../../../web/state/saved/saved.js';
import { Store } from '../../../web/state/store.js';
import { newTable } from '../../../web/state/table-changes.js';

const column = (cells, name, unit) => columnOf(cells.split(' '), name, unit);
const L = column('50 60 70 80 90 100', '摆长 L', 'cm');
const T = column('1.421 1.552 1.683 1.791 1.908 2.004', '周期 T', 's');

function viewOf(columns, { model, figure, excluded, ...state } = {}) {
  const store = new Store();
  const data = { ...datasetOf(...columns), sigma: columns.length > 2 ? 2 : null, excluded: new RowSet(excluded) };
  store.set({ data, preset: null, language: 'en', model: { ...LINE, ...model }, ...state });
  store.set({ figure: { ...INITIAL_FIGURE, ...figure } });
  return new View(store);
}

/** The lines of a picture, a superscript as ^{…} and a subscript as _{…}. */
function linesOf(picture) {
  const lines = [];
  const marked = ({ text, level }) => (level ? `${level > 0 ? '^' : '_'}{${text}}` : text);
  const text = (line) => lines.push(runsOf(line).map(marked).join('').replaceAll('}^{', ''));
  picture.draw({ text, path() {}, shade() {}, clipped() {} });
  return lines;
}

const textOf = (view) => linesOf(figureOf(view)).join(' ');

/** What a reader gets from typing in a side of the equation. */
function calculated(side, letter, value) {
  const source = side
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, (power) => `^{${power.normalize('NFKC')}}`)
    .replace(/·/g, '*')
    .replace(/(ln |√)(\w)/g, '$1($2)')
    .replace(/([\d)}]|\b[txy]) ?(?=[(txel√s])/g, '$1*')
    .replace(/−/g, '-1*')
    .replace(/×/g, '*')
    .replace(/\^\{/g, '**(')
    .replace(/\}/g, ')')
    .replace(/√/g, 'sqrt');
  return new Function(letter, 'e', 'ln', 'sqrt', 'sin', `return ${source}`)(
    value,
    Math.E,
    Math.log,
    Math.sqrt,
    Math.sin,
  );
}

describe('the words', () => {
  // numpy: slope 0.040155 ± 0.00034, intercept 0.0090 ± 0.026, r 0.99985.
  test('of the pendulum are in her symbols, with the digits that the data deserve', () => {
    const view = viewOf([L, T], { model: { yTransform: 'square' } });
    expect(linesOf(figureOf(view)).filter((line) => /\p{L}/u.test(line))).toEqual([
      'T² against L',
      'T² (s²)',
      '摆长 L (cm)',
      'Data (6)',
      'T² = 0.009 + 0.04016L, r = 0.99985, R² = 0.99971',
    ]);
    expect(linesOf(residualsOf(view))).toContain('Residual of T² (s²)');
  });

  test.each([
    ['ν', '10^14 Hz', 'ν (10^{14} Hz)'],
    ['a', 'm/s2', 'a (m/s^{2})'],
    ['c', 'mg L-1', 'c (mg L^{−1})'],
    ['U0', 'mmH2O', 'U_{0} (mmH2O)'],
    ['v_{max}', 'm^(1.5)', 'v_{max} (m^{1.5})'],
    ['p', 'mg CO2/L', 'p (mg CO2/L)'],
  ])('%s in %s', (name, unit, heading) => {
    expect(textOf(viewOf([{ ...L, name, unit }, T]))).toContain(` ${heading} `);
  });

  test('say what r or R² is of, and leave out one that does not exist', () => {
    expect(textOf(viewOf([L, T], { model: { kind: 'exponential' } }))).toMatch(
      /r = [\d.]+, R² = [\d.]+ \(ln\(T\/s\) against L\)/,
    );
    expect(textOf(viewOf([L, T], { model: { kind: 'origin' } }))).toMatch(/L, R² \(about 0\) = [\d.]+$/);
    expect(textOf(viewOf([L, T, column('1 1 1 2 2 2')]))).toMatch(/±σ .* \(weighted\)/);
    expect(textOf(viewOf([column('3 4 5 6'), column('2.5 3 4 4.5')]))).toMatch(/r = 0.9899, R² = 0.98$/);
    expect(textOf(viewOf([L, column('2 2 2 2 2 2')]))).toMatch(/ŷ = 2$/);
  });

  test('name each band and reading that is drawn, and none that is not', () => {
    const asked = { confidenceBand: true, predictionBand: true, level: 0.9, solveAt: '1.7' };
    expect(textOf(viewOf([L, T], asked))).toMatch(/Read from the fit Prediction band \(90%\) Confidence band \(90%\)$/);
    expect(textOf(viewOf([column('1 2'), column('3 5')], { ...asked, solveAt: '99' }))).not.toMatch(/band|Read/);
  });
});

const MODELS = [
  ...['line', 'origin', 'exponential', 'logarithmic', 'power', 'reciprocal'].map((kind) => ({ kind })),
  ...[2, 3, 5].map((degree) => ({ kind: 'polynomial', degree })),
  ...['square', 'root', 'reciprocal', 'log'].flatMap((kind) => [{ xTransform: kind }, { yTransform: kind }]),
  ...['a*x^2 + c', 'a/(2x) + b*sqrt(x)', '(a + b*x)/3*sin(1)'].map((formula) => ({ kind: 'typed', formula })),
];

test.each([
  ['small x', 1, 1],
  ['years', 2011, 1],
  ['dates', 19783, 7],
  ['frequencies', 5e14, 3e13],
])('the equation is true on a calculator under every model: %s', (name, first, step) => {
  const draw = drawFrom(name);
  const random = () => draw(0, 9999) / 10000;
  const x = Array.from({ length: 9 }, (_, row) => first + row * step);
  let checked = 0;
  for (const model of [...MODELS, ...MODELS]) {
    const [size, growth, noise] = [10 ** Math.floor(12 * random() - 8), random() - 0.4, 10 ** (-1 - 2 * random())];
    const y = x.map((_, row) => (size * Math.exp(growth * row) * (1 + noise * random())).toPrecision(5));
    const view = viewOf([{ ...columnOf(x), dates: name === 'dates' }, columnOf(y)], { model, notation: 'lab' });
    if (!view.analysis.fit) continue;
    const text = textOf(view);
    const [, left, right] = /\(9\) (.*?) = (.*?), /.exec(text);
    const [, letter = 'x', day = 0] = /(\w) in days since ([\d-]+)/.exec(text) ?? [];
    expect(Boolean(day), text).toBe(name === 'dates');
    const origin = day ? Date.parse(day) / 864e5 : Number(/t = x − (\d+)/.exec(text)?.[1] ?? 0);
    const wanted = [...view.analysis.predict(x)].map((height) => calculated(left, 'y', height));
    const errors = x.map((at, row) => calculated(right, origin ? 't' : letter, at - origin) - wanted[row]);
    const residuals = y.map((value, row) => calculated(left, 'y', Number(value)) - wanted[row]);
    const largest = (values) => Math.max(...values.filter((_, row) => !Number.isNaN(wanted[row])).map(Math.abs));
    expect(largest(errors), `${JSON.stringify(model)} ${text}`).toBeLessThan(largest(residuals) / 5);
    checked++;
  }
  expect(checked).toBeGreaterThan(30);
});

describe('the scale', () => {
  const ticksOf = (picture) =>
    linesOf(picture)
      .map((line) => Math.abs(Number(line.replace('−', ''))))
      .filter(Boolean);

  test.each([
    ['y', L, column('1.421 1.552 168.3 1.791 1.908 2.004')],
    ['x', column('50 60 7000 80 90 100'), T],
  ])('is not set by an excluded typo in %s, which is still owned up to', (_, x, y) => {
    const view = viewOf([x, y], { excluded: [2] });
    const without = viewOf([x, y].map(({ cells }) => columnOf(cells.filter((_, row) => row !== 2))));
    for (const of of [figureOf, residualsOf]) {
      expect(ticksOf(of(view))).toEqual(ticksOf(of(without)));
      expect(linesOf(of(view)).join(' ')).toContain('Excluded (1) 1 beyond the axes');
    }
  });

  test('is as typed, for the heading that it was typed for', () => {
    const y = { of: planOf(viewOf([L, T])).y.key, from: '0', to: '1.9' };
    const view = viewOf([L, T], { figure: { y } });
    expect(planOf(view).y.range).toEqual([0, 1.9]);
    expect(textOf(view)).toContain('2 beyond the axes');
    const inMs = withHeading(view.state.data, 1, { name: T.name, unit: 'ms' });
    for (const other of [
      viewOf([L, T], { figure: { y }, model: { yTransform: 'square' } }),
      viewOf(inMs.columns, { figure: { y } }),
    ])
      expect(textOf(other)).not.toContain('beyond');
    const reversed = planOf(viewOf([L, T], { figure: { y: { ...y, from: '5' } } })).y;
    expect([reversed.isReversed, reversed.range]).toEqual([true, planOf(viewOf([L, T])).y.range]);
  });
});

test('the settings are saved with the work, and end with their table even if the next has its headings', () => {
  const figure = { title: '单摆', marker: '+', linearised: false, y: { of: 'T', from: '0', to: '' } };
  const { state } = viewOf([L, T], { figure, model: { yTransform: 'square' } });
  expect(restore([...savedLines(state)]).figure).toEqual({ ...INITIAL_FIGURE, ...figure });
  const same = newTable(state, datasetOf(L, { ...column('1 2 3 4 5 6'), name: T.name, unit: T.unit }));
  expect([same.model.yTransform, same.figure]).toEqual(['square', INITIAL_FIGURE]);
  expect(newTable(state, datasetOf(column('1 2'), column('3 4'))).figure).toEqual(INITIAL_FIGURE);
});
