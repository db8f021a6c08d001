import { perObject } from '../common/lazy.js';
import { leadingPlace, rationalOf } from '../format/decimal.js';
import type { Range } from '../state/plot.js';

/** The least and greatest numbers in a column, or null if it has none. */
export const extentOf = perObject((values: Float64Array): Range | null => {
  let low = Number.POSITIVE_INFINITY;
  let high = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return low <= high ? [low, high] : null;
});

/** The same for some of its rows. */
export function extentIn(values: Float64Array, rows: Uint32Array): Range | null {
  const chosen = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) chosen[i] = values[rows[i]];
  return extentOf(chosen);
}

export const magnitudeOf = ([low, high]: Range): number => Math.max(-low, high);

/** How many leading digits all the values share, as 2015 to 2024 share two. A value among them needs that many more. */
export function sharedDigits([low, high]: Range): number {
  return high > low ? Math.max(0, Math.floor(Math.log10(magnitudeOf([low, high]) / (high - low)))) : 0;
}

/** The place of the last digit that counts in the largest y. The digits that it shares with `fitted` are not counted. */
export function lastPlace(y: Range, fitted: readonly number[], digits: number): number {
  const shared = sharedDigits([Math.min(y[0], ...fitted), Math.max(y[1], ...fitted)]);
  return leadingPlace(rationalOf(magnitudeOf(y))) + 1 - digits - Math.min(sharedDigits(y), shared || 0);
}
