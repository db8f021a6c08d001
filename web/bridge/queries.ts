// The questions that any fit answers, in the module that made it. What does not exist is NaN here.

import { LINE, Quantity } from '../engine/layout.js';
import type { Summary } from '../engine/line.js';
import { inBatches, mapRows } from './buffer.js';
import type { Explain } from './engine.js';
import { handleOf, type Solution } from './solution.js';

export const USUAL_LEVEL = 0.95;

interface Observations {
  /** For an interval, the σ of the new observation, which then stands for its weight. */
  y?: ArrayLike<number> | number;
  /** An infinite weight asks for the confidence interval. */
  weights?: ArrayLike<number> | number;
  level?: number;
}

/** One column of answers, or for an interval its low and high ends. */
export function evaluate(
  solution: Solution,
  quantity: keyof typeof Quantity,
  x: readonly ArrayLike<number>[],
  { y, weights = 1, level = USUAL_LEVEL }: Observations = {},
): Float64Array[] {
  const answers = quantity === 'interval' ? [x.length, x.length + 1] : [x.length];
  return solution.engine.run((instance) => {
    const handle = handleOf(instance, solution);
    const call = (rows: number) => instance.wasm.evaluate(handle, Quantity[quantity], rows, x.length, level);
    return mapRows(instance, x[0].length, [...x, y ?? 0, weights], call, answers);
  });
}

/** Gives their sum, which is the cheapest way to notice a NaN. */
function copyOut(heap: Float64Array, at: number, count: number, to: number[], first: number): number {
  let sum = 0;
  for (let i = 0; i < count; i++) {
    const value = heap[(at + i) | 0];
    to[(first + i) | 0] = value;
    sum += value;
  }
  return sum;
}

/** y − ŷ in a plain array. `columns` are the predictors and y, and `unknown` stands in where there is no residual. */
export function residualsOf<Unknown>(
  solution: Solution,
  columns: readonly ArrayLike<unknown>[],
  unknown: (row: number) => Unknown,
): (number | Unknown)[] {
  const predictors = columns.length - 1;
  // Made for doubles, or V8 would convert it at the first.
  const results = [Number.NaN];
  results.length = columns[0].length;
  let sum = 0;
  solution.engine.run((instance) => {
    const handle = handleOf(instance, solution);
    inBatches(instance, results.length, [...columns, undefined], (rows, first) => {
      instance.wasm.evaluate(handle, Quantity.residual, rows, predictors, 0);
      sum += copyOut(instance.wasm.HEAPF64, instance.buffer + predictors * rows, rows, results, first);
    });
  });
  return Number.isNaN(sum) ? results.map((value, row) => (Number.isNaN(value) ? unknown(row) : value)) : results;
}

/** `evaluate` for one prediction, without its allocations. */
export const predictOne = (solution: Solution, row: readonly number[]): number =>
  solution.engine.run((instance) => {
    const handle = handleOf(instance, solution);
    const { wasm, buffer } = instance;
    const heap: Float64Array = wasm.HEAPF64;
    for (let i = 0; i < row.length; i++) heap[buffer + i] = row[i];
    wasm.evaluate(handle, Quantity.prediction, 1, row.length, 0);
    return wasm.HEAPF64[buffer + row.length];
  });

/** `predict` at the speed of a formula, if the solution is a plain line. It leaves to `predict` all but plain cases. */
export function quickened<Point>(solution: Solution, predict: (x: Point) => number): (x: Point) => number {
  if (!('line' in solution) || solution.options.xTransform.value || solution.options.yTransform.value) return predict;
  const lineAt = solution.engine.run(({ wasm }) => wasm._line_at);
  const { line } = solution;
  return (x) => {
    if (typeof x !== 'number') return predict(x);
    const y = lineAt(x, line[LINE.slope], line[LINE.slopeLow], line[LINE.intercept], line[LINE.interceptLow]);
    return Number.isNaN(y) ? predict(x) : y;
  };
}

/** The factors of the powers of x − centre, in the variables that were fitted. */
export const factorsAbout = (solution: Solution, centre: number): number[] =>
  solution.engine.run((instance) => instance.wasm.factorsAbout(handleOf(instance, solution), centre));

export const summarise = (solution: Solution, level: number): Summary =>
  solution.engine.run((instance) => instance.wasm.summarise(handleOf(instance, solution), level));

/** A new observation's weight, or else its σ. */
export type Precision = readonly [weight: number, sigma: number];

/** x from readings of y, its standard error, and the ends of its interval. */
export const solveReadings = (
  solution: Solution,
  readings: number[],
  precision: Precision,
  range: readonly [from: number, to: number],
  level: number,
  explain: Explain<unknown>,
): number[] =>
  solution.engine.run(
    (instance) => instance.wasm.solve(handleOf(instance, solution), readings, ...precision, ...range, level),
    undefined,
    explain,
  );
