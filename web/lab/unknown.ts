// x from readings of y, with its uncertainty.

import { fromOrigin } from '../analysis/origin.js';
import { type Reading, readingOf, solutionsAt } from '../analysis/readings.js';
import { FitError } from '../api/fit-error.js';
import { solveReadings } from '../bridge/queries.js';
import { perObject } from '../common/lazy.js';
import { percent, show } from '../format/numbers.js';
import { ANALYSIS } from '../i18n/analysis.js';
import { LAB } from '../i18n/lab.js';
import type { View } from '../lesson/view.js';
import { statisticsOf } from './goodness.js';
import { readList } from './inputs.js';
import { levelOf, type Statement, stated } from './statement.js';

export interface Unknown extends Reading {
  /** What follows the ±, or 0. */
  readonly reach: number;
  readonly statement?: Statement;
  /** Why there is no statement. */
  readonly lack?: string;
}

/** The σ of one reading: as typed, or else the one that all the points share. 0 if neither. */
function sigmaOf({ analysis, state }: View): number {
  const [low, high] = analysis.sigma ? analysis.range(analysis.sigma) : [0, 0];
  return high && (Math.abs(Number(state.lab.readingSigma)) || (low === high ? low : 0));
}

/** Each x at which the model gives the mean of the readings. */
export const unknownsOf = perObject((view: View): Unknown[] => {
  const { analysis, state } = view;
  const [typed, solution, statistics] = [readList(state.solveAt), analysis.localSolution(), statisticsOf(view)];
  if (!typed?.length || !solution || !statistics) return [];
  const words = LAB[state.language];
  const { name, unit, dates } = state.data.columns[state.data.x];
  const readings = typed.map((text) => fromOrigin(text, analysis.origin.y));
  const [sigma, level] = [sigmaOf(view), levelOf(state)];
  // This mean only tells the roots apart. The engine takes its own.
  const middle = typed.reduce((sum, text) => sum + Number(text) / typed.length, 0);
  const roots = solutionsAt(analysis, typed.length > 1 ? String(middle) : typed[0], state.digits);

  return roots.flatMap((root, at): Unknown[] => {
    const edge = (step: number) => ((roots[at + step]?.value ?? step * Infinity) + root.value) / 2 - analysis.origin.x;
    const refused = () => new FitError('NO_SOLUTION', '');
    try {
      const [x, u, from, to] = solveReadings(solution, readings, [1, sigma], [edge(-1), edge(1)], level, refused);
      const found = typed.length > 1 ? readingOf(analysis, 'x', x, state.digits) : root;
      const lack =
        analysis.sigma && !sigma
          ? words.needsSigma
          : Number.isNaN(u) && statistics.df === 0 && ANALYSIS[state.language].noFreedom;
      if (view.isElementary || dates || lack || !Number.isFinite(u))
        return [{ ...found, reach: 0, lack: (!view.isElementary && lack) || undefined }];

      const [standard, margin] = analysis.isCertain() ? [0, 0] : [u, (to - from) / 2];
      const reach = state.lab.coverage === 'standard' ? standard : margin;
      const df = analysis.knowsSigma ? Infinity : statistics.df;
      const statement = stated(state, name || 'x', unit, { ...found, reach, k: (to - from) / 2 / u || 1, df });
      const [s, half] = [standard, margin].map((value) => show(value, { digits: 3 }).text);
      const remarks = [words.unknown(typed.length, s, percent(level), half)];
      return [{ ...found, reach, statement: { ...statement, remarks } }];
    } catch (error) {
      if (error instanceof FitError) return typed.length > 1 ? [] : [{ ...root, reach: 0 }];
      throw error;
    }
  });
});
