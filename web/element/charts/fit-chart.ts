// The plot of the data: which marks it has, and in what order.

import type { Analysis } from '../../analysis/analysis.js';
import { cutAtPoles } from '../../analysis/poles.js';
import type { LineFit } from '../../api/line.js';
import { evaluate } from '../../bridge/queries.js';
import { linearised } from '../../bridge/solution.js';
import { influentialRows } from '../../lab/goodness.js';
import { unknownsOf } from '../../lab/unknown.js';
import type { Space } from '../../lesson/space.js';
import { pictureOf } from '../../lesson/steps/index.js';
import type { View } from '../../lesson/view.js';
import { isStraight } from '../../models/model.js';
import type { Chart, Mark } from '../../plot/chart.js';
import type { Position } from '../../plot/hit.js';
import { centroid, dot, dropLines, handle, span } from '../../plot/marks/annotations.js';
import { band, curve, type Heights, straight } from '../../plot/marks/curves.js';
import { errorBars, FEW, MOST_DRAWN, points, rings } from '../../plot/marks/points.js';
import { MOST_SQUARES, residuals, squares } from '../../plot/marks/residuals.js';
import { drags } from '../../state/dataset.js';
import { activeTab } from '../../state/state.js';
import { handlesOf, heightOf } from './my-line.js';

const MOST_ANNOTATED = 60;

function heightsOf(analysis: Analysis, space: Space): Heights {
  const line = space.linearised && analysis.solution && linearised(analysis.solution);
  return line ? (x) => evaluate(line, 'prediction', [x])[0] : (x) => analysis.predict(x);
}

/** The heights of a curve that is drawn from left to right, which must not be joined across a pole. */
export const unbroken = (analysis: Analysis, space: Space): Heights =>
  space.linearised ? heightsOf(analysis, space) : (x) => analysis.predict(cutAtPoles(analysis, x));

/** The edges of the bands that are asked for. Under weights a new observation has no known σ, and so no band. */
export function bandsOf({ analysis, state, isElementary }: View, space: Space) {
  const { solution, weights } = analysis;
  const edges = (weight: number) =>
    solution &&
    !isElementary &&
    ((x: Float64Array) =>
      analysis
        .at(solution, space.linearised ? space.measured('x', x) : cutAtPoles(analysis, x), {
          weights: weight,
          level: state.level,
        })
        .map((edge) => space.plotted('y', edge)));
  return {
    prediction: state.predictionBand && !weights && edges(1),
    confidence: state.confidenceBand && edges(Number.POSITIVE_INFINITY),
  };
}

/** The x that was typed under Prediction, and those that were found from y. */
export const askedOf = (view: View): { value: number; reach: number }[] => [
  ...(view.state.predictAt ? [{ value: Number(view.state.predictAt), reach: 0 }] : []),
  ...unknownsOf(view),
];

function readings(view: View): Mark[] {
  return askedOf(view).flatMap(({ value, reach }) => {
    const point = { x: value, y: view.analysis.predict([value])[0] };
    return Number.isNaN(point.y) ? [] : [dropLines(point, 'fit'), span(point, reach), dot(point, 'fit')];
  });
}

/** Residuals and squares belong to my line while there is one. */
function gaps(view: View, space: Space, fitted: Float64Array | null): Mark[] {
  const { state, myLine, analysis } = view;
  const step = pictureOf(view);
  const isHers = state.guessing || !step?.ofBestLine;
  const mine = myLine && isHers && space.x.length <= MOST_DRAWN && space.x.map((x) => heightOf(myLine, x));
  const heights = (mine || fitted)?.map((height, row) => (state.data.excluded.has(row) ? Number.NaN : height));
  if (!heights) return [];
  const colour = mine ? 'mine' : 'residual';
  const rising = (myLine && isHers ? Number(myLine.slope) : (analysis.line()?.slope ?? 0)) >= 0;
  const withSquares = (step?.squares ?? view.wantsSquares) && heights.length <= MOST_SQUARES;
  const withResiduals = step?.residuals ?? state.residuals;
  return [
    ...(withSquares ? [squares(space, heights, rising, colour)] : []),
    ...(withResiduals ? [residuals(space, heights, colour)] : []),
  ];
}

