// The fitted equation and its S, as they stand under the plot.

import type { Analysis } from '../analysis/analysis.js';
import { sharedDigits } from '../analysis/extent.js';
import { show, showAbove, squaresScale } from '../format/numbers.js';
import { chain, coloured, type Equation, type Shown } from '../format/tex.js';
import { isStraight, transformOf } from '../models/model.js';
import { fittedLetter } from './notation.js';
import { textbookRounding } from './solving.js';
import type { View } from './view.js';

export interface Headline {
  readonly equation: Equation;
  readonly rss: Shown;
  /** For speech: the values of the model's parameters. */
  readonly coefficients: readonly Shown[];
}

const MOST_DIGITS = 16;

/** The values of the model's parameters, with noise shown as zero. */
export function coefficientsOf(analysis: Analysis, digits: number): Shown[] {
  const { fit, form } = analysis;
  if (!fit) return [];
  const { x, y } = analysis.linear();
  const highest = Math.max(...form.parameters.map(({ power = 1 }) => power));
  const style = { digits: Math.min(MOST_DIGITS, digits + sharedDigits(analysis.range(x)) * highest) };
  return form.values(fit).map((value, term) => {
    const { power } = form.parameters[term];
    return showAbove(value, power === undefined ? 0 : analysis.size(y) / analysis.size(x) ** power, style);
  });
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
  const { slopeFirst } = notation;
  const writing = { values: coefficients, y: fittedLetter(notation, 'y'), slopeFirst, digits: state.digits };
  const [left, right] = analysis.form.equation(writing, analysis.fit);
  return { equation: chain(coloured('fit', left), right), rss, coefficients };
}
