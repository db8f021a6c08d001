// The data on screen, set as the exercise.

import { type Analysis, analyse } from '../analysis/analysis.js';
import { perObject } from '../common/lazy.js';
import { formOf, isStraight } from '../models/model.js';
import { decimalAt } from '../state/dataset.js';
import type { Task } from '../state/practice.js';
import { LONGEST_TEXT, MOST_POINTS, ownQuestion, type Question } from '../state/question.js';
import type { State } from '../state/state.js';

/** Null unless the fit on screen is an ordinary line. It asks for the reader's own prediction, or one step further. */
export function questionOnScreen({ data, model, predictAt }: State): Question | null {
  const rows = analyse(data, model).rows();
  const columns = [data.columns[data.x], data.columns[data.y]];
  const isOrdinary = isStraight(model) && !formOf(model).throughOrigin && data.sigma === null;
  if (!isOrdinary || rows.length > MOST_POINTS || columns.some(({ dates }) => dates)) return null;
  const [x, y] = columns.map((column) => Array.from(rows, (row) => decimalAt(column, row)));
  const [last, previous] = [...new Set(x.map(Number))].sort((a, b) => b - a);
  const at = predictAt || String(Number((2 * last - previous).toPrecision(12)));
  const labels = columns.flatMap(({ name, unit }) => [name, unit].map((text) => text.slice(0, LONGEST_TEXT)));
  return ownQuestion({ x, y, at, labels });
}

const resolved = perObject((_task: Task) => perObject((_analysis: Analysis) => new Map<string, Task>()));

/** The task with its question in it, if that is the reader's table. It is the same object while they are the same. */
export function taskOf(state: State): Task {
  const { practice, data, model, predictAt } = state;
  if (!practice.task.fromTable) return practice.task;
  const known = resolved(practice.task)(analyse(data, model));
  const task = known.get(predictAt) ?? { ...practice.task, own: questionOnScreen(state) };
  known.set(predictAt, task);
  return task;
}
