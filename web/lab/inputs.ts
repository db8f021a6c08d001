// The names that a result's formula may use: the fit's coefficients, and inputs for all the rest.

import { parameterUnit } from '../analysis/variables.js';
import { treeOf } from '../bridge/formula.js';
import { perObject } from '../common/lazy.js';
import { understood } from '../format/formula.js';
import { GREEK } from '../format/latex-text.js';
import { orProblem, Problem } from '../format/quantities.js';
import { LAB } from '../i18n/lab.js';
import { formOf } from '../models/model.js';
import { sourcesOf } from '../state/computed.js';
import { type Given, given, type Wanted } from '../state/lab-settings.js';
import type { State } from '../state/state.js';
import { readDecimal } from '../table/index.js';

/** Decimals with spaces between them, or null. A comma between whole numbers may be a decimal one, and is not guessed. */
export function readList(text: string): string[] | null {
  const words = text.replace(/\s*([×*^])\s*/g, '$1').split(/,?[\s，、;；]+|,$/);
  const items = words.flatMap((word) => (word.split(',').every((part) => part.includes('.')) ? word.split(',') : word));
  const decimals = items.filter(Boolean).map((item) => (item.includes(',') ? null : readDecimal(item)));
  return decimals.includes(null) ? null : (decimals as string[]);
}

export interface Coefficient {
  readonly term: number;
  /** The name stands for e to the power of the term. */
  readonly exponential?: boolean;
  /** Null if it cannot be worked out. */
  readonly unit: string | null;
  /** Whether it is the name to offer in the reader's language. */
  readonly isOffered: boolean;
}

/** As on paper, unless the slope goes by its name, or k has a value of its own, as Boltzmann's constant would. */
const isSlopeK = ({ lab: { results, inputs } }: State) =>
  !results.some(({ formula }) => /slope|斜率|β/.test(formula)) &&
  !inputs.some(({ name, value }) => name === 'k' && value);

export const coefficientsOf = perObject((state: State): ReadonlyMap<string, Coefficient> => {
  const { data, model, language } = state;
  const form = formOf(model);
  const all = new Map<string, Coefficient>();
  form.parameters.forEach((parameter, term) => {
    if (parameter.fixed) return;
    const { name, alias = typeof name === 'string' ? '' : name.text } = parameter;
    const unit = parameterUnit(state, parameter);
    if (name === 'slope' || name === 'intercept') {
      for (const [tag, words] of Object.entries(LAB))
        all.set(words[name], { term, unit, isOffered: tag === language && !alias });
      const symbols = name === 'intercept' ? ['β₀'] : ['β₁', ...(isSlopeK(state) ? 'k' : '')];
      for (const symbol of symbols) all.set(symbol, { term, unit, isOffered: false });
    }
    if (!alias) return;
    // The a of a·e^(bx) has the unit of y, and that of a·x^b one that depends on b.
    const exponential = term === 0 && form.transforms.y === 'log';
    const ofFactor = form.transforms.x === 'log' && data.columns[data.x].unit ? null : data.columns[data.y].unit;
    const own = { term, exponential, unit: exponential ? ofFactor : unit };
    all.set(alias.normalize('NFKC'), { ...own, isOffered: false }).set(alias, { ...own, isOffered: true });
  });
  return all;
});

export const offeredNames = (state: State): string[] =>
  [...coefficientsOf(state)].flatMap(([name, { isOffered }]) => (isOffered ? name : []));

/** In a result, gLD is three quantities, as on paper. Longer words, and Greek letters spelt out, are names. */
const lettersOf = (name: string) => (/^[A-Za-zα-γε-ω]{2,4}$/.test(name) && !GREEK.includes(name) ? [...name] : []);

/** A result's symbol and its formula. Throws a Problem. */
export function readResult(state: State, { formula: text }: Wanted) {
  const start = text.replace(/＝/g, '=').lastIndexOf('=') + 1;
  const right = text.slice(start).padStart(text.length);
  const known = [...coefficientsOf(state).keys()];
  const read = understood(right, [
    ...known,
    ...state.lab.inputs.flatMap(({ name }) => (lettersOf(name)[0] ? [] : name)),
  ]);
  const whole = (name: string) => known.includes(name) || !lettersOf(name)[0];
  const split = read.names.flatMap((name) => (whole(name) ? name : lettersOf(name)));
  const final = read.names.every(whole) ? read : understood(right, [...new Set([...known, ...split])]);
  return { symbol: text.slice(0, Math.max(0, start - 1)).trim(), names: final.names, tree: treeOf(final) };
}

/** The inputs that the results name, filled in or not. While a formula is half typed, those that it spells stay. */
export const inputsOf = perObject((state: State): Given[] => {
  const { results, inputs } = state.lab;
  const names = results.flatMap((result) => {
    const read = orProblem(() => readResult(state, result));
    if (!(read instanceof Problem)) return read.names;
    return inputs.map(({ name }) => name).filter((name) => result.formula.includes(name));
  });
  return [...new Set(names)]
    .filter((name) => !coefficientsOf(state).has(name))
    .map((name) => inputs.find((input) => input.name === name) ?? given(name));
});

export const inputOf = (state: State, name: string): Given | undefined =>
  inputsOf(state).find((own) => own.name === name);

/** The columns that Δ is of: y, or the readings in one unit that it is computed from. */
export function measuredColumns({ data }: State): number[] {
  const all = sourcesOf(data, data.y);
  const own = all.filter((index) => all.length === 1 || !sourcesOf(data, data.x).includes(index));
  return own.filter((index) => data.columns[index].unit === data.columns[own[0]].unit);
}
