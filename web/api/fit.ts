import { transformOf } from '../bridge/options.js';
import { evaluate, predictOne, summarise, USUAL_LEVEL } from '../bridge/queries.js';
import type { Rows } from '../bridge/rows.js';
import type { Solution } from '../bridge/solution.js';
import { FitError } from './fit-error.js';
import { checkKeys } from './options.js';
import { outOfDomain } from './refusals.js';
import { cell, columnName, rowsOf } from './rows.js';
import { badArgument, badWeight, toDouble, toFinite, type Value } from './values.js';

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
}

export interface IntervalOptions {
  /** Of the mean of y at this x (the default), or of one new observation. */
  kind?: 'confidence' | 'prediction';
  level?: number;
  /** The weight of the new observation; 1 by default. */
  weight?: number;
}

export interface Interval {
  readonly low: number | null;
  readonly high: number | null;
}

function checkedLevel(level: unknown = USUAL_LEVEL): number {
  if (typeof level === 'number' && level > 0 && level < 1) return level;
  throw badArgument('level', 'a number between 0 and 1, such as 0.95', level);
}

/** @internal The engine says NaN for a statistic that does not exist. */
export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

function withNulls<T extends Record<string, number>>(numbers: T) {
  const entries = Object.entries(numbers).map(([key, value]) => [key, orNull(value)]);
  return Object.fromEntries(entries) as { [Key in keyof T]: number | null };
}

/** @internal The solution behind a fit. */
export let solutionOf: (fit: Fit<never, never>) => Solution;

/** What every fit can do. `Point` is one row's predictors, and `Data` the arguments that give many rows. */
export abstract class Fit<Point, Data extends unknown[]> {
  readonly #solution: Solution;

  static {
    solutionOf = (fit) => fit.#solution;
  }

  /** @internal */
  constructor(solution: Solution) {
    this.#solution = solution;
  }

  /** @internal */
  protected rowOf(x: Point): number[] {
    return [toFinite(x, 'x')];
  }

  /** @internal */
  protected rowsOf(data: unknown[]): Rows {
    return rowsOf(data[0], data[1], undefined);
  }

  /** ŷ at x. It is bound to the fit, so `xs.map(fit.predict)` works. */
  get predict(): (x: Point) => number {
    return (x) => this.#inDomain(predictOne(this.#solution, this.rowOf(x)), x);
  }

  /** y − ŷ for each row. If the fit skipped missing values, such a row gives null. */
  residuals(...data: Data): (number | null)[] {
    const rows = this.rowsOf(data);
    const skip = this.#solution.options.skipMissing;
    const columns = Array.from({ length: rows.predictors + 1 }, (_, c) => {
      const values = new Float64Array(rows.length);
      for (let i = 0; i < values.length; i++) {
        const value = cell(rows, c, i);
        values[i] = toDouble(value);
        if (!Number.isFinite(values[i]) && !(skip && Number.isNaN(values[i]))) toFinite(value, columnName(rows, c), i);
      }
      return values;
    });
    const [residuals] = evaluate(this.#solution, 'residual', columns.slice(0, -1), { y: columns.at(-1) });
    const results = new Array<number | null>(rows.length);
    for (let i = 0; i < results.length; i++) {
      const missing = Number.isNaN(residuals[i]) && columns.some((values) => Number.isNaN(values[i]));
      results[i] = missing ? null : this.#inDomain(residuals[i], columns[0][i], i);
    }
    return results;
  }

  summary(options: { level?: number } = {}): Summary {
    checkKeys(options, ['level']);
    const { coefficients, sigma, df, f, adjustedRSquared } = summarise(this.#solution, checkedLevel(options.level));
    return {
      coefficients: coefficients.map((row) => ({ ...withNulls(row), estimate: row.estimate })),
      ...withNulls({ sigma, f, adjustedRSquared }),
      df,
    };
  }

  interval(x: Point, options: IntervalOptions = {}): Interval {
    checkKeys(options, ['kind', 'level', 'weight']);
    const { kind = 'confidence', weight = 1 } = options;
    if (kind !== 'confidence' && kind !== 'prediction') throw badArgument('kind', "'confidence' or 'prediction'", kind);
    if (!(Number.isFinite(weight) && weight >= 0)) throw badWeight(weight, 'weight');
    this.predict(x);
    const row = this.rowOf(x).map((value) => [value]);
    const weights = kind === 'confidence' ? Number.POSITIVE_INFINITY : weight;
    const [low, high] = evaluate(this.#solution, 'interval', row, { weights, level: checkedLevel(options.level) });
    return { low: orNull(low[0]), high: orNull(high[0]) };
  }

  #inDomain(result: number, x: Point | Value, index?: number): number {
    if (!Number.isNaN(result)) return result;
    const transform = transformOf(this.#solution.options, 'x');
    if (transform !== 'none') throw outOfDomain(x, index === undefined ? 'x' : `x[${index}]`, transform, index);
    throw new FitError('OUT_OF_DOMAIN', `The model has no value at x = ${x}.`, index);
  }
}
