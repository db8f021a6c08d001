// What a model's file must say. The page knows a model by this alone.

import type { CurveFit } from '../api/curve.js';
import type { FormulaFit } from '../api/formula-fit.js';
import type { LineFit } from '../api/line.js';
import type { PolynomialFit } from '../api/model.js';
import type { FitOptions } from '../api/options.js';
import type { Tree } from '../bridge/formula.js';
import type { AnyTransform } from '../bridge/options.js';
import type { Shift } from '../bridge/rounding.js';
import type { Problem } from '../format/quantities.js';
import type { Shown, Tex } from '../format/tex.js';

export type AnyFit = LineFit | CurveFit | PolynomialFit | FormulaFit;

/** What the reader may have chosen beside the kind of model. */
export interface Settings {
  readonly degree: number;
  readonly xTransform: AnyTransform;
  readonly yTransform: AnyTransform;
  readonly formula: string;
  /** The name that x's column had when the formula was typed. */
  readonly variable: string;
  /** Starting values, by parameter. */
  readonly start: Readonly<Record<string, string>>;
}

/** A notation's letters for the intercept and the slope, as TeX and as text. */
interface LineLetters {
  readonly a: string;
  readonly b: string;
  readonly plain: { readonly a: string; readonly b: string };
}

export interface Parameter {
  /** A word that is translated, or text that stands as it is. */
  readonly name: 'intercept' | 'slope' | 'constant' | { readonly text: string };
  /** What a formula calls it, besides a word that is translated. */
  readonly alias?: string;
  symbol(letters: LineLetters): { readonly tex: string; readonly text: string };
  /** The power of the transformed x that it multiplies, which gives its unit and its scale. Absent if it is no such factor. */
  readonly power?: number;
  /** If it has no `power`: its unit, given those of x and y. Null if that cannot be told. */
  unit?(x: string, y: string): string | null;
  /** Held at zero, and so not estimated. */
  readonly fixed?: boolean;
}

/** What a fitted equation is written from. */
export interface Writing {
  /** One for each parameter. */
  readonly values: readonly Shown[];
  /** TeX for the fitted value. */
  readonly y: string;
  readonly slopeFirst: boolean;
  readonly digits: number;
  /** If given, the values are the factors of the powers of x less this. */
  readonly centre?: Shown;
}

/** A kind of model with its settings applied. */
export interface Form<Fit extends AnyFit = AnyFit> {
  /** The settings that it heeds, and that the reader is offered. */
  readonly offers: readonly ('degree' | 'transforms' | 'formula')[];
  /** The formula that was typed, as it was understood. */
  readonly read?: Tree | Problem;
  /** If it is fitted through ln y: the same curve as a formula, to be fitted directly. */
  readonly direct?: string;
  /** Of the variables that it is fitted in. */
  readonly transforms: Readonly<Record<'x' | 'y', AnyTransform>>;
  /** Whether it is a straight line in those. If not, the lesson's steps describe the line through the same points. */
  readonly isLine: boolean;
  readonly throughOrigin: boolean;
  /** In the order of the fit's terms, or for a formula as they first appear. */
  readonly parameters: readonly Parameter[];
  /** Whether x itself stands as an angle, which is then in radians. */
  readonly hasAngle?: boolean;
  fit(x: Float64Array, y: Float64Array, options: FitOptions): Fit;
  /** The fit of the points after they are shifted, which only an axis with no transform is. */
  fitMoved?(x: Float64Array, y: Float64Array, options: FitOptions, shift: Shift): Fit;
  /** Whether its equation can be written about a `centre`. */
  readonly canCentre?: boolean;
  equation(writing: Writing, fit: Fit): readonly [left: string, right: Tex];
}
