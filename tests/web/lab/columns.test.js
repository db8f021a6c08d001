import { expect, test } from 'vitest';
import { appended, withoutColumn } from '../../../web/element/data/edits.js';
import { transformHeading, unitPer } from '../../../web/format/units.js';
import { View } from '../../../web/lesson/view.js';
import { sharedState } from '../../../web/page/shared.js';
import { derivedOf, withFormula } from '../../../web/state/computed.js';
import {
  cellOf,
  cellText,
  columnOf,
  datasetOf,
  withCells,
  withHeading,
  withoutRow,
} from '../../../web/state/dataset.js';
import { given, wanted } from '../../../web/state/lab-settings.js';
import { restore, savedLines } from '../../../web/state/saved/saved.js';
import { PARTS } from '../../../web/state/state.js';
import { compute, resultsOf, storeOf } from './bench.js';
import { PENDULUM, YOUNG } from './readings.js';

test('a computed column follows its sources through every change', () => {
  const store = storeOf(YOUNG);
  const mean = () => store.state.data.columns.at(-1);
  const edit = (change, ...rest) => store.editData(change(store.state.data, ...rest));
  compute(store, '(n₊ + n₋)/2', 'y');
  expect([mean().unit, ...mean().cells.slice(0, 3)]).toEqual(['cm', '-0.1', '0.535', '1.32']);
  edit(withCells, 0, { 2: cellOf('0.2') });
  edit(withoutRow, 1);
  edit(appended, datasetOf(...['8', '5.5', '5.6'].map((cell) => columnOf([cell]))));
  expect([mean().cells[0], mean().cells[1], mean().cells[7]]).toEqual(['0.1', '1.32', '5.55']);
  edit(withHeading, 1, { name: '', unit: 'cm' });
  edit(withHeading, 1, { name: '加载', unit: 'mm' });
  expect([mean().name, mean().unit, mean().cells[0]]).toEqual(['(加载 + n₋)/2', 'mm', '1']);
  store.undo();
  store.undo();
  store.open({ ...store.state, ...restore([...savedLines(store.state)]) });
  edit(withCells, 0, { 1: cellOf('') });
  expect([mean().computed.formula, mean().cells[0], mean().cells[1]]).toEqual(['(n₊ + n₋)/2', '', '1.32']);
  edit(withoutColumn, 1);
  expect([mean().computed, mean().cells[1]]).toEqual([undefined, '1.32']);
});

test('a column without a name is followed when another takes its role', () => {
  const store = storeOf({ x: '1 2 3', '': '2 3 4' });
  compute(store, 'xy²', 'y');
  expect(compute(store, '2y').cells).toEqual(['8', '36', '96']);
  expect(store.state.data.columns[2].computed.formula).toBe('x c₂ ²');
});

test('a link carries a computed column as numbers, unless Δ needs its readings', () => {
  const store = storeOf(YOUNG);
  compute(store, '(n₊ + n₋)/2', 'y');
  const shared = (parts) => sharedState(store.state, { parts, readonly: false, ticked: new Set() });
  resultsOf(store, { inputs: [given('unused', '', '7')] });
  expect(shared(PARTS).data.columns.map(({ computed, cells }) => [computed, cells[1]])).toEqual([
    [undefined, '1'],
    [undefined, '0.535'],
  ]);
  expect(shared(PARTS).lab.inputs).toEqual([]);
  const [{ numbers }] = resultsOf(store, { results: [wanted('slope')], instrumentLimit: '0.05' });
  expect(numbers.budget[0].parts[1].u).toBeCloseTo(0.05 / Math.sqrt(3 * 2 * 42), 12);
  expect(shared(['plot', 'data']).data.columns).toHaveLength(2);
  store.open(shared(PARTS));
  expect(resultsOf(store)[0].numbers.u).toBe(numbers.u);
});

test('a link gives the result that its sender sees, through a chain of computed columns and with no data tab', () => {
  const store = storeOf({ L: '1 2 3 4', '10T': '20.1 28.3 34.9 40.1', note: '7 8 9 5' });
  compute(store, '10T/10');
  compute(store, 'c₄²', 'y');
  const [{ numbers }] = resultsOf(store, { results: [wanted('slope')], instrumentLimit: '0.2' });
  store.open(sharedState(store.state, { parts: ['plot', 'analysis'], readonly: false, ticked: new Set() }));
  expect(store.state.data.columns.map(({ name }) => name)).not.toContain('note');
  expect(resultsOf(store)[0].numbers.u).toBe(numbers.u);
});

