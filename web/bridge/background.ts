// The fits that are one call of any length, which no slicing reaches. The page has a worker make them.

import { CHUNK_ROWS, Code } from '../engine/layout.js';
import type { MainModule } from '../engine/models.js';
import type { Engine, Explain } from './engine.js';
import { nameIn } from './options.js';
import type { Rows } from './rows.js';

type Name = 'fitFormula' | 'fitPolynomial';
type Call = [name: Name, rows: Rows, subject: unknown];
type Answer = [result: unknown, refusal?: [code: number, row: number, column: number]];

/** Set while `inBackground` runs its work. It answers in the engine's place, or throws. */
let detour: ((engine: Engine<MainModule>, call: Call) => Answer | undefined) | undefined;

/** `subject` is the formula or the degree. */
export function fitAtLength<Called extends Name>(
  engine: Engine<MainModule>,
  call: [name: Called, rows: Rows, subject: Parameters<MainModule[Called]>[1]],
  explain: Explain,
): ReturnType<MainModule[Called]> {
  const [name, rows, subject] = call;
  const [result, refusal] = detour?.(engine, call) ?? [];
  if (refusal) throw explain({ code: nameIn(Code, refusal[0]), row: refusal[1], column: refusal[2] }, rows);
  return (result ??
    engine.run(({ wasm }) => wasm[name](rows, subject as never, rows.options), rows, explain)) as ReturnType<
    MainModule[Called]
  >;
}

// The next two go to the worker as text, and so may name nothing outside themselves.

/** A copy. A message alone would leave out the value of each of embind's enums, which is not enumerable. */
function plain(value: unknown): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (value instanceof Float64Array) return value.slice();
  if (Array.isArray(value)) return value.map(plain);
  const keys = 'value' in value ? ['value', ...Object.keys(value)] : Object.keys(value);
  return Object.fromEntries(keys.map((key) => [key, plain(Reflect.get(value, key))]));
}

function serve(
  create: Engine<MainModule>['create'],
  [module, stride, [name, rows, subject]]: [WebAssembly.Module, number, Call],
): Answer {
  let refusal: Answer[1];
  const wasm = create({
    instantiate: (imports: WebAssembly.Imports) => new WebAssembly.Instance(module, imports),
    refuse(...why: [number, number, number]) {
      refusal = why;
    },
    readRows(first: number, count: number, at: number) {
      for (const [c, column] of (rows.columns as Float64Array[]).entries())
        wasm.HEAPF64.set(column.subarray(first, first + count), at + c * stride);
      return true;
    },
  });
  return [wasm[name](rows, subject as never, rows.options), refusal];
}

/** Whether a worker has failed, as one that a content security policy forbids does. */
let isRefused = false;

/** Nothing if the worker fails or is stopped. */
function ask({ create, compiled }: Engine<MainModule>, call: Call, signal: AbortSignal): Promise<Answer | undefined> {
  const code = `onmessage=({data})=>postMessage((${plain})((${serve})(${create},data)))`;
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  let worker: Worker | undefined;
  return new Promise<Answer | undefined>((resolve, reject) => {
    worker = new Worker(url);
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(event.preventDefault());
    signal.addEventListener('abort', () => resolve(undefined));
    const copy = plain(call) as Call;
    worker.postMessage(
      [compiled, CHUNK_ROWS, copy],
      copy[1].columns.map((column) => (column as Float64Array).buffer),
    );
  })
    .catch(() => {
      isRefused = true;
      return undefined;
    })
    .finally(() => {
      worker?.terminate();
      URL.revokeObjectURL(url);
    });
}

/**
 * Does some work whose columns are Float64Arrays. At a long fit it is broken off, and is done again with the worker's
 * answer. So it must change nothing before that fit, and come to the same one first. Any other is made here, as is
 * one that the worker fails.
 */
export async function inBackground(work: () => unknown, signal: AbortSignal): Promise<void> {
  const attempt = (answer: typeof detour) => {
    detour = answer;
    try {
      work();
    } finally {
      detour = undefined;
    }
  };
  let asked: ReturnType<typeof ask> | undefined;
  try {
    attempt((engine, call) => {
      if (isRefused) return undefined;
      asked = ask(engine, call, signal);
      throw asked;
    });
  } catch (error) {
    if (!asked) throw error;
    const answers = [await asked];
    if (!signal.aborted) attempt(() => answers.pop());
  }
}
