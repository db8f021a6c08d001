// What an experiment reports, and from what. Fields are kept as typed.

/** One result. */
export interface Wanted {
  /** Such as "g = 4π²/slope". An empty one gives no result. */
  readonly formula: string;
  /** Empty for the unit that the formula comes out in. */
  readonly unit: string;
  readonly accepted: string;
  /** The formula's constant has a unit that nobody wrote down, so `unit` is taken on trust. */
  readonly trusted: boolean;
}

/** What a name in a formula stands for. */
export interface Given {
  readonly name: string;
  /** One value, or repeated readings. */
  readonly value: string;
  readonly unit: string;
  /** The instrument's limit Δ, or a standard uncertainty if `isStandard`. */
  readonly error: string;
  readonly isStandard: boolean;
  readonly zero: string;
}

export const COVERAGES = ['standard', 'expanded', 'course'] as const;

/** What a report holds only when it is ticked. */
export const EXTRAS = ['normal', 'fractions', 'tests'] as const;
export type Extra = (typeof EXTRAS)[number];

export interface LabSettings {
  /** Of the report. */
  readonly title: string;
  readonly results: readonly Wanted[];
  readonly inputs: readonly Given[];
  /** Δ of the readings behind y. */
  readonly instrumentLimit: string;
  /** That Δ is of y after its transform, as it was saved in version 1. It holds until the field is emptied. */
  readonly limitIsFitted: boolean;
  /** The σ of a new reading of y, for a weighted fit. */
  readonly readingSigma: string;
  /** `course` is the convention of 大学物理实验. */
  readonly coverage: (typeof COVERAGES)[number];
  /** Digits of the uncertainty: one, two, or two only when it starts with 1 or 2. */
  readonly rounding: 'auto' | 'one' | 'two';
}

/** Of a formula, and of a list of readings. */
export const LONGEST_FORMULA = 500;
export const MOST_RESULTS = 8;
export const MOST_INPUTS = 100;

export const wanted = (formula = '', unit = '', accepted = ''): Wanted => ({
  ...{ formula, unit, accepted },
  trusted: false,
});

export const given = (name: string, unit = '', value = '', error = ''): Given => ({
  ...{ name, value, unit, error },
  ...{ isStandard: false, zero: '' },
});

export const INITIAL_LAB: LabSettings = {
  title: '',
  results: [wanted()],
  inputs: [],
  instrumentLimit: '',
  limitIsFitted: false,
  readingSigma: '',
  coverage: 'standard',
  rounding: 'auto',
};
