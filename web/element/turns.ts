// While the pointer moves, the plot and its equation follow in every frame, and the other parts take turns.

import { noChange } from 'lit';
import { perKey, perObject } from '../common/lazy.js';
import type { View } from '../lesson/view.js';
import { clamp } from '../plot/scale.js';

/** Numbers that change twenty times a second look live. */
const SHORTEST_REST_MS = 45;
const LONGEST_REST_MS = 1000;

export const afterPaint = (run: () => void) => requestAnimationFrame(() => setTimeout(run));

const turnsOf = perObject(() => perKey(() => ({ frame: 0, since: 0, rest: SHORTEST_REST_MS })));
let taken = 0;

/** Renders the parts of one name, or leaves them as they are until their turn or the pointer's next pause. */
export function inTurn({ store }: View, name: string, render: () => unknown): unknown {
  const turn = turnsOf(store)(name);
  const frame = document.timeline.currentTime as number;
  turn.since = store.isMoving ? turn.since || frame : 0;
  if (store.isMoving && turn.frame !== frame) {
    // A frame has one turn, unless another is long overdue.
    if (frame - turn.since < turn.rest * (taken === frame ? 2 : 1)) return noChange;
    taken = turn.frame = turn.since = frame;
    const start = performance.now();
    // By the square of its cost, so that on a slow phone or a large table it leaves most frames to the plot.
    afterPaint(() => {
      turn.rest = clamp((performance.now() - start) ** 2, SHORTEST_REST_MS, LONGEST_REST_MS);
    });
  }
  return render();
}
