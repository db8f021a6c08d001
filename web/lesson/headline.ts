// The fitted equation and its S, as they stand under the plot.

import type { Analysis } from '../analysis/analysis.js';
import { sharedDigits } from '../analysis/extent.js';
import { show, showAbove, squaresScale, superscript } from '../format/numbers.js';
import { chain, coloured, combination, type Equation, type Shown, type Tex, tex } from '../format/tex.js';
import { isStraight, transformOf, transformsOf, transformTex } from '../models/model.js';
import { fittedLetter, lineInNumbers } from './notation.js';
import { textbookRounding } from './solve-step.js';
import type { View } from './view.js';

export interface Headline {
  readonly equation: Equation;
  readonly rss: Shown;
  /** For speech: the coefficients, constant first. */
  readonly coefficients: readonly Shown[];
}

const MOST_DIGITS = 16;

/** The model's coefficients in its own (linearised) variables, constant first, with noise shown as zero. */
export function coefficientsOf(analysis: Analysis, digits: number): Shown[] {
  const { fit } = analysis;
  const line = analysis.model.kind === 'polynomial' ? null : analysis.line();
  const values = line ? [line.intercept, line.slope] : fit && 'coefficients' in fit ? fit.coefficients : [];
  const { x, y } = analysis.linear();
  const style = { digits: Math.min(MOST_DIGITS, digits + sharedDigits(analysis.range(x)) * (values.length - 1)) };
  return values.map((value, power) => showAbove(value, analysis.size(y) / analysis.size(x) ** power, style));
}

/** S in the units of y, or ≈ 0 if the residuals are only the rounding of the inputs. */
export function showRss(analysis: Analysis, digits: number): Shown {
  const sigma = analysis.sigma ? analysis.range(analysis.sigma)[0] : 1;
  return showAbove(analysis.rss(), squaresScale(analysis.size(analysis.y) / sigma, analysis.count()), { digits });
}

/** Spelt out where y is transformed, since the lesson's S is then another number. */
export function rssSymbol({ letters, state }: View): string {
  return transformOf(state.model, 'y') === 'none' ? letters.S : `\\textstyle${letters.sum}(y_i-\\hat{y}_i)^2`;
}

function rightSide({ analysis, notation, state }: View, coefficients: Shown[]): Tex {
  const { fit, model } = analysis;
  const [intercept, slope] = coefficients;
  if (model.kind === 'polynomial') {
    const terms = coefficients.map((factor, power) => [factor, ['', 'x'][power] ?? `x^{${power}}`] as const);
    return combination(notation.slopeFirst ? terms.reverse() : terms);
  }
  if (fit && 'kind' in fit && (fit.kind === 'exponential' || fit.kind === 'power')) {
    const factor = fit.kind === 'power' ? tex`x^{${slope}}` : tex`\mathrm{e}^{${combination([[slope, 'x']])}}`;
    return tex`${show(fit.a, { digits: state.digits })}\,${factor}`;
  }
  const [xTransform] = transformsOf(model);
  return lineInNumbers(notation, intercept, slope, xTransform === 'reciprocal' ? '/x' : transformTex(xTransform, 'x'));
}

/** Null if there is no fit to show. */
export function headlineOf(view: View): Headline | null {
  const { analysis, notation, state } = view;
  if (!analysis.fit || state.guessing) return null;
  let coefficients = coefficientsOf(analysis, state.digits);
  let rss = showRss(analysis, state.digits);
  const n = isStraight(analysis.model) && (view.isExact() || state.textbookRounding) ? view.numbers() : null;
  if (n?.line) {
    const style = { ...n.decimals, digits: state.digits + sharedDigits(analysis.range(analysis.x)) };
    const textbook = state.textbookRounding ? textbookRounding(view.letters, n) : null;
    coefficients = textbook
      ? [textbook.intercept, textbook.slope]
      : [n.small(n.line.intercept, style), show(n.line.slope, style)];
    rss = n.squares(n.line.rss, { ...style, digits: state.digits });
  }
  const yTransform = 'kind' in analysis.fit ? 'none' : transformOf(analysis.model, 'y');
  const left = coloured('fit', transformTex(yTransform, fittedLetter(notation, 'y')));
  return { equation: chain(left, rightSide(view, coefficients)), rss, coefficients };
}

/** "x²" for the third coefficient. */
export const powerName = (power: number): string => (power === 1 ? 'x' : `x${superscript(power)}`);
