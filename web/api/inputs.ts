// Checks what a caller gives `propagate`.

import { evaluateFormula, type Input } from '../bridge/formula.js';
import { copyList, type Rows } from '../bridge/rows.js';
import type { Solution } from '../bridge/solution.js';
import { FitError } from './fit-error.js';
import { formulaOf } from './formula.js';
import { checkKeys } from './options.js';
import { rowsOfColumns } from './rows.js';
import { badArgument, isList, toFinite, toReadings, type Value, type Values } from './values.js';

/** An exact value, one with a standard uncertainty, or repeated readings. `limit` is an instrument's Δ. */
export type Quantity =
  number | string | { value: Value; u?: Value; df?: number; limit?: Value } | { readings: Values; limit?: Value };

/** The rows that were fitted, with the Δ of their y. */
export interface Measured {
  x: Values | readonly Values[];
  y: Values;
  limit: Value | Values;
  /** What was fitted, if that is a formula of `y`, such as `'T^2'`. */
  as?: string;
  /** As the fit was given them. */
  weights?: Values;
  sigma?: number | Values;
}

/** @internal */
export const EXACT: Input = { value: 0, u: 0, df: Infinity, limit: 0, readings: [], term: -1, exponential: false };

function toSize(value: unknown, name: string, index?: number): number {
  const size = toFinite(value, name, index);
  if (size < 0) throw badArgument(name, 'zero or more', value);
  return size;
}

/** @internal */
export function inputOf(given: unknown, name: string): Input {
  if (typeof given !== 'object' || given === null) return { ...EXACT, value: toFinite(given, name) };
  if (isList(given)) throw badArgument(name, 'a number, { value } or { readings }', given);
  checkKeys(given, 'readings' in given ? ['readings', 'limit'] : ['value', 'u', 'df', 'limit']);
  const { value, u = 0, df = Infinity, limit, readings } = given as Record<string, unknown>;
  const input = { ...EXACT, limit: limit === undefined ? 0 : toSize(limit, `${name}.limit`) };
  if (!('readings' in given)) {
    if (typeof df !== 'number' || !(df >= 1)) throw badArgument(`${name}.df`, 'a number, 1 or more', df);
    return { ...input, value: toFinite(value, `${name}.value`), u: toSize(u, `${name}.u`), df };
  }
  input.readings = toReadings(readings, `${name}.readings`);
  if (input.readings.length > 1 || limit !== undefined) return input;
  throw new FitError('TOO_FEW_POINTS', `One reading of ${name} shows no scatter. Give more, or its limit.`);
}

/** @internal The rows as they were fitted, with Δ as a last predictor. */
export function measuredRows(measured: Measured, solution: Solution, predictors: number): Rows {
  checkKeys(measured, ['x', 'y', 'limit', 'as', 'weights', 'sigma']);
  const { x, y, limit, as, weights, sigma } = measured;
  const columns = isList(x) && isList(x[0]) ? Array.from(x as Values[]) : [x];
  if (columns.length !== predictors)
    throw badArgument('The number of predictors in x', `${predictors}`, columns.length);
  const missing = solution.options.skipMissing ? 'skip' : 'error';
  const rows = rowsOfColumns([...columns, y], { weights, sigma, missing });
  const { length } = rows;
  if (isList(limit) && limit.length !== length) {
    throw new FitError('LENGTH_MISMATCH', `y has ${length} values, but limit has ${limit.length}.`);
  }
  const [values, limits] = [new Float64Array(length), new Float64Array(length)];
  copyList(y, 0, length, values, 0);
  if (!isList(limit)) limits.fill(toSize(limit, 'limit'));
  else for (let i = 0; i < length; i++) if (!Number.isNaN(values[i])) limits[i] = toSize(limit[i], 'limit', i);
  let carried = [values, limits] as Float64Array[];
  if (as !== undefined) {
    const formula = formulaOf(as, []);
    if (formula.names.length !== 1) throw badArgument('as', 'a formula of one name, such as T^2', as);
    carried = evaluateFormula(formula, length, [values], [limits]);
  }
  return {
    ...rows,
    predictors: predictors + 1,
    columns: [...rows.columns.slice(0, predictors), carried[1], carried[0], ...rows.columns.slice(predictors + 1)],
  };
}
