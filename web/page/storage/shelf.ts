// The pieces of work on one lesson. Local storage holds them for all tabs, and no tab writes over what it has not seen.
// Session storage holds this tab's claims on them, so that a reload brings back its own, saved or not.

import { hashOf } from '../../common/hash.js';
import { deleteBlocks, isRefused, type TableKey } from './block-store.js';
import { type Entry, entryOf, jsonOf, type Worth, workIn } from './entry.js';
import { itemsFrom, readItem, removeItem, writeItem } from './web-storage.js';

export const PREFIX = 'least-squares-lab:';

/** Counted apart, so that exercises and play with examples never push out the reader's own data. */
const MOST_KEPT: Record<Worth, number> = { own: 10, typed: 10, example: 5, none: 1 };

/** A tab's hold on one piece of work. */
export interface Claim {
  key: string;
  /** A hash of the work that the tab last saw under `key`. */
  seen?: number;
  /** What the tab has made of it, if anything, and whether local storage has refused that. */
  entry?: Entry;
  isHeld?: boolean;
  /** In session storage: its table was in memory only, and has gone with the page. */
  isGone?: boolean;
}

export interface Item {
  readonly key: string;
  readonly entry: Entry;
}

const hashOfWork = (entry: Entry) => hashOf(workIn(entry));
const newestFirst = (a: Item, b: Item) => b.entry.time - a.entry.time;

/** Whether some piece of work in local storage, of any lesson, has this table. */
export const isTableNamed = (table: TableKey): boolean =>
  itemsFrom('localStorage', PREFIX).some(([, text]) => text.includes(JSON.stringify(table)));

export class Shelf {
  /** The claim on the work that is open. */
  current: Claim;
  /** Claims on work that has been replaced, for as long as local storage refuses it. */
  #left: Claim[];
  readonly #session: string;
  /** Whether a reload has cost work that could not be saved, of which the reader has yet to hear. */
  hasLost: boolean;

  /** The lessons on which this tab holds work that storage has refused. */
  static failing(seat: string): Shelf[] {
    return itemsFrom('sessionStorage', PREFIX)
      .filter(([key]) => key.endsWith(`@${seat}`))
      .map(([key]) => new Shelf(key.slice(0, key.lastIndexOf('@')), seat))
      .filter(({ unsaved }) => unsaved.length > 0);
  }

