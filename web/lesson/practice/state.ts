import type { State } from '../state.js';

export interface Practice {
  readonly seed: string | null;
}

export const INITIAL_PRACTICE: Practice = { seed: null };

/** The change that the `seed` attribute asks for. */
export const seedState = (seed: string | null, state: State): Partial<State> => ({
  practice: { ...state.practice, seed },
});

/** The state as the page shows it: on the practice tab, the exercise takes the place of the reader's own data. */
export const shownState = (state: State): State => state;
