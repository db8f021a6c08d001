// Opens the lesson that the address or the file names, with the reader's saved work on it.

import { pick } from '../common/records.js';
import { browserLanguage } from '../element/language.js';
import { checksum, readToken } from '../element/saved-link.js';
import { SAVING } from '../i18n/saving.js';
import { SHARE } from '../i18n/share.js';
import { SavedError } from '../state/saved/checks.js';
import { type Restored, restore, SETTING_NAMES } from '../state/saved/saved.js';
import { INITIAL_STATE, type Notice, type State } from '../state/state.js';
import type { Store } from '../state/store.js';
import { assignmentToken } from './assignment/address.js';
import { frameSeat, isFramed } from './frame.js';
import { askToKeep, warnOnLeaving } from './keeping.js';
import { restoreInSlices } from './sliced.js';
import { embeddedLesson } from './source.js';
import { retryBlocks } from './storage/block-store.js';
import { Saver } from './storage/saver.js';
import { type Item, PREFIX, Shelf } from './storage/shelf.js';
import { restoreEntry } from './storage/table-copies.js';
import { isEdited, worthOf } from './storage/worth.js';

/** An offline file's lesson up to this length is read before the first paint. */
const LONGEST_AT_ONCE = 200_000;

const PASSED = {
  selected: null,
  pointed: null,
  dragging: false,
  presenting: false,
  handover: null,
  reading: null,
  preview: null,
  openRow: null,
};

const OPENING: Notice = { text: (language) => SHARE[language].opening };
const LOST: Notice = { problem: true, text: (language) => SAVING[language].lost };

function unreadable(error: unknown): Notice {
  if (!(error instanceof SavedError)) throw error;
  return { problem: true, text: (language) => SHARE[language].unreadable[error.problem] };
}

function readShared(token: string): Restored | Promise<Restored> | null {
  if (token) return readToken(token);
  if (!embeddedLesson) return null;
  return (embeddedLesson.length > LONGEST_AT_ONCE ? restoreInSlices : restore)(embeddedLesson.split('\n'));
}

/** One for each content, in a frame and out of one. An offline file keeps its work when it is moved. */
function lessonName(token: string): string {
  const shared = token || embeddedLesson;
  const place = embeddedLesson ? 'file' : location.pathname.replace(/index\.html$/, '');
  return PREFIX + [isFramed ? 'frame' : 'page', place, shared && checksum(shared) + shared.length].join(':');
}

export class Workspace {
  /** The work on this lesson that is not open, newest first. */
  recent: Item[] = [];
  /** Whether a shared lesson has the reader's changes in it, and whether it was opened with them. */
  isEdited = false;
  isResumed = false;

  #saver: Saver | undefined;
  /** Each lesson that this page has shown, so that Back finds it as it was left even with no storage. */
  readonly #savers = new Map<string, Saver>();
  /** Theirs, and those on which this tab had unsaved work before a reload. */
  readonly #shelves = new Map(Shelf.failing(frameSeat()).map((shelf) => [shelf.lesson, shelf]));

