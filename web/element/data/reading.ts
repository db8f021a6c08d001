// A file or a text as the origin of the table: its first reading, later ones, and the way to its preview.

import { analyse } from '../../analysis/analysis.js';
import { fitSteps, prepare } from '../../analysis/preparing.js';
import { FitError } from '../../api/fit-error.js';
import { pick } from '../../common/records.js';
import { datasetOf } from '../../state/dataset.js';
import type { Store } from '../../state/store.js';
import { newTable } from '../../state/table-changes.js';
import { AmbiguousError, openTables, type Table, type TableOptions, type TableSource } from '../../table/index.js';
import { dataColumns } from './convert.js';
import { type Job, runJob } from './job.js';
import { action, otherEncodings, refusal, remark, summary } from './notices.js';
import { type Origin, type Reading, readingIn, reread } from './rereading.js';

/** The sheet that is on show. */
export interface Previewed {
  readonly origin: Origin;
  readonly source: TableSource;
  readonly options: TableOptions;
}

/** Only a store's last source stays parsed, or the undo history would hold every sheet that was ever opened. */
const parsed = new WeakMap<Store, Previewed>();

async function parse(store: Store, origin: Origin, options: TableOptions): Promise<TableSource> {
  const last = parsed.get(store);
  const { encoding, delimiter } = options;
  if (last?.origin === origin && last.options.encoding === encoding && last.options.delimiter === delimiter) {
    return last.source;
  }
  const source = await openTables(origin.content, options);
  parsed.set(store, { origin, source, options });
  return source;
}

const unwatched = ({ signal, onProgress, ...options }: TableOptions) => options;

/** Opens the preview, and leaves the notice as it is. */
export function showSource(store: Store, { origin, options }: Pick<Reading, 'origin' | 'options'>): void {
  const { notice, data } = store.state;
  void runJob(store, async (watched) => {
    // Until the reader says where the cells are cut, they are shown as the first choice would cut them.
    const source = await parse(store, origin, { ...options, ...watched }).catch((error) => {
      if (!(error instanceof AmbiguousError)) throw error;
      return parse(store, origin, { ...options, ...watched, ...error.choices[0].options });
    });
    return () => {
      store.set({ preview: { origin, source, options } satisfies Previewed });
      if (notice?.look && store.state.data === data) remark(store, notice);
    };
  });
}

/** Reads the table that the options name. `divert` may have another use for the content, or for one with no table. */
export function readingJob(store: Store, origin: Origin, divert?: (table?: Table) => Job | undefined): Job {
  return async (watched, again) => {
    const options = unwatched(watched);
    let source: TableSource | undefined;
    let table: Table;
    const view = () => {
      const preview = store.state.preview as Previewed | null;
      return preview?.origin === origin ? { origin, source: source ?? preview.source, options } : null;
    };
    const look = action(
      (words) => words.look,
      () => showSource(store, { origin, options }),
    );
    try {
      source = await parse(store, origin, watched);
      table = await source.read(watched);
    } catch (error) {
      if (!(error instanceof FitError && ['NO_NUMBERS', 'AMBIGUOUS'].includes(error.code))) throw error;
      const other = error.code === 'NO_NUMBERS' && divert?.();
      if (other) return other(watched, again);
      const notice = { ...refusal(error, options, again), look };
      return () => store.set({ notice, preview: view() });
    }
    const other = divert?.(table);
    if (other) return other(watched, again);

    options.sheet = table.sheet;
    const columns = await dataColumns(table.columns, watched);
    const data = { ...datasetOf(...columns), x: table.x, y: table.y };
    const { model } = { ...store.state, ...newTable(store.state, data) };
    await prepare(
      fitSteps(() => analyse(data, model), data),
      watched.signal,
    );
    return () => {
      const outline = { ...table, columns: columns.map((column) => pick(column, ['name', 'unit', 'cells'])) };
      const [last, preview] = [readingIn(store.state), view()];
      const isFirst = last?.origin !== origin;
      const reading: Reading = { origin, options, table: outline, settings: isFirst ? new Map() : last.settings };
      const offers = isFirst ? origin.take(data) : void store.edit(reread(store.state, reading, data));
      store.set({ reading, preview });
      const isPlain = !table.notes.length && table.tables.length < 2 && !options.encoding;
      if (isFirst && origin.isQuiet && isPlain) return;
      const actions = [...(offers ?? []), ...otherEncodings(options.encoding, again)];
      remark(store, { text: summary(table, store.state.data, options), actions, look });
    };
  };
}
