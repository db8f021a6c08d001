import type { Dataset } from './dataset.js';
import type { State } from './state.js';

const latest = new WeakMap<Dataset, { row: number; fitted: Dataset }>();

/** The table as it is fitted. The row that is being typed waits for a usable σ, where any other would stop the fit. */
export function fittedData({ data, openRow: row }: State): Dataset {
  if (row === null || data.sigma === null || !(row in data.columns[0].cells)) return data;
  if (data.columns[data.sigma].values[row] > 0) return data;
  // Fits are cached by the identity of their table.
  const known = latest.get(data);
  const fitted = known?.row === row ? known.fitted : { ...data, excluded: data.excluded.plus(row) };
  latest.set(data, { row, fitted });
  return fitted;
}
