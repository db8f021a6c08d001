import { perObject } from './lazy.js';
import type { Range } from './state.js';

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

export const magnitudeOf = (values: Float64Array): number => Math.max(...(extentOf(values) ?? [0]).map(Math.abs));

/** How many leading digits all the values share, as 2015 to 2024 share two. An equation needs that many more. */
export function sharedDigits(values: Float64Array): number {
  const [low, high] = extentOf(values) ?? [0, 0];
  return high > low ? Math.max(0, Math.floor(Math.log10(magnitudeOf(values) / (high - low)))) : 0;
}
