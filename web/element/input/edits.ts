// What the pointer and the keyboard can do to the plot. Each action is written once, for both.

import { mainSpace, spaceOf } from '../../lesson/space.js';
import type { View } from '../../lesson/view.js';
import type { Position } from '../../plot/hit.js';
import { along, isUsable, type Range, snap, snapStep, zoomed } from '../../plot/scale.js';
import {
  type Cell,
  type cellEditor,
  rowCount,
  withCells,
  withExclusionToggled,
  withoutRow,
} from '../../state/dataset.js';
import type { Viewport } from '../../state/plot.js';
import { formatDate } from '../../table/index.js';

/** Points are edited as they were measured, so not while the plot shows them transformed or computed. */
export function canEdit(view: View): boolean {
  const { readonly, data } = view.state;
  return !readonly && !mainSpace(view).linearised && !data.columns[data.x].computed && !data.columns[data.y].computed;
}

export function stepOf(view: View, axis: 'x' | 'y'): number {
  const { range, dates } = mainSpace(view).axes[axis];
  const step = snapStep(range);
  return dates && step > 0.1 ? Math.ceil(step) : step;
}

function tidyCell(view: View, axis: 'x' | 'y', value: number): Cell {
  const { data } = view.state;
  const tidy = snap(value, stepOf(view, axis));
  return { value: tidy, text: data.columns[data[axis]].dates ? formatDate(tidy) : String(tidy) };
}

/** Snaps the coordinates that are given and leaves any other as it was typed. The axes hold still. */
export function placePoint(
  view: View,
  row: number,
  to: Partial<Position>,
  editor?: ReturnType<typeof cellEditor>,
): void {
  const { data } = view.state;
  const cells: Record<number, Cell> = {};
  // A new point needs a σ to be weighed, and takes its neighbour's.
  if (data.sigma !== null && row === rowCount(data) && row > 0) {
    const sigma = data.columns[data.sigma];
    cells[data.sigma] = { text: sigma.cells[row - 1], value: sigma.values[row - 1] };
  }
  for (const axis of ['x', 'y'] as const) {
    if (to[axis] !== undefined) cells[data[axis]] = tidyCell(view, axis, to[axis]);
  }
  const moved = editor ? editor(cells) : withCells(data, row, cells);
  view.store.editData(moved, { selected: row, viewport: mainSpace(view).viewport });
}

export const addPoint = (view: View, at: Position): void => placePoint(view, rowCount(view.state.data), at);

export function removePoint(view: View, row: number): void {
  const viewport = spaceOf(view, false).viewport;
  view.store.editData(withoutRow(view.state.data, row), { selected: null, pointed: null, viewport });
}

export function toggleExclusion({ store, state }: View, row: number): void {
  store.edit({ data: withExclusionToggled(state.data, row) });
}

function look(view: View, viewport: Viewport): void {
  if (isUsable(viewport.x) && isUsable(viewport.y) && !mainSpace(view).linearised) view.setPlot({ viewport });
}

/** A factor under 1 zooms in, about the middle unless a place is given. */
export function zoom(view: View, factor: number, about?: Position): void {
  const { x, y } = mainSpace(view).viewport;
  look(view, { x: zoomed(x, about?.x ?? along(x, 0.5), factor), y: zoomed(y, about?.y ?? along(y, 0.5), factor) });
}

/** By fractions of the plot's width and height. */
export function pan(view: View, by: Position): void {
  const { x, y } = mainSpace(view).viewport;
  const shifted = (range: Range, fraction: number): Range => [along(range, fraction), along(range, 1 + fraction)];
  look(view, { x: shifted(x, by.x), y: shifted(y, by.y) });
}

export const ZOOM_STEP = 1.4;
