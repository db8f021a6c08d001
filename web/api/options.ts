import { DEFAULT_OPTIONS, type Options } from '../bridge/options.js';
import { badArgument, type Value, type Values } from './values.js';

export interface FitOptions {
  /** Each multiplies its row's squared residual, and errors come from the scatter. Zero drops the row. */
  weights?: Values;
  /** The known standard deviation of y, for all rows or for each. Errors then come from it. */
  sigma?: number | Values;
  throughOrigin?: boolean;
  /** What to do with a row that has a missing value. The default is `'error'`. */
  missing?: 'error' | 'skip';
}

/** A key of the row, or a function of it. A function may be called twice for a row. */
export type Accessor<Row> = keyof Row | ((row: Row, index: number) => Value);

export interface RowOptions<Row> extends Omit<FitOptions, 'weights' | 'sigma'> {
  /** The keys `x` and `y` by default. */
  x?: Accessor<Row>;
  y?: Accessor<Row>;
  weights?: Values | Accessor<Row>;
  /** A number is a σ, never an index. */
  sigma?: number | Values | Accessor<Row>;
}

/** @internal */
export function checkObject(options: unknown): asserts options is object {
  if (typeof options !== 'object' || options === null) throw badArgument('The options', 'an object', options);
}

/** Refuses an unknown key, since a misspelt option would silently give another fit. */
export function checkKeys(options: unknown, known: readonly string[]): void {
  checkObject(options);
  for (const key in options) {
    if (!known.includes(key)) throw badArgument('An option', `one of ${known.join(', ')}`, key);
  }
}

/** @internal */
export function optionsOf(options: unknown, known: readonly string[]): Options {
  if (options === undefined) return DEFAULT_OPTIONS;
  checkKeys(options, known);
  const { throughOrigin = false, missing = 'error' } = options as FitOptions;
  if (typeof throughOrigin !== 'boolean') throw badArgument('throughOrigin', 'true or false', throughOrigin);
  if (missing !== 'error' && missing !== 'skip') throw badArgument('missing', "'error' or 'skip'", missing);
  return { ...DEFAULT_OPTIONS, throughOrigin, skipMissing: missing === 'skip' };
}
