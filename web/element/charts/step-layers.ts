import { sharedDigits } from '../../analysis/extent.js';
import type { LineFit } from '../../api/line.js';
import { show, showAbove } from '../../format/numbers.js';
import { PAGE } from '../../i18n/page.js';
import type { View } from '../../lesson/view.js';
import type { Mark } from '../../plot/chart.js';
import { centroid, dot, dropLines, fan, label, slopeTriangle } from '../../plot/marks/annotations.js';
import { rings } from '../../plot/marks/points.js';
import { pulls } from '../../plot/marks/residuals.js';
import type { Space } from './space.js';

const LABEL_DIGITS = 4;
const MOST_ANNOTATED = 60;

/** What the present step adds to the plot. `line` is null where there is none to show. */
export function stepLayer(view: View, space: Space, line: LineFit | null, fitted: Float64Array | null): Mark[] {
  const { analysis, state, step, letters } = view;
  if (analysis.failure?.code === 'CONSTANT_X' && step === 'condition') {
    const means = view.numbers()?.working.means;
    const pivot = means && !analysis.throughOrigin ? { x: means.x.value, y: means.y.value } : { x: 0, y: 0 };
    return [fan(pivot), centroid(pivot)];
  }
  if (!line) return [];
  const short = (value: number) => show(value, { digits: LABEL_DIGITS }).text;
  const centre = { x: line.meanX, y: line.meanY };
  const pivot = analysis.throughOrigin ? { x: 0, y: 0 } : centre;
  const used = fitted?.length && fitted.length <= MOST_ANNOTATED ? [...analysis.rows()] : [];
  const heights = fitted?.map((height, row) => (used.includes(row) ? height : Number.NaN)) ?? [];
  const words = PAGE[state.language];

  switch (step) {
    case 'relation': {
      const intercept = { x: 0, y: line.intercept };
      const sides = (run: number, rise: number) =>
        [
          `Δ${letters.x} = ${short(run)}`,
          `Δ${letters.y} ${Number(rise.toPrecision(LABEL_DIGITS)) === Number(rise.toPrecision(14)) ? '=' : '≈'} ${short(rise)}`,
        ] as const;
      const triangle = slopeTriangle(pivot, line.slope, sides);
      return [triangle, dot(intercept, 'fit', 5), label(intercept, words.intercept, 'fit', line.slope < 0 ? 12 : -12)];
    }
    case 'fitted':
      return used.map((row) => dot({ x: space.x[row], y: heights[row] }, 'fit', 4.5));
    case 'solve':
      return analysis.throughOrigin ? [] : [dropLines(centre, 'mean'), centreLabel()];
    case 'condition':
      // What pins the slope: the points that lie away from the one that the line must pass through.
      return [
        rings(
          space,
          used.filter((row) => space.x[row] !== pivot.x),
          { colour: 'mean', radius: 9 },
        ),
      ];
    case 'properties':
      return [...(view.myLine ? [] : [pulls(space, heights)]), ...(analysis.throughOrigin ? [] : [centreLabel()])];
    default:
      return [];
  }

  function centreLabel(): Mark {
    const [x, y] = (['x', 'y'] as const).map((axis) => {
      const digits = LABEL_DIGITS + sharedDigits(analysis.range(space[axis]));
      return showAbove(centre[axis], analysis.size(space[axis]), { digits }).text;
    });
    return label(centre, `(${x}, ${y})`, 'mean', line && line.slope < 0 ? 18 : -18);
  }
}
