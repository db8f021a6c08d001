import type { Notice } from '../../state/state.js';
import type { Store } from '../../state/store.js';
import type { TableOptions } from '../../table/index.js';
import { type Again, action, refusal, worded } from './notices.js';

/** Work that ends sooner shows no progress bar. */
const PROGRESS_MS = 250;

/** A store's last import, and the notice that it ended with. */
const latest = new WeakMap<Store, { control: AbortController; notice?: Notice | null }>();

/** Reads, and returns what puts the result in the store. That is called only if the result is still wanted. */
export type Job = (options: TableOptions & { signal: AbortSignal }, again: Again) => Promise<() => void>;

/** Runs one import with its progress, cancel button and errors. It replaces any that is under way. */
export async function runJob(store: Store, job: Job, options: TableOptions = {}): Promise<void> {
  const earlier = latest.get(store);
  earlier?.control.abort();
  // Over an open preview it stays until the next takes its place, or the sheet would jump under the pointer.
  if (store.state.notice === earlier?.notice && !store.state.preview) store.set({ notice: null });
  const control = new AbortController();
  const { signal } = control;
  latest.set(store, { control });
  store.signal.addEventListener('abort', () => control.abort(), { signal });
  const again: Again = (more) => runJob(store, job, { ...options, ...more });

  let progress = 0;
  let shown: Notice | undefined;
  /** A complaint that the progress bar stands in front of. */
  let covered: Notice | null = null;
  const actions = [
    action(
      (words) => words.cancel,
      () => control.abort(),
    ),
  ];
  const timer = setInterval(() => {
    if (shown && (store.state.notice !== shown || shown.progress === progress)) return;
    if (!shown && store.state.notice?.problem) covered = store.state.notice;
    shown = { text: worded((words) => words.reading), progress, actions };
    store.set({ notice: shown });
  }, PROGRESS_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    if (store.state.notice === shown) store.set({ notice: covered });
  });

  const onProgress = (fraction: number) => {
    progress = fraction;
  };
  const end = (finish: () => void) => {
    if (signal.aborted) return;
    const before = store.state.notice;
    finish();
    if (store.state.notice !== before) latest.set(store, { control, notice: store.state.notice });
  };
  try {
    end(await job({ ...options, signal, onProgress }, again));
  } catch (error) {
    end(() => store.set({ notice: refusal(error, options, again) }));
  } finally {
    // This also ends a download that was refused part of the way through.
    control.abort();
  }
}
