import { type Line, rivalsOf } from '../../bridge/further.js';
import { perObject } from '../../common/lazy.js';
import { marked, show } from '../../format/numbers.js';
import { FURTHER } from '../../i18n/further.js';
import { framing, snap, snapStep } from '../../plot/scale.js';
import { cellOf, withCells } from '../../state/dataset.js';
import { mainSpace } from '../space.js';
import type { View } from '../view.js';
import { idle, lineMark, pointsOf } from './further.js';
import { LABEL_DIGITS } from './labels.js';
import type { Block, Step } from './step.js';

const PAINTS = {
  leastAbsolute: { stroke: 'mean', width: 2 },
  xOnY: { stroke: 'residual', width: 2, dash: [8, 5] },
  perpendicular: { stroke: 'text', width: 2, dash: [2, 4] },
} as const;

const rivalsIn = perObject((view: View) => {
  const points = pointsOf(view);
  const lines = points && rivalsOf(points);
  const names = Object.keys(PAINTS) as (keyof typeof PAINTS)[];
  return lines ? names.map((name) => ({ name, line: lines[name], paint: PAINTS[name] })) : [];
});

/** Takes a point further from the line of least Σ|e|, which that leaves as it was. An edit, so undo brings it back. */
function makeOutlier({ analysis, state, store }: View, line: Line): void {
  const { x, y } = analysis;
  const gap = (row: number) => y[row] - line.y - line.slope * (x[row] - line.x);
  const pull = (row: number) => Math.abs(gap(row) * (x[row] - line.x));
  const row = analysis.rows().reduce((most, other) => (pull(other) > pull(most) ? other : most));
  const [low, high] = framing(analysis.range(y));
  const moved = snap(y[row] + (gap(row) < 0 ? -0.6 : 0.6) * (high - low), snapStep([low, high], 20));
  store.editData(withCells(state.data, row, { [state.data.y]: cellOf(`${moved}`) }), { viewport: null, selected: row });
}

function blocks(view: View): Block[] {
  const { state } = view;
  const words = FURTHER[state.language];
  const [n, rivals] = [view.numbers(), rivalsIn(view)];
  if (!n?.line || rivals.length === 0) return idle(view);
  const style = { digits: LABEL_DIGITS };
  const slopeOf = (slope: number) =>
    Number.isFinite(slope) ? marked(show(slope, style)) : Number.isNaN(slope) ? words.noLine : words.upright;
  const best = marked(n.of(n.line.slope, { ...n.decimals, ...style }));
  const keys = [
    { paint: { stroke: 'fit' } as const, text: words.criteria.squares, value: best },
    ...rivals.map(({ name, line, paint }) => ({ paint, text: words.criteria[name], value: slopeOf(line.slope) })),
  ];
  const { dates, computed } = state.data.columns[state.data.y];
  const canEdit = !state.readonly && !mainSpace(view).linearised && !dates && !computed;
  return [
    { type: 'legend', headings: words.criteriaHeadings(view.letters), keys },
    ...(canEdit
      ? [{ type: 'button', label: words.outlier, act: () => makeOutlier(view, rivals[0].line) } as const]
      : []),
    { type: 'text', text: words.whyVertical(view.letters) },
  ];
}

export const whySquares: Step = {
  further: true,
  equations: (l) => ({
    symbols: [[`${l.sum}e_i^2\\to\\min`], [`\\sum ${l.weighted ? '\\sqrt{w_i}\\,' : ''}|e_i|\\to\\min`]],
    numbers: [],
  }),
  residuals: false,
  squares: false,
  backdrop: ({ view }) => rivalsIn(view).map(({ line, paint }) => lineMark(line, paint)),
  blocks,
};
