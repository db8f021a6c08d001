// Dragging over the cells of a scrolling table. A finger rests first, so that a swipe still scrolls.

import { clamp } from '../../plot/scale.js';

const REST_MS = 350;
const TICK_MS = 50;
const SLACK = 8;
/** The pointer scrolls the table when it is this near an edge, or past it. */
const EDGE = 20;

/** For a table's `touchmove`: browsers let a touch be held back only where a listener stood before it began. */
export const holdsTouch = (): void => undefined;

/** Starts from a `pointerdown` heard by the scrolling box. `over` hears of each move, and `end` of a drag's end. */
export function sweep<Place>(
  down: PointerEvent,
  placeOf: (element: Element) => Place | undefined,
  over: (from: Place, to: Place) => void,
  end?: (isCancelled: boolean) => void,
): void {
  const box = down.currentTarget as HTMLElement;
  const target = down.target as Element;
  const from = placeOf(target);
  if (from === undefined || down.button !== 0 || !down.isPrimary) return;
  const isMouse = down.pointerType === 'mouse';
  const control = new AbortController();
  const options = { signal: control.signal, passive: false };
  let { clientX: x, clientY: y } = down;
  let [isOn, hasMoved] = [false, false];

  const follow = (scrolls: boolean) => {
    const outer = box.getBoundingClientRect();
    const corner = (box.querySelector('th') as Element).getBoundingClientRect();
    const insideX = clamp(x, outer.left + corner.width + 2, outer.right - EDGE);
    const insideY = clamp(y, outer.top + corner.height + 2, outer.bottom - EDGE);
    if (scrolls) box.scrollBy(x - insideX, y - insideY);
    const under = (box.getRootNode() as ShadowRoot).elementFromPoint(insideX, insideY);
    const to = hasMoved ? under && placeOf(under) : from;
    if (to !== undefined && to !== null) over(from, to);
  };
  const rest = setTimeout(() => {
    isOn ||= !isMouse;
  }, REST_MS);
  const ticks = setInterval(() => isOn && follow(hasMoved), TICK_MS);
  const stop = ({ type }: Event) => {
    clearTimeout(rest);
    clearInterval(ticks);
    control.abort();
    if (isOn) end?.(type !== 'pointerup');
  };
  const move = (event: PointerEvent) => {
    ({ clientX: x, clientY: y } = event);
    hasMoved ||= Math.hypot(x - down.clientX, y - down.clientY) > SLACK;
    if (hasMoved && isMouse) isOn = true;
    if (isOn) follow(false);
    else if (hasMoved) stop(event);
  };
  const hold = (event: Event) => isOn && event.cancelable && event.preventDefault();
  addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, stop, options);
  // A touch stays with its first cell, even once that has scrolled out of the page.
  for (const type of ['touchmove', 'contextmenu']) target.addEventListener(type, hold, options);
}
