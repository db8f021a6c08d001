// Saving and restoring in short tasks, so that a million rows never freeze the page.

import { type Restored, restoring } from '../lesson/saved.js';
import { Pace } from '../table/pace.js';

export async function restorePaced(lines: readonly string[]): Promise<Restored> {
  const [steps, pace] = [restoring(lines), new Pace({})];
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pace.step();
  return step.value;
}

/** Rejects once `signal` aborts. */
export async function collectPaced(lines: Iterable<string>, signal?: AbortSignal): Promise<string[]> {
  const [collected, pace] = [[] as string[], new Pace({ signal })];
  for (const line of lines) {
    collected.push(line);
    await pace.step();
  }
  return collected;
}
