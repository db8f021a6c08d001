import { extentOf } from '../../analysis/extent.js';
import { chain, slot } from '../../format/tex.js';
import { LESSON } from '../../i18n/lesson.js';
import type { Mark } from '../../plot/chart.js';
import { centroid, fan } from '../../plot/marks/annotations.js';
import { rings } from '../../plot/marks/points.js';
import { along, snap, snapStep } from '../../plot/scale.js';
import { columnOf } from '../../state/dataset.js';
import { spaceOf } from '../space.js';
import { View } from '../view.js';
import type { Block, Scene, Step } from './step.js';

const equations: Step['equations'] = (l, n) => {
  const spread = l.origin ? `${l.sum}${l.xi}^2` : `${l.sum}(${l.xi}-${l.meanX})^2`;
  const symbols = [[`n\\geq ${l.origin ? 1 : 2}`], [spread, '\\neq 0']];
  if (!n) return { symbols, numbers: [] };
  const value = n.of(l.origin ? n.working.sums.xx : n.working.sxx);
  return {
    symbols,
    numbers: [chain('n', slot(n.exact.count)), [...chain(spread, value), ...(value.sign > 0 ? ['> 0'] : [])]],
  };
};

/** An edit, so undo brings the data back. */
function makeXEqual({ store }: View): void {
  // The plot may have been zoomed since the step was rendered.
  const view = new View(store);
  const { data } = view.state;
  const { viewport, x } = spaceOf(view, false);
  const middle = view.letters.origin ? 0 : snap(along(extentOf(x) ?? [0, 0], 0.5), snapStep(viewport.x, 10));
  const { name, unit } = data.columns[data.x];
  const equal = columnOf(Array(x.length).fill(middle), name, unit);
  const columns = data.columns.map((column, index) => (index === data.x ? equal : column));
  view.store.overwriteData({ ...data, columns }, { viewport });
}

/** What pins the slope: the points that lie away from the one that the line must pass through. */
function marks({ space, rows, pivot }: Scene): Mark[] {
  const away = rows.filter((row) => space.x[row] !== pivot.x);
  return [rings(space, away, { colour: 'mean', radius: 9 })];
}

const isFlat = ({ analysis }: View) => analysis.failure?.code === 'CONSTANT_X';

function marksWithoutLine(view: View): Mark[] {
  if (!isFlat(view)) return [];
  const means = view.numbers()?.working.means;
  const pivot = means && !view.analysis.throughOrigin ? { x: means.x.value, y: means.y.value } : { x: 0, y: 0 };
  return [fan(pivot), centroid(pivot)];
}

function blocks(view: View): Block[] {
  const { analysis, state } = view;
  if (isFlat(view)) return [{ type: 'failure' }, { type: 'map', equations: true }];
  if (analysis.failure) return [{ type: 'failure' }];
  return state.readonly
    ? []
    : [{ type: 'button', label: LESSON[state.language].tryEqual, act: () => makeXEqual(view) }];
}

export const condition: Step = { equations, marks, marksWithoutLine, blocks };
