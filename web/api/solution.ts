// Questions to the engine about a solved model. Answers that do not exist are NaN here, and null in the public API.

import { withRows } from './call.js';
import { engine, mapRows, put, take } from './engine.js';
import { SKIP_MISSING, THROUGH_ORIGIN, TRANSFORMS, type Transform, WEIGHTED } from './options.js';
import type { Rows } from './rows.js';

/** What the engine needs to take a solution up again. `factors` is absent for a line. */
export interface Solution {
  readonly flags: number;
  readonly numbers: readonly number[];
  readonly factors: string | undefined;
}

/** The same model as a function of the transformed variables. */
export const linearised = (solution: Solution): Solution => ({
  ...solution,
  flags: solution.flags & (WEIGHTED | THROUGH_ORIGIN | SKIP_MISSING),
});

let loaded: Solution | undefined;

function load(solution: Solution) {
  const { wasm } = engine();
  if (loaded !== solution) {
    put(solution.numbers);
    if (solution.factors === undefined) wasm.loadLine(solution.flags);
    else wasm.loadModel(solution.flags, solution.factors);
    loaded = solution;
  }
  return wasm;
}

const QUANTITIES = ['prediction', 'residual', 'linearResidual', 'influence', 'interval'] as const;
const USUAL_LEVEL = 0.95;

interface Observations {
  y?: ArrayLike<number>;
  /** An infinite weight asks for the confidence interval. */
  weights?: ArrayLike<number> | number;
  level?: number;
}

/** One column of answers, or for an interval its low and high ends. */
export function evaluate(
  solution: Solution,
  quantity: (typeof QUANTITIES)[number],
  x: readonly ArrayLike<number>[],
  { y, weights = 1, level = USUAL_LEVEL }: Observations = {},
): Float64Array[] {
  const wasm = load(solution);
  const call = (rows: number) => wasm.evaluate(QUANTITIES.indexOf(quantity), rows, x.length, level);
  const answers = quantity === 'interval' ? [x.length, x.length + 1] : [x.length];
  return mapRows(x[0].length, [...x, y ?? 0, weights], call, answers);
}

/** `evaluate` for one prediction, without its allocations. */
export function predictOne(solution: Solution, row: readonly number[]): number {
  const wasm = load(solution);
  const { exchange } = engine();
  const heap: Float64Array = wasm.HEAPF64;
  for (let i = 0; i < row.length; i++) heap[exchange + i] = row[i];
  wasm.evaluate(0, 1, row.length, 0);
  return wasm.HEAPF64[exchange + row.length];
}

const SUMMARY_WIDTH = 6;

export function summarise(solution: Solution, level: number) {
  const count = load(solution).summarise(level);
  const numbers = take((count + 1) * SUMMARY_WIDTH);
  const [sigma, df, f, adjustedRSquared, ssr, sst] = numbers;
  const coefficients = Array.from({ length: count }, (_, index) => {
    const [estimate, standardError, t, p, low, high] = numbers.slice((index + 1) * SUMMARY_WIDTH);
    return { estimate, standardError, t, p, low, high };
  });
  return { coefficients, sigma, df, f, adjustedRSquared, ssr, sst };
}

export interface MeasureOptions {
  /** The confidence level of the t factor, or null for none. */
  level: number | null;
  instrumentLimit: number;
  factor: number;
  reciprocal: boolean;
}

/** A coefficient with its Type A and B uncertainties, and the quantity `factor` times it or over it. */
export function measure(solution: Solution, term: number, options: MeasureOptions) {
  const wasm = load(solution);
  const { level, instrumentLimit, factor, reciprocal } = options;
  put([level ?? USUAL_LEVEL, instrumentLimit, factor, Number(level !== null), Number(reciprocal)]);
  wasm.measure(term);
  const [estimate, standardError, tFactor, typeA, typeB, combined, value, uncertainty] = take(8);
  return { estimate, standardError, tFactor, typeA, typeB, combined, value, uncertainty };
}

/** The x at which the model gives y. A polynomial is searched from `low` to `high` only. */
export function solveForX(solution: Solution, y: number, low: number, high: number): number[] {
  return take(load(solution).solveForX(y, low, high));
}

/** S in the units of y, whatever the model's transforms. */
export function residualSquares(solution: Solution, rows: Rows): number {
  load(solution);
  return withRows(rows, (wasm) => wasm.residualSquares(rows.length, rows.flags));
}

const MAPPINGS = ['apply', 'invert', 'propagate', 'weight'] as const;

/** Transforms values or undoes that, or gives the σ or the weight 1/σ² that each has after the transform. */
export function mapValues(
  mapping: (typeof MAPPINGS)[number],
  transform: Transform,
  values: ArrayLike<number>,
  sigmas: ArrayLike<number> | number = 0,
): Float64Array {
  const call = (rows: number) =>
    engine().wasm.mapValues(MAPPINGS.indexOf(mapping), TRANSFORMS.indexOf(transform), rows);
  return mapRows(values.length, [values, sigmas], call, [0])[0];
}
