// The data on screen, set as the exercise.

import { isDecimal } from '../../api/values.js';
import { analyse } from '../analysis.js';
import { decimalAt } from '../dataset.js';
import { isLinearised } from '../model.js';
import type { State } from '../state.js';
import type { Question } from './generate.js';

/** More than anyone sums by hand. */
export const MOST_POINTS = 30;
const LONGEST_TEXT = 60;

const isText = (value: unknown): value is string => typeof value === 'string' && value.length <= LONGEST_TEXT;
const isNumber = (value: unknown): value is string => isText(value) && isDecimal(value) && !/e[+-]?\d{3}/i.test(value);

/** From `[x, y, at, labels]`, or null unless those make a question with one answer. */
export function ownQuestion(parts: unknown): Question | null {
  const [x, y, at, labels] = Array.isArray(parts) ? parts : [];
  if (![x, y, labels].every(Array.isArray) || x.length !== y.length || x.length > MOST_POINTS) return null;
  if (![...x, ...y, at].every(isNumber) || labels.length !== 4 || !labels.every(isText)) return null;
  return new Set(x.map(Number)).size > 1 ? { story: 'plain', kind: 'line', x, y, at, labels } : null;
}

/** Null unless the fit on screen is an ordinary line. It asks for the reader's own prediction, or one step further. */
export function questionOnScreen({ data, model, predictAt }: State): Question | null {
  const rows = analyse(data, model).rows();
  const columns = [data.columns[data.x], data.columns[data.y]];
  const isOrdinary = model.kind === 'line' && !isLinearised(model) && data.sigma === null;
  if (!isOrdinary || rows.length > MOST_POINTS || columns.some(({ dates }) => dates)) return null;
  const [x, y] = columns.map((column) => Array.from(rows, (row) => decimalAt(column, row)));
  const [last, previous] = [...new Set(x.map(Number))].sort((a, b) => b - a);
  const at = predictAt || String(Number((2 * last - previous).toPrecision(12)));
  const labels = columns.flatMap(({ name, unit }) => [name, unit].map((text) => text.slice(0, LONGEST_TEXT)));
  return ownQuestion([x, y, at, labels]);
}
