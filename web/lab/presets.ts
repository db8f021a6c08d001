// The results and inputs of common experiments, suited to the way that the table records them.

import { factorBetween, raised, readUnit } from '../format/units.js';
import { inWords, type LAB } from '../i18n/lab.js';
import { formOf, LINE, type Model } from '../models/model.js';
import type { DataColumn } from '../state/dataset.js';
import { type Given, given, type Wanted, wanted } from '../state/lab-settings.js';
import type { State } from '../state/state.js';
import { withColumnsInUse } from '../state/table-changes.js';

type Name = keyof (typeof LAB)['en']['presets'];

interface Preset {
  readonly results: readonly Wanted[];
  /** Of these, the results may use only some. */
  readonly inputs?: readonly Given[];
  /** If the experiment has its own. Otherwise it is a line, through the origin if the reader's was. */
  readonly model?: Partial<Model>;
  /** Whether the line is that of y². */
  readonly squared?: boolean;
}

const measures = (column: DataColumn, unit: string, power = 1) =>
  factorBetween(readUnit(column.unit), raised(readUnit(unit), power)) !== null;

/** A unit that y could be in, by which a table with x and y the other way round is known. */
const Y_UNITS: Partial<Record<Name, string>> = {
  pendulum: 's',
  young: 'm',
  photoelectric: 'V',
  rings: 'm',
  sound: 'm',
  cooling: 'K',
  resistance: 'Ω',
};

/** A column called 50T times fifty swings. */
const swingsOf = ({ name }: DataColumn) => name.match(/^\(?(\d+) ?T/)?.[1].replace(/.+/, '·$&²') ?? '';

/** Among bare numbers no unit is asked for: it would be only a label, and often a false one. */
const presetsFor = (x: DataColumn, y: DataColumn, model: Model): Record<Name, Preset> => ({
  pendulum: {
    results: [wanted(`g = 4π²${swingsOf(y)}/slope`, (x.unit || y.unit) && 'm/s²')],
    squared: true,
  },
  young: {
    results: [wanted(`E = 8${measures(x, 'N') ? '' : 'g'}LD/(πd²b·|slope|)`, 'GPa')],
    inputs: [given('g', 'm/s²', '9.8'), ...[...'LDdb'].map((name) => given(name, 'mm'))],
  },
  photoelectric: {
    results: [
      wanted(`h = e·|slope|${measures(x, 'm') ? '/c' : ''}`, 'J·s', '6.626e-34'),
      wanted(`ν₀ = −${measures(x, 'm') ? 'c·' : ''}intercept/slope`, (x.unit || y.unit) && 'Hz'),
    ],
    inputs: [given('e', 'C', '1.602×10^-19'), given('c', 'm/s', '299792458')],
    model: { xTransform: measures(x, 'm') ? 'reciprocal' : 'none' },
  },
  rings: {
    results: [wanted(/^r(?![a-z]{2})|radius|半径/i.test(y.name) ? 'R = slope/λ' : 'R = slope/(4λ)', 'm')],
    inputs: [given('λ', 'nm', '589.3')],
    squared: true,
  },
  sound: { results: [wanted('v = 2f·|slope|', 'm/s')], inputs: [given('f', 'kHz')] },
  cooling: { results: [wanted('τ'), wanted('c')], model: { kind: 'typed', formula: 'a·exp(−t/τ) + c' } },
  // The coefficient is referred to the resistance at 0 ℃.
  resistance: {
    results: [wanted(x.unit === 'K' ? 'α = slope/(intercept + slope·T₀)' : 'α = slope/intercept')],
    inputs: [given('T0', 'K', '273.15')],
    model: {},
  },
  intercept: { results: [wanted('x₀ = −intercept/slope')], model: model.kind === LINE.kind ? model : {} },
  vertex: {
    results: [wanted('x₀ = −a₁/(2a₂)'), wanted('y₀ = a₀ − a₁²/(4a₂)')],
    model: { kind: 'polynomial' },
  },
});

/** Readings that were typed for an input of the same name stay. */
export function withPreset(state: State, name: Name): Partial<State> {
  const { lab, model, data, language } = state;
  const unit = Y_UNITS[name];
  const isY = (index: number) => unit && [1, 2].some((power) => measures(data.columns[index], unit, power));
  if (isY(data.x) && !isY(data.y) && data.sigma === null) {
    const turned = withColumnsInUse(state, { ...data, x: data.y, y: data.x });
    return { ...turned, ...withPreset({ ...state, ...turned, lab: { ...lab, instrumentLimit: '' } }, name) };
  }
  const y = data.columns[data.y];
  const preset = presetsFor(data.columns[data.x], y, model)[name];
  const isSquare = y.unit ? measures(y, unit ?? '', 2) : /²|\^2|平方/.test(y.name + y.computed?.formula);
  const results = preset.results.map((result) => ({
    ...result,
    formula: inWords(result.formula, language),
  }));
  const typed = lab.inputs.filter(({ value }) => value);
  const inputs = [...typed, ...(preset.inputs ?? []).filter((input) => !typed.some((own) => own.name === input.name))];
  const { byScatter, kind } = model;
  const line = { ...LINE, byScatter, ...(preset.model ?? (formOf(model).throughOrigin && { kind })) };
  return {
    lab: { ...lab, results, inputs },
    model: preset.squared && !isSquare ? { ...line, yTransform: 'square' } : line,
  };
}
