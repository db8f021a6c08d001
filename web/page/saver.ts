import { savedPractice } from '../state/practice.js';
import { SETTING_NAMES } from '../state/saved/checks.js';
import type { State } from '../state/state.js';
import type { Slot } from './slot.js';

const PAUSE_MS = 250;

const SAVED: readonly (keyof State)[] = ['data', 'example', 'practice', ...SETTING_NAMES];
/** Reading a lesson changes these, which makes it no work of the reader's. */
const BROWSING: readonly (keyof State)[] = ['tab', 'step', 'language'];
const EDITS = SAVED.filter((name) => !BROWSING.includes(name));
/** What the reader would be sorry to lose. */
const WORK: readonly (keyof State)[] = ['data', 'practice', 'lab'];

/** The practice also holds what is never saved, such as the point under the pointer. */
const savedPart = (state: State, name: keyof State) =>
  name === 'practice' ? JSON.stringify(savedPractice(state.practice, true)) : state[name];

/** Saves a lesson's states to its slot, in the pauses between changes and never during a drag. */
export class Saver {
  #saved: State;
  #latest: State;
  /** The state whose big table is being written. */
  #saving: State | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failing = false;

  /** `report` hears when work starts, and stops, going unsaved. */
  constructor(
    readonly slot: Slot,
    opened: State,
    readonly report: (failing: boolean) => void,
  ) {
    this.#saved = opened;
    this.#latest = opened;
  }

  get #isBehind(): boolean {
    return SAVED.some((name) => savedPart(this.#latest, name) !== savedPart(this.#saved, name));
  }

  /** Whether leaving the page now would cut a save short. */
  get needsTime(): boolean {
    return this.#isBehind && !this.#failing && !this.slot.isQuick(this.#latest);
  }

  follow(state: State): void {
    const before = this.#latest;
    const changed = (name: keyof State) =>
      state[name] !== before[name] && savedPart(state, name) !== savedPart(before, name);
    this.#latest = state;
    this.slot.edited ||= EDITS.some(changed);
    this.slot.hasNewWork ||= WORK.some(changed);
    if (!SAVED.some(changed) && !changed('dragging')) return;
    clearTimeout(this.#timer);
    if (state.dragging) this.slot.interrupt();
    else this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const state = this.#latest;
    // A big table that is being written is not started again for a change of tab.
    if (!this.#isBehind || state.data === this.#saving?.data) return;
    this.#saving = this.slot.isQuick(state) ? undefined : state;
    void this.#save(state);
  }

  async #save(state: State): Promise<void> {
    const outcome = await this.slot.save(state).catch(() => 'failed');
    if (this.#saving === state) this.#saving = undefined;
    if (outcome === true) this.#saved = state;
    if (outcome !== 'failed' && !this.#latest.dragging && this.#latest !== state) this.flush();
    const failing = outcome === 'failed' && this.slot.hasNewWork;
    if (outcome === false || failing === this.#failing) return;
    this.#failing = failing;
    this.report(failing);
  }
}
