// Turns each accepted form of input into columns that can be copied to the engine a chunk at a time.

import { FitError } from './fit-error.js';
import { type FitOptions, flagsOf, type RowOptions, WEIGHTED } from './options.js';
import { badArgument, isList, toDouble } from './values.js';

/** The engine's `chunk_rows`: the distance between columns in its buffer. */
const CHUNK = 2048;
const COLUMN_OPTIONS = ['weights', 'throughOrigin', 'missing'];
const RECORD_OPTIONS = [...COLUMN_OPTIONS, 'x', 'y'];

type Pick = (row: unknown, index: number) => unknown;

/** A column that is picked out of rows. */
class Picked {
  constructor(
    readonly records: ArrayLike<unknown>,
    readonly pick: Pick,
  ) {}
}

type Column = ArrayLike<unknown> | Picked;

export interface Rows {
  readonly length: number;
  readonly predictors: number;
  /** The predictors, then y, then any weights. */
  readonly columns: Column[];
  /** Set when the first two columns are the halves of these pairs, which are then read in one sweep. */
  readonly pairs: ArrayLike<unknown> | undefined;
  flags: number;
}

export function columnName({ predictors }: Rows, column: number): string {
  if (column >= predictors) return column === predictors ? 'y' : 'weights';
  return predictors === 1 ? 'x' : `x[${column}]`;
}

export function cell(rows: Rows, column: number, index: number): unknown {
  const cells = rows.columns[column];
  return cells instanceof Picked ? cells.pick(cells.records[index], index) : cells[index];
}

function checked(rows: Rows): Rows {
  const { columns, length } = rows;
  for (let c = 0; c < columns.length; c++) {
    const column = columns[c];
    if (column instanceof Picked) continue;
    if (!isList(column)) throw badArgument(columnName(rows, c), 'an array or a typed array', column);
    if (column.length !== length) {
      const lengths = `${columnName(rows, 0)} has ${length} values, but ${columnName(rows, c)} has ${column.length}.`;
      throw new FitError('LENGTH_MISMATCH', lengths);
    }
  }
  return rows;
}

/** `columns` are the predictors and then y. */
export function rowsOfColumns(columns: unknown[], options: unknown): Rows {
  const flags = flagsOf(options, COLUMN_OPTIONS);
  const predictors = columns.length - 1;
  if (flags & WEIGHTED) columns.push((options as FitOptions).weights);
  const length = (columns[0] as ArrayLike<unknown> | undefined)?.length ?? 0;
  return checked({ length, predictors, columns: columns as Column[], pairs: undefined, flags });
}

function picked(records: ArrayLike<unknown>, accessor: unknown, name: string): Picked {
  if (typeof accessor === 'function') return new Picked(records, accessor as Pick);
  if (typeof accessor !== 'string' && typeof accessor !== 'number') {
    throw badArgument(name, 'a key or a function', accessor);
  }
  return new Picked(records, (row) => (row as Record<string | number, unknown> | undefined)?.[accessor]);
}

// A row that is no pair is missing, or else is reported as no number.
const halfOf = (index: number) => (row: unknown) => (isList(row) ? row[index] : row == null ? row : [row]);
const FIRST = halfOf(0);
const SECOND = halfOf(1);

function rowsOfRecords(records: unknown, options: RowOptions<unknown> | undefined): Rows {
  if (!isList(records)) throw badArgument('The data', 'an array', records);
  const flags = flagsOf(options, RECORD_OPTIONS);
  const first = records[0] ?? Array.prototype.find.call(records, (row) => row !== null && row !== undefined);
  if (first !== undefined && (typeof first !== 'object' || first instanceof Date)) {
    throw badArgument('Without a second array for y, each row', 'a pair or an object', first);
  }
  const listed = isList(first);
  const arePairs = listed && options?.x === undefined && options?.y === undefined;
  if (arePairs && first.length > 2) {
    throw badArgument('Without the options x and y to choose columns, the length of a row', '2', first.length);
  }
  const columns: Column[] = arePairs
    ? [new Picked(records, FIRST), new Picked(records, SECOND)]
    : [picked(records, options?.x ?? (listed ? 0 : 'x'), 'x'), picked(records, options?.y ?? (listed ? 1 : 'y'), 'y')];
  const weights = options?.weights;
  if (flags & WEIGHTED) columns.push(isList(weights) ? weights : picked(records, weights, 'weights'));
  return checked({ length: records.length, predictors: 1, columns, pairs: arePairs ? records : undefined, flags });
}

/** For the arguments `(x, y, options)` or `(rows, options)`. */
export function rowsOf(first: unknown, second: unknown, third: unknown): Rows {
  return isList(second) || third !== undefined
    ? rowsOfColumns([first, second], third)
    : rowsOfRecords(first, second as RowOptions<unknown> | undefined);
}

/** For the arguments `(x, y, parameter, options)` or `(rows, parameter, options)`. */
export function rowsAndParameter(first: unknown, [second, third, fourth]: unknown[]): [Rows, unknown] {
  return isList(second) ? [rowsOf(first, second, fourth), third] : [rowsOf(first, third, undefined), second];
}

function copyPairs(pairs: ArrayLike<unknown>, first: number, count: number, heap: Float64Array, at: number): void {
  for (let i = 0; i < count; i++) {
    const pair = pairs[first + i];
    const plain = Array.isArray(pair);
    const x = plain ? pair[0] : FIRST(pair);
    heap[at + i] = typeof x === 'number' ? x : toDouble(x);
    const y = plain ? pair[1] : SECOND(pair);
    heap[at + CHUNK + i] = typeof y === 'number' ? y : toDouble(y);
  }
}

// `set` would turn null and '' into 0.
function copyArray(values: ArrayLike<unknown>, first: number, count: number, heap: Float64Array, at: number): void {
  for (let i = 0; i < count; i++) {
    const value = values[first + i];
    heap[at + i] = typeof value === 'number' ? value : toDouble(value);
  }
}

function gather({ records, pick }: Picked, first: number, count: number): Float64Array {
  const values = new Float64Array(count);
  for (let i = 0; i < count; i++) values[i] = toDouble(pick(records[first + i], first + i));
  return values;
}

export function copyChunk(rows: Rows, first: number, count: number, wasm: { HEAPF64: Float64Array }, at: number): void {
  const { columns, pairs } = rows;
  if (pairs) copyPairs(pairs, first, count, wasm.HEAPF64, at);
  for (let c = pairs ? 2 : 0; c < columns.length; c++) {
    const column = columns[c];
    if (column instanceof Picked) {
      // An accessor may itself fit, and so replace the heap's view: the view is fetched after it has run.
      const values = gather(column, first, count);
      wasm.HEAPF64.set(values, at + c * CHUNK);
    } else if (Array.isArray(column) || typeof column[0] === 'bigint') {
      copyArray(column, first, count, wasm.HEAPF64, at + c * CHUNK);
    } else {
      const values = column as Float64Array;
      wasm.HEAPF64.set(count === rows.length ? values : values.subarray(first, first + count), at + c * CHUNK);
    }
  }
}
