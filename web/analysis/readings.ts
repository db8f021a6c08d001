// y at a typed x, and x at a typed y, with every digit that was typed.

import { solveForX } from '../bridge/lesson.js';
import { evaluate } from '../bridge/queries.js';
import { noiseAt } from '../bridge/rounding.js';
import { ROUGH_ZERO, show } from '../format/numbers.js';
import type { Shown } from '../format/tex.js';
import { transformOf } from '../models/model.js';
import type { Analysis } from './analysis.js';
import { sharedDigits } from './extent.js';
import { fromOrigin, withOrigin } from './origin.js';
import { typedRoots } from './typed.js';

export interface Reading {
  readonly value: number;
  readonly shown: Shown;
}

/** `local` is measured from the origin. It gets the digits that tell it from the rest of its column. */
export function readingOf(analysis: Analysis, axis: 'x' | 'y', local: number, digits: number): Reading {
  const origin = analysis.origin[axis];
  const style = { digits: digits + sharedDigits(analysis.range(analysis[axis])), approximate: true };
  return { value: local + origin, shown: show(Number.isFinite(local) ? withOrigin(local, origin) : local, style) };
}

const ZERO: Reading = { value: 0, shown: ROUGH_ZERO };

/** Whether the model passes through a point, but for rounding. Both are measured from the origin. */
function passesThrough(analysis: Analysis, x: number, y: number): boolean {
  const [solution, noise] = [analysis.localSolution(), analysis.noise()];
  if (!solution || !noise) return false;
  const blur = analysis.typed ? noise.y : noiseAt(solution, noise, x);
  return Math.abs(evaluate(solution, 'linearResidual', [[x]], { y: [y] })[0][0]) < blur;
}

/** Null where the model has no value. An interval is for a new point of the given weight, and empty if there is none. */
export function predictionAt(analysis: Analysis, typed: string, digits: number, level: number) {
  const solution = analysis.localSolution();
  const x = fromOrigin(typed, analysis.origin.x);
  const [[y]] = analysis.at(solution, [x]);
  if (Number.isNaN(y)) return null;
  const read = (height: number) => readingOf(analysis, 'y', height, digits);
  const isZero = transformOf(analysis.model, 'y') === 'none' && passesThrough(analysis, x, -analysis.origin.y);
  const height = isZero ? ZERO : read(y);
  const interval = (weights: number) => {
    const ends = analysis.at(solution, [x], { weights, level }).map(([end]) => end);
    return ends.some(Number.isNaN) ? [] : ends.map((end) => (analysis.isCertain() ? height : read(end)));
  };
  return { ...height, interval };
}

/** As in the library's `solve`, a search goes from a sixteenth of the points' span beyond them to a million spans. */
const WIDENINGS = 25;

/** Each x among the points that gives this y, or else the nearest outside. */
export function solutionsAt(analysis: Analysis, typed: string, digits: number): Reading[] {
  const solution = analysis.localSolution();
  const y = fromOrigin(typed, analysis.origin.y);
  const range = analysis.range(analysis.local.x);
  const [least, most] = analysis.range(analysis.y);
  // A level curve has its y at every x, and a root finder would stop at any.
  if (least === most && range[0] < range[1] && analysis.isPerfect()) return [];
  if (transformOf(analysis.model, 'y') === 'square' && (y < 0 ? least >= 0 : y > 0 && most <= 0)) return [];
  let roots: number[] = [];
  for (let widening = 0; solution && widening <= WIDENINGS && roots.length === 0; widening++) {
    const reach = widening && (range[1] - range[0]) * 2 ** (widening - 5);
    const [from, to] = [range[0] - reach, range[1] + reach];
    roots = analysis.typed ? typedRoots(analysis.typed, y, from, to) : solveForX(solution, y, from, to);
  }
  const readings = roots.map((x) => readingOf(analysis, 'x', x, digits));
  const nearest = Math.min(...readings.map(({ value }) => Math.abs(value)));
  const hasZero = passesThrough(analysis, -analysis.origin.x, y);
  return readings.map((reading) => (hasZero && Math.abs(reading.value) === nearest ? ZERO : reading));
}
