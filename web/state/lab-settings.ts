/** Fields are kept as typed. */
export interface LabSettings {
  readonly useTFactor: boolean;
  readonly instrumentLimit: string;
  /** Digits of the uncertainty: one, two, or two only when it starts with 1 or 2. */
  readonly rounding: 'auto' | 'one' | 'two';
  /** What is reported: a coefficient, or a constant times or over the slope. */
  readonly quantity: 'slope' | 'intercept' | 'times' | 'over';
  readonly constant: string;
  readonly symbol: string;
  readonly unit: string;
}

export const INITIAL_LAB: LabSettings = {
  useTFactor: false,
  instrumentLimit: '',
  rounding: 'auto',
  quantity: 'slope',
  constant: '1',
  symbol: '',
  unit: '',
};
