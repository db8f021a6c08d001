// The map of S: each place on it is a line, named by its height at x0 and its slope.

import { type MapVector, mapOfSquares } from '../../bridge/lesson.js';
import { showTyped } from '../../format/numbers.js';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import type { Numbers } from '../../lesson/letters.js';
import type { View } from '../../lesson/view.js';
import type { Chart, Mark } from '../../plot/chart.js';
import type { Position } from '../../plot/hit.js';
import { dot, handle, label } from '../../plot/marks/annotations.js';
import { contours } from '../../plot/marks/contours.js';
import { straight } from '../../plot/marks/curves.js';
import { clamp, isUsable, type Range, snap, snapStep } from '../../plot/scale.js';
import { heightOf } from './my-line.js';

const CONTOURS = 4;
/** Data further from x = 0 than this many times their width would make the valley a sliver. */
const FAR = 2;

/**
 * A tidy number to measure x from in place of 0, and whether the map needs that. It is near the mean, where height and
 * slope hardly interact, so that downhill along each axis is also towards the minimum.
 */
export function nearOrigin(view: View): { x0: number; needed: boolean } {
  const [low, high] = view.analysis.range(view.analysis.linear().x);
  const near = low > 0 ? low : Math.min(high, 0);
  if (view.analysis.throughOrigin || !isUsable([low, high])) return { x0: 0, needed: false };
  const mean = view.analysis.line()?.meanX ?? near;
  return { x0: near && snap(mean, snapStep([low, high], 6)), needed: Math.abs(near) > FAR * (high - low) };
}

/** The x that the map measures from, and so about which its slope turns a line. */
export function mapOrigin(view: View): number {
  const { x0, needed } = nearOrigin(view);
  return needed || view.state.mapShifted ? x0 : 0;
}

export interface MapChart {
  readonly chart: Chart;
  readonly x0: number;
  /** Where my line is, or the nearest place in view. */
  readonly marker: Position | null;
}

/** Null if the numbers are too extreme to draw. */
export function mapChart(
  view: View,
  n: Numbers,
  x0: number,
  withEquations: boolean,
  overlay: Mark[] = [],
): MapChart | null {
  const { state, notation, myLine, analysis } = view;
  const { best, least, across, along, equations, flat } = mapOfSquares(n.exact.sums, x0);
  const answer: MapVector = analysis.throughOrigin && n.line ? [0, n.line.slope.value] : best;

  // The outer contour takes in the level line through ȳ, and any line through the origin that is the answer.
  const depth = Math.max(n.working.syy.value, analysis.throughOrigin ? 2 * (n.working.line?.rss.value ?? 0) : 0) || 1;
  const radius = Math.sqrt(depth);
  const run = flat ? (2 * across[0]) / Math.max(Math.abs(along[0]), 1) : 1;
  const [xRange, yRange] = [0, 1].map((axis): Range => {
    const reach = 1.08 * radius * Math.hypot(across[axis], along[axis] * run);
    return [best[axis] - reach, best[axis] + reach];
  });
  if (!isUsable(xRange) || !isUsable(yRange) || !Number.isFinite(2 * (least + depth))) return null;

  const levels = Array.from({ length: CONTOURS }, (_, index) => {
    const rise = depth * ((index + 1) / CONTOURS) ** 2;
    const level = snap(least + rise, snapStep([0, rise], 5));
    return { radius: Math.sqrt(level - least), label: showTyped(level).text };
  });
  const place = ([x, y]: MapVector) => ({ x, y });
  const [lines, labels] = contours({ centre: best, across, along, flat }, levels);
  const marks: Mark[] = [lines];
  if (analysis.throughOrigin) marks.push(straight([0, 0], [0, 1], { stroke: 'text', width: 1.5 }));
  if (withEquations && !state.guessing) {
    if (!analysis.throughOrigin) marks.push(straight(best, equations[0], { stroke: 'mean', width: 2 }));
    marks.push(straight(best, equations[1], { stroke: 'text', width: 1.5, dash: [6, 5] }));
  }
  marks.push(labels, ...overlay);
  if (n.line) marks.push(dot(place(answer), 'fit', 5), label(place(answer), PLOT[state.language].least, 'fit', 12));
  const marker = myLine && { x: clamp(heightOf(myLine, x0), ...xRange), y: clamp(Number(myLine.slope), ...yRange) };
  if (marker) marks.push(handle(marker));

  const words = PAGE[state.language];
  const xTitle =
    x0 === 0 ? `${words.intercept} ${notation.plain.a}` : PLOT[state.language].heightAt(showTyped(x0).text);
  const y = { range: yRange, title: `${words.slope} ${notation.plain.b}` };
  return { chart: { x: { range: xRange, title: xTitle }, y, marks }, x0, marker };
}