  constructor(
    readonly lesson: string,
    readonly seat: string,
  ) {
    this.#session = `${lesson}@${seat}`;
    const { claims = [] } = jsonOf(readItem('sessionStorage', this.#session)) as { claims?: Claim[] };
    const [current, ...left] = claims.map(({ isGone, ...claim }) => claim);
    this.current = current ?? this.#versionOneClaim() ?? this.#newClaim();
    this.#left = left.filter(({ entry }) => entry);
    this.hasLost = claims.some(({ isGone }) => isGone);
  }

  /** The work that would be gone with this tab. */
  get unsaved(): Claim[] {
    return this.#claims.filter(({ isHeld, entry }) => isHeld && entry?.worth !== 'none');
  }

  get #claims(): Claim[] {
    return [this.current, ...this.#left];
  }

  /** What this tab should open, best first: what it had, and else what was worked on last. */
  candidates(): Claim[] {
    const claimOn = ({ key, entry }: Item) => ({ key, seen: hashOfWork(entry) });
    const stored = this.#stored();
    const had = stored.find(({ key }) => key === this.current.key);
    const latest = had ?? stored.find(({ entry }) => (entry.seat ?? this.seat) === this.seat);
    return [...(this.current.entry ? [this.current] : []), ...(latest ? [claimOn(latest)] : [])];
  }

  entryFor({ key, entry }: Claim): Entry {
    return entry ?? entryOf(readItem('localStorage', key) ?? '');
  }

  /** Makes a candidate the open work, or without one starts a new piece and leaves the last as it is. */
  take(claim = this.#newClaim()): void {
    if (claim !== this.current && this.current.isHeld) this.#left.push(this.current);
    this.current = claim;
    this.#remember();
  }

  put(claim: Claim, entry: Entry): void {
    const before = claim.entry ?? this.entryFor(claim);
    claim.entry = { ...entry, seat: this.seat };
    this.#left = this.#left.filter((other) => other !== claim && workIn(other.entry as Entry) !== workIn(entry));
    if (claim !== this.current) this.#left.push(claim);
    this.#send(claim);
    this.#remember();
    this.release(before.table);
  }

  /** Keeps the open work for this tab alone. */
  putAside(entry: Entry): void {
    this.current.entry = entry;
    this.#remember();
  }

  /** Sends again what was refused, and what another tab has since changed or deleted. */
  resend(): void {
    const isLost = ({ key, seen }: Claim) => seen !== undefined && this.#hashAt(key) !== seen;
    const due = this.#claims.filter((claim) => claim.isHeld || isLost(claim));
    for (const claim of due) this.#send(claim);
    if (due.length > 0) this.#remember();
  }

  /** The work that is not open, newest first. */
  recent(): Item[] {
    const held = this.#left.map(({ key, entry }) => ({ key, entry: entry as Entry }));
    const stored = this.#stored().filter(({ key }) => !this.#claims.some((claim) => claim.key === key));
    return [...held, ...stored].filter(({ entry }) => entry.worth !== 'none').sort(newestFirst);
  }

  remove({ key, entry }: Item): void {
    this.#left = this.#left.filter((claim) => claim.key !== key);
    removeItem('localStorage', key);
    this.#remember();
    this.release(entry.table);
  }

  /** Deletes a table unless some piece of work has it. */
  release(table: TableKey | undefined): void {
    const isClaimed = this.#claims.some(({ entry }) => `${entry?.table}` === `${table}`);
    if (table && !isClaimed && !isTableNamed(table)) deleteBlocks(table, isTableNamed);
  }

  #newClaim(): Claim {
    return { key: `${this.lesson}#${Math.random().toString(36).slice(2)}` };
  }

  #versionOneClaim(): Claim | undefined {
    const text = readItem('sessionStorage', this.lesson);
    const entry = text === null ? undefined : entryOf(text);
    return entry && { key: this.lesson, entry, seen: jsonOf(text).edited ? hashOfWork(entry) : undefined };
  }

  #stored(): Item[] {
    return itemsFrom('localStorage', this.lesson)
      .filter(([key]) => key === this.lesson || key[this.lesson.length] === '#')
      .map(([key, text]) => ({ key, entry: entryOf(text) }))
      .sort(newestFirst);
  }

  #hashAt(key: string): number | undefined {
    const text = readItem('localStorage', key);
    return text === null ? undefined : hashOfWork(entryOf(text));
  }

  #send(claim: Claim): void {
    const { entry } = claim;
    if (!entry) return;
    const found = this.#hashAt(claim.key);
    if (found !== undefined && found !== claim.seen) Object.assign(claim, this.#newClaim(), { seen: undefined });
    claim.isHeld = isRefused(entry.table) || !writeItem('localStorage', claim.key, JSON.stringify(entry));
    if (claim.isHeld) return;
    claim.seen = hashOfWork(entry);
    this.#left = this.#left.filter((other) => other !== claim);
    this.#tidy({ key: claim.key, entry });
  }

  /** Drops the twins of an item that has just been stored, and the oldest beyond the limits. */
  #tidy({ key, entry }: Item): void {
    const work = workIn(entry);
    const counts = { own: 0, typed: 0, example: 0, none: 0 };
    for (const item of this.#stored().filter((other) => (other.entry.seat ?? this.seat) === this.seat)) {
      const isTwin = item.key !== key && workIn(item.entry) === work;
      const isSpare = isTwin || ++counts[item.entry.worth] > MOST_KEPT[item.entry.worth];
      if (isSpare && item.key !== this.current.key) this.remove(item);
    }
  }

  /**
   * With no room for the work itself, the keys alone are better than an older copy of it. An entry whose table was
   * refused must not come back without it, to take the place of the last that was saved.
   */
  #remember(): void {
    const write = (claims: Claim[]) => writeItem('sessionStorage', this.#session, JSON.stringify({ claims }));
    const lasting = this.#claims.map((claim) =>
      isRefused(claim.entry?.table) ? { key: claim.key, isGone: true } : claim,
    );
    const bare = { key: this.current.key, isGone: this.unsaved.length > 0 };
    if (!write(lasting) && !write([bare])) removeItem('sessionStorage', this.#session);
    removeItem('sessionStorage', this.lesson);
  }
}
