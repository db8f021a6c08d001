import { portable } from '../../../web/format/tex.js';
import { offeredNames } from '../../../web/lab/inputs.js';
import { labResults } from '../../../web/lab/result.js';
import { View } from '../../../web/lesson/view.js';
import { LINE } from '../../../web/models/model.js';
import { columnOf, datasetOf } from '../../../web/state/dataset.js';
import { RowSet } from '../../../web/state/row-set.js';
import { Store } from '../../../web/state/store.js';
import { openExample } from '../../../web/state/table-changes.js';

/** A store that holds the four points of `basic`. */
export function basicStore() {
  const store = new Store();
  store.set(openExample(store.state, 'basic'));
  return store;
}

/** The page's view of columns given as "3 4 5 6". A third column is σ. */
export function viewOf(columns, { model, excluded, ...state } = {}) {
  const store = new Store();
  const data = datasetOf(...columns.map((cells) => columnOf(cells.split(' '))));
  store.set({
    data: { ...data, sigma: columns.length > 2 ? 2 : null, excluded: new RowSet(excluded) },
    model: { ...LINE, ...model },
    ...state,
  });
  return new View(store);
}

export const RELATION = /^(=|\\approx) /;
export const sidesOf = (equation) => equation.map((side) => portable([side]).replace(RELATION, ''));

/** An equation's TeX without spaces, grouping braces or sizing. */
export const compact = (equation) =>
  portable(equation)
    .replace(/\{([\d.]+)\}\^/g, '$1^')
    .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, '$1/$2')
    .replace(/\\left|\\right|\\,|[\s{}]/g, '')
    .replaceAll('\\approx', '≈')
    .replaceAll('\\times', '×');

export const BASIC = ['3 4 5 6', '2.5 3 4 4.5'];
export const YIELD = ['100 110 120 130 140 150 160 170 180 190', '45 51 54 61 66 70 74 78 85 89'];
export const SCORES = ['88 76 73 66 63', '78 65 71 64 61'];
export const GROWTH = [
  '2015 2016 2017 2018 2019 2020 2021 2022 2023 2024',
  '68.9 74.6 83.2 91.9 98.7 101.4 114.9 120.5 126.1 134.9',
];

/** The first lab result, or the last coefficient if none is asked for. Null if it gives no number. */
export function labResult({ store, state }) {
  const [first] = state.lab.results;
  const results = [{ ...first, formula: first.formula || offeredNames(state).pop() || '' }];
  const [result] = labResults(new View(store, { ...state, lab: { ...state.lab, results } }));
  return result?.statement ? result : null;
}
