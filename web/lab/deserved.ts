// A fit's numbers with the digits that its data deserve.

import { perObject } from '../common/lazy.js';
import { leadingPlace, rationalOf } from '../format/decimal.js';
import { showAt } from '../format/numbers.js';
import { digitsToReproduce, finer, type Tex } from '../format/tex.js';
import { fittedOf, placesOf } from '../lesson/headline.js';
import { fittedLetter } from '../lesson/notation.js';
import type { View } from '../lesson/view.js';
import type { AnyFit, Form } from '../models/form.js';
import { line } from '../models/line.js';
import { statisticsOf } from './goodness.js';

/** Beyond this many, the equation is better written about the middle of the data. */
const MOST_EXTRA = 6;

/** The place of an error's second digit, which is the last that means anything. Null if there is no error. */
export const placeOf = (error: number | null | undefined): number | null =>
  error && Number.isFinite(error) ? leadingPlace(rationalOf(error)) - 1 : null;

/** Empty where there is no number, or no place to round it at. */
export const textAt = (value: number, place: number | null): string =>
  place === null || !Number.isFinite(value) ? '' : showAt(rationalOf(value), place).text;

/** Each parameter that is estimated, with its statistics. `place` is null where the points give it no error. */
export function estimatesOf(view: View) {
  const { analysis } = view;
  const { parameters } = analysis.form;
  const free = parameters.filter(({ fixed }) => !fixed);
  return (statisticsOf(view)?.coefficients ?? []).map((statistics, index) => ({
    ...statistics,
    parameter: free[index],
    term: parameters.indexOf(free[index]),
    place: analysis.isCertain() ? null : placeOf(statistics.standardError),
  }));
}

/** The significant digits of the best known among some values, and at least three. Null if none has an error. */
export function digitsOf(values: readonly (readonly [value: number, error: number | null])[]): number | null {
  const counts = values.flatMap(([value, error]) => {
    const [first, last] = [placeOf(value), placeOf(error)];
    return first === null || last === null ? [] : first - last + 2;
  });
  return counts.length > 0 ? Math.min(15, Math.max(3, ...counts)) : null;
}

/** The line that a form is, in the variables where it is one. */
export const straightened = ({ transforms: { x, y } }: Form): Form => line({ xTransform: x, yTransform: y });

/** The equation of `fittedOf`, but each parameter is rounded by its error, with more digits only if the fitted values need them. */
export const deservedFit = perObject((view: View): { left: string; right: Tex } => {
  const { analysis, notation, state } = view;
  const [whole, estimates] = [fittedOf(view), estimatesOf(view)];
  if (view.isElementary || estimates.some(({ place }) => place === null)) return whole;
  const values = whole.values.map((value, term) => {
    const [own, exact] = [estimates.find((other) => other.term === term), analysis.terms()[term]];
    if (!own || !exact || !value.sign) return value;
    const short = showAt(exact, Math.min(own.place as number, leadingPlace(exact)));
    return value.exact && value.text.length <= short.text.length ? value : short;
  });
  const digits = digitsOf(estimates.map(({ estimate, standardError }) => [estimate, standardError])) ?? state.digits;
  const writing = { values, digits, y: fittedLetter(notation, 'y'), slopeFirst: notation.slopeFirst };
  const [left, right] = analysis.form.equation(writing, analysis.fit as AnyFit);
  const place = placeOf(analysis.size(left === writing.y ? analysis.residuals() : analysis.fittedResiduals()));
  const extra = place === null ? 0 : digitsToReproduce(right, placesOf(analysis), () => place);
  return extra > MOST_EXTRA ? whole : { left, right: finer(right, extra) };
});
