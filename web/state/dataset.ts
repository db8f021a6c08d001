import { isDecimal } from '../api/values.js';
import { lazy } from '../common/lazy.js';
import { spliced } from '../common/lists.js';
import { RowSet } from './row-set.js';

export interface DataColumn {
  readonly name: string;
  readonly unit: string;
  /** Values count days since 1970-01-01. */
  readonly dates: boolean;
  /** As typed, so that 2.50 stays 2.50. */
  readonly cells: readonly string[];
  /** NaN where the cell is no number. */
  readonly values: Float64Array;
  /** The formula that gives the cells, and the unit that it is asked for in, if any. */
  readonly computed?: { readonly formula: string; readonly unit: string };
}

/** A table of columns of equal length. A point is named everywhere by its row in it. */
export interface Dataset {
  readonly columns: readonly DataColumn[];
  /** Indexes of columns. */
  readonly x: number;
  readonly y: number;
  readonly sigma: number | null;
  /** Rows that are shown but not fitted. */
  readonly excluded: RowSet;
}

export interface Cell {
  readonly text: string;
  readonly value: number;
}

const BLANK: Cell = { text: '', value: Number.NaN };
export const cellOf = (decimal: string): Cell => ({ text: decimal, value: isDecimal(decimal) ? Number(decimal) : NaN });

export function columnOf(cells: readonly (string | number)[], name = '', unit = ''): DataColumn {
  const texts = cells.map(String);
  // Adding 0 makes −0 what its text says.
  const value = (_: number, row: number) => (Number.isFinite(cells[row]) ? +cells[row] + 0 : cellOf(texts[row]).value);
  return { name, unit, dates: false, cells: texts, values: new Float64Array(texts.length).map(value) };
}

export const datasetOf = (...columns: DataColumn[]): Dataset => ({
  columns,
  x: 0,
  y: 1,
  sigma: null,
  excluded: new RowSet(),
});

export const rowCount = (data: Dataset): number => data.columns[0].cells.length;

/** The indexes of x, y and any σ. */
export const columnsInUse = ({ x, y, sigma }: Dataset): number[] => [x, y, ...(sigma === null ? [] : [sigma])];

/** The decimal that the exact working uses: as typed if that was plain, and otherwise the value's shortest. */
export function decimalAt({ cells, values }: DataColumn, row: number): string {
  return isDecimal(cells[row]) && Number(cells[row]) === values[row] ? cells[row] : String(values[row]);
}

/** Stands in a cell of a long computed column, whose text would take far longer to write than its value. */
export const UNWRITTEN = '=';

/** A cell as the reader sees it. */
export const cellText = ({ cells, values }: DataColumn, row: number): string =>
  cells[row] === UNWRITTEN && !Number.isNaN(values[row])
    ? String(Number(values[row].toPrecision(13)))
    : (cells[row] ?? '');

/** The rows that have both an x and a y. */
export function pointRows(x: Float64Array, y: Float64Array): Uint32Array {
  const rows = new Uint32Array(x.length);
  let count = 0;
  for (let row = 0; row < x.length; row++) {
    if (!Number.isNaN(x[row]) && !Number.isNaN(y[row])) rows[count++] = row;
  }
  return rows.subarray(0, count);
}

/** A copy, with blanks up to `length`. */
export function padded(column: DataColumn, length: number) {
  const values = new Float64Array(length).fill(Number.NaN);
  values.set(column.values);
  return { ...column, values, cells: column.cells.concat(Array(length - column.cells.length).fill('')) };
}

/** New cells of one row, by column index. */
type Changes = Readonly<Record<number, Cell | undefined>>;

/** Sets cells of one row. For a row after the last, blank ones are appended. */
export function withCells(data: Dataset, row: number, changes: Changes): Dataset {
  const length = Math.max(rowCount(data), row + 1);
  const columns = data.columns.map((column, index) => {
    const cell = changes[index] ?? (length > column.cells.length ? BLANK : undefined);
    if (!cell) return column;
    const copy = padded(column, length);
    copy.cells[row] = cell.text;
    copy.values[row] = cell.value;
    return copy;
  });
  return { ...data, columns };
}

