// The results of an experiment: formulas of the fit's coefficients and of named inputs.

import type { Analysis } from '../analysis/analysis.js';
import { fittedUnit } from '../analysis/variables.js';
import { FitError } from '../api/fit-error.js';
import type { Measured, Quantity } from '../api/inputs.js';
import { type Propagated, propagateFormula } from '../api/propagate.js';
import { evaluateFormula, type Formula, formulaOfTree, type Tree } from '../bridge/formula.js';
import { mapValues } from '../bridge/line.js';
import type { Solution } from '../bridge/solution.js';
import { perKey, perObject } from '../common/lazy.js';
import { formulaTex, nameTex } from '../format/formula.js';
import { percent, ROUGH_ZERO, show, showTyped } from '../format/numbers.js';
import { inUnit, joined, type Leaves, orProblem, Problem, quantityOf } from '../format/quantities.js';
import { chain, type Equation } from '../format/tex.js';
import { CELSIUS, readUnit, unitText } from '../format/units.js';
import { LAB } from '../i18n/lab.js';
import type { View } from '../lesson/view.js';
import { carried } from '../state/computed.js';
import type { Given, Wanted } from '../state/lab-settings.js';
import { type BudgetRow, budgetOf } from './budget.js';
import { coefficientsOf, inputOf, inputsOf, measuredColumns, readList, readResult } from './inputs.js';
import { levelOf, type Statement, stated } from './statement.js';

export interface LabResult {
  readonly statement: Statement;
  readonly working: readonly Equation[];
  readonly budget: readonly BudgetRow[];
  /** Before any rounding, in the statement's unit. */
  readonly numbers: Propagated;
}

function quantityFor({ name, value, error, isStandard, zero }: Given): Quantity {
  const [readings, errors, zeros] = [value, error, zero].map((text) => readList(text)?.map(Number));
  if (!readings?.length || !errors || !zeros || errors.length > 1 || zeros.length > 1)
    throw new Problem('noInput', undefined, [name]);
  const size = Math.abs(errors[0] ?? 0);
  if (readings.length > 1) return { readings, limit: size };
  return { value: readings[0], [isStandard ? 'u' : 'limit']: size };
}

/** Under weights the σ of each point already holds its instrument's share. */
function measuredOf({ analysis, state }: View): Measured | undefined {
  const limit = Math.abs(Number(state.lab.instrumentLimit));
  if (!limit || analysis.sigma) return undefined;
  const points = { x: analysis.x, y: analysis.usedY };
  if (state.lab.limitIsFitted) {
    const slopes = mapValues(
      'propagate',
      analysis.form.transforms.y,
      analysis.usedY,
      analysis.y.map(() => 1),
    );
    return { ...points, limit: slopes.map((slope) => limit / slope) };
  }
  const measured = measuredColumns(state);
  const errorOf = (source: number) => analysis.y.slice().fill(measured.includes(source) ? limit : 0);
  return { ...points, limit: carried(state.data, state.data.y, errorOf)[1] };
}

/** The formula with its zero readings and conversions written in, and the unit that it then has. */
function convertedOf({ state, analysis }: View, wanted: Wanted, read: Tree, names: readonly string[]) {
  const coefficients = coefficientsOf(state);
  const untold = names.find((name) => coefficients.get(name)?.unit === null);
  if (untold && wanted.unit && !wanted.trusted && !('name' in read)) throw new Problem('noUnit', undefined, [untold]);
  const isLabel = wanted.trusted || untold;
  // Against 1/t or t² in ℃, a slope holds temperatures that no factor turns into K.
  const isCelsiusBound = (['x', 'y'] as const).some((axis) => {
    const unit = readUnit(fittedUnit(state, axis));
    return unit.size === 1 && (unit.get(CELSIUS) ?? 1) !== 1;
  });
  const leaves: Leaves = (name, { start, end }) => {
    const [input, coefficient] = [inputOf(state, name), coefficients.get(name)];
    const tree = joined({ op: 'symbol', name, start, end }, 'subtract', Number(readList(input?.zero ?? '')?.[0] ?? 0));
    const unit = isLabel ? '' : (input?.unit ?? coefficient?.unit ?? '');
    if (!coefficient) return quantityOf(tree, name, unit);
    // An intercept is a value of y, and a slope a difference. Of any other coefficient it is not known.
    const own = quantityOf(tree, state.data.columns[state.data.y].name, unit);
    const { power } = analysis.form.parameters[coefficient.term];
    if (isCelsiusBound) return { ...own, level: Number.NaN };
    return power === 0 ? own : { ...own, level: power ? 0 : own.level && Number.NaN };
  };
  const { tree, unit } = inUnit(read, leaves, isLabel ? '' : wanted.unit, true);
  return { tree, unit: wanted.unit || unitText(unit) };
}

