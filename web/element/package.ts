// The package's entry for the element. Its types show what a host may use, and so do not need Lit's.

import type { CurveFit, LineFit, PolynomialFit, Value } from '../api/index.js';
import { LeastSquaresLabElement as Implementation } from './index.js';

/** `<least-squares-lab>`: points on a plot, their fit, and the lesson with the reader's numbers in it. */
export interface LeastSquaresLabElement extends HTMLElement {
  /** The points as `[x, y]` pairs. Setting it to anything else throws a FitError and changes nothing. */
  get points(): [number, number][];
  set points(pairs: readonly (readonly Value[])[]);
  /** The present fit, as the library gives it, or null if there is none. */
  readonly fit: LineFit | CurveFit | PolynomialFit | null;
}

export const LeastSquaresLabElement: new () => LeastSquaresLabElement = Implementation;

export type FitChangeEvent = CustomEvent<Pick<LeastSquaresLabElement, 'fit'>>;

declare global {
  interface HTMLElementTagNameMap {
    'least-squares-lab': LeastSquaresLabElement;
  }
  interface HTMLElementEventMap {
    'fit-change': FitChangeEvent;
  }
}
