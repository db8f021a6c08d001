import { changed } from '../common/changed.js';
import { type Dataset, rowCount } from './dataset.js';
import { INITIAL_STATE, type State } from './state.js';

type Snapshot = Pick<State, 'data' | 'model' | 'example' | 'viewport' | 'myLine' | 'guessing'> &
  Partial<Pick<State, 'lab'>>;

const MOST_STEPS = 200;
/** Old steps are forgotten once the history holds this many rows, so that huge tables do not fill the memory. */
const MOST_ROWS = 10_000_000;

/** The lab settings are undone only with a change that replaced them, as opening an example does. */
function snapshot(
  { data, model, example, viewport, myLine, guessing, lab }: State,
  change: Partial<State> = {},
): Snapshot {
  return { data, model, example, viewport, myLine, guessing, ...(change.lab && { lab }) };
}

/** Holds the state and the history of its edits. */
export class Store {
  #state = INITIAL_STATE;
  #past: Snapshot[] = [];
  #future: Snapshot[] = [];
  #beforeDrag: Snapshot | null = null;
  readonly #listeners = new Set<() => void>();

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A change that undo passes over. */
  set(change: Partial<State>): void {
    const next = changed(this.#state, change);
    if (next === this.#state) return;
    const kept = (row: number | null) => (row !== null && row < rowCount(next.data) ? row : null);
    this.#state = { ...next, selected: kept(next.selected), pointed: kept(next.pointed) };
    for (const listener of this.#listeners) listener();
  }

  /** Starts afresh on another lesson, from which undo does not lead back. */
  open(state: State): void {
    [this.#past, this.#future, this.#beforeDrag] = [[], [], null];
    this.set({ ...state, model: { ...state.model } });
  }

  /** A change that undo takes back. All those within a drag are one step. */
  edit(change: Partial<State>): void {
    if (!this.#beforeDrag) this.#remember(snapshot(this.#state, change));
    this.set(change);
  }

  editData(data: Dataset, change: Partial<State> = {}): void {
    this.edit({ data, example: null, ...change });
  }

  startDrag(): void {
    this.#beforeDrag = snapshot(this.#state);
    this.set({ dragging: true });
  }

  /** A cancelled drag leaves things as they were. */
  endDrag(cancelled = false): void {
    const before = this.#beforeDrag;
    if (!before) return;
    this.#beforeDrag = null;
    const edited = before.data !== this.#state.data || before.myLine !== this.#state.myLine;
    if (edited && !cancelled) this.#remember(before);
    this.set({ ...(cancelled ? before : {}), dragging: false });
  }

  undo(): void {
    this.endDrag();
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.endDrag();
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Snapshot[], to: Snapshot[]): void {
    const target = from.pop();
    if (!target) return;
    to.push(snapshot(this.#state, target));
    // A copy, so that listeners hear of the new history even if nothing else differs.
    this.set({ ...target, model: { ...target.model }, selected: null, pointed: null });
  }

  #remember(step: Snapshot): void {
    const room = Math.min(MOST_STEPS, Math.ceil(MOST_ROWS / rowCount(step.data)));
    this.#past = [...this.#past, step].slice(-room);
    this.#future = [];
  }
}
