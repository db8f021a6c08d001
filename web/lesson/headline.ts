// The fitted equation and its S, as they stand under the plot.

import type { Analysis } from '../analysis/analysis.js';
import { lastPlace, sharedDigits } from '../analysis/extent.js';
import { fromOrigin, withOrigin } from '../analysis/origin.js';
import { mapValues } from '../bridge/line.js';
import { moved, termsOf } from '../bridge/rounding.js';
import { perObject } from '../common/lazy.js';
import { rationalOf } from '../format/decimal.js';
import { show, showComputed } from '../format/numbers.js';
import { chain, coloured, digitsToReproduce, type Equation, finer, type Shown } from '../format/tex.js';
import type { AnyFit } from '../models/form.js';
import { isStraight, transformOf } from '../models/model.js';
import { along, snap, snapStep } from '../plot/scale.js';
import { fittedLetter } from './notation.js';
import { textbookRounding } from './solving.js';
import type { View } from './view.js';

export interface Headline {
  readonly equation: Equation;
  readonly rss: Shown;
  /** For speech: the values of the model's parameters. */
  readonly coefficients: readonly Shown[];
}

/** What a pocket calculator takes in. */
const CALCULATOR_DIGITS = 12;

/** S in the units of y, or ≈ 0 if the residuals are only the rounding of the inputs. */
export const showRss = (analysis: Analysis, digits: number): Shown => showComputed(analysis.rss(), digits);

/** Where an equation is tried: a line at the ends of the data, and a polynomial at short decimals all along them. */
export function placesOf(analysis: Analysis) {
  const { form, origin } = analysis;
  const [low, high] = analysis.range(analysis.fitted('x'));
  const gaps = form.parameters.length;
  const places = form.isLine
    ? [...mapValues('invert', form.transforms.x, [low, high])]
    : Array.from({ length: gaps + 1 }, (_, at) => snap(along([low, high], at / gaps), snapStep([low, high], 1000)));
  return places.filter(Number.isFinite).map((x) => withOrigin(x, origin.x));
}

/** A round x in the middle of the data, and the model's coefficients in powers of the distance from it. */
function aboutCentre(analysis: Analysis, digits: number) {
  const [solution, noise, { origin }] = [analysis.localSolution(), analysis.noise(), analysis];
  const [low, high] = analysis.range(analysis.local.x);
  if (!solution || !noise) return null;
  const centre = String(analysis.centre());
  const terms = termsOf(moved(solution, { x: -fromOrigin(centre, origin.x), y: origin.y }), noise, high - low);
  return { centre: show(rationalOf(centre), { digits: 40 }), values: terms.map((term) => showComputed(term, digits)) };
}

function write({ analysis, notation, state }: View, values: readonly Shown[], centre?: Shown) {
  const writing = { values, centre, y: fittedLetter(notation, 'y'), slopeFirst: notation.slopeFirst };
  const [left, right] = analysis.form.equation({ ...writing, digits: state.digits }, analysis.fit as AnyFit);
  return { left, right, givesY: left === writing.y };
}

/** The lesson's own numbers, where they are of the fit and there is time for them. */
const workingOf = (view: View) =>
  isStraight(view.analysis.model) && (view.isExact() || view.state.textbookRounding) ? view.numbers() : null;

/** The parameters and the equation of a fit, with the digits that it takes to give the fitted values. */
export const fittedOf = perObject((view: View) => {
  const { analysis } = view;
  const { digits } = view.state;
  const n = workingOf(view);
  const values = n?.line
    ? [n.line.intercept, n.line.slope].map((value) => n.of(value, n.decimals))
    : analysis.terms().map((term) => showComputed(term, digits));
  const plain = write(view, values);
  const heights = analysis.range(plain.givesY ? analysis.y : analysis.linear().y);
  const needs = ({ right }: typeof plain) =>
    digitsToReproduce(right, placesOf(analysis), (ends) => lastPlace(heights, ends, digits));
  const extra = plain.right.exact ? 0 : needs(plain);
  const isTooLong = digits + extra - sharedDigits(heights) > CALCULATOR_DIGITS;
  const about = isTooLong && analysis.form.canCentre && aboutCentre(analysis, digits);
  if (!about) return { ...plain, right: finer(plain.right, extra), values: values.map((value) => finer(value, extra)) };
  const centred = write(view, about.values, about.centre);
  return { ...centred, right: finer(centred.right, needs(centred)), values };
});

/** Spelt out where the lesson's S is another number: y is transformed, or the steps are of a line and the fit is not. */
export function rssSymbol({ letters, state, analysis, isInStep, isOpening }: View): string {
  const isOther = (isInStep || isOpening) && !analysis.form.isLine;
  return transformOf(state.model, 'y') === 'none' && !isOther
    ? letters.S
    : `\\textstyle${letters.sum}(y_i-\\hat{y}_i)^2`;
}

/** Null if there is no fit to show. */
export function headlineOf(view: View): Headline | null {
  const { analysis, state } = view;
  if (!analysis.fit || state.guessing) return null;
  const n = workingOf(view);
  const textbook = state.textbookRounding && textbookRounding(view.letters, n);
  const coefficients = textbook ? [textbook.intercept, textbook.slope] : fittedOf(view).values;
  const { left, right } = textbook ? write(view, coefficients) : fittedOf(view);
  const rss = n?.line ? n.squares(n.line.rss, n.decimals) : showRss(analysis, state.digits);
  return { equation: chain(coloured('fit', left), right), rss, coefficients };
}
