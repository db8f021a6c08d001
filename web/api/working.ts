// The steps of the exact working, for deriveLine and for the lesson, which asks only for the rows that it shows.

import { refusal, withRows } from './call.js';
import { engine, take } from './engine.js';
import { FitError, quote } from './fit-error.js';
import { engineText, type Fraction, withFractions } from './fraction.js';
import { THROUGH_ORIGIN } from './options.js';
import type { Rows } from './rows.js';
import { badWeight } from './values.js';

export const MAX_DERIVED_POINTS = 10_000;

/** x, y and the weight, as plain or scientific decimals. */
export type DecimalPoint = readonly [x: string, y: string, weight: string];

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

export interface Working {
  readonly sums: Sums;
  readonly means: Sums;
  readonly sxx: Fraction;
  readonly sxy: Fraction;
  readonly syy: Fraction;
  readonly line: BestLine | null;
  readonly rows: readonly TableRow[];
}

/** The six exact sums as the engine writes them. Their total weight must be positive. */
export type SumsText = string;

export function tooManyPoints(count: number): FitError {
  const message = `The exact working takes up to ${MAX_DERIVED_POINTS} points, not ${count}. fitLine takes any number.`;
  return new FitError('TOO_LARGE', message);
}

function withPoints(points: readonly DecimalPoint[], call: (cells: string) => string, indexes?: number[]): string {
  const result = call(points.map((point) => point.join(' ')).join(' '));
  const refused = refusal();
  if (!refused) return result;
  const name = ['x', 'y', 'weights'][refused.column];
  if (!name) throw new FitError('TOO_LARGE', `The values span too many digits for ${points.length} exact rows.`);
  const value = points[refused.row][refused.column];
  const index = indexes?.[refused.row] ?? refused.row;
  if (refused.code === 'BAD_WEIGHT') throw badWeight(value, name, index);
  const message = `${name}[${index}] is ${quote(value)}: more than 400 digits, or an exponent beyond ±400.`;
  throw new FitError('TOO_LARGE', message, index);
}

/** `indexes` are the points' rows in the caller's data, for errors. */
export function sumDecimals(points: readonly DecimalPoint[], indexes?: number[]): SumsText {
  return withPoints(points, (cells) => engine().wasm.sumDecimals(cells), indexes);
}

export function sumDoubles(rows: Rows): SumsText {
  return withRows(rows, (wasm) => wasm.sumDoubles(rows.length, rows.flags));
}

export function work(sums: SumsText, throughOrigin: boolean, tabulated: readonly DecimalPoint[]): Working {
  const flags = throughOrigin ? THROUGH_ORIGIN : 0;
  return withFractions(withPoints(tabulated, (cells) => engine().wasm.derive(sums, flags, cells)));
}

export interface Trial {
  readonly intercept: Fraction;
  readonly slope: Fraction;
  readonly rss: Fraction;
  /** The partial derivatives of rss. */
  readonly byIntercept: Fraction;
  readonly bySlope: Fraction;
  /** The intercept that takes this slope through the centroid. */
  readonly centroidIntercept: Fraction;
}

/** Holds any line against the data. A string is a decimal. */
export function tryLine(sums: SumsText, intercept: string | Fraction, slope: string | Fraction): Trial {
  const text = (value: string | Fraction) => (typeof value === 'string' ? value : engineText(value));
  return withFractions(engine().wasm.tryLine(sums, text(intercept), text(slope)));
}

export type MapVector = readonly [height: number, slope: number];

/** See `lsq::Landscape`. */
export interface Landscape {
  readonly best: MapVector;
  readonly least: number;
  readonly across: MapVector;
  readonly along: MapVector;
  readonly equations: readonly [MapVector, MapVector];
  readonly flat: boolean;
}

/** The shape of S over all lines, each named by its slope and its height at `x0`. */
export function survey(sums: SumsText, x0: number): Landscape {
  const flat = engine().wasm.survey(sums, String(x0));
  const v = take(11);
  const at = (index: number): MapVector => [v[index], v[index + 1]];
  return { best: at(0), least: v[2], across: at(3), along: at(5), equations: [at(7), at(9)], flat };
}