/** A point that is being dragged, and the table with no y in its row. */
interface Drag {
  readonly row: number;
  readonly others: Dataset;
  /** The rows that are fitted, once someone has listed them. */
  rows?: Uint32Array;
}

/** For each table that a `cellEditor` gave, so that what holds still need be worked out only once. */
export const drags = new WeakMap<Dataset, Drag>();

/**
 * Gives `withCells` for many changes to the same cells, as in a drag, copying their columns only once. Each result is
 * a new object, but all share their storage: only the latest may be kept.
 */
export function cellEditor(data: Dataset, row: number, indexes: readonly number[]): (changes: Changes) => Dataset {
  const typed = indexes.map((index) => {
    const { cells, values } = data.columns[index];
    return [index, { text: cells[row], value: values[row] }] as const;
  });
  const draft = lazy(() => withCells(data, row, Object.fromEntries(typed)));
  const drag = lazy(() => ({ row, others: withCells(data, row, { [data.y]: BLANK }) }));
  return (changes) => {
    const columns = [...draft().columns];
    for (const [index, original] of typed) {
      const { text, value } = changes[index] ?? original;
      const values = columns[index].values.subarray();
      (columns[index].cells as string[])[row] = text;
      values[row] = value;
      columns[index] = { ...columns[index], values };
    }
    const edited = { ...data, columns };
    drags.set(edited, drag());
    return edited;
  };
}

/** Without a row, or without all from it to `last`. */
export function withoutRow(data: Dataset, row: number, last = row): Dataset {
  const count = Math.min(last + 1, rowCount(data)) - row;
  const columns = data.columns.map((column) => ({
    ...column,
    cells: spliced(column.cells, row, count),
    values: column.values
      .slice()
      .copyWithin(row, row + count)
      .subarray(0, column.values.length - count),
  }));
  return { ...data, columns, excluded: data.excluded.minus(row, last, count) };
}

/** Only these rows, in this order. */
export function withRowsOnly(data: Dataset, rows: Uint32Array): Dataset {
  const columns = data.columns.map((column) => ({
    ...column,
    cells: Array.from(rows, (row) => column.cells[row]),
    values: Float64Array.from(rows, (row) => column.values[row]),
  }));
  const excluded: number[] = [];
  for (let at = 0; at < rows.length; at++) if (data.excluded.has(rows[at])) excluded.push(at);
  return { ...data, columns, excluded: new RowSet(excluded) };
}

/** Whether two tables hold the same cells in a range of rows, and end alike if they end in it. */
export function haveSameCells(a: Dataset, b: Dataset, from = 0, to = Number.POSITIVE_INFINITY): boolean {
  const end = Math.min(to, rowCount(a));
  if (a.columns.length !== b.columns.length || end !== Math.min(to, rowCount(b))) return false;
  return a.columns.every(({ cells, values }, index) => {
    const other = b.columns[index];
    if (cells === other.cells && values === other.values) return true;
    for (let row = from; row < end; row++) {
      if (cells[row] !== other.cells[row] || !Object.is(values[row], other.values[row])) return false;
    }
    return true;
  });
}

/** Excludes the rows, or includes them if they all are excluded. */
export function withExclusionToggled(data: Dataset, first: number, last = first): Dataset {
  const { excluded } = data;
  return { ...data, excluded: excluded.has(first, last) ? excluded.minus(first, last) : excluded.plus(first, last) };
}

export function withHeading(data: Dataset, column: number, heading: Pick<DataColumn, 'name' | 'unit'>): Dataset {
  return { ...data, columns: data.columns.map((old, index) => (index === column ? { ...old, ...heading } : old)) };
}

/** "电压 (V)", or `fallback` for a column with no name. */
export const headingOf = ({ name, unit }: Pick<DataColumn, 'name' | 'unit'>, fallback: string): string =>
  (name || fallback) + (unit && ` (${unit})`);
