// The module `lesson`, on the rounding of the points. cpp/lesson/rounding.hpp explains the terms.

import type { Noise, Sums } from '../engine/lesson.js';
import { takeLine } from './buffer.js';
import type { Explain } from './engine.js';
import type { Fraction } from './fraction.js';
import { lessonEngine } from './lesson.js';
import { lineEngine } from './line.js';
import { modelsEngine } from './models.js';
import type { Rows } from './rows.js';
import { handleOf, type LineSolution, type ModelSolution, type Solution } from './solution.js';

export type { Noise };

/** What is added to the x and y of each point, without rounding. */
export interface Shift {
  readonly x: number;
  readonly y: number;
}

type Range = readonly [low: number, high: number];

/** The exact sums of doubles, at their binary values. */
export const sumDoubles = (rows: Rows, { x, y }: Shift): Sums =>
  lessonEngine.run(({ wasm }) => wasm.sumDoubles(rows, rows.options, x, y), rows);

export const solveMovedLine = (rows: Rows, { x, y }: Shift, explain: Explain): LineSolution =>
  lessonEngine.run(
    (instance) => {
      instance.wasm.fitMovedLine(rows, rows.options, x, y);
      return { engine: lineEngine, options: rows.options, line: takeLine(instance) };
    },
    rows,
    explain,
  );

export const moved = (solution: Solution, { x, y }: Shift): ModelSolution => ({
  ...lessonEngine.run((instance) => instance.wasm.moved(handleOf(instance, solution), x, y)),
  engine: modelsEngine,
});

export const noiseOf = (solution: Solution, x: Range, y: Range, largestWeight: number): Noise =>
  lessonEngine.run((instance) => instance.wasm.noiseOf(handleOf(instance, solution), [...x], [...y], largestWeight));

export const noiseAt = (solution: Solution, noise: Noise, x: number): number =>
  lessonEngine.run((instance) => instance.wasm.noiseAt(handleOf(instance, solution), noise, x));

export const termsOf = (solution: Solution, noise: Noise, reach: number): Fraction[] =>
  lessonEngine.run((instance) => instance.wasm.termsOf(handleOf(instance, solution), noise, reach));
