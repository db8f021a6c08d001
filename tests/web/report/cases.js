// Work that a report must hold: the experiments of docs/lab.md, the page's examples, and awkward tables.

import { withPreset } from '../../../web/lab/presets.js';
import { withHeading } from '../../../web/state/dataset.js';
import { EXAMPLES } from '../../../web/state/examples.js';
import { EXTRAS, given, wanted } from '../../../web/state/lab-settings.js';
import { RowSet } from '../../../web/state/row-set.js';
import { Store } from '../../../web/state/store.js';
import { openExample } from '../../../web/state/table-changes.js';
import { compute, storeOf } from '../lab/bench.js';
import { CALIBRATION, COOLING, PENDULUM, PHOTOELECTRIC, YOUNG } from '../lab/readings.js';

export const HOSTILE = '[a] 5% & x_1 #2 $3 \\input{b} ~^ <i> -- Ω μ ℃';
const LONG = 'Concentration of WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW sodium chloride in the diluted sample after heating';

const series = (count, value) => Array.from({ length: count }, (_, row) => value(row)).join(' ');
const wobble = (row) => Math.sin(row * 12.9898);
const rows = (count) => ({
  't/s': series(count, (row) => row + 1),
  'U/mV': series(count, (row) => (2.5 * row + 3 + wobble(row)).toFixed(2)),
});

function work(table, { model, preset, lab, headings = [], ...state } = {}, prepare = () => {}) {
  const store = storeOf(table, model);
  for (const [index, heading] of headings.entries()) store.editData(withHeading(store.state.data, index, heading));
  prepare(store);
  if (preset) store.set(withPreset(store.state, preset));
  store.set({ ...state, lab: { ...store.state.lab, ...lab } });
  return store;
}

function example(name) {
  const store = new Store();
  store.set(openExample(store.state, name));
  return store;
}

export const EXPERIMENTS = {
  pendulum: () => work(PENDULUM, { preset: 'pendulum' }),
  photoelectric: () => work(PHOTOELECTRIC, { preset: 'photoelectric' }),
  calibration: () => work(CALIBRATION, { solveAt: '29.32 29.16 29.51', predictAt: '0.24' }),
  cooling: () =>
    work(COOLING, { model: { kind: 'typed', formula: 'a*exp(-t/τ) + c' }, lab: { results: [wanted('τ')] } }),
  sigma: () =>
    work(
      { x: '1 2 3 4 5', y: '2 4 6 8 10', σ: '0.5 0.5 0.5 0.5 0.5' },
      { lab: { results: [wanted('slope')] } },
      (store) => store.editData({ ...store.state.data, sigma: 2 }),
    ),
  young() {
    const inputs = [
      ...[given('g', 'm/s²', '9.801'), given('L', 'mm', '630.5', '3'), given('D', 'mm', '1653.5', '3')],
      { ...given('d', 'mm', '0.595 0.592 0.594 0.594 0.593 0.588', '0.004'), zero: '0.010' },
      given('b', 'mm', '70.8', '1'),
    ];
    const lab = { inputs, coverage: 'expanded' };
    return work(YOUNG, { preset: 'young', lab }, (store) => compute(store, '(n₊ + n₋)/2', 'y'));
  },
};

export const SIZES = Object.fromEntries([2, 30, 300].map((count) => [`${count} rows`, () => work(rows(count))]));

/** Too many to draw one by one, or to print. */
export const dense = () => work(rows(2500));

const NAMES = [...'ABCDEFGHJKLM'];

export const AWKWARD = {
  hostile: () =>
    work(PENDULUM, {
      headings: [
        { name: HOSTILE, unit: 'μΩ·m⁻¹' },
        { name: '%_#$', unit: '℃' },
      ],
      lab: { title: HOSTILE, coverage: 'course', results: [wanted('\\x{$}% = 2·slope')] },
      ...{ author: '* O’Neil & Søn', extras: EXTRAS, predictAt: '120', solveAt: '1.7', notation: 'statistics' },
    }),
  chinese: () =>
    work(PENDULUM, {
      headings: [
        { name: '摆长 L', unit: '厘米' },
        { name: '周期', unit: '秒' },
      ],
      ...{ model: { yTransform: 'square' }, notation: 'lab', author: '张三（物理２班）' },
    }),
  'long headings': () =>
    work(PENDULUM, {
      headings: [
        { name: LONG, unit: 'mmol/L' },
        { name: `Second ${LONG}`, unit: 'kg·m²/s³' },
      ],
      lab: { title: LONG, results: [wanted(`${'W'.repeat(70)} = 2·slope`)] },
    }),
  'a wide table'() {
    const readings = NAMES.map((name, at) => [
      `${name}/V`,
      series(5, (row) => (row + wobble(at + row) / 9).toFixed(9)),
    ]);
    const table = { t: '1 2 3 4 5', ...Object.fromEntries(readings) };
    return work(table, {}, (store) => compute(store, `(${NAMES.join('+')})/12`, 'y'));
  },
  'long formulas'() {
    const sum = NAMES.map((name) => `1.2345·${name}`).join('+');
    const results = [`q = sqrt((${sum})/(${NAMES.join('·')}·slope))`, `w = exp((${sum})/1e9)·(${sum})^2`];
    const inputs = NAMES.map((name, at) => given(name, '', `${at + 1}.2345678`, '0.0123'));
    return work(CALIBRATION, { lab: { results: results.map((formula) => wanted(formula)), inputs } });
  },
  'a polynomial over years': () =>
    work(
      {
        年份: series(14, (row) => 2010 + row),
        'GDP/万元': series(14, (row) => (row ** 2 + wobble(row) + 9).toFixed(1)),
      },
      { model: { kind: 'polynomial', degree: 10 }, extras: EXTRAS },
      (store) => store.editData({ ...store.state.data, excluded: new RowSet([3]) }),
    ),
};

export const PAGE_EXAMPLES = Object.fromEntries(
  Object.keys(EXAMPLES).map((name) => [`example ${name}`, () => example(name)]),
);
