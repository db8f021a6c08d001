// Which way my line should go. Far from x = 0 a change of slope alone would mostly lift the line, so there the slope
// turns it about the x that the map of S measures from, and the advice is downhill on that map.

import { byTurning } from '../../bridge/lesson.js';
import { doubleOf, minus, plus, product, rationalOf } from '../../format/decimal.js';
import type { View } from '../../lesson/view.js';
import type { MyLine } from '../../state/plot.js';
import { mapOrigin } from './map-chart.js';
import { nudged } from './my-line.js';

/** The derivatives of S along the two axes of the map. */
export function leansOf(view: View) {
  const trial = view.trial();
  return trial && { intercept: trial.byIntercept, slope: byTurning(trial, mapOrigin(view)) };
}

/** A line after one step along one of those axes. */
export function stepped(view: View, line: MyLine, name: keyof MyLine, direction: number): MyLine {
  const next = { ...line, [name]: nudged(view, line, name, direction) };
  const x0 = name === 'slope' ? mapOrigin(view) : 0;
  if (x0 === 0) return next;
  const [intercept, before, after] = [line.intercept, line.slope, next.slope].map(Number).map(rationalOf);
  return { ...next, intercept: String(doubleOf(plus(intercept, product(minus(before, after), rationalOf(x0))))) };
}
