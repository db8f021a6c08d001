// The pieces of work on one lesson. Local storage holds them for all tabs, and no tab writes over what it has not seen.
// Session storage holds this tab's claims on them, so that a reload brings back its own, saved or not.

import { hashOf } from '../../common/hash.js';
import { deleteBlocks, isRefused, retryBlocks, type TableKey } from './block-store.js';
import { type Entry, entryOf, jsonOf, type Worth, workIn } from './entry.js';
import { itemsFrom, readItem, removeItem, writeItem } from './web-storage.js';

export const PREFIX = 'least-squares-lab:';

/** Counted apart, so that playing with examples never pushes out the reader's own data. */
const MOST_KEPT: Record<Worth, number> = { own: 10, example: 5, none: 1 };

/** A tab's hold on one piece of work. */
export interface Claim {
  key: string;
  /** A hash of the work that the tab last saw under `key`. */
  seen?: number;
  /** What the tab has made of it, if anything, and whether local storage has refused that. */
  entry?: Entry;
  isHeld?: boolean;
}

export interface Item {
  readonly key: string;
  readonly entry: Entry;
}

const hashOfWork = (entry: Entry) => hashOf(workIn(entry));
const newestFirst = (a: Item, b: Item) => b.entry.time - a.entry.time;

/** Whether some piece of work in local storage, of any lesson, has this table. */
export const isTableNamed = (table: TableKey): boolean =>
  itemsFrom(PREFIX).some(([, text]) => text.includes(JSON.stringify(table)));

export class Shelf {
  /** The claim on the work that is open. */
  current: Claim;
  /** Claims on work that has been replaced, for as long as local storage refuses it. */
  #left: Claim[];
  readonly #session: string;

  constructor(
    readonly lesson: string,
    readonly seat: string,
  ) {
    this.#session = `${lesson}@${seat}`;
    const { claims } = jsonOf(readItem('sessionStorage', this.#session)) as { claims?: Claim[] };
    [this.current = this.#versionOneClaim() ?? this.#newClaim(), ...this.#left] = claims ?? [];
  }

  /** Whether there is work that would be gone with this tab. */
  get isFailing(): boolean {
    return this.#claims.some(({ isHeld, entry }) => isHeld && entry?.worth !== 'none');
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
    if (!this.#claims.includes(claim)) this.#left.push(claim);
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

  async retry(): Promise<void> {
    this.resend();
    await retryBlocks();
    this.resend();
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
    return itemsFrom(this.lesson)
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
    const counts = { own: 0, example: 0, none: 0 };
    for (const item of this.#stored().filter((other) => (other.entry.seat ?? this.seat) === this.seat)) {
      const isTwin = item.key !== key && workIn(item.entry) === work;
      const isSpare = isTwin || ++counts[item.entry.worth] > MOST_KEPT[item.entry.worth];
      if (isSpare && item.key !== this.current.key) this.remove(item);
    }
  }

  /** With no room for the work itself, the keys alone are better than an older copy of it. */
  #remember(): void {
    const write = (claims: Claim[]) => writeItem('sessionStorage', this.#session, JSON.stringify({ claims }));
    if (!write(this.#claims) && !write([{ key: this.current.key }])) removeItem('sessionStorage', this.#session);
    removeItem('sessionStorage', this.lesson);
  }
}
