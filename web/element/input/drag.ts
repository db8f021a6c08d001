import type { Position } from '../../plot/hit.js';
import type { Figure } from '../figure.js';

/** What one press does, in the figure's pixels. A press that hardly moves is a tap, and never starts. */
export interface Gesture {
  start?(): void;
  move?(to: Position, last: Position): void;
  end?(cancelled: boolean): void;
  tap?(): void;
  /** A finger that rests here for a moment picks something up, and then does not scroll the page. */
  pickUp?(): void;
}

export interface Gestures {
  /** Whether a finger here holds something, and so must not scroll the page. */
  holds(at: Position): boolean;
  press(at: Position, touch: boolean): Gesture;
  hover?(at: Position | null): void;
  /** Two fingers: their midpoint, where it was, and the ratio of their old distance to the new. */
  pinch?(middle: Position, last: Position, ratio: number): void;
}

/** A finger is wider and less steady than a mouse. The reach makes a target of 44 px. */
export const reachOf = (touch: boolean): number => (touch ? 22 : 12);
const slopOf = (touch: boolean) => (touch ? 6 : 3);

const PICK_UP_MS = 350;

export const distance = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);
const midpoint = ([a, b]: Position[]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Turns a figure's pointer events into gestures. Its listeners live and die with the figure. */
export function listenForGestures(figure: Figure, gestures: Gestures): void {
  const pointers = new Map<number, Position>();
  /** Until a finger holds something, its movement is a scroll. */
  let active: { gesture: Gesture; from: Position; started: boolean; holding: boolean } | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;

  const finish = (cancelled: boolean) => {
    const ending = active;
    active = undefined;
    clearTimeout(resting);
    if (ending?.started) ending.gesture.end?.(cancelled);
    else if (!cancelled) ending?.gesture.tap?.();
  };

  figure.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !figure.frame) return;
    // Some browsers call a scroll that began here neither an up nor a cancel.
    if (event.isPrimary) pointers.clear();
    const at = figure.locate(event);
    pointers.set(event.pointerId, at);
    finish(true);
    if (event.isTrusted) figure.setPointerCapture(event.pointerId);
    if (pointers.size > 1) return;
    const touch = event.pointerType !== 'mouse';
    const holding = !touch || gestures.holds(at);
    const press = { gesture: gestures.press(at, touch), from: at, started: false, holding };
    active = press;
    if (holding || !press.gesture.pickUp) return;
    resting = setTimeout(() => {
      press.holding = true;
      press.gesture.pickUp?.();
    }, PICK_UP_MS);
  });

  figure.addEventListener('pointermove', (event) => {
    if (!figure.frame) return;
    const at = figure.locate(event);
    const last = pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType !== 'touch') gestures.hover?.(at);
      return;
    }
    const before = [...pointers.values()];
    pointers.set(event.pointerId, at);
    if (pointers.size === 2) {
      const after = [...pointers.values()];
      gestures.pinch?.(
        midpoint(after),
        midpoint(before),
        distance(before[0], before[1]) / distance(after[0], after[1]),
      );
    } else if (active?.started) {
      active.gesture.move?.(at, last);
    } else if (active && distance(at, active.from) > slopOf(event.pointerType === 'touch')) {
      if (!active.holding) return finish(true);
      active.started = true;
      active.gesture.start?.();
      active.gesture.move?.(at, active.from);
    }
  });

  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    figure.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId)) finish(type === 'pointercancel');
    });
  }
  figure.addEventListener('pointerleave', () => gestures.hover?.(null));
  figure.addEventListener('keydown', (event) => event.key === 'Escape' && finish(true));

  const keepFromScrolling = (event: TouchEvent) => {
    const isPinch = gestures.pinch && event.targetTouches.length > 1;
    if (event.cancelable && (isPinch || active?.holding)) event.preventDefault();
  };
  for (const type of ['touchstart', 'touchmove'] as const) {
    figure.addEventListener(type, keepFromScrolling, { passive: false });
  }
  // A long press would bring up the browser's menu.
  figure.addEventListener('contextmenu', (event) => active?.holding && event.preventDefault());
}
