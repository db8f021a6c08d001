import type { Notice } from '../../lesson/state.js';
import type { Store } from '../../lesson/store.js';
import type { TableOptions } from '../../table/index.js';
import { type Again, action, refusal, worded } from './notices.js';

/** Work that ends sooner shows no progress bar. */
const PROGRESS_MS = 250;

const running = new WeakMap<Store, AbortController>();

/** Reads, and returns what puts the result in the store. That is called only if the result is still wanted. */
export type Job = (options: TableOptions & { signal: AbortSignal }, again: Again) => Promise<() => void>;

/** Runs one import with its progress, cancel button and errors. It replaces any that is under way. */
export async function runJob(store: Store, job: Job, options: TableOptions = {}): Promise<void> {
  running.get(store)?.abort();
  const control = new AbortController();
  const { signal } = control;
  running.set(store, control);
  // What was settled for one sheet says nothing of another.
  const again: Again = (more) => runJob(store, job, 'sheet' in more ? more : { ...options, ...more });

  let progress = 0;
  let shown: Notice | undefined;
  const actions = [
    action(
      (words) => words.cancel,
      () => control.abort(),
    ),
  ];
  const timer = setInterval(() => {
    if (shown && (store.state.notice !== shown || shown.progress === progress)) return;
    shown = { text: worded((words) => words.reading), progress, actions };
    store.set({ notice: shown });
  }, PROGRESS_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    if (store.state.notice === shown) store.set({ notice: null });
  });

  const onProgress = (fraction: number) => {
    progress = fraction;
  };
  try {
    const finish = await job({ ...options, signal, onProgress }, again);
    signal.throwIfAborted();
    store.set({ notice: null });
    finish();
  } catch (error) {
    if (!signal.aborted) store.set({ notice: refusal(error, options, again) });
  } finally {
    // This also ends a download that was refused part of the way through.
    control.abort();
  }
}
