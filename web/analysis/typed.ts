// For the fit of a typed formula, what the module `lesson` answers for the other models.

import { FitError } from '../api/fit-error.js';
import type { FormulaFit } from '../api/formula-fit.js';
import type { Noise } from '../bridge/rounding.js';
import { type Rational, rationalOf } from '../format/decimal.js';

/** How much more rounding a formula may gather than a line does. */
const MARGIN = 100;
/** Shared digits are not measured, so they are allowed only a few roundings in all. */
const SHARED_MARGIN = 25;
const MOST_ROOTS = 64;

/**
 * From that of the straight line through the same points, which does not see the rounding of `origin`, the digits that
 * all y share. A formula's sums of squares do not add up, so it has no SSR.
 */
export function typedNoise({ rss, n }: FormulaFit, line: Noise | null, origin: number, heaviest: number): Noise {
  const noise = { x: 0, y: 0, squares: 0, ...line, rootSsr: Number.NaN };
  const shared = (Math.abs(origin) * Number.EPSILON) / SHARED_MARGIN;
  noise.y += shared;
  noise.squares += shared * Math.sqrt(n * heaviest);
  return { ...noise, rootRss: Math.sqrt(rss) > MARGIN * noise.squares ? Math.sqrt(rss) : 0 };
}

/** Where the scatter is only rounding, so is a parameter that is no larger than its error. */
export const typedTerms = (fit: FormulaFit, isCertain: boolean): Rational[] =>
  fit
    .summary()
    .coefficients.map(({ estimate, t }) => rationalOf(isCertain && Math.abs(t ?? MARGIN) < MARGIN ? 0 : estimate));

/** Each x in a range at which the model gives y, from the least up. Of a long wave's, only the first. */
export function typedRoots(fit: FormulaFit, y: number, from: number, to: number, found = new Set<number>()): number[] {
  try {
    if (found.size < MOST_ROOTS) found.add(fit.solve(y, { from, to, weight: 1 }).x);
  } catch (error) {
    if (!(error instanceof FitError)) throw error;
    const middle = from / 2 + to / 2;
    if (error.code === 'AMBIGUOUS' && from < middle && middle < to) {
      typedRoots(fit, y, from, middle, found);
      typedRoots(fit, y, middle, to, found);
    }
  }
  return [...found];
}
