import type { Refusal } from '../bridge/engine.js';
import { type Contribution, type Formula, propagateInputs } from '../bridge/formula.js';
import { transformOf } from '../bridge/options.js';
import { factorsAbout } from '../bridge/queries.js';
import type { Solution } from '../bridge/solution.js';
import { hasOwn } from '../common/records.js';
import { checkedLevel, Fit, orNull, solutionOf, withNulls } from './fit.js';
import { FitError } from './fit-error.js';
import { errorAt, formulaOf, namesIn } from './formula.js';
import { EXACT, inputOf, type Measured, measuredRows, type Quantity } from './inputs.js';
import { checkKeys } from './options.js';
import { badArgument, toFinite, type Value } from './values.js';

/** The second adds each quantity's t·s and Δ in quadrature, as many 大学物理实验 courses do, at P ≈ 0.95. */
export type Convention = 'gum' | 'university-physics';

export interface PropagateOptions {
  /** Its coefficients become names of the formula. */
  fit?: Fit<never, never>;
  /** Adds an instrument's limit on the fitted readings. */
  measured?: Measured;
  level?: number;
  convention?: Convention;
  accepted?: Value;
}

/** An independent source of uncertainty within an entry of the budget. */
export interface BudgetPart {
  readonly source: 'scatter' | 'limit';
  readonly u: number | null;
  readonly df: number;
  readonly share: number | null;
}

export interface UsedInput {
  readonly name: string;
  readonly value: number;
  readonly u: number | null;
  /** The formula's derivative by this input. */
  readonly sensitivity: number | null;
}

/** Several coefficients of a fit are one entry, with no value, their joint part of u, and the sensitivity 1. */
export interface BudgetEntry extends Omit<UsedInput, 'value'> {
  readonly value: number | null;
  /** Of the variance. The shares add up to 1. */
  readonly share: number | null;
  readonly parts: readonly BudgetPart[];
}

export interface Propagated {
  readonly value: number;
  /** The standard uncertainty, and that over |value|. */
  readonly u: number | null;
  readonly relative: number | null;
  readonly df: number | null;
  readonly k: number | null;
  readonly expanded: number | null;
  readonly level: number;
  readonly convention: Convention;
  /** value − accepted, over the accepted value and over u. */
  readonly difference: number | null;
  readonly deviations: number | null;
  /** The inputs that are not exact, in order of first appearance. */
  readonly budget: readonly BudgetEntry[];
  /** Every name of the formula. */
  readonly inputs: readonly UsedInput[];
}

/** @internal A coefficient's term, counted from the constant, and whether its name means e to that power. */
export type Coefficients = ReadonlyMap<string, { readonly term: number; readonly exponential?: boolean }>;

/** e to this, and to its negative, still has all of a double's digits. */
const LARGEST_LOG = 708;

const inOrder = (names: readonly string[]): Coefficients => new Map(names.map((name, term) => [name, { term }]));

function coefficientsOf(fit: Fit<never, never>): Coefficients {
  const solution = solutionOf(fit);
  if ('terms' in fit) return fit.terms as Coefficients;
  if ('coefficients' in fit) return inOrder((fit.coefficients as number[]).map((_, term) => `c${term}`));
  if (!('kind' in fit)) return inOrder(['intercept', 'slope']);
  const exponential = transformOf(solution.options, 'y') === 'log';
  return new Map([...inOrder(['a', 'b']), ['a', { term: 0, exponential }]]);
}

function explain({ code, row, column }: Refusal, { text, held }: Formula): FitError {
  if (code === 'OUT_OF_DOMAIN') return errorAt(code, text, held.nodes[row], 'this has no finite value');
  if (code === 'OUT_OF_RANGE')
    return errorAt('OUT_OF_DOMAIN', text, held.names[column], 'the derivative is not finite');
  return new FitError('BAD_ARGUMENT', '`measured` must hold the rows of the fit, with its weights or sigma.');
}

/** `scale` turns the parts' u into the entry's own unit. */
function entryOf(input: UsedInput | Omit<BudgetEntry, 'share' | 'parts'>, own: Contribution, scale = 1): BudgetEntry {
  const parts = (['scatter', 'limit'] as const)
    .filter((source) => own[source].u !== 0)
    .map((source) => {
      const { u, df, share } = own[source];
      return Object.freeze({ source, df, ...withNulls({ u: u * scale, share }) });
    });
  return Object.freeze({ ...input, u: orNull(own.u * scale), share: orNull(own.share), parts: Object.freeze(parts) });
}

