// What the steps write with: the letters of the notation, and the reader's numbers in the chosen style.

import type { Exact } from '../analysis/exact.js';
import { lastPlace, sharedDigits } from '../analysis/extent.js';
import type { BestLine, ExactFit, TableRow } from '../api/exact-fit.js';
import type { Fraction } from '../bridge/fraction.js';
import type { Trial } from '../bridge/lesson.js';
import { lazy } from '../common/lazy.js';
import { minus, rationalOf } from '../format/decimal.js';
import { type NumberStyle, ROUGH_ZERO, show, showFraction, squareOf } from '../format/numbers.js';
import {
  combination,
  digitsToReproduce,
  type Equation,
  finer,
  join,
  ofRow,
  type Piece,
  type Shown,
  type Tex,
} from '../format/tex.js';
import { fittedLetter, type Notation } from './notation.js';

/** A longer sum is written with its first terms and its last. */
const WHOLE_SUM = 6;
const FIRST_TERMS = 3;
const DATA_DIGITS = 17;
const AXES = ['x', 'y'] as const;

export interface Letters extends Notation {
  /** Capitals for transformed variables. */
  readonly x: string;
  readonly y: string;
  readonly xi: string;
  readonly yi: string;
  readonly meanX: string;
  readonly meanY: string;
  readonly fitted: string;
  /** Σ, or Σwᵢ under weights, and what it gives on 1: n or Σwᵢ. */
  readonly sum: string;
  readonly total: string;
  readonly weighted: boolean;
  readonly origin: boolean;
}

export function lettersOf(
  notation: Notation,
  form: { linearised: boolean; weighted: boolean; origin: boolean },
): Letters {
  const [x, y] = form.linearised ? 'XY' : 'xy';
  return {
    ...notation,
    ...{ x, y, xi: `${x}_i`, yi: `${y}_i`, meanX: `\\bar{${x}}`, meanY: `\\bar{${y}}` },
    fitted: fittedLetter(notation, y),
    sum: form.weighted ? '\\sum w_i ' : '\\sum ',
    total: form.weighted ? '\\sum w_i' : 'n',
    weighted: form.weighted,
    origin: form.origin,
  };
}

/** A point of the working: its row in the data, and its index i, from 1. */
export interface Entry {
  readonly row: number;
  readonly index: number;
  readonly cells: TableRow;
}

export class Numbers {
  readonly working: ExactFit;
  /** Null if there is none, or the reader is still guessing it. */
  readonly line: BestLine | null;
  readonly style: NumberStyle;
  /** For lists and tables, where fractions could not be compared at a glance. */
  readonly decimals: NumberStyle;

  /** The values that are only rounding noise. */
  readonly #noise = new Set<Fraction | null>();
  /** For the values that lie among the x or the y: the leading digits that those share, which tell nothing. */
  readonly #shared = new Map<Fraction, number>();

  /** `mine` gives the reader's own line, if she has one. */
  constructor(
    readonly exact: Exact,
    style: NumberStyle,
    hidden = false,
    readonly mine: () => Trial | null = () => null,
  ) {
    this.working = exact.summary();
    this.line = hidden ? null : this.working.line;
    this.style = { ...style, approximate: exact.approximate };
    this.decimals = { ...this.style, fractions: false };

    const { sums, means, sxy, line } = this.working;
    const { noise } = exact;
    for (const axis of AXES) {
      this.#shared.set(means[axis], sharedDigits(exact.ranges[axis]));
      this.#markNoise(this.#isNoise(means[axis], axis), means[axis], sums[axis]);
    }
    if (!noise || !line) return;
    this.#markNoise(noise.vanishes[0], line.intercept);
    this.#markNoise(noise.vanishes[1], line.slope, line.ssr, line.rSquared, line.intercept.numerator ? sxy : sums.xy);
    this.#markNoise(noise.rootRss === 0, line.rss);
  }

