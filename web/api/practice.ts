// The engine's part in marking a fit done by hand. cpp/include/lsq/practice.hpp explains the terms.

import { engine } from './engine.js';
import { engineText, type Fraction, withFractions } from './fraction.js';
import type { SumsText } from './working.js';

type Rational = Parameters<typeof engineText>[0];

const SUM_FORMS = ['plain', 'centred', 'mean'] as const;
export type SumForm = (typeof SUM_FORMS)[number];

const SLIPS = [
  null,
  'summed-first',
  'missing-n',
  'axes-swapped',
  'coefficients-swapped',
  'sign',
  'upside-down',
  'still-logarithm',
] as const;
export type Slip = NonNullable<(typeof SLIPS)[number]>;

export interface Exercise {
  readonly sums: SumsText;
  readonly form: SumForm;
  readonly at: Rational;
  readonly logarithmic: boolean;
}

export interface Outcome {
  readonly slip: Slip | null;
  readonly value: Fraction;
}

const textOf = (values: readonly Rational[]) => values.map(engineText).join(' ');

/** What the step after the `earlier` values may come to, rightly or by a slip. */
export function outcomes({ sums, form, at, logarithmic }: Exercise, earlier: readonly Rational[]): Outcome[] {
  const flags = SUM_FORMS.indexOf(form) | (Number(logarithmic) << 2) | (earlier.length << 3);
  const found = withFractions<Record<string, Fraction>>(engine().wasm.outcomes(sums, flags, textOf([at, ...earlier])));
  return Object.entries(found).map(([key, value]) => ({ slip: SLIPS[Number(key[1])], value }));
}

/** From n, x̄, ȳ and the sums of x², xy and y². */
export const sumsFrom = (given: readonly Rational[], form: SumForm): SumsText =>
  engine().wasm.sumsFrom(textOf(given), SUM_FORMS.indexOf(form));
