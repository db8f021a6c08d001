// The place in the browser for the work on one lesson: the page's own, a link's or an offline file's.

import { type Dataset, rowCount } from '../state/dataset.js';
import { demand } from '../state/saved/checks.js';
import { type Restored, restore, savedBlocks, savedHead } from '../state/saved/saved.js';
import type { State } from '../state/state.js';
import { forgetBlocks, readBlocks, type TableKey, writeBlocks } from './block-store.js';
import { collectPaced, restorePaced } from './paced.js';

/** Up to here a table is saved and restored at once, even as the page closes. */
const MOST_CELLS_AT_ONCE = 4000;

/** A saved head, with its blocks or their key in IndexedDB. With neither, the rows are the opened lesson's own. */
interface Entry {
  head: string;
  blocks?: string[];
  table?: TableKey;
  edited: boolean;
}

const isSmall = (data: Dataset) => rowCount(data) * data.columns.length <= MOST_CELLS_AT_ONCE;
const haveSameRows = (a: Dataset, b: Dataset | undefined) =>
  a.columns.length === b?.columns.length &&
  a.columns.every(({ cells, values }, index) => cells === b.columns[index].cells && values === b.columns[index].values);

export class Slot {
  /** Whether the work is the reader's own. If not, it is kept for a reload only, and a new visit starts afresh. */
  edited = false;
  /** Whether there is new work, which alone may replace what another tab has saved meanwhile. */
  hasNewWork = false;
  /** The big table that is safe in IndexedDB. */
  #written: { key: TableKey; data?: Dataset } | undefined;
  #writing: AbortController | undefined;
  #original: Dataset;
  /** The entry as this tab last read or wrote it. */
  #known: string | null = null;

  constructor(
    readonly name: string,
    original: Dataset,
  ) {
    this.#original = original;
  }

  /** The tab's own copy comes first, so that two tabs each survive a reload. Refused storage holds nothing. */
  #entry(): Entry | null {
    try {
      this.#known = sessionStorage.getItem(this.name) ?? localStorage.getItem(this.name);
      return JSON.parse(this.#known ?? 'null');
    } catch {
      return null;
    }
  }

  /** The saved work: null if there is none, and a promise only if it is big. */
  load(): Restored | null | Promise<Restored> {
    const entry = this.#entry();
    if (!entry) return null;
    this.edited = entry.edited;
    return entry.blocks ? restore([entry.head, ...entry.blocks]) : this.#loadBig(entry);
  }

  async #loadBig({ head, table }: Entry): Promise<Restored> {
    const blocks = await (table ? readBlocks(table) : collectPaced(savedBlocks(this.#original)));
    if (!blocks && sessionStorage.getItem(this.name) !== null) {
      // Another tab has carried this table on.
      sessionStorage.removeItem(this.name);
      const later = await this.load();
      if (later) return later;
    }
    demand(blocks);
    const restored = await restorePaced([head, ...blocks]);
    if (table) this.#written = { key: table, data: restored.data };
    else this.#original = restored.data ?? this.#original;
    return restored;
  }

  #isInUse(key: TableKey): boolean {
    return Boolean(localStorage.getItem(this.name)?.includes(JSON.stringify(key)));
  }

  /** Another tab has saved here, and may have deleted the table that this one wrote. */
  distrust(): void {
    if (this.#written && !this.#isInUse(this.#written.key)) this.#written = { key: this.#written.key };
  }

  /** Whether `save` would finish before it returns. */
  isQuick({ data }: State): boolean {
    return isSmall(data) || haveSameRows(data, this.#original) || haveSameRows(data, this.#written?.data);
  }

  /** Gives up writing out a big table. */
  interrupt(): void {
    this.#writing?.abort();
  }

  /** Resolves to false if it was interrupted, and rejects if storage is refused or full. */
  async save(state: State): Promise<boolean> {
    this.interrupt();
    const { data } = state;
    let written = haveSameRows(data, this.#written?.data) ? this.#written : undefined;
    if (!this.isQuick(state)) {
      written = await this.#writeBig(data);
      if (!written) return false;
    }
    const blocks = !written && isSmall(data) ? [...savedBlocks(data)] : undefined;
    const entry: Entry = { head: savedHead(state, true), blocks, table: written?.key, edited: this.edited };
    const old = this.#written;
    try {
      this.#store(JSON.stringify(entry));
    } catch (error) {
      if (written && written !== old) forgetBlocks(written.key, false);
      throw error;
    }
    if (old && old !== written && !this.#isInUse(old.key)) forgetBlocks(old.key, true);
    this.#written = written;
    return true;
  }

  #store(text: string): void {
    sessionStorage.setItem(this.name, text);
    if (this.hasNewWork || [null, this.#known].includes(localStorage.getItem(this.name))) {
      if (this.edited) localStorage.setItem(this.name, text);
      else localStorage.removeItem(this.name);
    }
    this.#known = text;
    this.hasNewWork = false;
  }

  async #writeBig(data: Dataset): Promise<{ key: TableKey; data: Dataset } | undefined> {
    this.#writing = new AbortController();
    const { signal } = this.#writing;
    const blocks = await collectPaced(savedBlocks(data), signal).catch((error) => {
      if (!signal.aborted) throw error;
    });
    if (!blocks) return undefined;
    const key: TableKey = [this.name, Date.now()];
    await writeBlocks(key, blocks);
    if (!signal.aborted) return { key, data };
    forgetBlocks(key, false);
    return undefined;
  }
}
