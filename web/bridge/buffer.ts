// The fixed buffer, through which lines and bulk calls pass.

import { BUFFER_SIZE, CHUNK_ROWS, LINE_SIZE } from '../engine/layout.js';
import type { Instance, Wasm } from './engine.js';
import { copyList } from './rows.js';

/** A copy of the line that the engine has just fitted. `LINE` says where each number is. */
export function takeLine({ wasm, buffer }: Instance<Wasm>): number[] {
  const heap = wasm.HEAPF64;
  const numbers = new Array<number>(LINE_SIZE);
  for (let i = 0; i < LINE_SIZE; i++) numbers[i] = heap[buffer + i];
  return numbers;
}

/** A list, or one number for every row. An undefined column is not read. */
export type Cells = ArrayLike<unknown> | number | undefined;

/** Lays the columns end to end in the buffer, and calls `call`, for as many rows at a time as it holds. */
export function inBatches(
  { wasm, buffer }: Instance<Wasm>,
  length: number,
  columns: readonly Cells[],
  call: (rows: number, first: number) => void,
): void {
  const most = Math.min(CHUNK_ROWS, Math.floor(BUFFER_SIZE / columns.length));
  for (let first = 0; first < length; first += most) {
    const rows = Math.min(most, length - first);
    columns.forEach((column, c) => {
      const at = buffer + c * rows;
      if (typeof column === 'number') wasm.HEAPF64.fill(column, at, at + rows);
      else if (column) copyList(column, first, rows, wasm.HEAPF64, at);
    });
    call(rows, first);
  }
}

/** The columns asked for, as `call` leaves them. */
export function mapRows(
  instance: Instance<Wasm>,
  length: number,
  columns: readonly Cells[],
  call: (rows: number) => void,
  wanted: readonly number[],
): Float64Array[] {
  const results = wanted.map(() => new Float64Array(length));
  inBatches(instance, length, columns, (rows, first) => {
    call(rows);
    wanted.forEach((c, k) => {
      const at = instance.buffer + c * rows;
      results[k].set(instance.wasm.HEAPF64.subarray(at, at + rows), first);
    });
  });
  return results;
}
