// The fixed buffer, through which lines and bulk calls pass.

import { BUFFER_SIZE, LINE_SIZE } from '../engine/layout.js';
import type { Instance, Wasm } from './engine.js';

/** A copy of the line that the engine has just fitted. `LINE` says where each number is. */
export function takeLine({ wasm, buffer }: Instance<Wasm>): number[] {
  const heap = wasm.HEAPF64;
  const numbers = new Array<number>(LINE_SIZE);
  for (let i = 0; i < LINE_SIZE; i++) numbers[i] = heap[buffer + i];
  return numbers;
}

/** Calls `call` on as many rows at a time as the buffer holds, and gives back the columns asked for. */
export function mapRows(
  { wasm, buffer }: Instance<Wasm>,
  length: number,
  columns: readonly (ArrayLike<number> | number)[],
  call: (rows: number) => void,
  wanted: readonly number[],
): Float64Array[] {
  const width = columns.length;
  const stride = Math.floor(BUFFER_SIZE / width);
  const results = wanted.map(() => new Float64Array(length));
  for (let first = 0; first < length; first += stride) {
    const count = Math.min(stride, length - first);
    const before = wasm.HEAPF64;
    columns.forEach((column, c) => {
      for (let i = 0; i < count; i++) {
        before[buffer + i * width + c] = typeof column === 'number' ? column : column[first + i];
      }
    });
    call(count);
    const after = wasm.HEAPF64;
    wanted.forEach((c, k) => {
      for (let i = 0; i < count; i++) results[k][first + i] = after[buffer + i * width + c];
    });
  }
  return results;
}
