import { hasEngine } from '../analysis/analysis.js';
import { extentOf } from '../analysis/extent.js';
import { variableOf } from '../analysis/variables.js';
import { mapValues } from '../bridge/line.js';
import { isLinearised, transformOf } from '../models/model.js';
import type { Axis } from '../plot/chart.js';
import { framing } from '../plot/scale.js';
import { headingOf } from '../state/dataset.js';
import type { Viewport } from '../state/plot.js';
import type { View } from './view.js';

/** The variables that a plot is drawn in: as measured, or transformed so that the model is a line. */
export interface Space {
  readonly linearised: boolean;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly sigma: Float64Array | undefined;
  readonly axes: { readonly x: Axis; readonly y: Axis };
  readonly viewport: Viewport;
  /** A coordinate of this space as it was measured, and the reverse. */
  measured(axis: 'x' | 'y', values: Float64Array): Float64Array;
  plotted(axis: 'x' | 'y', values: Float64Array): Float64Array;
}

export function spaceOf(view: View, linearised: boolean): Space {
  const { data, model, viewport: chosen } = view.state;
  const { x, y, sigma } = linearised ? view.analysis.linear() : view.analysis;
  const transform = (axis: 'x' | 'y') => (linearised ? transformOf(model, axis) : 'none');
  const dates = (axis: 'x' | 'y') => data.columns[data[axis]].dates && transform(axis) === 'none';
  const reach = (sigma && extentOf(sigma)?.[1]) || 0;
  const [bottom, top] = extentOf(y) ?? [];
  const heights = bottom === undefined || top === undefined ? null : ([bottom - reach, top + reach] as const);
  // The origin is taken in where that costs little room, so that the intercept is in view.
  const [across, up] = [framing(extentOf(x), dates('x') ? 0 : 1), framing(heights, dates('y') ? 0 : 1.3)];
  const hasOrigin = across[0] * across[1] < 0 && up[0] * up[1] < 0;
  const fitted = hasOrigin ? { x: across, y: up } : { x: framing(extentOf(x), 0), y: framing(heights, 0) };
  const viewport = (linearised ? null : chosen) ?? fitted;
  const axis = (name: 'x' | 'y'): Axis => ({
    range: viewport[name],
    title: headingOf(variableOf(view.state, name, linearised), name),
    dates: dates(name),
  });
  const mapping = (direction: 'apply' | 'invert') => (name: 'x' | 'y', values: Float64Array) =>
    transform(name) === 'none' ? values : mapValues(direction, transform(name), values);
  const axes = { x: axis('x'), y: axis('y') };
  return { linearised, x, y, sigma, viewport, axes, measured: mapping('invert'), plotted: mapping('apply') };
}

/** The main plot follows the lesson into the linearised variables. */
export const mainSpace = (view: View): Space =>
  spaceOf(view, isLinearised(view.state.model) && view.isInStep && hasEngine());
