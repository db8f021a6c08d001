import { SETTING_NAMES, savedHead } from '../../state/saved/saved.js';
import type { State } from '../../state/state.js';
import { isRefused } from './block-store.js';
import { type Entry, WORK, type Worth } from './entry.js';
import { type Claim, type Item, isTableNamed, type Shelf } from './shelf.js';
import { isSmall, knownCopyOf, rowsBeyond, type TableCopy, writeCopy } from './table-copies.js';
import { isEdited, worthLeft, worthOf } from './worth.js';

const PAUSE_MS = 250;

/** One piece of work on its way to the shelf. */
interface Piece {
  readonly claim: Claim;
  state: State;
  time: number;
  /** Whether the shelf has yet to hear of `state`. */
  isBehind: boolean;
  /** The copy of its big table that it was last saved against. */
  copy?: TableCopy;
  writing?: AbortController;
  /** Once it has been replaced, it counts for what the next piece did not take along. */
  worth?: Worth;
}

/** The point under the pointer in an exercise is never saved. */
const isChanged = (name: keyof State, a: State, b: State) =>
  name === 'practice'
    ? Object.entries(a.practice).some(([key, value]) => key !== 'plot' && value !== Reflect.get(b.practice, key))
    : a[name] !== b[name];

/** Saves a lesson's states in the pauses between changes, and starts a new piece of work whenever one is replaced. */
export class Saver {
  #piece: Piece;
  readonly #writing = new Set<Piece>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `original` is the lesson before any work. `saved` hears whenever the shelf may have changed. */
  constructor(
    readonly shelf: Shelf,
    readonly original: State,
    readonly isShared: boolean,
    opened: State,
    readonly saved: () => void,
  ) {
    const { time } = shelf.entryFor(shelf.current);
    this.#piece = { claim: shelf.current, state: opened, time, isBehind: false, copy: knownCopyOf(opened.data) };
  }

  get state(): State {
    return this.#piece.state;
  }

  /** While a big table is on its way, a refusal of its first blocks is not yet the last word. */
  get isWriting(): boolean {
    return this.#writing.size > 0;
  }

  /** Whether closing the tab now would cut short the only copy of a table. */
  get needsTime(): boolean {
    return [...this.#writing].some(({ isBehind }) => isBehind);
  }

  follow(state: State): void {
    const before = this.state;
    const worth = worthLeft(before, state, this.original);
    if (worth !== 'none') this.#startPiece(worth);
    const piece = this.#piece;
    const changes = (names: readonly (keyof State)[]) => names.some((name) => isChanged(name, before, state));
    piece.state = state;
    if (worth !== 'none') this.saved();
    if (changes(['data', ...WORK])) piece.time = Math.max(Date.now(), piece.time + 1);
    if (changes(['data', ...SETTING_NAMES])) piece.isBehind = true;
    else if (state.dragging === before.dragging) return;
    if (state.data !== before.data || state.dragging) this.#stopWriting(piece);
    clearTimeout(this.#timer);
    if (!state.dragging) this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#save(this.#piece);
    this.saved();
  }

  /** After another tab has written: what it has changed or deleted of this tab's work is saved again. */
  defend(): void {
    const { claim } = this.#piece;
    const table = claim.entry?.table;
    // That tab may have deleted the table with the entry.
    if (table && !claim.isHeld && !isTableNamed(table)) this.#piece.isBehind = true;
    else this.shelf.resend();
    this.flush();
  }

  /** Deletes work that has been replaced. If its table is still on the way, that must not bring it back. */
  forget(item: Item): void {
    for (const piece of this.#writing) if (piece.claim.key === item.key) this.#stopWriting(piece);
    this.shelf.remove(item);
  }

  #startPiece(worth: Worth): void {
    const left = this.#piece;
    this.#save(Object.assign(left, { worth, isBehind: true }));
    this.shelf.take();
    this.#piece = { ...left, claim: this.shelf.current, isBehind: true, writing: undefined, worth: undefined };
  }

  /** A copy that no entry names may have been deleted, unless it is this piece that has yet to name it. */
  #copyFor({ state: { data }, copy, claim }: Piece): TableCopy | undefined {
    if (isSmall(data)) return undefined;
    const isThere = (one: TableCopy) => !one.key || (one === copy && claim.isHeld) || isTableNamed(one.key);
    return [knownCopyOf(data), copy].find((one) => one && isThere(one)) ?? { data: this.original.data };
  }

  #save(piece: Piece, written?: TableCopy): void {
    if (!piece.isBehind && !written) return;
    const { state } = piece;
    piece.copy = written ?? this.#copyFor(piece);
    const rows = rowsBeyond(piece.copy, state.data);
    const { time, worth = worthOf(state, this.original) } = piece;
    if (rows) this.#put(piece, { head: savedHead(state), ...rows, time, worth });
    const needsCopy = !isSmall(state.data) && (!rows || rows.blocks);
    if (needsCopy && !piece.writing && !state.dragging) void this.#write(piece);
  }

  /** A shared lesson that has only been read opens afresh on the next visit. */
  #put(piece: Piece, entry: Entry): void {
    const { claim, state } = piece;
    const isOnlyRead = this.isShared && claim.seen === undefined && !claim.isHeld && entry.time <= 1;
    if (isOnlyRead && !isEdited(state, this.original)) this.shelf.putAside(entry);
    else this.shelf.put(claim, entry);
    piece.isBehind = false;
  }

  async #write(piece: Piece): Promise<void> {
    piece.writing = new AbortController();
    const { signal } = piece.writing;
    this.#writing.add(piece);
    const copy = await writeCopy(this.shelf.lesson, piece.state.data, signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!copy) return;
    if (signal.aborted) return this.shelf.release(copy.key);
    // Work that is safe as it stands has no use for a copy that was refused.
    const isSpare = isRefused(copy.key) && !piece.isBehind && !piece.claim.isHeld;
    this.#stopWriting(piece);
    if (isSpare) this.shelf.release(copy.key);
    else this.#save(piece, copy);
    piece.isBehind = false;
    this.saved();
  }

  /** The table is written anew at the next save. */
  #stopWriting(piece: Piece): void {
    if (!piece.writing) return;
    piece.writing.abort();
    Object.assign(piece, { writing: undefined, isBehind: true });
    this.#writing.delete(piece);
  }
}
