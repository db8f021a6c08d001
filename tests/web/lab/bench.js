import { Problem } from '../../../web/format/quantities.js';
import { problemText } from '../../../web/lab/problems.js';
import { labResults } from '../../../web/lab/result.js';
import { View } from '../../../web/lesson/view.js';
import { withComputedColumn } from '../../../web/state/computed.js';
import { columnOf, datasetOf } from '../../../web/state/dataset.js';
import { Store } from '../../../web/state/store.js';
import { newTable, withColumnsInUse } from '../../../web/state/table-changes.js';
import { splitHeader } from '../../../web/table/index.js';

/** A store with a table given as `{ 'L/cm': '50 60' }`. */
export function storeOf(table, model) {
  const store = new Store();
  const columns = Object.entries(table).map(([heading, cells]) => {
    const { name, unit } = splitHeader(heading);
    return columnOf(cells.split(' '), name, unit);
  });
  store.set({ ...newTable(store.state, datasetOf(...columns)), language: 'en' });
  store.set({ model: { ...store.state.model, ...model } });
  return store;
}

/** Adds a computed column, and gives it a role if one is named. */
export function compute(store, formula, role) {
  store.editData(withComputedColumn(store.state.data, formula));
  const { data } = store.state;
  if (role) store.edit(withColumnsInUse(store.state, { ...data, [role]: data.columns.length - 1 }));
  return store.state.data.columns.at(-1);
}

/** The results under these lab settings, with the words of a problem in its place. */
export function resultsOf(store, lab) {
  store.set({ lab: { ...store.state.lab, ...lab } });
  return labResults(new View(store)).map((result) => (result instanceof Problem ? problemText(result, 'en') : result));
}

export const said = (result) =>
  result.statement ? `${result.statement.symbol} = ${result.statement.text} ${result.statement.unit}`.trim() : result;
