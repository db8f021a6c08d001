import { LINE } from '../bridge/layout.js';
import { solveLine } from '../bridge/line.js';
import { type AnyTransform, withTransforms } from '../bridge/options.js';
import type { Rows } from '../bridge/rows.js';
import type { LineSolution, Solution } from '../bridge/solution.js';
import { differences, type Form, polynomialIn, type Span } from './equation.js';
import { Fit, orNull, solutionOf } from './fit.js';
import type { FitOptions, RowOptions } from './options.js';
import { explain } from './refusals.js';
import { rowsOf, withDates } from './rows.js';
import type { Value, Values } from './values.js';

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

  /** @internal */
  constructor(solution: LineSolution) {
    super(solution);
    const { line } = solution;
    this.slope = line[LINE.slope];
    this.intercept = line[LINE.intercept];
    this.r = orNull(line[LINE.r]);
    this.rSquared = orNull(line[LINE.rSquared]);
    this.rss = line[LINE.rss];
    this.n = line[LINE.n];
    this.skipped = line[LINE.skipped];
    this.meanX = line[LINE.meanX];
    this.meanY = line[LINE.meanY];
    this.sxx = line[LINE.sxx];
    this.sxy = line[LINE.sxy];
    this.syy = line[LINE.syy];
    Object.freeze(this);
  }

  /** @internal From the sums alone, so that a stream writes the same equation as a batch. */
  protected override get span(): Span {
    const { line } = solutionOf(this) as LineSolution;
    const reach = (2 * line[LINE.rootSpread]) / line[LINE.rootWeight];
    return [this.meanX - reach, this.meanX + reach];
  }

  /** @internal */
  protected override forms(solution: Solution): Form[] {
    return differences(solution, this.span, this.range).map(polynomialIn);
  }
}

/** @internal The line through the transformed points. Its solution takes x and y as measured. */
export const solveTransformed = (rows: Rows, x: AnyTransform, y: AnyTransform): LineSolution =>
  solveLine({ ...rows, options: withTransforms(rows.options, x, y) }, explain);

/** Fits y = slope·x + intercept. Both are the doubles nearest to the exact least-squares solution. */
export function fitLine(x: Values, y: Values, options?: FitOptions): LineFit;
export function fitLine<Row extends object>(rows: ArrayLike<Row>, options?: RowOptions<Row>): LineFit;
export function fitLine(first: unknown, second?: unknown, third?: unknown): LineFit {
  const rows = rowsOf(first, second, third);
  return new LineFit(withDates(solveLine(rows, explain), rows));
}
