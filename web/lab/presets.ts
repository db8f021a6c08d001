// The results and inputs of common experiments.

import { LAB } from '../i18n/lab.js';
import { formOf, LINE, type Model } from '../models/model.js';
import { type Given, given, type Wanted, wanted } from '../state/lab-settings.js';
import type { State } from '../state/state.js';

type Name = keyof (typeof LAB)['en']['presets'];

interface Preset {
  readonly results: readonly Wanted[];
  readonly inputs?: readonly Given[];
  /** If the experiment has its own. Otherwise it is a line, through the origin if the reader's was. */
  readonly model?: Partial<Model>;
  /** Whether the line is that of y². */
  readonly squared?: boolean;
}

export const PRESETS: Record<Name, Preset> = {
  pendulum: { results: [wanted('g = 4π²/slope', 'm/s²')], squared: true },
  young: {
    results: [wanted('E = 8gLD/(πd²b·|slope|)', 'GPa')],
    inputs: [given('g', 'm/s²', '9.8'), ...[...'LDdb'].map((name) => given(name, 'mm'))],
  },
  photoelectric: {
    results: [wanted('h = e·|slope|', 'J·s', '6.626e-34'), wanted('ν₀ = −intercept/slope', 'Hz')],
    inputs: [given('e', 'C', '1.602×10^-19')],
  },
  rings: { results: [wanted('R = slope/(4λ)', 'm')], inputs: [given('λ', 'nm', '589.3')], squared: true },
  sound: { results: [wanted('v = 2f·|slope|', 'm/s')], inputs: [given('f', 'kHz')] },
  cooling: { results: [wanted('τ'), wanted('c')], model: { kind: 'typed', formula: 'a·exp(−t/τ) + c' } },
  resistance: { results: [wanted('α = slope/intercept')], model: {} },
  intercept: { results: [wanted('x₀ = −intercept/slope')], model: {} },
  vertex: {
    results: [wanted('x₀ = −a₁/(2a₂)'), wanted('y₀ = a₀ − a₁²/(4a₂)')],
    model: { kind: 'polynomial' },
  },
};

/** Readings that were typed for an input of the same name stay. */
export function withPreset({ lab, model, data, language }: State, name: Name): Pick<State, 'lab' | 'model'> {
  const preset = PRESETS[name];
  const y = data.columns[data.y];
  const isSquare = /²|\^2/.test(y.name + y.unit + y.computed?.formula);
  const results = preset.results.map((result) => ({
    ...result,
    formula: result.formula.replace(/slope|intercept/g, (word) => LAB[language][word as 'slope']),
  }));
  const typed = lab.inputs.filter(({ value }) => value);
  const inputs = [...typed, ...(preset.inputs ?? []).filter((input) => !typed.some((own) => own.name === input.name))];
  const { byScatter, kind } = model;
  const line = { ...LINE, byScatter, ...(preset.model ?? (formOf(model).throughOrigin && { kind })) };
  return {
    lab: { ...lab, results, inputs },
    model: { ...line, yTransform: preset.squared && !isSquare ? 'square' : 'none' },
  };
}
