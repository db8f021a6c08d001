// Turns each accepted form of input into columns that can be copied to the engine a chunk at a time.

import { FitError } from './fit-error.js';
import { type FitOptions, flagsOf, type RowOptions, WEIGHTED } from './options.js';
import { badArgument, isList, toDouble } from './values.js';

/** The engine's `chunk_rows`: the distance between columns in its buffer. */
const CHUNK = 2048;
const COLUMN_OPTIONS = ['weights', 'throughOrigin', 'missing'];
const RECORD_OPTIONS = [...COLUMN_OPTIONS, 'x', 'y'];

type Pick = (row: unknown, index: number) => unknown;
type Keyed = Record<string | number, unknown> | undefined;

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
  // Two functions, so that V8 sees a single key in each.
  const pickX: Pick = (row) => (row as Keyed)?.[accessor];
  const pickOther: Pick = (row) => (row as Keyed)?.[accessor];
  return new Picked(records, name === 'x' ? pickX : pickOther);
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

// The copy loops leave out every call, and store a number apart from a converted value: else V8 boxes each number.

/** Copies pairs of numbers, and returns the index of the first row that is anything else. */
function copyPlainPairs(pairs: ArrayLike<unknown>, first: number, end: number, heap: Float64Array, at: number): number {
  for (let i = first; i < end; i++) {
    const pair = pairs[i];
    if (!Array.isArray(pair)) return i;
    const x = pair[0];
    const y = pair[1];
    if (typeof x !== 'number' || typeof y !== 'number') return i;
    heap[(at + i) | 0] = x;
    heap[(at + i + CHUNK) | 0] = y;
  }
  return end;
}

function copyPairs(pairs: ArrayLike<unknown>, first: number, count: number, heap: Float64Array, at: number): void {
  const end = first + count;
  const offset = at - first;
  for (let i = first; i < end; i++) {
    i = copyPlainPairs(pairs, i, end, heap, offset);
    if (i === end) return;
    heap[offset + i] = toDouble(FIRST(pairs[i]));
    heap[offset + i + CHUNK] = toDouble(SECOND(pairs[i]));
  }
}

// `set` would turn null and '' into 0.
function copyArray(values: ArrayLike<unknown>, first: number, count: number, heap: Float64Array, at: number): void {
  let i = 0;
  // Four at a time, which shares the loop's own checks.
  for (; i + 4 <= count; i += 4) {
    const from = (first + i) | 0;
    const a = values[from];
    const b = values[(from + 1) | 0];
    const c = values[(from + 2) | 0];
    const d = values[(from + 3) | 0];
    if (typeof a !== 'number' || typeof b !== 'number' || typeof c !== 'number' || typeof d !== 'number') break;
    const to = (at + i) | 0;
    heap[to] = a;
    heap[(to + 1) | 0] = b;
    heap[(to + 2) | 0] = c;
    heap[(to + 3) | 0] = d;
  }
  for (; i < count; i++) heap[at + i] = toDouble(values[first + i]);
}

/** Picks one column, or two in one sweep. Each has a call of its own, which lets V8 inline the accessors. */
function gather({ records, pick }: Picked, second: Picked | undefined, first: number, count: number): Float64Array[] {
  const pickSecond = second?.pick;
  const values = new Float64Array(count);
  const others = new Float64Array(second ? count : 0);
  for (let i = 0; i < count; i++) {
    const record = records[first + i];
    const value = pick(record, first + i);
    if (typeof value === 'number') values[i] = value;
    else values[i] = toDouble(value);
    if (!pickSecond) continue;
    const other = pickSecond(record, first + i);
    if (typeof other === 'number') others[i] = other;
    else others[i] = toDouble(other);
  }
  return [values, others];
}

export function copyChunk(rows: Rows, first: number, count: number, wasm: { HEAPF64: Float64Array }, at: number): void {
  const { columns, pairs } = rows;
  if (pairs) copyPairs(pairs, first, count, wasm.HEAPF64, at);
  for (let c = pairs ? 2 : 0; c < columns.length; c++) {
    const column = columns[c];
    const to = at + c * CHUNK;
    if (column instanceof Picked) {
      const [values, others] = gather(column, c === 0 ? (columns[++c] as Picked) : undefined, first, count);
      // A fit inside an accessor may have replaced the heap's view, so it is fetched only now.
      wasm.HEAPF64.set(values, to);
      if (others.length > 0) wasm.HEAPF64.set(others, to + CHUNK);
    } else if (Array.isArray(column) || typeof column[0] === 'bigint') {
      copyArray(column, first, count, wasm.HEAPF64, to);
    } else {
      const values = column as Float64Array;
      wasm.HEAPF64.set(count === rows.length ? values : values.subarray(first, first + count), to);
    }
  }
}
