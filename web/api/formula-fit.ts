import type { Refusal } from '../bridge/engine.js';
import { evaluateFormula, type Formula, type SolvedFormula, solveFormula } from '../bridge/formula.js';
import { MAX_PARAMETERS } from '../bridge/layout.js';
import type { Rows } from '../bridge/rows.js';
import { centred, type Form, polynomialIn } from './equation.js';
import { Fit, orNull, type Summary } from './fit.js';
import { FitError, quote } from './fit-error.js';
import { formulaOf, namesIn } from './formula.js';
import type { PointData } from './line.js';
import { checkObject, type FitOptions, type RowOptions } from './options.js';
import { explain } from './refusals.js';
import { cell, rowsOf } from './rows.js';
import { badArgument, isList, toFinite, type Value, type Values } from './values.js';

export interface ModelOptions {
  /** Where to start some or all of the parameters. */
  start?: Readonly<Record<string, Value>>;
  /** Names that have a value, and so are no parameters. */
  constants?: Readonly<Record<string, Value>>;
  /** The name that stands for x. By default it is `x`, or `t` in a formula without one. */
  variable?: string;
}

export class FormulaFit extends Fit<Value, PointData> {
  readonly formula: string;
  readonly variable: string;
  /** In order of first appearance, as `summary` lists them. */
  readonly parameters: Readonly<Record<string, number>>;
  /** Whether the formula is linear in its parameters, and so was solved exactly. */
  readonly linear: boolean;
  readonly rSquared: number | null;
  readonly rss: number;
  readonly n: number;
  readonly skipped: number;
  readonly #read: Formula;
  readonly #solved: SolvedFormula;

  /** @internal */
  constructor(formula: Formula, solved: SolvedFormula) {
    super(solved.solution);
    const { solution, terms, values } = solved;
    this.#read = formula;
    this.#solved = solved;
    this.formula = formula.text;
    this.variable = formula.names[solution.formula.variable];
    const named = formula.names.map((name, k) => [name, values[k]] as const);
    this.parameters = Object.freeze(Object.fromEntries(named.filter(([name]) => terms.has(name))));
    this.linear = solved.linear;
    this.rSquared = orNull(solution.rSquared);
    this.rss = solution.rss;
    this.n = solution.n;
    this.skipped = solution.skipped;
    Object.freeze(this);
  }

  /** @internal Each parameter's term of the solution. */
  get terms(): SolvedFormula['terms'] {
    return this.#solved.terms;
  }

