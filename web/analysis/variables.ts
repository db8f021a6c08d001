import { transformHeading, unitPer } from '../format/units.js';
import type { Form, Parameter } from '../models/form.js';
import { formOf } from '../models/model.js';
import type { State } from '../state/state.js';

type Setting = Pick<State, 'data' | 'model'>;

/** The name and unit of x or y, after the model's transform if `linearised`. */
export function variableOf({ data, form }: { data: State['data']; form: Form }, axis: 'x' | 'y', linearised: boolean) {
  const { name, unit } = data.columns[data[axis]];
  return transformHeading(linearised ? form.transforms[axis] : 'none', name || axis, unit);
}

/** The unit of x or y as it is fitted. Dates count days. */
export function fittedUnit({ data, model }: Setting, axis: 'x' | 'y'): string {
  const form = formOf(model);
  const isDays = data.columns[data[axis]].dates && form.transforms[axis] === 'none';
  return isDays ? 'd' : variableOf({ data, form }, axis, true).unit;
}

/** Null if it cannot be told. */
export function parameterUnit(state: Setting, { power, unit }: Parameter): string | null {
  const [x, y] = [fittedUnit(state, 'x'), fittedUnit(state, 'y')];
  return power === undefined ? (unit?.(x, y) ?? null) : unitPer(y, x, power);
}
