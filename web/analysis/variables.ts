import { transformHeading, unitPer } from '../format/units.js';
import type { Parameter } from '../models/form.js';
import { transformOf } from '../models/model.js';
import type { State } from '../state/state.js';

type Setting = Pick<State, 'data' | 'model'>;

/** The name and unit of x or y, after the model's transform if `linearised`. */
export function variableOf({ data, model }: Setting, axis: 'x' | 'y', linearised: boolean) {
  const { name, unit } = data.columns[data[axis]];
  return transformHeading(linearised ? transformOf(model, axis) : 'none', name || axis, unit);
}

/** The unit of x or y as it is fitted. Dates count days. */
export function fittedUnit(state: Setting, axis: 'x' | 'y'): string {
  const isDays = state.data.columns[state.data[axis]].dates && transformOf(state.model, axis) === 'none';
  return isDays ? 'd' : variableOf(state, axis, true).unit;
}

/** Null if it cannot be told. */
export function parameterUnit(state: Setting, { power, unit }: Parameter): string | null {
  const [x, y] = [fittedUnit(state, 'x'), fittedUnit(state, 'y')];
  return power === undefined ? (unit?.(x, y) ?? null) : unitPer(y, x, power);
}
