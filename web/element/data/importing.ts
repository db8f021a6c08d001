// The ways in for a table: a file, text, a paste, a drop and the `src` attribute.

import { FitError } from '../../api/fit-error.js';
import { DATA } from '../../i18n/data.js';
import { type Language, sentences } from '../../i18n/texts.js';
import { type Dataset, datasetOf, rowCount } from '../../state/dataset.js';
import type { State } from '../../state/state.js';
import type { Store } from '../../state/store.js';
import { newTable } from '../../state/table-changes.js';
import { isGroupedColumn, readBlock } from '../../table/block.js';
import { checkLimit } from '../../table/errors.js';
import { readTable, type Table, type TableOptions } from '../../table/index.js';
import { dataColumns, prepare } from './convert.js';
import { withBlock } from './edits.js';
import { type Job, runJob } from './job.js';
import { type Again, action, otherEncodings, otherSheets, problem, remark, summary } from './notices.js';

/** A longer text leaves the text box with the next import, or it would fill storage with each saved piece of work. */
const LONGEST_KEPT_TEXT = 50_000;

async function datasetFor(store: Store, table: Table, options: TableOptions): Promise<Dataset> {
  const data = { ...datasetOf(), columns: await dataColumns(table.columns, options), x: table.x, y: table.y };
  await prepare({ ...store.state, ...newTable(store.state, data) }, options);
  return data;
}

function report(store: Store, table: Table, { encoding }: TableOptions, again: Again): void {
  const actions = [...otherSheets(table.sheets, table.sheet, again), ...otherEncodings(encoding, again)];
  const text = (language: Language) =>
    sentences(language, summary(table)(language), encoding && DATA[language].garbled);
  remark(store, { text, actions });
}

async function replacement(store: Store, table: Table, options: TableOptions, again: Again): ReturnType<Job> {
  const data = await datasetFor(store, table, options);
  return () => {
    const { tableText } = store.state;
    store.edit({ ...newTable(store.state, data), ...(tableText.length > LONGEST_KEPT_TEXT && { tableText: '' }) });
    report(store, table, options, again);
  };
}

function unlessNoNumbers(error: unknown): null {
  if (error instanceof FitError && error.code === 'NO_NUMBERS') return null;
  throw error;
}

/** Puts a table in place of the data, as one undo step. */
export function importTable(store: Store, source: string | Blob): void {
  let sheets: string[] = [];
  void runJob(store, async (options, again) => {
    const reading = readTable(source, options);
    // A sheet with no table must not take away the choice of the others.
    const table = await (options.sheet === undefined ? reading : reading.catch(unlessNoNumbers));
    if (!table) {
      const notice = problem((words) => words.noNumbers, otherSheets(sheets, options.sheet, again));
      return () => store.set({ notice });
    }
    sheets = table.sheets;
    return replacement(store, table, options, again);
  });
}

/**
 * Fills cells from a place, as a spreadsheet does. In the first cell a table replaces the data if it has headings, or
 * if they are only an example, whose remaining rows would otherwise mix with the reader's.
 */
export function pasteAt(store: Store, text: string, row: number, column: number): void {
  void runJob(store, async (options, again) => {
    const { data, example } = store.state;
    if (row === 0 && column === 0 && !isGroupedColumn(text, options)) {
      const table = await readTable(text, options).catch(unlessNoNumbers);
      const isWhole = table && (example || rowCount(data) === 0 || table.columns.some(({ name }) => name));
      if (isWhole) return replacement(store, table, options, again);
    }
    const block = await dataColumns(await readBlock(text, row === 0, options), options);
    return () => store.overwriteData(withBlock(store.state.data, block, row, column), { viewport: null });
  });
}

/** The body, or the status of a refusal, or null if no answer came. */
async function download(url: string, { signal, onProgress }: TableOptions): Promise<Blob | number | null> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) return response.status;
    const stated = Number(response.headers.get('content-length'));
    checkLimit('bytes', stated || 0);
    const reader = response.body?.getReader();
    const pieces: BlobPart[] = [];
    let size = 0;
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      pieces.push(piece.value);
      size += piece.value.length;
      checkLimit('bytes', size);
      if (stated) onProgress?.(Math.min(1, size / stated));
    }
    return new Blob(pieces);
  } catch (error) {
    if (error instanceof TypeError) return null;
    throw error;
  }
}

/** For the `src` attribute. `changeFor` gives the change that puts its data in the store. No URL cancels the last one. */
export function loadSource(store: Store, url: string | null, changeFor: (data: Dataset) => Partial<State>): void {
  void runJob(store, async (options, again) => {
    if (!url) return () => undefined;
    const body = await download(url, options);
    if (!(body instanceof Blob)) {
      const retry = action(
        (words) => words.retry,
        () => again({}),
      );
      const notice = problem((words) => (body === null ? words.network(url) : words.http(url, body)), [retry]);
      return () => store.set({ notice });
    }
    const table = await readTable(body, options);
    const data = await datasetFor(store, table, options);
    return () => {
      // The host's data are where the history starts, unless the reader already has work to go back to.
      if (store.canUndo) store.edit(changeFor(data));
      else store.set(changeFor(data));
      if (table.notes.length > 0 || table.sheets.length > 1 || options.encoding) report(store, table, options, again);
    };
  });
}

/** Takes tables that are pasted into, or dropped on, the element's root, or the standalone page's. */
export function acceptTables(root: HTMLElement, store: Store): void {
  // Chrome sends a paste outside a text field to the shadow host.
  const area = ((root.getRootNode() as ShadowRoot).host as HTMLElement | undefined) ?? root;
  const isOpen = (event: Event) => !store.state.readonly && !event.defaultPrevented;
  const isInField = (event: Event) => (event.composedPath()[0] as Element).matches?.('input[type="text"], textarea');
  const takes = (event: DragEvent) => isOpen(event) && event.dataTransfer?.types.includes('Files');
  const take = (event: Event, transfer: DataTransfer | null) => {
    const [file] = transfer?.files ?? [];
    const text = transfer?.getData('text/plain');
    // A spreadsheet puts a picture of the cells beside their text.
    const source = text && (!file || file.type.startsWith('image/')) ? text : file;
    if (!source) return;
    event.preventDefault();
    importTable(store, source);
  };
  area.addEventListener('paste', (event) => isOpen(event) && !isInField(event) && take(event, event.clipboardData));
  area.addEventListener('dragover', (event) => {
    if (!takes(event)) return;
    event.preventDefault();
    root.toggleAttribute('data-dropping', true);
  });
  area.addEventListener('dragleave', () => root.removeAttribute('data-dropping'));
  area.addEventListener('drop', (event) => {
    root.removeAttribute('data-dropping');
    if (takes(event)) take(event, event.dataTransfer);
  });
}
