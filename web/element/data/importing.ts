import type { Store } from '../../lesson/store.js';

/** For the `src` attribute. `loaded` runs once the data are in the store. */
export function loadSource(_store: Store, _url: string | null, _loaded: () => void): void {}

/** Takes tables that are pasted into, or dropped on, the element's root. */
export function acceptTables(_root: HTMLElement, _store: Store): void {}