  #isNoise({ value }: Fraction, axis: 'x' | 'y'): boolean {
    return Math.abs(value) < (this.exact.noise?.[axis] ?? 0);
  }

  #markNoise(isNoise: boolean, ...values: (Fraction | null)[]): void {
    if (isNoise) for (const value of values) this.#noise.add(value);
  }

  of(value: Fraction, style = this.style): Shown {
    if (this.#noise.has(value)) return ROUGH_ZERO;
    return show(value, { ...style, digits: style.digits + (this.#shared.get(value) ?? 0) });
  }

  /** An x or a y, which keeps every digit that was typed. */
  datum(value: Fraction): Shown {
    return this.style.approximate ? this.of(value) : show(value, { digits: DATA_DIGITS });
  }

  /** A value in the units of y, which may be zero but for rounding. */
  small(value: Fraction, style = this.style): Shown {
    return value.numerator && this.#isNoise(value, 'y') ? ROUGH_ZERO : this.of(value, style);
  }

  /** The same for a sum of squares of such values. */
  squares(value: Fraction, style = this.style): Shown {
    const noise = this.exact.noise && squareOf(this.exact.noise.squares);
    const isNoise = noise && value.numerator > 0n && minus(value, noise).numerator < 0n;
    return isNoise ? ROUGH_ZERO : this.of(value, style);
  }

  /** The intercept and the slope of a line, with the digits that its equation needs to give the fitted values. */
  coefficients(intercept: Shown, slope: Shown, digits = this.style.digits): Shown[] {
    const { x, y } = this.exact.ranges;
    const line = combination([
      [intercept, ''],
      [slope, 'x'],
    ]);
    if (line.exact) return [intercept, slope];
    const extra = digitsToReproduce(line, x.map(rationalOf), (ends) => lastPlace(y, ends, digits));
    return [intercept, slope].map((value) => finer(value, extra));
  }

  /** Those of the best line. Empty if there is none to show. */
  best(digits?: number): Shown[] {
    return this.line ? this.coefficients(this.of(this.line.intercept), this.of(this.line.slope), digits) : [];
  }

  /** The last sides of a chain: the value as a fraction, if fractions are on, and as a decimal. */
  result(value: Fraction, kind: 'plain' | 'small' | 'squares' = 'plain'): (Shown | null)[] {
    const decimal = this[kind === 'plain' ? 'of' : kind](value, this.decimals);
    return [this.style.fractions && !this.style.approximate ? showFraction(value) : null, decimal];
  }

  get entries(): Entry[] {
    return this.#entries();
  }

  readonly #entries = lazy((): Entry[] => {
    const { shownRows, gapAfter, count, table, ranges, noise } = this.exact;
    const [x, y] = AXES.map((axis) => sharedDigits(ranges[axis]));
    return table().map((cells, at) => {
      this.#shared.set(cells.x, x).set(cells.y, y).set(cells.fitted, y);
      this.#markNoise(this.#isNoise(cells.dx, 'x'), cells.dx, cells.dxx, cells.dxy);
      this.#markNoise(this.#isNoise(cells.dy, 'y'), cells.dy, cells.dyy, cells.dxy);
      this.#markNoise(noise?.rootRss === 0 || this.#isNoise(cells.residual, 'y'), cells.residual, cells.squared);
      const index = at + 1 + (gapAfter !== null && at >= gapAfter ? count - shownRows.length : 0);
      return { row: shownRows[at], index, cells };
    });
  });

  /** One term for each point, linked to it, with the middle elided. */
  series(term: (cells: TableRow) => Piece, separator = '+'): Tex | null {
    const { entries } = this;
    if (entries.length === 0) return null;
    const linked = ({ row, cells }: Entry) => ofRow(row, term(cells));
    if (this.exact.count <= WHOLE_SUM) return join(entries.map(linked), separator);
    return join(
      [...entries.slice(0, FIRST_TERMS).map(linked), '\\cdots ', ...entries.slice(-1).map(linked)],
      separator,
    );
  }
}

/** A step's equations: in symbols, and then with the reader's numbers, if there are any. */
export interface StepEquations {
  readonly symbols: readonly Equation[];
  readonly numbers: readonly Equation[];
}
