import { withRows } from './call.js';
import { type Engine, orNull, take } from './engine.js';
import { equation } from './equation.js';
import { Fit } from './fit.js';
import type { FitOptions, RowOptions } from './options.js';
import { type Rows, rowsOf } from './rows.js';
import type { Value, Values } from './values.js';

/** The fields of `lsq::LineFit`. */
const FIELDS = 18;

/** Two columns, or rows that are pairs or objects. */
export type PointData = [x: Values, y: Values] | [rows: ArrayLike<object>, accessors?: RowOptions<never>];

export class LineFit extends Fit<Value, PointData> {
  declare readonly slope: number;
  declare readonly intercept: number;
  /** Null when y is constant. Through the origin, r and rSquared are uncentred. */
  declare readonly r: number | null;
  declare readonly rSquared: number | null;
  /** The residual sum of squares. */
  declare readonly rss: number;
  /** Rows used: those not skipped, with a positive weight. */
  declare readonly n: number;
  declare readonly skipped: number;
  declare readonly meanX: number;
  declare readonly meanY: number;
  /** Sums of products of deviations from the means. */
  declare readonly sxx: number;
  declare readonly sxy: number;
  declare readonly syy: number;

  /** @internal Takes the fit that the engine has just made. */
  constructor(flags: number) {
    const numbers = take(FIELDS);
    super({ flags, numbers, factors: undefined });
    this.slope = numbers[0];
    this.intercept = numbers[1];
    this.r = orNull(numbers[2]);
    this.rSquared = orNull(numbers[3]);
    this.rss = numbers[4];
    this.n = numbers[5];
    this.skipped = numbers[6];
    this.meanX = numbers[7];
    this.meanY = numbers[8];
    this.sxx = numbers[9];
    this.sxy = numbers[10];
    this.syy = numbers[11];
    Object.freeze(this);
  }

  override toString(): string {
    return equation([
      [this.slope, 'x'],
      [this.intercept, ''],
    ]);
  }
}

const solve = (wasm: Engine['wasm'], rows: Rows) => wasm.fitLine(rows.length, rows.flags);

/** @internal */
export function fitRows(rows: Rows): LineFit {
  withRows(rows, solve);
  return new LineFit(rows.flags);
}

/** Fits y = slope·x + intercept. Both are within one ulp of the exact least-squares solution. */
export function fitLine(x: Values, y: Values, options?: FitOptions): LineFit;
export function fitLine<Row extends object>(rows: ArrayLike<Row>, options?: RowOptions<Row>): LineFit;
export function fitLine(first: unknown, second?: unknown, third?: unknown): LineFit {
  return fitRows(rowsOf(first, second, third));
}
