// Changes to the table as a whole.

import { perObject } from '../../common/lazy.js';
import {
  columnOf,
  type DataColumn,
  type Dataset,
  datasetOf,
  headingOf,
  padded,
  rowCount,
} from '../../state/dataset.js';
import { isDate } from '../../table/cell.js';
import { checkLimit } from '../../table/errors.js';
import { splitHeader } from '../../table/index.js';

export const MOST_TRANSPOSED = 1000;

const isValue = (value: number) => !Number.isNaN(value);

/** The block's first cell goes to the given place, and the table grows to hold the rest. */
export function withBlock(data: Dataset, block: readonly DataColumn[], row: number, first: number): Dataset {
  const height = block[0]?.cells.length ?? 0;
  const length = Math.max(rowCount(data), row + height);
  const width = Math.max(data.columns.length, first + block.length);
  checkLimit('rows', length);
  checkLimit('cells', length * width);
  const columns = Array.from({ length: width }, (_, index) => {
    const column = padded(data.columns[index] ?? columnOf([]), length);
    const pasted = block[index - first];
    if (!pasted) return column;
    column.values.fill(Number.NaN, row, row + height);
    const dates = column.values.some(isValue) ? column.dates : pasted.dates;
    // Dates among numbers, or numbers among dates, are no values.
    if (dates === pasted.dates) column.values.set(pasted.values, row);
    for (let i = 0; i < height; i++) column.cells[row + i] = pasted.cells[i];
    const { name, unit } = pasted.name ? pasted : column;
    return { ...column, name, unit, dates };
  });
  return { ...data, columns };
}

export function withSigmaColumn(data: Dataset): Dataset {
  const sigma = padded(columnOf([], 'σ', data.columns[data.y].unit), rowCount(data));
  return { ...data, columns: [...data.columns, sigma], sigma: data.columns.length };
}

/** Headings become a first column of text, and such a column becomes the headings, so twice is as before. */
export function transposed({ columns }: Dataset): Dataset {
  const [first] = columns;
  const labels = first.cells.some(Boolean) && !first.values.some(isValue) ? first : undefined;
  const body = columns.slice(labels ? 1 : 0);
  const rows = first.cells.map((_, row): DataColumn => {
    const cells = body.map((column) => column.cells[row]);
    const values = Float64Array.from(body, (column) => column.values[row]);
    const dates = values.some(isValue) && cells.every((cell, at) => !isValue(values[at]) || isDate(cell));
    return { ...splitHeader(labels?.cells[row] ?? ''), dates, cells, values };
  });
  const headings = body.map((column) => headingOf(column, ''));
  if (!headings.some(Boolean)) return datasetOf(...rows);
  const names = { ...columnOf(headings, labels?.name), values: new Float64Array(body.length).fill(Number.NaN) };
  return { ...datasetOf(names, ...rows), x: 1, y: 2 };
}

/** The rows, counted from 1, that hold something but are no point. */
export const rowsLeftOut = perObject((data: Dataset): number[] => {
  const [x, y] = [data.columns[data.x], data.columns[data.y]];
  const rows: number[] = [];
  for (let row = 0; row < x.values.length; row++) {
    if (Number.isNaN(x.values[row] + y.values[row]) && (x.cells[row] || y.cells[row])) rows.push(row + 1);
  }
  return rows;
});
