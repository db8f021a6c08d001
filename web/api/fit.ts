import { LINE } from '../bridge/layout.js';
import { mapValues } from '../bridge/line.js';
import { transformOf } from '../bridge/options.js';
import {
  evaluate,
  type Precision,
  predictOne,
  quickened,
  residualsOf,
  solveReadings,
  summarise,
  USUAL_LEVEL,
} from '../bridge/queries.js';
import { listOf, type Rows } from '../bridge/rows.js';
import type { Solution } from '../bridge/solution.js';
import { type Form, MOST_DIGITS, type Span, USUAL_DIGITS, written } from './equation.js';
import { FitError } from './fit-error.js';
import { checkKeys } from './options.js';
import { outOfDomain } from './refusals.js';
import { cell, columnName, rowsOf, toSigma } from './rows.js';
import { badArgument, badWeight, isList, toDouble, toFinite, toReadings, type Value, type Values } from './values.js';

export interface Coefficient {
  readonly estimate: number;
  readonly standardError: number | null;
  readonly t: number | null;
  /** Two-sided. */
  readonly p: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface Summary {
  /** The estimated coefficients, constant first. Through the origin there is no constant. */
  readonly coefficients: readonly Coefficient[];
  readonly sigma: number | null;
  readonly df: number;
  readonly f: number | null;
  readonly adjustedRSquared: number | null;
  /** Null unless σ is known. The second is over `df`. */
  readonly chiSquared: number | null;
  readonly reducedChiSquared: number | null;
}

/** How well a new observation is known. */
interface Observation {
  /** 1 by default. */
  weight?: number;
  /** For a fit with known σ. By default, the σ that all its rows share. */
  sigma?: number;
}

export interface SolveOptions extends Observation {
  level?: number;
  /** Where to look for x. */
  from?: number;
  to?: number;
}

export interface Solved extends Interval {
  readonly x: number;
  readonly standardError: number | null;
}

export interface IntervalOptions extends Observation {
  /** Of the mean of y at this x (the default), or of one new observation. */
  kind?: 'confidence' | 'prediction';
  level?: number;
}

export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

export interface SampleOptions extends IntervalOptions {
  /** By default, the ends of the fitted x. */
  from?: Value;
  to?: Value;
  /** 101 by default. */
  count?: number;
}

export interface Sample extends Interval {
  readonly x: number;
  /** Null where the model has no value, which a chart draws as a gap. */
  readonly y: number | null;
}

const INTERVAL_OPTIONS = ['kind', 'level', 'weight', 'sigma'];
const MOST_SAMPLES = 1_000_000;
/** Enough places to find where a polynomial of the highest degree strays. */
const TRIED = 41;

/** Evenly, with both ends exact. */
const spread = ([from, to]: Span, count: number): number[] =>
  Array.from({ length: count }, (_, at) => (at < count - 1 ? from + ((to / 2 - from / 2) / (count - 1)) * at * 2 : to));

/** @internal */
export function wholeUpTo(name: string, value: unknown, least: number, most: number): number {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return value as number;
  throw badArgument(name, `a whole number from ${least} to ${most}`, value);
}

/** @internal */
export function checkedLevel(level: unknown = USUAL_LEVEL): number {
  if (typeof level === 'number' && level > 0 && level < 1) return level;
  throw badArgument('level', 'a number between 0 and 1, such as 0.95', level);
}

/** @internal The engine says NaN for a statistic that does not exist. */
export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** @internal */
export function withNulls<T extends Record<string, number>>(numbers: T) {
  const entries = Object.entries(numbers).map(([key, value]) => [key, orNull(value)]);
  return Object.fromEntries(entries) as { [Key in keyof T]: number | null };
}

/** @internal The solution behind a fit. */
export let solutionOf: (fit: Fit<never, never>) => Solution;

/** What every fit can do. `Point` is one row's predictors, and `Data` the arguments that give many rows. */
export abstract class Fit<Point, Data extends unknown[]> {
  readonly #solution: Solution;
  #predict: ((x: Point) => number) | undefined;

  static {
    solutionOf = (fit) => fit.#solution;
  }

  /** @internal */
  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** @internal */
  get predictors(): number {
    return 1;
  }

  /** @internal */
  protected rowOf(x: Point): number[] {
    return [toFinite(x, 'x')];
  }

  /** @internal */
  protected rowsOf(data: unknown[]): Rows {
    return rowsOf(data[0], data[1], undefined);
  }

  /** @internal Of the fitted x. A stream keeps none, and its ends are infinite. */
  protected get range(): Span {
    const solution = this.#solution;
    const ends = 'line' in solution ? [solution.line[LINE.lowX], solution.line[LINE.highX]] : solution.range;
    const [low, high] = mapValues('apply', solution.transformed ?? 'none', ends).sort();
    return [low, high];
  }

  /** @internal Where the equation must hold. */
  protected get span(): Span {
    return this.range;
  }

  /** @internal */
  protected triedRows(): number[][] {
    return spread(this.span, TRIED).map((x) => [x]);
  }

  /** @internal The ways to write it, the plainest first. */
  protected abstract forms(solution: Solution): Form[];

