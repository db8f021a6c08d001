import { hasEngine } from '../analysis/engine.js';
import { extentOf } from '../analysis/extent.js';
import { variableOf } from '../analysis/variables.js';
import { mapValues } from '../bridge/line.js';
import { EXAMPLE_AXES } from '../i18n/examples.js';
import { isLinearised, isStraight } from '../models/model.js';
import type { Axis } from '../plot/chart.js';
import { framing } from '../plot/scale.js';
import { headingOf } from '../state/dataset.js';
import type { Range, Viewport } from '../state/plot.js';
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

/** Further from the data than this many times their width, x = 0 would leave them too little room. */
const FAR = 2;

/**
 * The plot frames the data and their residuals from a straight line. It takes in x = 0 only where the intercept is the
 * subject: in step 1, and when it is fixed at 0.
 */
function framed({ analysis, state, isInStep }: View, x: Range | null, y: Range | null, isLine: boolean): Viewport {
  if (!x || !y || !isLine) return { x: framing(x), y: framing(y) };
  const isSubject = analysis.throughOrigin || (isInStep && state.step === 1);
  const isNear = !state.data.columns[state.data.x].dates && Math.max(x[0], -x[1]) <= FAR * (x[1] - x[0]);
  const zero = isSubject && isNear ? [0] : [];
  const line = analysis.line();
  // An excluded point may lie far along the line, and has no residual.
  const ends = [...analysis.range(analysis.linear().x), ...zero];
  const heights = line ? ends.map((at) => line.intercept + line.slope * at) : analysis.throughOrigin ? zero : [];
  const spanning = (...values: number[]) => framing([Math.min(...values), Math.max(...values)]);
  return { x: spanning(...x, ...zero), y: spanning(...y, ...heights) };
}

/** With the words of the example's story, if it has any and the variable is still its own. */
function titleOf({ state, analysis }: View, axis: 'x' | 'y', linearised: boolean): string {
  const variable = variableOf(analysis, axis, linearised);
  const story = variable.name === axis && state.preset && EXAMPLE_AXES[state.language][state.preset];
  return (story ? `${story[axis]} ` : '') + headingOf(variable, axis);
}

export function spaceOf(view: View, linearised: boolean): Space {
  const { data, model, viewport: chosen } = view.state;
  const { x, y, sigma } = linearised ? view.analysis.linear() : view.analysis;
  const transform = (axis: 'x' | 'y') => (linearised ? view.analysis.form.transforms[axis] : 'none');
  const dates = (axis: 'x' | 'y') => data.columns[data[axis]].dates && transform(axis) === 'none';
  const fitted = () => {
    const reach = (sigma && extentOf(sigma)?.[1]) || 0;
    const heights = extentOf(y);
    return framed(
      view,
      extentOf(x),
      heights && [heights[0] - reach, heights[1] + reach],
      linearised || isStraight(model),
    );
  };
  const viewport = (linearised ? null : chosen) ?? fitted();
  const axis = (name: 'x' | 'y'): Axis => ({
    range: viewport[name],
    title: titleOf(view, name, linearised),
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
