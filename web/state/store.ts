import { changed, pick } from '../common/records.js';
import { type Dataset, haveSameCells, rowCount } from './dataset.js';
import { History, snapshot } from './history.js';
import { INITIAL_STATE, type State } from './state.js';
import { editedTable, newTable, openExample } from './table-changes.js';
import { TABLE_SETTING_NAMES } from './table-settings.js';

/** What the stores of a group have in common, besides their history. */
const SHARED = ['data', 'tableId', 'example', 'preset', 'awaited', 'openRow', 'myLine', 'pointed', 'dragging'] as const;

/** After this long without a move, the pointer has paused. */
const PAUSE_MS = 100;

/** Holds the state and the history of its edits. */
export class Store {
  /** Whether a drag, a zoom or a passing pointer is changing the state frame by frame. Listeners hear of its pause. */
  isMoving = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  #state = INITIAL_STATE;
  #history = new History<Store>();
  #lesson = new AbortController();
  /** The state before the drag, and all that the drag has changed. */
  #drag: { before: State; change: Partial<State> } | null = null;
  /** The place of the field whose typing made the last step. */
  #typedAt: string | null = null;
  readonly #listeners = new Set<() => void>();
  #group = new Set<Store>([this]);
  /** The state as the group last heard of it. */
  #told = INITIAL_STATE;
  /** Whether the axes only hold still for an edit, and are nobody's zoom. */
  #isHeld = false;

  /** `hostSettings` are those that a table starts with here when another store of the group brings it. */
  constructor(readonly hostSettings = (): Partial<State> => ({})) {}

  get state(): State {
    return this.#state;
  }

  get canUndo(): boolean {
    return this.#history.has('past');
  }

  /** Whether the last step changed something in the table or my line, and did not bring another table. */
  get canUndoEdit(): boolean {
    return this.#history.last?.tableId === this.#state.tableId;
  }

  get canRedo(): boolean {
    return this.#history.has('future');
  }

  /** Whether the drag that is under way is in another store of the group. */
  get isFollowing(): boolean {
    return this.#state.dragging && !this.#drag;
  }

