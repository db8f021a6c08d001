// Formulas, in the module `models`. docs/formulas.md states the language.

import { Fault as FAULT, Form, MAX_FORMULA_LENGTH, Op as OP } from '../engine/layout.js';
import type { Formula as Held, Input, Model, ModelSymbol, Propagated } from '../engine/models.js';
import { fitAtLength } from './background.js';
import { mapRows } from './buffer.js';
import type { Explain } from './engine.js';
import { modelsEngine } from './models.js';
import { nameIn } from './options.js';
import type { Rows } from './rows.js';
import { handleOf, type ModelSolution, type Solution } from './solution.js';

export type { Contribution, Input, Propagated } from '../engine/models.js';

export type Fault = Exclude<keyof typeof FAULT, 'none'>;
/** `juxtapose` is a product that was typed without a sign. */
export type Binary = 'add' | 'subtract' | 'multiply' | 'juxtapose' | 'divide' | 'power';
export type Unary = Exclude<keyof typeof OP, Binary | 'number' | 'pi' | 'symbol'>;

/** A stretch of the text, as `slice` takes it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Brackets leave no node, and e^x is `exp`. */
export type Tree = Span &
  (
    | { readonly op: 'number' | 'pi'; readonly value: number }
    | { readonly op: 'symbol'; readonly name: string }
    | { readonly op: Unary; readonly operand: Tree }
    | { readonly op: Binary; readonly left: Tree; readonly right: Tree }
  );

export interface Formula {
  readonly text: string;
  /** In order of first appearance. A known name is spelt as it was given. */
  readonly names: readonly string[];
  /** As the engine takes it back. */
  readonly held: Held;
}

export type FormulaFault = Span & { readonly fault: Fault };

/** A known name may hold any characters, and may stand next to another without a sign. */
export function readFormula(text: string, known: readonly string[] = []): Formula | FormulaFault {
  // What lies past the limit is not worth copying.
  const fitting = known.filter((name) => name.length <= Math.min(text.length, MAX_FORMULA_LENGTH));
  const all = fitting.join('') + text.slice(0, MAX_FORMULA_LENGTH + 1);
  const codes = all.split('').map((unit) => unit.charCodeAt(0));
  const lengths = fitting.map((name) => name.length);
  const { formula: held, error } = modelsEngine.run(({ wasm }) => wasm.parseFormula(codes, lengths));
  const fault = nameIn(FAULT, error.fault.value);
  if (fault !== 'none') return { ...error, fault };
  return { text, held, names: held.names.map(({ start, end, known }) => fitting[known] ?? text.slice(start, end)) };
}

export function treeOf({ held, names }: Formula): Tree {
  const trees: Tree[] = [];
  for (const { op: code, left, right, start, end, value } of held.nodes) {
    const op = nameIn(OP, code.value);
    const operands = left === right ? { operand: trees[left] } : { left: trees[left], right: trees[right] };
    const parts = op === 'symbol' ? { name: names[left] } : op === 'number' || op === 'pi' ? { value } : operands;
    trees.push({ op, start, end, ...parts } as Tree);
  }
  return trees[trees.length - 1];
}

/** The way back from `treeOf`, for a tree that has been rewritten. A branch that it shares is worked out once. */
export function formulaOfTree(whole: Tree): Formula {
  const held: Held = { nodes: [], names: [] };
  const names: string[] = [];
  const places = new Map<Tree, number>();
  const placeOf = (tree: Tree): number => places.get(tree) ?? added(tree);
  const added = (tree: Tree): number => {
    const { start, end } = tree;
    if ('name' in tree && !names.includes(tree.name)) held.names[names.push(tree.name) - 1] = { start, end, known: -1 };
    const branches = 'left' in tree ? [tree.left, tree.right] : 'operand' in tree ? [tree.operand] : [];
    const [left = 0, right = left] = 'name' in tree ? [names.indexOf(tree.name)] : branches.map(placeOf);
    places.set(tree, held.nodes.length);
    return held.nodes.push({ op: OP[tree.op], left, right, start, end, value: 'value' in tree ? tree.value : 0 }) - 1;
  };
  placeOf(whole);
  return { text: '', names, held };
}

/** NaN if the tree has a name in it. */
export function constantOf(tree: Tree): number {
  const formula = formulaOfTree(tree);
  return formula.names.length > 0 ? Number.NaN : evaluateFormula(formula, 1, [])[0][0];
}

type Cells = ArrayLike<number> | number;

/**
 * A formula's value in each row, with NaN where an input is missing or there is no finite value. `columns` follow
 * `names`. If each has its σ in `sigmas`, a second result is the σ of the values, to first order.
 */
export function evaluateFormula(
  { held }: Formula,
  length: number,
  columns: readonly Cells[],
  sigmas?: readonly Cells[],
): Float64Array[] {
  return modelsEngine.run((instance) => {
    const call = (rows: number) => instance.wasm.evaluateFormula(held, rows, Boolean(sigmas));
    return mapRows(instance, length, [0, 0, ...columns, ...(sigmas ?? [])], call, sigmas ? [0, 1] : [0]);
  });
}

export interface Propagation {
  level: number;
  limitsWhole: boolean;
  /** NaN if there is none. */
  accepted: number;
  solution: Solution | undefined;
  /** The fitted rows, with each one's Δ as a last predictor. */
  measured: Rows | undefined;
}

const NO_ROWS = { length: 0, predictors: 0, weighted: false };

export const propagateInputs = (
  { held }: Formula,
  inputs: Input[],
  { level, limitsWhole, accepted, solution, measured }: Propagation,
  explain: Explain,
): Propagated =>
  modelsEngine.run(
    (instance) => {
      const fit = solution ? handleOf(instance, solution) : 0;
      return instance.wasm.propagate(held, inputs, level, limitsWhole, accepted, fit, measured ?? NO_ROWS);
    },
    measured as Rows,
    explain,
  );

export interface SolvedFormula {
  readonly solution: ModelSolution & { readonly formula: Model };
  readonly linear: boolean;
  readonly isPolynomial: boolean;
  /** For each of the formula's names. */
  readonly values: readonly number[];
  /** The parameters, in order of first appearance. */
  readonly terms: ReadonlyMap<string, { readonly term: number }>;
}

/** `symbols` follow `names`: a parameter has the term 0 and its start or NaN, and anything else the term -1. */
export function solveFormula(
  rows: Rows,
  { held, names }: Formula,
  symbols: ModelSymbol[],
  variable: string,
  explain: Explain,
): SolvedFormula {
  const given = { formula: held, symbols, variable: names.indexOf(variable), form: Form.nonlinear };
  const { model, solution } = fitAtLength(modelsEngine, ['fitFormula', rows, given], explain);
  const options = { ...solution.options, sigma: rows.options.sigma };
  return {
    solution: { ...solution, options, engine: modelsEngine, formula: model },
    linear: model.form.value !== Form.nonlinear.value,
    isPolynomial: model.form.value === Form.polynomial.value,
    values: model.symbols.map(({ value }) => value),
    terms: new Map(model.symbols.flatMap(({ term }, k) => (term < 0 ? [] : [[names[k], { term }] as const]))),
  };
}
