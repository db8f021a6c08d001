// The package's entry for the element. Its types show what a host may use, and so do not need Lit's.

import type { CurveFit, FormulaFit, LineFit, PolynomialFit, Value } from '../api/index.js';
import type { Mirrors } from './attribute-list.js';
import { LeastSquaresLabElement as Implementation, register } from './index.js';
import type { PracticeResult } from './practice/detail.js';

/** `<least-squares-lab>`: points on a plot, their fit, and the lesson with the reader's numbers in it. */
export interface LeastSquaresLabElement extends HTMLElement, Mirrors {
  /** The points as `[x, y]` pairs. Null changes nothing, and anything else throws a FitError. */
  get points(): [number, number][];
  set points(pairs: readonly (readonly Value[])[] | null | undefined);
  /** The present fit, as the library gives it, or null if there is none. */
  readonly fit: LineFit | CurveFit | PolynomialFit | FormulaFit | null;
  /** The reader's work, answers included, as a value for `state`. Null if it is too big for `state` to take back. */
  readonly snapshot: string | null;
}

register();

// The class gains its mirrors as it loads.
const Mirrored = Implementation as unknown as new () => Implementation & Mirrors;

export const LeastSquaresLabElement: new () => LeastSquaresLabElement = Mirrored;

export type FitChangeEvent = CustomEvent<Pick<LeastSquaresLabElement, 'fit'>>;
export type PracticeResultEvent = CustomEvent<PracticeResult>;

declare global {
  interface HTMLElementTagNameMap {
    'least-squares-lab': LeastSquaresLabElement;
  }
  interface HTMLElementEventMap {
    'fit-change': FitChangeEvent;
    'practice-result': PracticeResultEvent;
  }
}
