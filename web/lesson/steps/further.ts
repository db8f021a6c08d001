// What the further steps share.

import type { Analysis } from '../../analysis/analysis.js';
import type { Line, Points } from '../../bridge/further.js';
import { perObject } from '../../common/lazy.js';
import { FURTHER } from '../../i18n/further.js';
import type { Mark } from '../../plot/chart.js';
import { straight } from '../../plot/marks/curves.js';
import { MOST_DRAWN } from '../../plot/marks/points.js';
import type { Paint } from '../../plot/surface.js';
import type { Further } from '../../state/further.js';
import type { View } from '../view.js';
import type { Block } from './step.js';

const columnsOf = perObject((analysis: Analysis) => {
  const { x, y } = analysis.throughOrigin ? analysis.linear() : { x: analysis.fitted('x'), y: analysis.fitted('y') };
  const column = (values?: Float64Array) => Array.from(analysis.rows(), (row) => values?.[row] ?? 1);
  return { x: column(x), y: column(y), weights: column(analysis.weights), throughOrigin: analysis.throughOrigin };
});

/** Null if there is no line on show, or there are too many points to work on one by one in a frame. */
export function pointsOf(view: View): Points | null {
  const n = view.numbers();
  return n?.line && n.exact.count <= MOST_DRAWN ? { ...columnsOf(view.analysis), sums: n.exact.sums } : null;
}

/** Why a step has nothing to work on. */
export const idle = (view: View): Block[] => [
  view.numbers()?.line ? { type: 'note', text: FURTHER[view.state.language].tooMany(MOST_DRAWN) } : { type: 'failure' },
];

export const lineMark = ({ x, y, slope }: Line, paint: Paint): Mark =>
  straight([x, y], Math.abs(slope) === Infinity ? [0, 1] : [1, slope], paint);

export const explore = ({ store }: View, change: Partial<Further>): void =>
  store.set({ further: { ...store.state.further, ...change } });