/** A Δ takes a pass over the table, which a change to anything else need not repeat. */
const propagatedOf = perObject((_analysis: Analysis) => new Map<string, Propagated>());

function propagated(view: View, formula: Formula, { accepted }: Wanted): Propagated {
  const { state, analysis } = view;
  const used = inputsOf(state).filter(({ name }) => formula.names.includes(name));
  const quantities = Object.fromEntries(used.map((input) => [input.name, quantityFor(input)]));
  const fit = { solution: analysis.solution as Solution, coefficients: analysis.typed?.terms ?? coefficientsOf(state) };
  const options = {
    level: levelOf(state),
    convention: state.lab.coverage === 'course' ? 'university-physics' : 'gum',
    accepted: accepted ? Number(accepted) : undefined,
  } as const;
  const work = () => propagateFormula(formula, quantities, fit, { ...options, measured: measuredOf(view) });
  const { instrumentLimit, limitIsFitted } = state.lab;
  const asked = JSON.stringify([formula, quantities, [...fit.coefficients], options, instrumentLimit, limitIsFitted]);
  try {
    return perKey(work, propagatedOf(analysis))(asked);
  } catch (error) {
    throw error instanceof FitError ? new Problem(error.code === 'OUT_OF_RANGE' ? 'farOrigin' : 'noValue') : error;
  }
}

function resultOf(view: View, wanted: Wanted): LabResult {
  const { state, analysis } = view;
  const read = readResult(state, wanted);
  const { tree, unit } = convertedOf(view, wanted, read.tree, read.names);
  const formula = formulaOfTree(tree);
  const numbers = propagated(view, formula, wanted);
  if (numbers.u === null) throw new Problem('noFreedom');

  // A coefficient that is only rounding noise is zero, and nothing is divided by it.
  const values = numbers.inputs.map(({ name, value }) => {
    const own = coefficientsOf(state).get(name);
    return own && !own.exponential && analysis.terms()[own.term].numerator === 0n ? 0 : value;
  });
  const [[value]] = evaluateFormula(formula, 1, values);
  if (Number.isNaN(value + numbers.u * 0)) throw new Problem('noValue');

  const of = (number: number) => (number === 0 ? ROUGH_ZERO : show(number, { digits: state.digits }));
  const substitution = formulaTex(tree, (name) => {
    const number = values[formula.names.indexOf(name)];
    const input = inputOf(state, name);
    return input && readList(input.value)?.length === 1 ? showTyped(number) : of(number);
  });
  const symbol = read.symbol || ('name' in read.tree ? read.tree.name : 'q');
  const letter = nameTex(symbol);
  const { budget, working, reach } = budgetOf(view, numbers, letter, unit);

  const statement = stated(state, symbol, unit, { ...numbers, value, reach });
  const { difference, deviations } = numbers;
  const gap = difference !== null && [
    percent(Math.abs(difference), 2),
    show(reach ? deviations && Math.abs(deviations) : null, { digits: 2 }).text,
  ];
  const remarks = gap ? [LAB[state.language].difference(difference < 0, gap[0], gap[1])] : [];
  const isLone = 'name' in tree;
  return {
    ...{ numbers, budget },
    statement: { ...statement, remarks: [...statement.remarks, ...remarks] },
    working: [chain(letter, formulaTex(read.tree), !isLone && substitution, of(value)), ...working],
  };
}

/** One for each that is wanted, and none without a fit to show. */
export const labResults = perObject((view: View): (LabResult | Problem)[] =>
  view.analysis.solution && !view.state.guessing
    ? view.state.lab.results.map((wanted) => orProblem(() => resultOf(view, wanted)))
    : [],
);
