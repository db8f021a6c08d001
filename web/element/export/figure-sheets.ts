// What the figure and the residual plot hold. Each thing that is drawn comes with its entry in the legend.

import { extentOf } from '../../analysis/extent.js';
import { perObject } from '../../common/lazy.js';
import { percent } from '../../format/numbers.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { FIGURE } from '../../i18n/figure.js';
import { statisticsOf } from '../../lab/goodness.js';
import type { Space } from '../../lesson/space.js';
import type { View } from '../../lesson/view.js';
import type { Mark } from '../../plot/chart.js';
import { dropLines } from '../../plot/marks/annotations.js';
import { band, curve, straight } from '../../plot/marks/curves.js';
import { arrows, isWithin, markers } from '../../plot/marks/markers.js';
import { arePale, errorBars, MOST_DRAWN, points } from '../../plot/marks/points.js';
import type { Range } from '../../plot/scale.js';
import { type Layer, laidOut } from '../../plot/sheet.js';
import type { Line, Paint } from '../../plot/surface.js';
import { symbolsOf } from '../../report/symbols.js';
import { pointRows } from '../../state/dataset.js';
import { bandsOf } from '../charts/fit-chart.js';
import { framed, residualRange } from '../charts/framing.js';
import { planOf } from './figure-axes.js';
import { equationOf } from './figure-equation.js';
import { headingRuns, nameRuns } from './figure-text.js';

const ORIGIN = { x: [0], y: [0] };

function pointLayers(
  { analysis, state }: View,
  cloud: Pick<Space, 'x' | 'y' | 'sigma'>,
  ranges: Range[],
): (Layer | false | undefined)[] {
  const words = FIGURE[state.language];
  const used = analysis.rows();
  const isIn = (row: number) => isWithin(cloud.x[row], ranges[0]) && isWithin(cloud.y[row], ranges[1]);
  const isAllIn = [cloud.x, cloud.y].every((values, at) => extentOf(values)?.every((end) => isWithin(end, ranges[at])));
  const beyond = isAllIn ? [] : pointRows(cloud.x, cloud.y).filter((row) => !isIn(row));
  const excluded = [...analysis.data.excluded].filter((row) => !Number.isNaN(analysis.x[row] + analysis.y[row]));
  const layer = (rows: Uint32Array | number[], shape: string, text: string): Layer => {
    const isPale = rows === excluded && arePale(cloud, rows.length);
    const y = () =>
      isPale
        ? cloud.y.map((y, row) => (Number.isNaN(analysis.usedY[row]) ? y : Number.NaN))
        : analysis.withoutExcluded(cloud.y);
    return {
      marks: [
        isPale || rows.length > MOST_DRAWN
          ? points({ x: cloud.x, y: y() }, isPale ? analysis.data.excluded : undefined)
          : markers(cloud, rows.filter(isIn), shape),
      ],
      key: isPale ? straight([0, 0], [1, 0], { stroke: 'text', opacity: 0.25, width: 8 }) : markers(ORIGIN, [0], shape),
      text: `${text} (${rows.length})`,
      whole: true,
    };
  };
  const isDense = used.length > MOST_DRAWN;
  return [
    layer(used, isDense ? '■' : state.figure.marker, words.points),
    excluded.length > 0 && layer(excluded, '○', words.excluded),
    beyond.length > 0 && {
      marks: [arrows(cloud, beyond)],
      key: arrows({ x: [0], y: [2] }, [0]),
      text: words.beyond(beyond.length),
      whole: true,
    },
    cloud.sigma && !isDense && { marks: [errorBars(cloud, cloud.sigma)], key: errorBars(ORIGIN, [1]), text: '±σ' },
  ];
}

/** Needs a fit. No two things differ by colour alone. */
export const figureOf = perObject((view: View) => {
  const { state, analysis } = view;
  const [words, names] = [FIGURE[state.language], ANALYSIS[state.language]];
  const { space, heights, read, x, y, title } = planOf(view);
  const { prediction, confidence } = bandsOf(view, space);
  const line = (paint: Paint, text: Line, marks: Mark[]): Layer => ({
    marks,
    key: straight([0, 0], [1, 0], paint),
    text,
  });
  const hasBands = !analysis.isCertain() && (analysis.knowsSigma || statisticsOf(view)?.df);
  const inPlot = read.filter((at) => isWithin(at.x, x.range) && isWithin(at.y, y.range));
  const solid = { stroke: 'fit', width: 1.6 } as const;
  const dotted = { stroke: 'fit', width: 1.3, dash: [1.5, 3] } as const;
  const level = ` (${percent(state.level)})`;
  const layers = [
    ...pointLayers(view, space, [x.range, y.range]),
    line(solid, equationOf(view), [curve(heights, solid)]),
    inPlot.length > 0 &&
      line(
        { stroke: 'muted', dash: [5, 4] },
        words.reading,
        inPlot.map((at) => dropLines(at, 'muted')),
      ),
    hasBands &&
      prediction &&
      line(
        dotted,
        names.predictionBand + level,
        [0, 1].map((side) => curve((at) => prediction(at)[side], dotted)),
      ),
    hasBands &&
      confidence &&
      line({ stroke: 'fit', opacity: 0.2, width: 12 }, names.confidenceBand + level, [
        band(confidence, { fill: 'fit', opacity: 0.2 }),
      ]),
  ];
  return laidOut({
    title: nameRuns((state.figure.title || title).trim()),
    x,
    y,
    height: 300,
    layers,
  });
});

/** In the variables that were fitted. */
export const residualsOf = perObject((view: View) => {
  const { analysis, state } = view;
  const words = FIGURE[state.language];
  const plan = planOf(view);
  const { sigma, y: fitted } = analysis.linear();
  const cloud = { x: plan.space.x, y: analysis.fittedResiduals(), sigma };
  const { name, unit } = symbolsOf(view)[1].fitted;
  const x = { ...plan.x, range: framed(analysis, cloud.x) };
  const reach = sigma ? cloud.y.map((value, row) => Math.abs(value) + sigma[row]) : cloud.y;
  const range = residualRange(analysis, reach, fitted);
  const layers = pointLayers(view, cloud, [x.range, range]);
  const heading = (note: string) =>
    headingRuns(words.residualOf(name), state.data.columns[state.data.y].dates ? 'd' : unit, note);
  return laidOut({ title: '', x, y: { range, heading }, height: 140, layers });
});

export const PICTURES = { fit: figureOf, residuals: residualsOf };
