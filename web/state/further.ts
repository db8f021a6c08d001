/** What the reader has done in the further steps. */
export interface Further {
  readonly seed: number;
  readonly samples: number;
  /** The descent's rate, as a percentage of the largest at which it converges. */
  readonly rate: number;
  readonly moves: number;
  readonly centred: boolean;
}

export const MOST_SAMPLES = 100_000;
export const MOST_MOVES = 1000;
export const RATES = [5, 120] as const;

export const INITIAL_FURTHER: Further = { seed: 1, samples: 0, rate: 80, moves: 0, centred: false };
