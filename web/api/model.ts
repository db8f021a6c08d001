import { MAX_DEGREE, MAX_PREDICTORS } from '../bridge/layout.js';
import { type SolvedModel, solveMultiple, solvePolynomial } from '../bridge/models.js';
import type { Rows } from '../bridge/rows.js';
import { equation } from './equation.js';
import { Fit, orNull } from './fit.js';
import type { PointData } from './line.js';
import type { FitOptions, RowOptions } from './options.js';
import { explain } from './refusals.js';
import { rowsAndParameter, rowsOfColumns } from './rows.js';
import { badArgument, isList, toFinite, type Value, type Values } from './values.js';

abstract class ModelFit<Point, Data extends unknown[]> extends Fit<Point, Data> {
  /** The constant first, which is 0 through the origin. */
  readonly coefficients: readonly number[];
  readonly rSquared: number | null;
  readonly rss: number;
  readonly n: number;
  readonly skipped: number;

  /** @internal */
  constructor({ solution, coefficients }: SolvedModel) {
    super(solution);
    this.coefficients = Object.freeze(coefficients);
    this.rSquared = orNull(solution.rSquared);
    this.rss = solution.rss;
    this.n = solution.n;
    this.skipped = solution.skipped;
    Object.freeze(this);
  }
}

export class PolynomialFit extends ModelFit<Value, PointData> {
  override toString(): string {
    const suffix = (power: number) => ['', 'x'][power] ?? `x^${power}`;
    return equation(this.coefficients.map((factor, power) => [factor, suffix(power)] as const).reverse());
  }
}

function predictorsOf(x: unknown, fewest: number, most: number): unknown[] {
  if (!isList(x)) throw badArgument('x', 'an array with an entry for each predictor', x);
  if (x.length < fewest || x.length > most) {
    throw badArgument('The number of predictors in x', fewest === most ? `${most}` : `${fewest} to ${most}`, x.length);
  }
  return Array.from(x);
}

export class MultipleFit extends ModelFit<Values, [x: readonly Values[], y: Values]> {
  /** @internal */
  override get predictors(): number {
    return this.coefficients.length - 1;
  }

  /** @internal */
  protected override rowOf(x: Values): number[] {
    const count = this.predictors;
    return predictorsOf(x, count, count).map((value, column) => toFinite(value, `x[${column}]`));
  }

  /** @internal */
  protected override rowsOf([x, y]: unknown[]): Rows {
    const count = this.predictors;
    return rowsOfColumns([...predictorsOf(x, count, count), y], undefined);
  }

  override toString(): string {
    return equation(this.coefficients.map((factor, column) => [factor, column ? `x${column}` : '']));
  }
}

/** Fits a polynomial of degree 0 to 20. */
export function fitPolynomial(x: Values, y: Values, degree: number, options?: FitOptions): PolynomialFit;
export function fitPolynomial<Row extends object>(
  rows: ArrayLike<Row>,
  degree: number,
  options?: RowOptions<Row>,
): PolynomialFit;
export function fitPolynomial(first: unknown, ...rest: unknown[]): PolynomialFit {
  const [rows, degree] = rowsAndParameter(first, rest);
  const least = rows.options.throughOrigin ? 1 : 0;
  if (typeof degree !== 'number' || !Number.isInteger(degree) || degree < least || degree > MAX_DEGREE) {
    throw badArgument('The degree', `a whole number from ${least} to ${MAX_DEGREE}`, degree);
  }
  return new PolynomialFit(solvePolynomial(rows, degree, (refusal) => explain(refusal, rows, degree)));
}

/** Fits y to up to 100 predictors. `x` holds one array for each. */
export function fitMultiple(x: readonly Values[], y: Values, options?: FitOptions): MultipleFit {
  return new MultipleFit(solveMultiple(rowsOfColumns([...predictorsOf(x, 1, MAX_PREDICTORS), y], options), explain));
}
