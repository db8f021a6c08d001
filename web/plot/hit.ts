import type { Frame } from './chart.js';

export interface Position {
  readonly x: number;
  readonly y: number;
}

/** Columns of equal length. A row with NaN is no point. */
export interface Cloud {
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
}

export const isInside = ({ box }: Frame, { x, y }: Position): boolean =>
  x >= box.left && x <= box.left + box.width && y >= box.top && y <= box.top + box.height;

/** The row of the point nearest to a pixel, if one is within `reach` pixels. Of equals, the last. */
export function nearestRow(frame: Frame, cloud: Cloud, pixel: Position, reach: number): number | null {
  let nearest: number | null = null;
  let least = reach * reach;
  for (let row = 0; row < cloud.x.length; row++) {
    const dx = frame.x.exactly(cloud.x[row]) - pixel.x;
    const dy = frame.y.exactly(cloud.y[row]) - pixel.y;
    const distance = dx * dx + dy * dy;
    if (distance <= least) {
      least = distance;
      nearest = row;
    }
  }
  return nearest;
}
