import { solveForX } from '../bridge/lesson.js';
import { mapValues } from '../bridge/line.js';
import { linearised } from '../bridge/solution.js';
import type { Analysis } from './analysis.js';

/** Where a model jumps through infinity: at x = 0 if it has 1/x, and where its 1/y is zero. */
function polesOf({ form, solution }: Analysis): number[] {
  const { x, y } = form.transforms;
  const zeros = y === 'reciprocal' && solution ? solveForX(linearised(solution), 0, 0, 0) : [];
  const poles = [...mapValues('invert', x, zeros)];
  return [...poles, ...(/square/i.test(x) ? poles.map((pole) => -pole) : x === 'reciprocal' ? [0] : [])];
}

/** Rising x to draw through, with NaN for the first past each pole, so that nothing joins its two sides. */
export function cutAtPoles(analysis: Analysis, xs: Float64Array): Float64Array {
  const poles = polesOf(analysis);
  return xs.map((x, at) => (poles.some((pole) => xs[at - 1] < pole && pole <= x) ? Number.NaN : x));
}