/** The centroid. Its x is rounded to a double, as the points' are, so its y is the line's there and not ȳ. */
const centreOf = ({ analysis }: View, space: Space, { meanX }: LineFit): Position => ({
  x: meanX,
  y: heightsOf(analysis.asLine(), space)(Float64Array.of(meanX))[0],
});

/** What the present step adds to the plot, under the line and over it, but never over a point. `line` is null where there is none to show. */
function stepMarks(view: View, space: Space, line: LineFit | null, fitted: Float64Array | null): Mark[][] {
  const step = pictureOf(view);
  if (!line || !step) return [[], step?.marksWithoutLine?.(view) ?? []];
  const { analysis } = view;
  const pivot = analysis.throughOrigin ? { x: 0, y: 0 } : centreOf(view, space, line);
  const rows = fitted && fitted.length <= MOST_ANNOTATED ? [...analysis.rows()] : [];
  const heights = fitted?.map((height, row) => (rows.includes(row) ? height : Number.NaN)) ?? [];
  const scene = { view, space, line, pivot, rows, heights };
  return [step.backdrop?.(scene) ?? [], step.marks?.(scene) ?? []];
}

/** Among many, the chosen point is drawn apart: it stands out, and while it moves the picture of the others is kept. */
function pointsOf({ state: { data, dragging, selected }, store }: View, space: Space): Mark[] {
  if (space.x.length <= FEW || selected === null) return [points(space, data.excluded)];
  const drag = dragging && store.isMoving && !space.linearised && drags.get(data);
  const others = drag && drag.row === selected && drag.others.columns;
  const cloud = others ? { x: others[data.x].values, y: others[data.y].values } : space;
  const filled = !data.excluded.has(selected);
  return [points(cloud, data.excluded), rings(space, [selected], { colour: 'text', radius: 3.5, filled })];
}

export function fitChart(view: View, space: Space): Chart {
  const { state, analysis, myLine } = view;
  const shown = analysis.fit !== null && !state.guessing;
  const few = space.x.length <= MOST_DRAWN;
  // A step's marks belong to the line that it describes, which need not be the fit.
  const marked = view.isInStep ? analysis.asLine() : analysis;
  const fitted = shown && few ? Float64Array.from(heightsOf(marked, space)(space.x)) : null;
  const line = shown && (space.linearised || isStraight(marked.model)) ? analysis.line() : null;
  const inAnalysis = activeTab(state) === 'analysis' && shown;
  const dashed = { width: 1.5, dash: [7, 5] };
  const comparison = marked === analysis ? analysis.unexcluded() : marked;
  const lit = state.pointed ?? state.selected;
  const [backdrop, annotations] = stepMarks(view, space, line, fitted);
  const { prediction, confidence } = bandsOf(view, space);
  const cloud = pointsOf(view, space);
  const centre = line && centreOf(view, space, line);
  const paint = { stroke: 'fit', width: 2.25 } as const;

  const marks = [
    ...backdrop,
    shown && prediction && band(prediction, { fill: 'fit', opacity: 0.09 }),
    shown && confidence && band(confidence, { fill: 'fit', opacity: 0.18 }),
    lit !== null && rings(space, [lit], { colour: 'highlight', radius: 12, filled: true }),
    ...gaps(view, space, fitted),
    space.sigma && few && errorBars(space, space.sigma),
    ...(few ? [] : cloud),
    shown && comparison?.fit && curve(unbroken(comparison, space), { ...dashed, stroke: 'muted' }),
    centre && marked === analysis
      ? straight([centre.x, centre.y], [1, line.slope], paint)
      : shown && curve(unbroken(analysis, space), paint),
    myLine &&
      straight([0, Number(myLine.intercept)], [1, Number(myLine.slope)], { ...dashed, stroke: 'mine', width: 2 }),
    ...annotations,
    ...(few ? cloud : []),
    centre && !analysis.throughOrigin && centroid(centre),
    inAnalysis && few && rings(space, influentialRows(view), { colour: 'residual', radius: 10, dashed: true }),
    ...(inAnalysis && !space.linearised ? readings(view) : []),
    rings(space, [state.selected], { colour: 'text', radius: 9 }),
    ...handlesOf(view, space.viewport).map(handle),
  ];
  return { ...space.axes, marks: marks.filter((mark): mark is Mark => typeof mark === 'function') };
}