  override summary(options?: { level?: number }): Summary {
    const summary = super.summary(options);
    const first = Number(this.#solved.solution.options.throughOrigin);
    return {
      ...summary,
      coefficients: Array.from(this.terms.values(), ({ term }) => summary.coefficients[term - first]),
    };
  }

  /** @internal The formula as typed and then its values, since putting them in could change how it reads. */
  protected override forms(): Form[] {
    const { names, text } = this.#read;
    const write = (values: number[]) => {
      const listed = names.flatMap((name, k) => (name === this.variable ? [] : `${name} = ${values[k]}`));
      return `${/[=＝]/.test(text) ? '' : 'y = '}${text.trim()}, where ${listed.join(', ')}`;
    };
    const at = (values: number[], [x]: readonly number[]) =>
      evaluateFormula(
        this.#read,
        1,
        names.map((name, k) => (name === this.variable ? x : values[k])),
      )[0][0];
    const { values, solution, isPolynomial } = this.#solved;
    if (!isPolynomial) return [{ values, write, at }];
    // Far from 0 a polynomial's terms cancel in more digits than a double has.
    return [
      { values, write, at },
      { ...polynomialIn(centred(solution, this.span, this.variable)), isLastResort: true },
    ];
  }
}

function explainModel(refusal: Refusal, rows: Rows, { names }: Formula, count: number): FitError {
  const { code, row, column } = refusal;
  const remedy = 'The model may not suit the data, or may need a start, or x measured from nearer the data.';
  switch (code) {
    case 'TOO_FEW_POINTS':
      return new FitError(code, `${row} points are too few for ${count} parameters.`);
    case 'RANK_DEFICIENT': {
      const which = names[column] ? `the parameter ${names[column]}` : 'every parameter';
      return new FitError(code, `The data do not determine ${which}: other values of the parameters fit as well.`);
    }
    case 'NOT_CONVERGED':
      return new FitError(code, `The fit did not converge. ${remedy}`);
    case 'OUT_OF_DOMAIN':
      return column
        ? new FitError(code, 'At no start that was tried does the formula have a value for every x.')
        : new FitError(code, `The formula has no value at x[${row}], which is ${quote(cell(rows, 0, row))}.`, row);
    default:
      return explain(refusal, rows, count - 1);
  }
}

/** @internal Reads a model, and finds which of its names is x. */
export function modelOf(text: unknown, known: readonly string[], variable?: unknown): [Formula, variable: string] {
  if (variable !== undefined && typeof variable !== 'string') throw badArgument('variable', 'a name', variable);
  const candidates = variable === undefined ? ['x', 't'].filter((name) => !known.includes(name)) : [variable];
  for (const name of candidates) {
    const formula = formulaOf(text, [name, ...known]);
    if (formula.names.includes(name)) return [formula, name];
  }
  const message = `The formula has no ${variable ?? 'x'}. If another name stands for x, give it as variable.`;
  throw new FitError('BAD_FORMULA', message);
}

/** Fits a formula, such as `a*exp(-x/tau) + c`. Every name but the variable and the constants is a parameter. */
export function fitModel(
  x: Values,
  y: Values,
  formula: string,
  options?: ModelOptions & Omit<FitOptions, 'throughOrigin'>,
): FormulaFit;
export function fitModel<Row extends object>(
  rows: ArrayLike<Row>,
  formula: string,
  options?: ModelOptions & Omit<RowOptions<Row>, 'throughOrigin'>,
): FormulaFit;
export function fitModel(first: unknown, ...rest: unknown[]): FormulaFit {
  const y = isList(rest[0]) ? rest.shift() : undefined;
  const [text, options = {}] = rest;
  checkObject(options);
  const { start = {}, constants = {}, variable: named, ...others } = options as ModelOptions;
  const rows = y ? rowsOf(first, y, others) : rowsOf(first, others, undefined);
  if (rows.options.throughOrigin) throw badArgument('With a formula, throughOrigin', 'left out', true);
  const [started, fixed] = [namesIn(start, 'start'), namesIn(constants, 'constants')];
  // A start keeps dx whole, but one for a must not cut Ka in two.
  const [formula, variable] = modelOf(text, [...fixed, ...started.filter((name) => name.length > 1)], named);
  const parameters = formula.names.filter((name) => name !== variable && !fixed.includes(name));
  if (parameters.length === 0) throw new FitError('BAD_FORMULA', 'The formula has no parameter to fit.');
  if (parameters.length > MAX_PARAMETERS) {
    throw new FitError('TOO_LARGE', `A model may have ${MAX_PARAMETERS} parameters, not ${parameters.length}.`);
  }
  const stray = started.find((name) => !parameters.includes(name));
  if (stray !== undefined) throw badArgument('A name in start', `one of ${parameters.join(', ')}`, stray);
  const symbols = formula.names.map((name) => {
    if (!parameters.includes(name)) return { term: -1, value: name === variable ? 0 : toFinite(constants[name], name) };
    return { term: 0, value: started.includes(name) ? toFinite(start[name], `start.${name}`) : Number.NaN };
  });
  const explained = (refusal: Refusal) => explainModel(refusal, rows, formula, parameters.length);
  return new FormulaFit(formula, solveFormula(rows, formula, symbols, variable, explained));
}
