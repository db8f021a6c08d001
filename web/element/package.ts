// The package's entry for the element. Its types show what a host may use, and so do not need Lit's.

import type { CurveFit, LineFit, PolynomialFit, Value } from '../api/index.js';
import { LeastSquaresLabElement as Implementation } from './index.js';
import type { PracticeResult } from './practice/result.js';

/** `<least-squares-lab>`: points on a plot, their fit, and the lesson with the reader's numbers in it. */
export interface LeastSquaresLabElement extends HTMLElement {
  /** The points as `[x, y]` pairs. Null changes nothing, and anything else throws a FitError. */
  get points(): [number, number][];
  set points(pairs: readonly (readonly Value[])[] | null | undefined);
  /** The present fit, as the library gives it, or null if there is none. */
  readonly fit: LineFit | CurveFit | PolynomialFit | null;

  // Each of these mirrors its attribute.
  data: string | null;
  src: string | null;
  state: string | null;
  xLabel: string | null;
  yLabel: string | null;
  model: string | null;
  notation: string | null;
  show: string | null;
  seed: string | null;
  tab: string | null;
  step: string | null;
  theme: string | null;
  readonly: boolean;
}

export const LeastSquaresLabElement: new () => LeastSquaresLabElement = Implementation;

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
