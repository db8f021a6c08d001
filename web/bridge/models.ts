// The module `models`: polynomials, several predictors, streams and exact fractions.

import { binary, create, type MainModule, type ModelFit, type Tally } from '../engine/models.js';
import { fitAtLength } from './background.js';
import { takeLine } from './buffer.js';
import { type Explain, engineOf } from './engine.js';
import type { Options } from './options.js';
import type { Rows } from './rows.js';
import type { LineSolution, ModelSolution } from './solution.js';

export type { Tally };

export const modelsEngine = /* @__PURE__ */ engineOf(create, binary);

export interface SolvedModel {
  readonly solution: ModelSolution;
  readonly coefficients: number[];
}

const solved = ({ solution, coefficients }: ModelFit, { options }: Rows): SolvedModel => ({
  solution: { ...solution, options, engine: modelsEngine },
  coefficients,
});

export const solvePolynomial = (rows: Rows, degree: number, explain: Explain): SolvedModel =>
  solved(fitAtLength(modelsEngine, ['fitPolynomial', rows, degree], explain), rows);

export const solveMultiple = (rows: Rows, explain: Explain): SolvedModel =>
  solved(
    modelsEngine.run(({ wasm }) => wasm.fitMultiple(rows, rows.options), rows, explain),
    rows,
  );

export const tallyRows = (tally: Tally, rows: Rows, remove: boolean, explain: Explain): Tally =>
  modelsEngine.run(({ wasm }) => wasm.tallyRows(tally, rows, rows.options, remove), rows, explain);

export const mergeTallies = (one: Tally, other: Tally): Tally =>
  modelsEngine.run(({ wasm }) => wasm.mergeTallies(one, other));

/** Whether a tally from outside can be read, and real points have its sums. */
export const isPossible = (tally: Tally): boolean =>
  modelsEngine.run(({ wasm }) => Object.values(tally.sums).every((sum) => wasm.isSum(sum)) && wasm.isPossible(tally));

export const solveTally = (tally: Tally, options: Options, explain: Explain<unknown>): LineSolution =>
  modelsEngine.run(
    (instance) => {
      instance.wasm.fitTally(tally, options.throughOrigin);
      return { engine: modelsEngine, options, line: takeLine(instance) };
    },
    undefined,
    explain,
  );

/** x, y and the weight, as plain or scientific decimals. */
export type DecimalPoint = readonly [x: string, y: string, weight: string];

export function withDecimals<T>(
  points: readonly DecimalPoint[],
  call: (wasm: Pick<MainModule, 'sumDecimals' | 'derive'>, cells: string) => T,
  explain: Explain<unknown>,
): T {
  const cells = points.map((point) => point.join(' ')).join(' ');
  return modelsEngine.run(({ wasm }) => call(wasm, cells), undefined, explain);
}