test('a computed σ is of y, and the σ of a reading behind y is refused', () => {
  const store = storeOf({ ...PENDULUM, 'σ/s': '0.01 0.01 0.01 0.01 0.01 0.01' });
  compute(store, 'T²', 'y');
  store.editData({ ...store.state.data, sigma: 2 });
  expect(new View(store).analysis.failure.code).toBe('SIGMA_UNIT');
  compute(store, '2Tσ', 'sigma');
  expect(new View(store).analysis.sigma[0]).toBe(0.02842);
});

const ROW = {
  年份: '2015',
  'λ/nm': '500',
  't/℃': '25',
  't₀/℃': '20',
  'ΔT/℃': '5',
  'T/K': '300',
  'θ/°': '30',
  'L/m': '2',
  'd/mm': '4',
  '收入/万元': '6',
  'η/%': '10',
  'U/mV': '6',
  'I/mA': '3',
};

test.each([
  ['年份 − 2009', '', '6'],
  ['1/λ²', '', '0.000004 1/nm²'],
  ['1/λ²', 'μm^-2', '4 μm^-2'],
  ['L + d', '', '2.004 m'],
  ['1 + d/L', '', '1.002'],
  ['d/L', '%', '0.2 %'],
  ['L·d', '', '0.008 m²'],
  ['U/I', 'kΩ', '0.002 kΩ'],
  ['1/(1/T)', '', '300 K'],
  ['t', 'K', '298.15 K'],
  ['(t + t₀)/2', 'K', '295.65 K'],
  ['T', '°C', '26.85 °C'],
  ['t − t₀', 'K', '5 K'],
  ['ΔT', 'K', '5 K'],
  ['T − t', '', '1.85 K'],
  ['1000/(t + 273.15)', '', '3.354016 1/K'],
  ['1/t', '1/K', 'celsius'],
  ['sin θ', '', '0.5'],
  ['90 − θ', '', '60 °'],
  ['atan(1)', '°', '45 °'],
  ['lg η', '', '-1'],
  ['ln(L)', '', '0.6931472'],
  ['收入/L', '', '3 万元/m'],
  ['L + t', '', 'units'],
  ['exp(L)', '', 'units'],
  ['L', 'kg', 'units'],
  ['d/L', 'kg', 'units'],
  ['年份', 'a', '2015 a'],
  ['q + 1', '', 'noColumn'],
])('%s in "%s" is %s', (formula, unit, expected) => {
  const store = storeOf(ROW);
  const column = withFormula(compute(store, formula), { unit });
  store.editData({ ...store.state.data, columns: store.state.data.columns.with(-1, column) });
  const { data } = store.state;
  const { cells, unit: found } = data.columns.at(-1);
  expect(derivedOf(data).at(-1).cause ?? `${cells[0]} ${found}`.trim()).toBe(expected);
});

test.each([
  ['V', '10¹⁴ Hz', '10⁻¹⁴ V/Hz'],
  ['m/s', 's', 'm/s²'],
  ['', '1/K', 'K'],
  ['J/mol·K', 'kg m-2', 'J·m²/(mol·K·kg)'],
  ['g/(100 mL)', 'g', '1/(100·mL)'],
  ['万元', '人', '万元/人'],
  ['a-b', 's', 'a-b/s'],
])('%s over %s is %s', (y, x, text) => expect(unitPer(y, x)).toBe(text));

test('a transform changes the unit', () => {
  const units = [
    ['reciprocal', '1/K'],
    ['root', 'm²'],
    ['root', 'm'],
    ['square', 'm/s'],
  ];
  expect(units.map(([transform, unit]) => transformHeading(transform, 'x', unit).unit)).toEqual([
    'K',
    'm',
    '√m',
    'm²/s²',
  ]);
});

test('a long computed column reads as a short one does, also once saved or cut short', () => {
  const column = (text) => Array.from({ length: 60_000 }, (_, row) => (row === 1 ? '' : text)).join(' ');
  const store = storeOf({ a: column('0.595'), b: column('0.592') });
  const first = (data) => [0, 1].map((row) => cellText(data.columns[2], row));
  compute(store, 'a − b', 'y');
  expect(first(store.state.data)).toEqual(['0.003', '']);
  expect(first(restore([...savedLines(store.state)]).data)).toEqual(['0.003', '']);
  store.editData(withoutRow(store.state.data, 2, 60_000));
  expect(store.state.data.columns[2].cells).toEqual(['0.003', '']);
});
