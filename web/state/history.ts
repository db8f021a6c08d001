import { lastOf } from '../common/lists.js';
import { pick } from '../common/records.js';
import type { DataColumn } from './dataset.js';
import type { State } from './state.js';

const ALWAYS_UNDONE = ['data', 'tableId', 'example', 'preset', 'model', 'viewport', 'myLine', 'guessing'] as const;
const NEVER_UNDONE: readonly string[] = [
  'selected',
  'pointed',
  'dragging',
  'notice',
  'handover',
  'drafts',
  'preview',
  'openRow',
];

const MOST_STEPS = 200;
const MOST_BYTES = 200_000_000;
/** What an engine spends on an entry of an array, on a string besides its characters, and on a run of rows. */
const [SLOT_BYTES, STRING_BYTES, RUN_BYTES] = [8, 24, 72];
const SAMPLED_CELLS = 100;

export type Snapshot = Pick<State, (typeof ALWAYS_UNDONE)[number]> & Partial<State>;

/** What takes `change` back. Other fields, such as lab settings, are undone only with a change that replaced them. */
export function snapshot(state: State, change: Partial<State>): Snapshot {
  const replaced = Object.keys(change).filter((name) => !NEVER_UNDONE.includes(name)) as (keyof State)[];
  // Fits are cached for as long as their table's object lives, so the history keeps another.
  return { ...pick(state, [...ALWAYS_UNDONE, ...replaced]), data: { ...state.data } };
}

function textBytes({ cells }: DataColumn): number {
  const stride = Math.ceil(cells.length / SAMPLED_CELLS);
  let sampled = 0;
  for (let row = 0; row < cells.length; row += stride) sampled += STRING_BYTES + 2 * cells[row].length;
  return sampled * stride;
}

/** The memory that a snapshot holds beyond what `next` does. An edit copies columns, but not the strings in them. */
function bytesOf({ data, tableId }: Snapshot, next: State): number {
  const shared = new Set(next.data.columns.map(({ cells }) => cells));
  let bytes = data.excluded === next.data.excluded ? 0 : data.excluded.runs.length * RUN_BYTES;
  for (const column of data.columns) {
    if (shared.has(column.cells)) continue;
    bytes += column.values.buffer.byteLength + column.cells.length * SLOT_BYTES;
    if (tableId !== next.tableId) bytes += textBytes(column);
  }
  return bytes;
}

interface Step<Author> {
  snapshot: Snapshot;
  readonly bytes: number;
  /** Of the stores that share the history, the one whose settings the snapshot holds, unless it has left. */
  author?: Author;
}

/** The steps that undo and redo lead to, the nearest last. */
export class History<Author> {
  readonly #steps = { past: [] as Step<Author>[], future: [] as Step<Author>[] };

  /** The way back from the last edit. */
  get last(): Snapshot | undefined {
    return lastOf(this.#steps.past)?.snapshot;
  }

  has(side: 'past' | 'future'): boolean {
    return this.#steps[side].length > 0;
  }

  /** Records the way back from `next`, which an edit has led to. */
  record(back: Snapshot, next: State, author: Author): void {
    this.#steps.future = [];
    this.#push('past', back, next, author);
  }

  /** Makes the nearest step on each side restore these fields too, unless it has its own. */
  amend(fields: Partial<State>, author: Author): void {
    for (const steps of Object.values(this.#steps)) {
      const step = steps[steps.length - 1];
      if (step?.author === author) step.snapshot = { ...fields, ...step.snapshot };
    }
  }

  /** Who made the nearest step on a side. */
  authorOf(side: 'past' | 'future'): Author | undefined {
    return this.#steps[side].slice(-1)[0]?.author;
  }

  /** Keeps nothing of an author who has left but these fields of its steps. */
  disown(author: Author, kept: readonly (keyof State)[]): void {
    for (const step of Object.values(this.#steps).flat()) {
      if (step.author !== author) continue;
      step.author = undefined;
      step.snapshot = pick(
        step.snapshot,
        kept.filter((name) => name in step.snapshot),
      ) as Snapshot;
    }
  }

  /** Forgets the last edit, and gives the way back from it. */
  retract(): Snapshot | undefined {
    return this.#steps.past.pop()?.snapshot;
  }

  /** The change that leads one step from `state`, if there is one. */
  travel(side: 'past' | 'future', state: State, author: Author): Snapshot | undefined {
    const target = this.#steps[side].pop()?.snapshot;
    if (target)
      this.#push(side === 'past' ? 'future' : 'past', snapshot(state, target), { ...state, ...target }, author);
    return target;
  }

  /** The furthest steps make room, but never the new one, however large. */
  #push(side: 'past' | 'future', back: Snapshot, next: State, author: Author): void {
    const { past, future } = this.#steps;
    const step = { snapshot: back, bytes: bytesOf(back, next), author };
    this.#steps[side].push(step);
    const isOver = () =>
      past.length > MOST_STEPS || [...past, ...future].reduce((sum, { bytes }) => sum + bytes, 0) > MOST_BYTES;
    for (const steps of [past, future]) {
      while (steps.length > 0 && steps[0] !== step && isOver()) steps.shift();
    }
  }
}
