// Starts WebAssembly modules and runs calls in them. cpp/wasm/boundary.hpp describes the other side.

import { Code } from '../engine/layout.js';
import { bytesOf } from './bytes.js';
import { FitError } from './fit-error.js';
import { FRACTION_HOOKS } from './fraction.js';
import { nameIn } from './options.js';
import { copyChunk, type Rows } from './rows.js';

/** What every module has. The view of the heap is replaced whenever memory grows. */
export interface Wasm {
  HEAPF64: Float64Array;
  bufferIndex(): number;
}

/** Why the engine would not answer. The columns are the predictors, y and the weights. */
export interface Refusal {
  readonly code: keyof typeof Code;
  readonly row: number;
  readonly column: number;
}

export type Explain<Input = Rows> = (refusal: Refusal, input: Input) => Error;

const unexplained = ({ code, row }: Refusal) =>
  new FitError(code === 'UNREADABLE' ? 'BAD_ARGUMENT' : code, `The data were refused: ${code}.`, row);

function abort(reason: string): never {
  if (reason === 'OOM') throw new FitError('TOO_LARGE', 'There is not enough memory for this calculation.');
  throw new WebAssembly.RuntimeError('The engine aborted.');
}

/** An accessor may itself fit, and each level takes an instance. */
const MAX_DEPTH = 8;
let depth = 0;

/** A module with a memory of its own, which serves one call at a time. */
export class Instance<Module extends Wasm> {
  readonly wasm: Module;
  /** Where the buffer starts in the heap. */
  readonly buffer: number;
  /** The next idle instance. */
  next: Instance<Module> | undefined;
  rows: Rows | undefined;
  refusal: Refusal | undefined;
  /** What an accessor threw. */
  thrown: unknown;
  /** The solution last asked about stays open, so that a loop over predict() unpacks it once. */
  opened: { readonly solution: object; readonly handle: number } | undefined;

  constructor(create: (hooks: object) => Module, instantiate: (imports: WebAssembly.Imports) => WebAssembly.Instance) {
    const refuse = (code: number, row: number, column: number) => {
      this.refusal = { code: nameIn(Code, code), row, column };
    };
    const readRows = (first: number, count: number, at: number) => {
      depth++;
      // Caught, so that the engine returns in good order and the instance can be used again.
      try {
        copyChunk(this.rows as Rows, first, count, this.wasm.HEAPF64, at);
        return true;
      } catch (error) {
        this.thrown = error;
        return false;
      } finally {
        depth--;
      }
    };
    // Emscripten's object is a hash table to V8, but becomes a quick one once it is a prototype.
    this.wasm = Object.create(create({ ...FRACTION_HOOKS, instantiate, abort, refuse, readRows }));
    this.buffer = this.wasm.bufferIndex();
  }
}

/**
 * One module. A call takes an idle instance and gives it back only if the engine returned. So one that a trap, a stack
 * overflow or a failed allocation left half-way is never used again, and a fit inside an accessor gets another.
 */
export class Engine<Module extends Wasm> {
  #idle: Instance<Module> | undefined;
  compiled: WebAssembly.Module | undefined;

  constructor(
    readonly create: (hooks: object) => Module,
    readonly binary: string,
  ) {}

  async ready(): Promise<void> {
    this.compiled ??= await WebAssembly.compile(bytesOf(this.binary));
    try {
      this.#idle ??= this.#start();
    } catch {
      // The second is for a fit inside an accessor, or after a trap.
      await Promise.all([this.#startAhead(this.compiled), this.#startAhead(this.compiled)]);
    }
  }

  /** The engine pulls `rows` during the call. A refusal is thrown, in the words of `explain`. */
  run<T>(call: (instance: Instance<Module>, rows: Rows) => T, rows: Rows, explain?: Explain): T;
  run<T>(call: (instance: Instance<Module>) => T, rows?: undefined, explain?: Explain<unknown>): T;
  run<T>(call: (instance: Instance<Module>, rows: Rows) => T, rows?: Rows, explain: Explain = unexplained): T {
    if (rows && depth >= MAX_DEPTH)
      throw new FitError('TOO_LARGE', `Accessors have nested more than ${MAX_DEPTH} fits.`);
    const instance = this.#idle ?? this.#start();
    this.#idle = instance.next;
    instance.rows = rows;
    const result = call(instance, rows as Rows);
    instance.rows = undefined;
    instance.next = this.#idle;
    this.#idle = instance;
    const { refusal } = instance;
    if (!refusal) return result;
    const { thrown } = instance;
    instance.refusal = instance.thrown = undefined;
    throw refusal.code === 'UNREADABLE' ? thrown : explain(refusal, rows as Rows);
  }

  /** Before version 114, Chromium refuses both steps on the main thread for a module over 4 KB. */
  #start(): Instance<Module> {
    try {
      const compiled = this.compiled ?? new WebAssembly.Module(bytesOf(this.binary));
      this.compiled = compiled;
      return new Instance(this.create, (imports) => new WebAssembly.Instance(compiled, imports));
    } catch (error) {
      if (!`${error}`.includes('main thread')) throw error;
      throw new FitError('NOT_READY', 'This browser cannot start the engine during a call: await ready() first.');
    }
  }

  /** Emscripten makes the imports and wants the instance in one go, so this one calls them through stand-ins. */
  async #startAhead(compiled: WebAssembly.Module): Promise<void> {
    let imports: WebAssembly.Imports;
    const standIns: WebAssembly.Imports = {};
    for (const { module, name } of WebAssembly.Module.imports(compiled)) {
      const standIn = (...values: unknown[]) => (imports[module][name] as CallableFunction)(...values);
      standIns[module] = { ...standIns[module], [name]: standIn };
    }
    const started = await WebAssembly.instantiate(compiled, standIns);
    const instance = new Instance(this.create, (made) => {
      imports = made;
      return started;
    });
    instance.next = this.#idle;
    this.#idle = instance;
  }
}

const engines = new Map<unknown, Engine<Wasm>>();

/**
 * Mark each call as pure: a bundler then drops a module that nothing uses, and `ready` knows only those that it kept.
 * The classic scripts pass the same module every time, and so get one engine.
 */
export function engineOf<Module extends Wasm>(create: (hooks: object) => Module, binary: string): Engine<Module> {
  if (!engines.has(create)) engines.set(create, new Engine(create, binary));
  return engines.get(create) as Engine<Module>;
}

export async function readyEngines(): Promise<void> {
  await Promise.all(Array.from(engines.values(), (engine) => engine.ready()));
}
