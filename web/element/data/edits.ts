// Changes to the table as a whole.

import { perObject } from '../../common/lazy.js';
import {
  columnOf,
  columnsInUse,
  type DataColumn,
  type Dataset,
  datasetOf,
  headingOf,
  padded,
  rowCount,
  withoutRow,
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
    const [old = columnOf([]), pasted] = [data.columns[index], block[index - first]];
    if (!pasted && old.cells.length === length) return old;
    const column = padded(old, length);
    if (!pasted) return column;
    column.values.fill(Number.NaN, row, row + height);
    const dates = column.values.some(isValue) ? column.dates : pasted.dates;
    // Dates among numbers, or numbers among dates, are no values.
    if (dates === pasted.dates) column.values.set(pasted.values, row);
    for (let i = 0; i < height; i++) column.cells[row + i] = pasted.cells[i];
    const { name, unit } = pasted.name ? pasted : column;
    // A formula would write over what was pasted.
    const { computed, ...typed } = column;
    return { ...typed, name, unit, dates };
  });
  // An exclusion was meant for the point that stood there.
  const areNew = [data.x, data.y].some((axis) => block[axis - first]);
  return { ...data, columns, excluded: areNew ? data.excluded.minus(row, row + height - 1) : data.excluded };
}

/** Without the blank rows at its end. */
export function trimmed(data: Dataset): Dataset {
  let length = rowCount(data);
  while (length > 0 && data.columns.every(({ cells }) => !cells[length - 1])) length--;
  return length < rowCount(data) ? withoutRow(data, length, rowCount(data)) : data;
}

/** More rows at the end. A column goes under the one of its name, or else by its role or its place. */
export function appended(table: Dataset, more: Dataset): Dataset {
  let data = trimmed(table);
  const row = rowCount(data);
  const typed = [...data.columns.keys()].filter((index) => !data.columns[index].computed);
  const aligned = [typed, [...data.columns.keys()]].find(({ length }) => length === more.columns.length);
  const named = more.columns.map(({ name }) => (name ? data.columns.findIndex((old) => old.name === name) : -1));
  const taken = new Set<number>();
  more.columns.forEach((column, index) => {
    const byRole = index === more.x ? data.x : index === more.y ? data.y : -1;
    const wanted = named[index] >= 0 ? named[index] : (aligned?.[index] ?? byRole);
    const isFree = wanted >= 0 && !taken.has(wanted) && (named[index] >= 0 || !named.includes(wanted));
    const place = isFree ? wanted : data.columns.length;
    taken.add(place);
    data = withBlock(data, [data.columns[place]?.name ? { ...column, name: '' } : column], row, place);
  });
  return data;
}

/** If it was x or y, a spare column of values takes that role. With none to spare, the column is only emptied. */
export function withoutColumn(data: Dataset, index: number): Dataset {
  const spare = data.columns.findIndex(({ values }, at) => !columnsInUse(data).includes(at) && values.some(isValue));
  const sigma = data.sigma === index || data.y === index ? null : data.sigma;
  if (spare < 0 && (index === data.x || index === data.y)) {
    const blank = padded(columnOf([]), rowCount(data));
    return trimmed({ ...data, sigma, columns: data.columns.map((column, at) => (at === index ? blank : column)) });
  }
  const moved = (at: number): number => (at === index ? moved(spare) : at > index ? at - 1 : at);
  const columns = data.columns.filter((_, at) => at !== index);
  return { ...data, columns, x: moved(data.x), y: moved(data.y), sigma: sigma === null ? null : moved(sigma) };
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

const isUnread = ({ cells, values }: DataColumn, row: number) => cells[row] && !isValue(values[row]);

/** The rows, counted from 1, that are no point: those whose x or y is no number, and those that still lack one. */
export const rowsLeftOut = perObject((data: Dataset) => {
  const [x, y] = [data.columns[data.x], data.columns[data.y]];
  const rows = { unreadable: [] as number[], unfinished: [] as number[] };
  for (let row = 0; row < x.values.length; row++) {
    if (!Number.isNaN(x.values[row] + y.values[row]) || !(x.cells[row] || y.cells[row])) continue;
    (isUnread(x, row) || isUnread(y, row) ? rows.unreadable : rows.unfinished).push(row + 1);
  }
  return rows;
});

/** Taking the other axis's column swaps the two. */
export function withRole(data: Dataset, role: 'x' | 'y' | 'sigma', column: number | null): Dataset {
  const other = role === 'x' ? 'y' : 'x';
  return { ...data, [role]: column, ...(role !== 'sigma' && data[other] === column && { [other]: data[role] }) };
}
