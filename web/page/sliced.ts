// Saving and restoring in short tasks, so that a million rows never freeze the page.

import { TimeSlicer } from '../common/time-slicer.js';
import { type Restored, restoring } from '../state/saved/saved.js';

export async function restoreInSlices(lines: readonly string[]): Promise<Restored> {
  const [steps, slicer] = [restoring(lines), new TimeSlicer()];
  let step = steps.next();
  for (; !step.done; step = steps.next()) await slicer.step();
  return step.value;
}

/** Rejects once `signal` aborts. */
export async function collectInSlices(lines: Iterable<string>, signal?: AbortSignal): Promise<string[]> {
  const [collected, slicer] = [[] as string[], new TimeSlicer({ signal })];
  for (const line of lines) {
    collected.push(line);
    await slicer.step();
  }
  return collected;
}