  /** Aborts when another lesson is opened, which work begun on this one must not reach. */
  get signal(): AbortSignal {
    return this.#lesson.signal;
  }

  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Shares the data, my line and the history of `other`'s group from now on. With `leads`, the data are this one's. */
  join(other: Store, leads: boolean): void {
    const [giver, takers] = leads ? [this, [...other.#group]] : [other, [this]];
    [this.#group, this.#history] = [other.#group.add(this), other.#history];
    for (const taker of takers) {
      const { data, tableId, myLine } = taker.#state;
      const isSame = haveSameCells(data, giver.#state.data);
      taker.#follow(giver.#state, SHARED, !isSame);
      if (isSame || tableId === 0) this.set({ myLine: giver.#state.myLine ?? myLine });
    }
  }

  /** Goes on alone with the present data. The history stays with the group. */
  leave(): void {
    this.endDrag();
    if (this.#group.size === 1) return;
    this.#group.delete(this);
    this.#history.disown(this, SHARED);
    [this.#group, this.#history, this.#typedAt] = [new Set([this]), new History(), null];
    this.#become({ dragging: false, pointed: null });
  }

  /** A change that undo passes over. If it brings another table, undo leads to the last with that one's settings. */
  set(change: Partial<State>): void {
    const { data, tableId } = { ...this.#state, ...change };
    if (data !== this.#state.data) this.#typedAt = null;
    if (tableId !== this.#state.tableId) this.#history.amend(pick(this.#state, TABLE_SETTING_NAMES), this);
    if (changed(this.#state, change) !== this.#state) this.#become(change);
    if (change.viewport) this.#isHeld = false;
  }

  /** Tells the listeners that more is known of the same state. */
  refresh(): void {
    this.#become({});
  }

  /** Starts afresh on another lesson, from which undo does not lead back. */
  open(state: State): void {
    // The default reason is an exception, whose stack trace makes the browser parse the whole script again.
    this.#lesson.abort(null);
    [this.#history, this.#lesson, this.#drag, this.#typedAt] = [new History(), new AbortController(), null, null];
    this.#become(state);
  }

  /** A change that undo takes back. All those within a drag are one step. */
  edit(change: Partial<State>): void {
    this.#typedAt = null;
    if (this.#drag) Object.assign(this.#drag.change, change);
    else this.#history.record(snapshot(this.#state, change), { ...this.#state, ...change }, this);
    // A notice that went in a drag would move the plot under the pointer.
    this.#become(this.#drag ? change : { handover: null, ...change });
  }

  editData(data: Dataset, change: Partial<State> = {}): void {
    this.edit({ ...editedTable(this.#state, data), ...change });
  }

  /** An edit of many cells at once. Unless it only fills blanks, it replaces the table, which is kept as recent work. */
  overwriteData(data: Dataset, change: Partial<State> = {}): void {
    const { data: before, tableId } = this.#state;
    const losesCells = before.columns.some(({ cells }, index) =>
      cells.some((cell, row) => cell && cell !== data.columns[index]?.cells[row]),
    );
    this.editData(data, { tableId: tableId + (losesCells ? 1 : 0), ...change });
  }

  /** Runs `write` for one key typed in a field. Its edit takes the place of the last key's, so a word is one step. */
  type(place: string, write: () => void): void {
    const back = this.#typedAt === place && this.#history.retract();
    if (back) this.#state = { ...this.#state, ...back, handover: null };
    const { last } = this.#history;
    write();
    this.#typedAt = this.#history.last === last ? null : place;
    if (back) this.#become({});
  }

  /** Ends the word that is being typed at `place`, and tells whether there was one. */
  endTyping(place: string, cancelled = false): boolean {
    if (this.#typedAt !== place) return false;
    if (cancelled) this.type(place, () => undefined);
    this.#typedAt = null;
    return true;
  }

  startDrag(): void {
    this.#typedAt = null;
    this.#drag = { before: this.#state, change: {} };
    this.set({ dragging: true });
  }

  /** A cancelled drag leaves things as they were. */
  endDrag(cancelled = false): void {
    if (!this.#drag) return;
    const { before, change } = this.#drag;
    this.#drag = null;
    const back = snapshot(before, change);
    if (!cancelled && Object.keys(change).length > 0) this.#history.record(back, this.#state, this);
    this.#become({ ...(cancelled && { ...back, handover: before.handover }), dragging: false });
  }

  undo(): void {
    this.#travel('past');
  }

  redo(): void {
    this.#travel('future');
  }

  #travel(side: 'past' | 'future'): void {
    for (const store of this.#group) store.endDrag();
    const author = this.#history.authorOf(side);
    const store = author ?? this;
    store.#typedAt = null;
    const target = this.#history.travel(side, store.#state, store);
    if (!target) return;
    store.#become({ ...(author ? target : this.#adapted(target)), selected: null, pointed: null, handover: null });
  }

  /** A change that was made in another store, with what follows from it for this one's own settings. */
  #adapted(change: Partial<State>, isOtherTable?: boolean): Partial<State> {
    const state = this.#state;
    const { data, tableId, preset, myLine } = { ...state, ...change };
    if (isOtherTable ?? (tableId !== state.tableId || preset !== state.preset)) {
      const opened = preset ? openExample(state, preset) : newTable(state, data, 'host');
      const shared = pick({ ...state, ...change }, SHARED);
      return { ...opened, ...this.hostSettings(), handover: null, ...shared };
    }
    return {
      ...change,
      ...(change.data && this.#isHeld && { viewport: null }),
      ...(rowCount(data) !== rowCount(state.data) && { selected: null }),
      ...(state.myLine && !myLine && { guessing: false }),
    };
  }

  #follow(giver: State, names: readonly (keyof State)[], isOtherTable?: boolean): void {
    const news: Partial<State> = pick(giver, names);
    // A table's object keeps the fit of one model.
    const change = news.data && giver.model !== this.#state.model ? { ...news, data: { ...news.data } } : news;
    if (change.data || change.myLine) this.#typedAt = null;
    this.#told = { ...this.#told, ...change };
    this.#become(this.#adapted(change, isOtherTable));
  }

  #become(change: Partial<State>): void {
    const next = { ...this.#state, ...change };
    const kept = (row: number | null) => (row !== null && row < rowCount(next.data) ? row : null);
    if (next.viewport !== this.#state.viewport) this.#isHeld = !!change.data && next.tableId === this.#state.tableId;
    this.#state = { ...next, selected: kept(next.selected), pointed: kept(next.pointed) };
    const news = SHARED.filter((name) => this.#state[name] !== this.#told[name]);
    this.#told = this.#state;
    for (const other of this.#group) if (other !== this && news.length > 0) other.#follow(this.#state, news);
    const names = `${Object.keys(change)}`;
    const isMove = next.dragging ? names !== '' : names === 'viewport' || names === 'pointed';
    // Outside a drag, one change may be all there is.
    this.#tell(isMove && (next.dragging || !!this.#pause));
    if (!isMove) return;
    // Counted from the end of the render, which would otherwise pass for a pause if it is slow.
    this.#pause = setTimeout(() => {
      this.#pause = setTimeout(() => this.#tell(false), PAUSE_MS);
    });
  }

  #tell(isMoving: boolean): void {
    clearTimeout(this.#pause);
    [this.#pause, this.isMoving] = [undefined, isMoving];
    for (const listener of this.#listeners) listener();
  }
}
