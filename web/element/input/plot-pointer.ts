import { mainSpace } from '../../lesson/space.js';
import type { Frame } from '../../plot/chart.js';
import { isInside, nearestRow, type Position } from '../../plot/hit.js';
import { clamp } from '../../plot/scale.js';
import { viewOf } from '../../practice/shown.js';
import { cellEditor } from '../../state/dataset.js';
import type { Store } from '../../state/store.js';
import { handlesOf, turned } from '../charts/my-line.js';
import type { Figure } from '../figure.js';
import { type Gesture, listenForGestures, reachOf } from './drag.js';
import { addPoint, canEdit, pan, placePoint, removePoint, stepOf, zoom } from './edits.js';

const WHEEL_PER_DOUBLING = 300;

/**
 * Mouse, pen and touch on the main plot. A finger also scrolls the page, so it drags only a point that it has chosen or
 * rested on, and its tap only proposes a new one.
 */
export function listenToPlot(figure: Figure, store: Store, propose: (at: Position | null) => void): void {
  const view = () => viewOf(store);
  const frame = () => figure.frame as Frame;
  const valueAt = ({ x, y }: Position) => ({ x: frame().x.valueAt(x), y: frame().y.valueAt(y) });
  const handles = () => handlesOf(view(), mainSpace(view()).viewport);
  const pointAt = (at: Position, touch: boolean) => nearestRow(frame(), mainSpace(view()), at, reachOf(touch));
  const handleAt = (at: Position, touch: boolean) => {
    const cloud = { x: handles().map(({ x }) => x), y: handles().map(({ y }) => y) };
    return nearestRow(frame(), cloud, at, reachOf(touch));
  };
  const isOnChosen = (at: Position) => view().state.selected !== null && pointAt(at, true) === view().state.selected;
  const panBy = (to: Position, last: Position) =>
    pan(view(), { x: (last.x - to.x) / frame().box.width, y: (to.y - last.y) / frame().box.height });
  const asOneStep = { start: () => store.startDrag(), end: (cancelled: boolean) => store.endDrag(cancelled) };

  /** Where something grabbed at `from` is when the pointer is at `to`, kept inside the plot. */
  const carried = (thing: Position, from: Position, to: Position) => {
    const { box, x, y } = frame();
    return valueAt({
      x: clamp(x.at(thing.x) + to.x - from.x, box.left, box.left + box.width),
      y: clamp(y.at(thing.y) + to.y - from.y, box.top, box.top + box.height),
    });
  };

  const dragHandle = (index: number, from: Position): Gesture => {
    const all = handles();
    const move = (to: Position) => {
      const myLine = turned(carried(all[index], from, to), all[1 - index], mainSpace(view()).viewport);
      if (myLine) view().moveMyLine(myLine);
    };
    return { ...asOneStep, move };
  };

  const dragPoint = (row: number, from: Position): Gesture => {
    const before = view();
    const point = { x: before.analysis.x[row], y: before.analysis.y[row] };
    const grid = { x: stepOf(before, 'x'), y: stepOf(before, 'y') };
    const { data } = before.state;
    const editor = cellEditor(data, row, [data.x, data.y]);
    let place = '0 0';
    const move = (to: Position) => {
      const now = carried(point, from, to);
      // A coordinate that has not left its place keeps the digits that were typed.
      const [x, y] = (['x', 'y'] as const).map((axis) =>
        Math.abs(now[axis] - point[axis]) < grid[axis] / 2 ? undefined : now[axis],
      );
      const next = [x, y]
        .map((value, axis) => (value === undefined ? 0 : `@${Math.round(value / grid[axis ? 'y' : 'x'])}`))
        .join(' ');
      // Undo ends a drag under the pointer, and what it has kept must not be written over.
      if (next !== place && store.state.dragging) placePoint(before, row, { x, y }, editor);
      place = next;
    };
    return { ...asOneStep, move };
  };

  listenForGestures(figure, {
    holds: (at) => handleAt(at, true) !== null || (canEdit(view()) && isOnChosen(at)),
    press(at, touch) {
      propose(null);
      const handle = handleAt(at, touch);
      if (handle !== null) return dragHandle(handle, at);
      const row = pointAt(at, touch);
      const choose = () => view().setPlot({ selected: row });
      const background = touch ? {} : { ...asOneStep, move: panBy };
      if (row !== null) {
        if (!touch) choose();
        return canEdit(view())
          ? { ...dragPoint(row, at), tap: choose, pickUp: choose }
          : { ...background, tap: choose };
      }
      const tap = () => {
        choose();
        if (!canEdit(view()) || !isInside(frame(), at)) return;
        if (touch) propose(valueAt(at));
        else addPoint(view(), valueAt(at));
      };
      return { ...background, tap };
    },
    hover(at) {
      const pointed = at && pointAt(at, false);
      const editable = canEdit(view());
      const grabs = at && (handleAt(at, false) !== null || (editable && pointed !== null));
      figure.style.cursor = grabs ? 'grab' : editable && at && isInside(frame(), at) ? 'crosshair' : '';
      view().setPlot({ pointed });
    },
    pinch(middle, last, ratio) {
      const about = valueAt(last);
      zoom(view(), ratio, about);
      panBy(middle, last);
    },
  });

  // A swipe that became a scroll lets go of the chosen point, so that the next one cannot move it.
  figure.addEventListener('pointercancel', () => view().setPlot({ selected: null }));

  figure.addEventListener('contextmenu', (event) => {
    const row = event.button === 2 && figure.frame && canEdit(view()) ? pointAt(figure.locate(event), false) : null;
    if (row === null) return;
    event.preventDefault();
    removePoint(view(), row);
  });

  // A plain wheel scrolls the page. Trackpads report a pinch as Ctrl and the wheel.
  const wheel = (event: WheelEvent) => {
    if (!figure.frame || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    zoom(view(), 2 ** (event.deltaY / WHEEL_PER_DOUBLING), valueAt(figure.locate(event)));
  };
  figure.addEventListener('wheel', wheel, { passive: false });
}
