// The two steps of deriveLine: exact sums, and the fit from them with the rows asked for.

import type { Refusal } from '../bridge/engine.js';
import type { Fraction } from '../bridge/fraction.js';
import { MAX_DERIVED_POINTS } from '../bridge/layout.js';
import { type DecimalPoint, withDecimals } from '../bridge/models.js';
import { FitError, quote } from './fit-error.js';
import { badWeight } from './values.js';

/** Of 1, x, y, x², xy and y², each times the weight. */
export type Sums = Readonly<Record<'w' | 'x' | 'y' | 'xx' | 'xy' | 'yy', Fraction>>;

/** A row of the hand table. The products and `squared` include the weight. */
export interface TableRow extends Sums {
  /** x − x̄ and y − ȳ, and their products. */
  readonly dx: Fraction;
  readonly dy: Fraction;
  readonly dxx: Fraction;
  readonly dxy: Fraction;
  readonly dyy: Fraction;
  /** ŷ, e and e². */
  readonly fitted: Fraction;
  readonly residual: Fraction;
  readonly squared: Fraction;
}

export interface BestLine {
  readonly slope: Fraction;
  readonly intercept: Fraction;
  /** S, and the sums of squares that it completes: sst = ssr + rss. */
  readonly rss: Fraction;
  readonly ssr: Fraction;
  readonly sst: Fraction;
  readonly rSquared: Fraction | null;
  /** The two checks, Σe and Σxe. */
  readonly sumResiduals: Fraction;
  readonly sumXResiduals: Fraction;
}

export interface ExactFit {
  readonly sums: Sums;
  readonly means: Sums;
  readonly sxx: Fraction;
  readonly sxy: Fraction;
  readonly syy: Fraction;
  readonly line: BestLine | null;
  readonly rows: readonly TableRow[];
}

export function tooManyPoints(count: number): FitError {
  const message = `The exact working takes up to ${MAX_DERIVED_POINTS} points, not ${count}. fitLine takes any number.`;
  return new FitError('TOO_LARGE', message);
}

function explainDecimals(
  { code, row, column }: Refusal,
  points: readonly DecimalPoint[],
  indexes?: number[],
): FitError {
  const name = ['x', 'y', 'weights'][column];
  if (!name) return new FitError('TOO_LARGE', `The values span too many digits for ${points.length} exact rows.`);
  const value = points[row][column];
  const index = indexes?.[row] ?? row;
  if (code === 'BAD_WEIGHT') return badWeight(value, name, index);
  const message = `${name}[${index}] is ${quote(value)}: more than 400 digits, or an exponent beyond ±400.`;
  return new FitError('TOO_LARGE', message, index);
}

/** @internal `indexes` are the points' rows in the caller's data, for errors. */
export const sumDecimals = (points: readonly DecimalPoint[], indexes?: number[]): Sums =>
  withDecimals(
    points,
    (wasm, cells) => wasm.sumDecimals(cells),
    (refusal) => explainDecimals(refusal, points, indexes),
  );

/** @internal The total weight must be positive. */
export function fitExactly(sums: Sums, throughOrigin: boolean, tabulated: readonly DecimalPoint[]): ExactFit {
  const { fit, rows } = withDecimals(
    tabulated,
    (wasm, cells) => wasm.derive(sums, throughOrigin, cells),
    (refusal) => explainDecimals(refusal, tabulated),
  );
  const line = fit.line ? { ...fit.line, rSquared: fit.line.rSquared ?? null } : null;
  return { ...fit, line, rows: Object.freeze(rows.map((row) => Object.freeze(row))) };
}
