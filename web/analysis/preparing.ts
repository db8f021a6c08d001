// A long table's fit is worked out in short tasks, ahead of the render that would do it all in one.

import { inBackground } from '../bridge/background.js';
import { lazy } from '../common/lazy.js';
import { TimeSlicer } from '../common/time-slicer.js';
import { formOf, isStraight, type Model } from '../models/model.js';
import { type Dataset, rowCount } from '../state/dataset.js';
import { fittedData } from '../state/open-row.js';
import type { Store } from '../state/store.js';
import { Analysis, analyse } from './analysis.js';
import { exactOf } from './exact.js';

/** The rows that are fitted during a render. */
const MOST_AT_ONCE = 100_000;
/** For a typed model, whose search may take thousands of passes: its rows times the square of its parameters. */
const MOST_TYPED_AT_ONCE = 5000;
/** Up to this many rows a typed model follows a drag all the same, since most take far fewer passes. */
const MOST_TYPED_IN_DRAG = 2000;
const RESIDUALS_A_STEP = 20_000;

/** Each fills a cache, and makes at most one fit. */
export type Steps = (() => unknown)[];

/** For all that is shown of an analysis. */
export const stepsOf = (analysis: () => Analysis): Steps => [
  analysis,
  () => analysis().linear(),
  () => analysis().noise(),
  () => analysis().rss(),
];

export const residualSteps = (analysis: () => Analysis, data: Dataset): Steps =>
  Array.from(
    { length: Math.ceil(rowCount(data) / RESIDUALS_A_STEP) },
    (_, step) => () => analysis().residualsTo((step + 1) * RESIDUALS_A_STEP),
  );

/** Rejects once `signal` aborts. */
export async function prepare(steps: Steps, signal: AbortSignal): Promise<void> {
  const slicer = new TimeSlicer({ signal });
  for (const step of steps) {
    await slicer.step();
    await inBackground(step, signal);
  }
  await slicer.step();
}

export const fitSteps = (analysis: () => Analysis, data: Dataset): Steps => [
  ...stepsOf(analysis),
  () => exactOf(analysis(), false),
  ...residualSteps(analysis, data),
  ...stepsOf(() => analysis().unexcluded() ?? analysis()),
];

interface Preparation {
  readonly data: Dataset;
  readonly model: Model;
  readonly control: AbortController;
  /** By the name of each list of steps that has been begun. */
  readonly isDone: Record<string, boolean>;
  readonly pending: () => Analysis;
  /** Held here, since `analyse` forgets it when another member of a group fits its own model to the same table. */
  readonly analysis: () => Analysis;
}

const preparations = new WeakMap<Store, Preparation>();

/** That of the present table and model. An earlier one is stopped. */
export function preparationIn(store: Store): Preparation {
  const [data, { model }, last] = [fittedData(store.state), store.state, preparations.get(store)];
  if (last?.data === data && last.model === model) return last;
  last?.control.abort(null);
  const pending = lazy(() => new Analysis(data, model, true));
  const analysis = lazy(() => analyse(data, model));
  const next = { data, model, control: new AbortController(), isDone: {}, pending, analysis };
  preparations.set(store, next);
  return next;
}

/** Whether the steps are done, or short enough to be left to the render. If not, the store's listeners hear of their end. */
export function isPrepared(store: Store, name: string, steps: () => Steps): boolean {
  const { data, model, control, isDone } = preparationIn(store);
  const { dragging } = store.state;
  const { read, parameters } = formOf(model);
  const most = !read ? MOST_AT_ONCE : dragging ? MOST_TYPED_IN_DRAG : MOST_TYPED_AT_ONCE / parameters.length ** 2;
  if (!globalThis.Worker || rowCount(data) <= most) isDone[name] ??= true;
  if (!(name in isDone)) {
    isDone[name] = false;
    const { signal } = control;
    // The render meets a fault again, and is where it is reported.
    const end = () => {
      isDone[name] = true;
      if (!signal.aborted) store.refresh();
    };
    // A drag must pause first.
    setTimeout(() => prepare(steps(), signal).then(end, end), dragging ? 100 : 0);
  }
  return isDone[name];
}

/** Of the store's table and model. Until it is ready, it has no fit and the failure PENDING. */
export function analysisIn(store: Store): Analysis {
  const { data, model, pending, analysis } = preparationIn(store);
  return isStraight(model) || isPrepared(store, 'fit', () => fitSteps(analysis, data)) ? analysis() : pending();
}
