// The only door to the WebAssembly module. cpp/wasm/exchange.hpp describes the other side.

import createModule, { type MainModule } from '../engine/engine.js';
import { engineBytes } from './engine-bytes.js';

/** Doubles that fit in the exchange buffer. */
const EXCHANGE_SIZE = 16384;

/** @internal */
export interface Engine {
  readonly wasm: MainModule;
  /** Indexes into `wasm.HEAPF64`, a view that is replaced whenever memory grows. */
  readonly exchange: number;
  readonly status: number;
  /** Called by the engine for each chunk of the rows it is fitting. False abandons the fit. */
  readRows: (first: number, count: number, at: number) => boolean;
}

let running: Engine | undefined;

function start(compiled: WebAssembly.Module): Engine {
  const readRows: Engine['readRows'] = (first, count, at) => started.readRows(first, count, at);
  // Emscripten's object is a hash table to V8, but becomes a quick one once it is a prototype.
  const wasm: MainModule = Object.create(createModule({ compiled, readRows }));
  const started: Engine = { wasm, exchange: wasm.exchangeIndex(), status: wasm.statusIndex(), readRows: () => false };
  return started;
}

/** @internal */
export function engine(): Engine {
  running ??= start(new WebAssembly.Module(engineBytes()));
  return running;
}

/** Compiles the engine ahead and off the main thread. Optional: otherwise the first fit compiles it. */
export async function ready(): Promise<void> {
  if (running) return;
  const module = await WebAssembly.compile(engineBytes());
  running ??= start(module);
}

/** A copy of the first `count` doubles of the exchange buffer. */
export function take(count: number): number[] {
  const { wasm, exchange } = engine();
  const heap: Float64Array = wasm.HEAPF64;
  const values = new Array<number>(count);
  for (let i = 0; i < count; i++) values[i] = heap[exchange + i];
  return values;
}

export function put(values: ArrayLike<number>): void {
  const { wasm, exchange } = engine();
  wasm.HEAPF64.set(values, exchange);
}

/** The engine says NaN for a statistic that does not exist. */
export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** Calls `call` on as many rows at a time as the exchange holds, and gives back the columns asked for. */
export function mapRows(
  length: number,
  columns: readonly (ArrayLike<number> | number)[],
  call: (rows: number) => void,
  wanted: readonly number[],
): Float64Array[] {
  const { wasm, exchange } = engine();
  const width = columns.length;
  const stride = Math.floor(EXCHANGE_SIZE / width);
  const results = wanted.map(() => new Float64Array(length));
  for (let first = 0; first < length; first += stride) {
    const count = Math.min(stride, length - first);
    const before: Float64Array = wasm.HEAPF64;
    columns.forEach((column, c) => {
      for (let i = 0; i < count; i++) {
        before[exchange + i * width + c] = typeof column === 'number' ? column : column[first + i];
      }
    });
    call(count);
    const after: Float64Array = wasm.HEAPF64;
    wanted.forEach((c, k) => {
      for (let i = 0; i < count; i++) results[k][first + i] = after[exchange + i * width + c];
    });
  }
  return results;
}
