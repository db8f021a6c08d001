// A caller's rows, and the loops that copy them to the engine a chunk at a time.

import { CHUNK_ROWS } from '../engine/layout.js';
import type { Options } from './options.js';
import { isList, toDouble } from './values.js';

export type Pick = (row: unknown, index: number) => unknown;

/** A column that is picked out of rows. */
export class Picked {
  constructor(
    readonly records: ArrayLike<unknown>,
    readonly pick: Pick,
  ) {}
}

export type Column = ArrayLike<unknown> | Picked;

export interface Rows {
  readonly length: number;
  readonly predictors: number;
  /** The predictors, then y, then any weights. */
  readonly columns: Column[];
  /** Set when the first two columns are the halves of these pairs, which are then read in one sweep. */
  readonly pairs: ArrayLike<unknown> | undefined;
  readonly weighted: boolean;
  readonly options: Options;
}

// A row that is no pair is missing, or else is reported as no number.
const halfOf = (index: number) => (row: unknown) => (isList(row) ? row[index] : row == null ? row : [row]);
export const FIRST = halfOf(0);
export const SECOND = halfOf(1);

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
    heap[(at + i + CHUNK_ROWS) | 0] = y;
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
    heap[offset + i + CHUNK_ROWS] = toDouble(SECOND(pairs[i]));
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
function copyPicked(
  { records, pick }: Picked,
  second: Picked | undefined,
  first: number,
  count: number,
  heap: Float64Array,
  at: number,
): void {
  const pickSecond = second?.pick;
  for (let i = 0; i < count; i++) {
    const record = records[first + i];
    const value = pick(record, first + i);
    if (typeof value === 'number') heap[at + i] = value;
    else heap[at + i] = toDouble(value);
    if (!pickSecond) continue;
    const other = pickSecond(record, first + i);
    if (typeof other === 'number') heap[at + i + CHUNK_ROWS] = other;
    else heap[at + i + CHUNK_ROWS] = toDouble(other);
  }
}

/** Copies `count` values of a list, from `first` on. */
export function copyList(list: ArrayLike<unknown>, first: number, count: number, heap: Float64Array, at: number): void {
  if (Array.isArray(list) || typeof list[0] === 'bigint') copyArray(list, first, count, heap, at);
  else
    heap.set(
      count === list.length ? (list as Float64Array) : (list as Float64Array).subarray(first, first + count),
      at,
    );
}

/** A column as a list, with its accessor called beforehand. */
export function listOf(column: Column): ArrayLike<unknown> {
  if (!(column instanceof Picked)) return column;
  const values = new Float64Array(column.records.length);
  copyPicked(column, undefined, 0, values.length, values, 0);
  return values;
}

export function copyChunk(rows: Rows, first: number, count: number, heap: Float64Array, at: number): void {
  const { columns, pairs } = rows;
  if (pairs) copyPairs(pairs, first, count, heap, at);
  for (let c = pairs ? 2 : 0; c < columns.length; c++) {
    const column = columns[c];
    const to = at + c * CHUNK_ROWS;
    if (column instanceof Picked) {
      copyPicked(column, c === 0 ? (columns[++c] as Picked) : undefined, first, count, heap, to);
    } else {
      copyList(column, first, count, heap, to);
    }
  }
}
