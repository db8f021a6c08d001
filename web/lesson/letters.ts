// What the steps write with: the letters of the notation, and the reader's numbers in the chosen style.

import type { Exact } from '../analysis/exact.js';
import type { BestLine, ExactFit, TableRow } from '../api/exact-fit.js';
import type { Fraction } from '../bridge/fraction.js';
import { type NumberStyle, show, showAbove, showFraction, squaresScale } from '../format/numbers.js';
import { type Equation, join, ofRow, type Piece, type Shown, type Tex } from '../format/tex.js';
import { fittedLetter, type Notation } from './notation.js';

/** A longer sum is written with its first terms and its last. */
const WHOLE_SUM = 6;
const FIRST_TERMS = 3;
const DATA_DIGITS = 17;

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

  /** `yScale` is the size of the y values. */
  constructor(
    readonly exact: Exact,
    style: NumberStyle,
    private readonly yScale: number,
    hidden: boolean,
  ) {
    this.working = exact.summary();
    this.line = hidden ? null : this.working.line;
    this.style = { ...style, approximate: exact.approximate };
    this.decimals = { ...this.style, fractions: false };
  }

  of(value: Fraction): Shown {
    return show(value, this.style);
  }

  /** An x or a y, which keeps every digit that was typed. */
  datum(value: Fraction): Shown {
    return this.style.approximate ? this.of(value) : show(value, { digits: DATA_DIGITS });
  }

  /** A value in the units of y, which may be zero but for rounding. */
  small(value: Fraction, style = this.style): Shown {
    return showAbove(value, this.yScale, style);
  }

  squares(value: Fraction, style = this.style): Shown {
    return showAbove(value, squaresScale(this.yScale, this.working.sums.w.value), style);
  }

  /** The last sides of a chain: the value as a fraction, if fractions are on, and as a decimal. */
  result(value: Fraction, kind: 'plain' | 'small' | 'squares' = 'plain'): (Shown | null)[] {
    const decimal = kind === 'plain' ? show(value, this.decimals) : this[kind](value, this.decimals);
    return [this.style.fractions && !this.style.approximate ? showFraction(value) : null, decimal];
  }

  get entries(): Entry[] {
    const { shownRows, gapAfter, count, table } = this.exact;
    return table().map((cells, at) => ({
      row: shownRows[at],
      index: at + 1 + (gapAfter !== null && at >= gapAfter ? count - shownRows.length : 0),
      cells,
    }));
  }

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
