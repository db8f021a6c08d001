// The geometry of the reader's line: where its handles are, and what moving them makes of it.

import { extentOf } from '../../analysis/extent.js';
import { spaceOf } from '../../lesson/space.js';
import type { View } from '../../lesson/view.js';
import type { Position } from '../../plot/hit.js';
import { along, snap, snapStep } from '../../plot/scale.js';
import type { MyLine, Viewport } from '../../state/plot.js';

export const heightOf = ({ intercept, slope }: MyLine, x: number): number => Number(intercept) + Number(slope) * x;

/** Fine enough to look smooth, and coarse enough to keep the numbers short. */
function lineSteps({ x, y }: Viewport): { intercept: number; slope: number } {
  return { intercept: snapStep(y, 200), slope: snapStep([0, (y[1] - y[0]) / (x[1] - x[0])], 200) };
}

/** One coefficient of a line, a step up or down. */
export function nudged(view: View, line: MyLine, name: keyof MyLine, direction: number): string {
  const step = lineSteps(spaceOf(view, false).viewport)[name];
  return String(snap(Number(line[name]) + direction * step, step));
}

export function lineThrough(point: Position, slope: number, steps: ReturnType<typeof lineSteps>): MyLine {
  const tidySlope = snap(slope, steps.slope);
  return { slope: String(tidySlope), intercept: String(snap(point.y - tidySlope * point.x, steps.intercept)) };
}

/** A level line across the middle of the data, which gives nothing away. */
export function firstGuess(view: View, viewport: Viewport): MyLine {
  const middle = along(extentOf(view.analysis.y) ?? viewport.y, 0.5);
  return { intercept: String(snap(middle, snapStep(viewport.y, 10))), slope: '0' };
}

/** Two, or one for a line through the origin. They lie on the part of the line that is in view. */
export function handlesOf({ myLine, analysis }: View, viewport: Viewport): Position[] {
  if (!myLine) return [];
  const slope = Number(myLine.slope);
  const crossings = [0.04, 0.96].map((edge) => (along(viewport.y, edge) - Number(myLine.intercept)) / slope);
  const [first, last] = [along(viewport.x, 0.12), along(viewport.x, 0.94)];
  const [low, high] = [Math.max(first, Math.min(...crossings)), Math.min(last, Math.max(...crossings))];
  const xs = low < high ? [low, high] : [first, last];
  const handles = xs.map((x) => ({ x, y: heightOf(myLine, x) }));
  return analysis.throughOrigin ? [handles[Math.abs(xs[0]) > Math.abs(xs[1]) ? 0 : 1]] : handles;
}

/** The line through `to` and the handle that stays, or through the origin if none does. */
export function turned(to: Position, pivot: Position = { x: 0, y: 0 }, viewport: Viewport): MyLine | null {
  const isUpright = Math.abs(to.x - pivot.x) < (viewport.x[1] - viewport.x[0]) / 100;
  return isUpright ? null : lineThrough(pivot, (to.y - pivot.y) / (to.x - pivot.x), lineSteps(viewport));
}