  /** The equation. It has more digits than `digits`, or measures x from near the data, only if it must to give the fit. */
  toString(options: { digits?: number } = {}): string {
    checkKeys(options, ['digits']);
    const digits = wholeUpTo('digits', options.digits ?? USUAL_DIGITS, 1, MOST_DIGITS);
    const rows = this.triedRows();
    const columns = Array.from({ length: this.predictors }, (_, column) => rows.map((row) => row[column]));
    return written(this.forms(this.#solution), rows, evaluate(this.#solution, 'prediction', columns)[0], digits);
  }

  /** ŷ at x. It is bound to the fit, so `xs.map(fit.predict)` works. */
  get predict(): (x: Point) => number {
    return this.#predict ?? this.#bindPredict();
  }

  #bindPredict(): (x: Point) => number {
    const solution = this.#solution;
    this.#predict = quickened(solution, (x: Point) => this.#inDomain(predictOne(solution, this.rowOf(x)), x));
    return this.#predict;
  }

  /** y − ŷ for each row. If the fit skipped missing values, such a row gives null. */
  residuals(...data: Data): (number | null)[] {
    const rows = this.rowsOf(data);
    const skip = this.#solution.options.skipMissing;
    const columns = rows.columns.slice(0, rows.predictors + 1).map(listOf);
    return residualsOf(this.#solution, columns, (i) => {
      const usable = columns.map((values, c) => {
        const value = toDouble(values[i]);
        if (skip && Number.isNaN(value)) return false;
        return Number.isFinite(value) || toFinite(cell(rows, c, i), columnName(rows, c), i);
      });
      return usable.includes(false) ? null : this.#inDomain(Number.NaN, toDouble(columns[0][i]), i);
    });
  }

  summary(options: { level?: number } = {}): Summary {
    checkKeys(options, ['level']);
    const { coefficients, df, ssr, sst, ...rest } = summarise(this.#solution, checkedLevel(options.level));
    return {
      coefficients: coefficients.map((row) => ({ ...withNulls(row), estimate: row.estimate })),
      ...withNulls(rest),
      df,
    };
  }

  interval(x: Point, options: IntervalOptions = {}): Interval {
    checkKeys(options, INTERVAL_OPTIONS);
    const [low, high] = this.#intervals(
      this.rowOf(x).map((value) => [value]),
      options,
    );
    this.predict(x);
    return { low: orNull(low[0]), high: orNull(high[0]) };
  }

  /** Evenly spaced points of the fit with their intervals, ready for a chart. */
  sample(options: SampleOptions = {}): Sample[] {
    checkKeys(options, [...INTERVAL_OPTIONS, 'from', 'to', 'count']);
    if (this.predictors > 1) throw badArgument('To sample a fit, the number of predictors', '1', this.predictors);
    const [from, to] = (['from', 'to'] as const).map((name, side) => {
      if (options[name] !== undefined) return toFinite(options[name], name);
      if (Number.isFinite(this.range[side])) return this.range[side];
      throw new FitError('BAD_ARGUMENT', 'An accumulator keeps no range of x, so give from and to.');
    });
    const places = spread([from, to], wholeUpTo('count', options.count ?? 101, 2, MOST_SAMPLES));
    const columns = [...evaluate(this.#solution, 'prediction', [places]), ...this.#intervals([places], options)];
    const samples = places.map((x, at) => {
      const [y, low, high] = columns.map((column) => (Number.isFinite(column[at]) ? column[at] : null));
      return Object.freeze({ x, y, low, high });
    });
    return Object.freeze(samples) as Sample[];
  }

  #intervals(columns: number[][], options: IntervalOptions): Float64Array[] {
    const { kind = 'confidence' } = options;
    if (kind !== 'confidence' && kind !== 'prediction') throw badArgument('kind', "'confidence' or 'prediction'", kind);
    const precision = this.#precisionOf(options, kind === 'prediction');
    const [weights, y] = kind === 'confidence' ? [Infinity, 0] : precision;
    return evaluate(this.#solution, 'interval', columns, { y, weights, level: checkedLevel(options.level) });
  }

  /** x from one reading of y, or from several. */
  solve(y: Value | Values, options: SolveOptions = {}): Solved {
    checkKeys(options, ['level', 'weight', 'sigma', 'from', 'to']);
    if (this.predictors > 1) throw badArgument('To solve for x, the number of predictors', '1', this.predictors);
    const readings = isList(y) ? toReadings(y, 'y') : [toFinite(y, 'y')];
    const from = options.from === undefined ? -Infinity : toFinite(options.from, 'from');
    const to = options.to === undefined ? Infinity : toFinite(options.to, 'to');
    if (from > to) throw badArgument('from', `at most ${to}`, from);
    const precision = this.#precisionOf(options, true);
    const [x, standardError, low, high] = solveReadings(
      this.#solution,
      readings,
      precision,
      [from, to],
      checkedLevel(options.level),
      ({ code, row }) =>
        code === 'AMBIGUOUS'
          ? new FitError(code, `The model takes this y at ${row} values of x. Choose one with from and to.`)
          : new FitError('NO_SOLUTION', 'No single x in range gives this y.'),
    );
    return Object.freeze({ x, ...withNulls({ standardError, low, high }) });
  }

  #precisionOf({ weight, sigma }: Observation, needed: boolean): Precision {
    const { knownSigma, sigma: shared } = this.#solution.options;
    if (sigma !== undefined) {
      if (knownSigma && weight === undefined) return [1, toSigma(sigma)];
      throw new FitError('BAD_ARGUMENT', 'sigma is for a fit with known σ, and takes the place of weight.');
    }
    if (weight !== undefined && !(Number.isFinite(weight) && weight >= 0)) throw badWeight(weight, 'weight');
    if (weight !== undefined || !knownSigma || !needed) return [weight ?? 1, 0];
    if (shared) return [1, shared];
    throw new FitError('BAD_ARGUMENT', 'The fitted σ differ from row to row, so give the sigma of the new reading.');
  }

  #inDomain(result: number, x: Point | Value, index?: number): number {
    if (!Number.isNaN(result)) return result;
    const transform = transformOf(this.#solution.options, 'x');
    if (transform !== 'none') throw outOfDomain(x, index === undefined ? 'x' : `x[${index}]`, transform, index);
    throw new FitError('OUT_OF_DOMAIN', `The model has no value at x = ${x}.`, index);
  }
}
