import { constantX, outOfRange, refusal, tooFewPoints, withRows } from './call.js';
import { engine, take } from './engine.js';
import { FitError } from './fit-error.js';
import { LineFit } from './line.js';
import { type FitOptions, flagsOf, type RowOptions, THROUGH_ORIGIN } from './options.js';
import { type Rows, rowsOf, rowsOfColumns } from './rows.js';
import { badArgument, badWeight, toDouble, toFinite, type Value, type Values } from './values.js';

/** Exact sums, each a hexadecimal integer times a power of two: "-1a3p-4" is -0x1a3 / 16. */
export interface AccumulatorJSON {
  version: 1;
  n: number;
  skipped: number;
  sums: Record<(typeof SUMS)[number], string>;
}

const SUMS = ['w', 'x', 'y', 'xx', 'xy', 'yy'] as const;
const EMPTY = Array(2 + SUMS.length)
  .fill('0p0')
  .join(' ');
/** Longer than any sum of products of three doubles. */
const LONGEST_SUM = 1700;
/** Single points wait until there are this many, since the engine is far quicker on a batch. */
const BATCH = 1024;

/** The arrays are reused, and only their first `count` values are in force. */
class Waiting {
  count = 0;
  x: number[] = [];
  y: number[] = [];
  weights: number[] = [];
  weighted = false;
}

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** A line fit of a stream, in constant memory. Its sums are exact, so removing and merging leave no trace. */
export class LineAccumulator {
  #tally = EMPTY;
  #n = 0;
  #skipped = 0;
  #added = new Waiting();
  #removed = new Waiting();

  /** The number of points held. */
  get n(): number {
    return this.#n + this.#added.count - this.#removed.count;
  }

  add(x: Value, y: Value, weight: Value = 1): this {
    return this.#queue(this.#added, x, y, weight);
  }

  /** Takes away a point that was added, with the same weight. */
  remove(x: Value, y: Value, weight: Value = 1): this {
    if (this.n === 0 && toDouble(weight) !== 0) throw new FitError('BAD_ARGUMENT', 'There is no point to remove.');
    return this.#queue(this.#removed, x, y, weight);
  }

  /** Takes what `fitLine` takes. If it throws, nothing was added. */
  addAll(x: Values, y: Values, options?: Omit<FitOptions, 'throughOrigin'>): this;
  addAll<Row extends object>(rows: ArrayLike<Row>, options?: Omit<RowOptions<Row>, 'throughOrigin'>): this;
  addAll(first: unknown, second?: unknown, third?: unknown): this {
    const rows = rowsOf(first, second, third);
    if (rows.flags & THROUGH_ORIGIN) throw new FitError('BAD_ARGUMENT', 'Pass throughOrigin to fit(), not addAll().');
    this.#sum(rows, false);
    return this;
  }

  /** Adds the points of `other`, which is left as it is. */
  merge(other: LineAccumulator): this {
    if (typeof other !== 'object' || other === null || !(#tally in other)) {
      throw badArgument('The argument of merge', 'a LineAccumulator; revive JSON with fromJSON', other);
    }
    this.#keep(engine().wasm.mergeTallies(this.#settled(), other.#settled()));
    return this;
  }

  fit(options?: Pick<FitOptions, 'throughOrigin'>): LineFit {
    const flags = flagsOf(options, ['throughOrigin']);
    engine().wasm.fitTally(this.#settled(), flags);
    switch (refusal()?.code) {
      case undefined:
        return new LineFit(flags);
      case 'TOO_FEW_POINTS':
        throw tooFewPoints(this.#n, flags);
      case 'CONSTANT_X':
        throw constantX('the same', flags);
      case 'OUT_OF_RANGE':
        throw outOfRange();
      default:
        throw new FitError('BAD_ARGUMENT', 'A point was removed that had not been added. Add it to undo that.');
    }
  }

  toJSON(): AccumulatorJSON {
    const words = this.#settled().split(' ').slice(-SUMS.length);
    const sums = Object.fromEntries(SUMS.map((name, index) => [name, words[index]])) as AccumulatorJSON['sums'];
    return { version: 1, n: this.#n, skipped: this.#skipped, sums };
  }

  /** Takes what `toJSON` gave, or its JSON text. */
  static fromJSON(json: AccumulatorJSON | string): LineAccumulator {
    const { version, n, skipped, sums } = parsed(json);
    if (version !== 1) throw badArgument("The accumulator's version", '1', version);
    const words = SUMS.map((name) => sums?.[name]);
    const wellFormed =
      isCount(n) && isCount(skipped) && words.every((word) => typeof word === 'string' && word.length < LONGEST_SUM);
    const tally = wellFormed ? `${n.toString(16)}p0 ${skipped.toString(16)}p0 ${words.join(' ')}` : '';
    if (!engine().wasm.tallyIsPossible(tally)) {
      throw new FitError('BAD_ARGUMENT', "The accumulator's JSON is damaged: no points have these sums.");
    }
    const accumulator = new LineAccumulator();
    accumulator.#keep(engine().wasm.mergeTallies(EMPTY, tally));
    return accumulator;
  }

  #queue(waiting: Waiting, x: Value, y: Value, weight: Value): this {
    const px = toFinite(x, 'x');
    const py = toFinite(y, 'y');
    const w = toDouble(weight);
    if (!(Number.isFinite(w) && w >= 0)) throw badWeight(weight, 'weight');
    if (w === 0) return this;
    const index = waiting.count++;
    waiting.x[index] = px;
    waiting.y[index] = py;
    waiting.weights[index] = w;
    waiting.weighted ||= w !== 1;
    if (waiting.count === BATCH) this.#settled();
    return this;
  }

  #settled(): string {
    for (const waiting of [this.#added, this.#removed]) {
      const { count, x, y, weights, weighted } = waiting;
      if (count === 0) continue;
      const rows = rowsOfColumns([x, y], weighted ? { weights } : undefined);
      this.#sum({ ...rows, length: count }, waiting === this.#removed);
      waiting.count = 0;
      waiting.weighted = false;
    }
    return this.#tally;
  }

  #sum(rows: Rows, remove: boolean): void {
    this.#keep(withRows(rows, (wasm) => wasm.tallyRows(this.#tally, rows.length, rows.flags, remove)));
  }

  #keep(tally: string): void {
    this.#tally = tally;
    [this.#n, this.#skipped] = take(2);
  }
}

function parsed(json: unknown): Partial<AccumulatorJSON> {
  try {
    return (typeof json === 'string' ? JSON.parse(json) : json) ?? {};
  } catch {
    throw badArgument("The accumulator's state", 'JSON', json);
  }
}