/** @internal `propagate` of a formula that has been read, with any names for the coefficients. */
export function propagateFormula(
  formula: Formula,
  quantities: Readonly<Record<string, Quantity>>,
  fit: { solution: Solution; coefficients: Coefficients; predictors?: number } | undefined,
  options: Omit<PropagateOptions, 'fit'>,
): Propagated {
  const { text, names, held } = formula;
  const { convention = 'gum' } = options;
  const level = checkedLevel(options.level);
  const limitsWhole = convention === 'university-physics';
  if (!limitsWhole && convention !== 'gum')
    throw badArgument('convention', "'gum' or 'university-physics'", convention);
  if (limitsWhole && level !== 0.95) throw badArgument('With this convention, level', '0.95', level);
  if (options.measured && !fit) throw badArgument('With measured, fit', 'a fit', fit);
  const given = names.map((name, k) => {
    const coefficient = fit?.coefficients.get(name);
    const isGiven = hasOwn(quantities, name);
    if (isGiven !== Boolean(coefficient))
      return isGiven ? inputOf(quantities[name], name) : { ...EXACT, ...coefficient };
    const offered = [...Object.keys(quantities), ...(fit?.coefficients.keys() ?? [])].join(', ') || 'none';
    const cause = isGiven
      ? 'this is both an input and a coefficient'
      : `this name has no value. The names are ${offered}`;
    throw errorAt('BAD_FORMULA', text, held.names[k], cause);
  });
  if (fit && given.some(({ exponential }) => exponential) && Math.abs(factorsAbout(fit.solution, 0)[0]) > LARGEST_LOG) {
    const remedy = 'Fit x from near the data, such as x - 2020 or x/2020, or use the intercept of fit.line, ln |a|.';
    throw new FitError('OUT_OF_RANGE', `No double holds a. ${remedy}`);
  }
  const accepted = options.accepted === undefined ? Number.NaN : toFinite(options.accepted, 'accepted');
  const measured = fit && options.measured && measuredRows(options.measured, fit.solution, fit.predictors ?? 1);
  const settings = { level, limitsWhole, accepted, solution: fit?.solution, measured };
  const result = propagateInputs(formula, given, settings, (refusal) => explain(refusal, formula));

  const { inputs: contributions, fit: joint, ...totals } = result;
  const inputs = contributions.map(({ value, u, sensitivity }, k) =>
    Object.freeze({ name: names[k], value, ...withNulls({ u, sensitivity }) }),
  );
  const fitted = inputs.filter((_, k) => given[k].term >= 0);
  const budget = inputs.flatMap((input, k) => {
    if (given[k].term < 0) return input.u === 0 ? [] : [entryOf(input, contributions[k])];
    if (input !== fitted[0]) return [];
    if (fitted.length === 1 && input.sensitivity) return [entryOf(input, joint, 1 / Math.abs(input.sensitivity))];
    return [entryOf({ name: fitted.map(({ name }) => name).join(', '), value: null, u: 0, sensitivity: 1 }, joint)];
  });
  const lists = { budget: Object.freeze(budget), inputs: Object.freeze(inputs) };
  return Object.freeze({ ...withNulls(totals), value: totals.value, level, convention, ...lists });
}

/** The value of a formula with its uncertainty, by the GUM. */
export function propagate(
  formula: string,
  inputs: Readonly<Record<string, Quantity>> = {},
  options: PropagateOptions = {},
): Propagated {
  checkKeys(options, ['fit', 'measured', 'level', 'convention', 'accepted']);
  const { fit } = options;
  if (fit !== undefined && !(fit instanceof Fit)) throw badArgument('fit', 'the result of a fit', fit);
  const fitted = fit && { solution: solutionOf(fit), coefficients: coefficientsOf(fit), predictors: fit.predictors };
  const known = [...namesIn(inputs, 'The inputs'), ...(fitted?.coefficients.keys() ?? [])];
  return propagateFormula(formulaOf(formula, known), inputs, fitted, options);
}
