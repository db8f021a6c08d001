// Changes to the table as a whole, and the reading of a typed cell.

import { perObject } from '../../common/lazy.js';
import {
  columnOf,
  type DataColumn,
  type Dataset,
  datasetOf,
  headingOf,
  rowCount,
  withCells,
} from '../../state/dataset.js';
import type { Store } from '../../state/store.js';
import { isDate } from '../../table/cell.js';
import { DATE_ORDERS, readDate } from '../../table/date.js';
import { checkLimit } from '../../table/errors.js';
import { formatDate, readDecimal, splitHeader } from '../../table/index.js';
import { action, problem, remark } from './notices.js';

export const MOST_TRANSPOSED = 1000;

const isValue = (value: number) => !Number.isNaN(value);

/** Every way to read a cell, each in a form that reads one way only. */
function readingsOf(text: string, dates: boolean): string[] {
  const readings = dates
    ? DATE_ORDERS.map((order) => formatDate(readDate(text, order)))
    : [readDecimal(text), /[,，]/.test(text) && readDecimal(text, ',')];
  return [...new Set(readings)].filter((reading): reading is string => Boolean(reading));
}

/** The text is kept whatever it is. One that reads two ways has no value until the reader picks one. */
export function typeCell(store: Store, row: number, index: number, text: string): void {
  const { data } = store.state;
  const column = data.columns[index];
  // A column's first value decides whether it holds dates.
  const dates = column.values.some((value, at) => at !== row && isValue(value)) ? column.dates : isDate(text);
  const readings = readingsOf(text, dates);
  const value = readings.length !== 1 ? Number.NaN : dates ? readDate(readings[0], 'ymd') : Number(readings[0]);
  const { columns } = withCells(data, row, { [index]: { text, value } });
  store.editData(
    { ...data, columns: columns.map((other, at) => (at === index ? { ...other, dates } : other)) },
    { viewport: null },
  );
  if (readings.length < 2) return;
  const choices = readings.map((reading) =>
    action(
      (words) => words.readAs(reading),
      () => typeCell(store, row, index, reading),
    ),
  );
  remark(
    store,
    problem((words) => words.which(text, words.ambiguous[dates ? 'dateOrder' : 'decimal']), choices),
  );
}

function padded(column: DataColumn, length: number) {
  const values = new Float64Array(length).fill(Number.NaN);
  values.set(column.values);
  return { ...column, values, cells: column.cells.concat(Array(length - column.cells.length).fill('')) };
}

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
