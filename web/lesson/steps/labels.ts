import { sharedDigits } from '../../analysis/extent.js';
import { show } from '../../format/numbers.js';
import type { Mark } from '../../plot/chart.js';
import { label } from '../../plot/marks/annotations.js';
import type { Scene } from './step.js';

export const LABEL_DIGITS = 4;

/** The centroid's coordinates, with the digits that tell it from the points. None through the origin. */
export function centreLabel({ view: { analysis }, space, line, pivot }: Scene): Mark[] {
  if (analysis.throughOrigin) return [];
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const digits = LABEL_DIGITS + sharedDigits(analysis.range(space[axis]));
    const isNoise = Math.abs(pivot[axis]) < (analysis.asLine().noise()?.[axis] ?? 0);
    return show(isNoise ? 0 : pivot[axis], { digits }).text;
  });
  return [label(pivot, `(${x}, ${y})`, 'mean', line.slope < 0 ? 18 : -18)];
}