  constructor(
    readonly store: Store,
    readonly lab: HTMLElement & { requestUpdate(): void },
  ) {
    store.subscribe(() => this.#saver?.follow(store.state));
    addEventListener('hashchange', () => assignmentToken() || this.open());
    addEventListener('pagehide', () => this.#saver?.defend());
    document.addEventListener('visibilitychange', () => this.retry());
    // Only a changed entry is answered at once: two tabs that each put back a deleted one would never stop.
    addEventListener('storage', ({ key, newValue }) =>
      newValue !== null && key === this.#saver?.shelf.current.key ? this.#saver.defend() : this.#refresh(),
    );
    addEventListener('beforeunload', (event) => {
      this.#saver?.defend();
      const needsTime = [...this.#savers.values()].some((saver) => saver.needsTime);
      if (needsTime || this.#failing.length > 0) warnOnLeaving(event);
    });
  }

  get #failing(): Shelf[] {
    return [...this.#shelves.values()].filter(({ unsaved }) => unsaved.length > 0);
  }

  /** Of the work that storage refuses, on any lesson: how many pieces, and the one that is nearest to hand, if any is. */
  get unsaved(): { count: number; state: State | undefined } {
    const shelves = this.#failing.filter(({ lesson }) => !this.#savers.get(lesson)?.isWriting);
    const claims = shelves.flatMap(({ unsaved }) => unsaved);
    const saver = [this.#saver, ...this.#savers.values()].find((one) => one && claims.includes(one.shelf.current));
    return { count: claims.length, state: saver?.state };
  }

  /** Unless a table is big, the lesson is in the store by the time this returns. */
  async open(): Promise<void> {
    this.#saver?.flush();
    this.#saver = undefined;
    this.store.open(this.store.state);
    let { signal } = this.store;
    const token = location.hash.slice(1);
    let original: State = { ...INITIAL_STATE, language: browserLanguage() };
    /** An edit made while the data are on their way would be overwritten, so none is taken. */
    const waitFor = (pending: Promise<Restored>) => {
      this.lab.toggleAttribute('data-opening', true);
      this.store.open({ ...original, notice: OPENING });
      ({ signal } = this.store);
      return pending;
    };

    let notice: Notice | null = null;
    try {
      const shared = readShared(token);
      original = { ...original, ...(shared instanceof Promise ? await waitFor(shared) : shared) };
    } catch (error) {
      notice = unreadable(error);
    }

    const name = lessonName(token);
    const isShared = Boolean(token || embeddedLesson);
    const known = this.#savers.get(name);
    const shelf = this.#shelves.get(name) ?? new Shelf(name, frameSeat());
    let saved: Restored | undefined = known && { ...known.state, ...PASSED };
    const candidates = known || signal.aborted ? [] : shelf.candidates();
    for (const claim of candidates) {
      try {
        const restored = restoreEntry(shelf.entryFor(claim), original.data);
        saved = restored instanceof Promise ? await waitFor(restored) : restored;
        shelf.take(claim);
        break;
      } catch {
        // A tab's own copy may name a table that another tab has since carried on, which is the next candidate.
      }
      if (signal.aborted) break;
    }
    if (signal.aborted) return;
    const isUnreadable = !saved && candidates.length > 0;
    if (isUnreadable || (!saved && shelf.hasLost)) shelf.take();
    if (isUnreadable || shelf.hasLost) notice = LOST;
    shelf.hasLost = false;

    this.lab.toggleAttribute('data-opening', false);
    this.store.open({ ...original, ...saved, notice });
    this.#saver = known ?? new Saver(shelf, original, isShared, this.store.state, () => this.#refresh());
    this.#savers.set(name, this.#saver);
    this.#shelves.set(name, shelf);
    for (const failing of this.#failing) failing.resend();
    this.#refresh();
    this.isResumed = this.isEdited;
  }

  async retry(): Promise<void> {
    this.#saver?.defend();
    await retryBlocks();
    for (const shelf of this.#failing) shelf.resend();
    this.#refresh();
  }

  async reopen(item: Item): Promise<void> {
    const saver = this.#saver;
    const { signal } = this.store;
    if (!saver) return;
    try {
      const restored = await restoreEntry(item.entry, saver.original.data);
      if (!signal.aborted) this.#replaceWith(restored);
    } catch {
      this.store.set({ notice: LOST });
    }
  }

  async forget(item: Item): Promise<void> {
    this.#saver?.forget(item);
    await this.retry();
  }

  backToOriginal(): void {
    if (this.#saver) this.#replaceWith(this.#saver.original);
  }

  dismissResumed(): void {
    this.isResumed = false;
    this.lab.requestUpdate();
  }

  /** One step, which undo takes back, and which leaves what it replaces in the recent work. */
  #replaceWith(work: Restored): void {
    const { language, tableId, data } = this.store.state;
    const settings = pick(work, SETTING_NAMES);
    this.store.edit({ ...settings, ...PASSED, data: work.data ?? data, language, tableId: tableId + 1, notice: null });
    this.#saver?.flush();
  }

  #refresh(): void {
    const saver = this.#saver;
    this.recent = saver?.shelf.recent() ?? [];
    this.isEdited = Boolean(saver?.isShared && isEdited(saver.state, saver.original));
    this.isResumed &&= this.isEdited;
    if (this.recent.length > 0 || (saver && worthOf(saver.state, saver.original) !== 'none')) askToKeep();
    this.lab.requestUpdate();
  }
}
