// What a paste means: a whole table replaces the data, a whole column its column, and anything else fills cells.

import { isSame } from '../../common/records.js';
import { DATA } from '../../i18n/data.js';
import { type Language, sentences } from '../../i18n/texts.js';
import {
  type DataColumn,
  type Dataset,
  haveSameCells,
  padded,
  pointRows,
  rowCount,
  withHeading,
} from '../../state/dataset.js';
import { snapshot } from '../../state/history.js';
import { outlineOf } from '../../state/saved/table.js';
import type { Action, State } from '../../state/state.js';
import type { Store } from '../../state/store.js';
import { editedTable, newTable } from '../../state/table-changes.js';
import { isGroupedColumn, isOneColumn, readBlock } from '../../table/block.js';
import type { Table } from '../../table/index.js';
import { dataColumns } from './convert.js';
import { appended, trimmed, withBlock } from './edits.js';
import { type Job, runJob } from './job.js';
import { action, remark, spans } from './notices.js';
import { readingJob } from './reading.js';
import { headingIn, type Origin, readingIn } from './rereading.js';
import { deleteRows } from './selection.js';

/** A longer text leaves the text box with the next import, or it would fill storage with each saved piece of work. */
const LONGEST_KEPT_TEXT = 50_000;

/** The change to an imported table. The same table again leaves no copy of itself under Recent. */
export function replacement(state: State, data: Dataset): Partial<State> {
  const change = newTable(state, data);
  const isAgain =
    change.handover?.kept !== false &&
    isSame(outlineOf(state.data), outlineOf(data)) &&
    haveSameCells(state.data, data);
  return {
    ...change,
    ...(isAgain && !state.preset && { tableId: state.tableId }),
    ...(state.tableText.length > LONGEST_KEPT_TEXT && { tableText: '' }),
  };
}

const isNamed = (columns: readonly { name: string }[]) => columns.some(({ name }) => name);

/** Bare numbers go under the headings that the reader typed. An example's, or those of a file, end with their data. */
function underHerHeadings(state: State, data: Dataset): Dataset {
  const { columns, x, y, sigma } = state.data;
  const read = readingIn(state)?.table.columns ?? [];
  const isTyped = columns.some(
    (column) => column.name && !read.some((other) => isSame(headingIn(other), headingIn(column))),
  );
  if (isNamed(data.columns) || state.preset || !isTyped) return data;
  const isAligned = columns.length === data.columns.length;
  const headed = data.columns.reduce((table, { unit }, index) => {
    const old = columns[isAligned ? index : index === data.x ? x : index === data.y ? y : -1];
    return old ? withHeading(table, index, { name: old.name, unit: unit || old.unit }) : table;
  }, data);
  return isAligned ? { ...headed, x, y, sigma } : headed;
}

/** Makes a change, and returns what puts an edit of the earlier table in its place. */
function editOrElse(store: Store, edit: () => void): (other: (data: Dataset) => Dataset) => void {
  const before = store.state;
  edit();
  const change = Object.fromEntries(
    Object.entries(store.state).filter(([name, now]) => now !== Reflect.get(before, name)),
  );
  return (other) => {
    const edited = editedTable(before, other(before.data));
    store.edit({ ...snapshot(before, change), ...edited, tableId: store.state.tableId, viewport: null });
  };
}

const pointsOf = ({ columns, x, y }: Dataset) => pointRows(columns[x].values, columns[y].values);

/** Text that was pasted or typed, whose table may also have been meant to follow the present rows, or to fill cells. */
export function pastedText(store: Store, content: string, atCell?: () => void): Origin {
  const take = (data: Dataset) => {
    const { state } = store;
    const instead = editOrElse(store, () => store.edit(replacement(state, underHerHeadings(state, data))));
    const append = action(
      (words) => words.append,
      () => instead((old) => appended(old, data)),
    );
    const actions = pointsOf(state.data).length > 0 ? [append] : [];
    if (atCell && !isNamed(data.columns)) {
      const inPlace = () => {
        instead((old) => old);
        atCell();
      };
      actions.push(action((words) => words.fillHere, inPlace));
    }
    return actions;
  };
  return { content, take };
}

/** Fills cells from a place. A block that has headings, or runs down from the top, is the whole of its columns. */
function fill(store: Store, block: DataColumn[], row: number, column: number): void {
  const { data } = store.state;
  const height = block[0]?.cells.length ?? 0;
  const top = isNamed(block) ? 0 : row;
  const end = top + height;
  const isWhole = top === 0 && height > 1;
  const covered = data.columns.slice(column, column + block.length);
  const clears = isWhole && covered.some(({ cells }) => cells.slice(end).some(Boolean));
  const filled = withBlock(data, clears ? block.map((one) => padded(one, rowCount(data))) : block, top, column);
  const pasted = trimmed(filled);
  const instead = editOrElse(store, () => store.overwriteData(pasted, { viewport: null }));
  if (height === 0) return;

  const older = isWhole
    ? []
    : Array.from(
        pointsOf(pasted).filter((at) => at >= end),
        (at) => at + 1,
      );
  const actions: Action[] = [];
  if (clears || top !== row) {
    const inPlace = () => instead((old) => withBlock(old, block, row, column));
    actions.push(action((words) => (top === row ? words.keepOlder : words.fillHere), inPlace));
  } else if (older.length > 0) {
    const remove = () => deleteRows(store, [end, rowCount(pasted) - 1]);
    actions.push(action((words) => words.removeOlder, remove));
  }
  const text = (language: Language) => {
    const words = DATA[language];
    return sentences(
      language,
      words.pasted(words.rowRange(top + 1, end)),
      clears && words.cleared,
      older.length > 0 && words.older(words.places(older.length, spans(older, language), false)),
    );
  };
  remark(store, { text, actions });
}

/** A paste into a cell of the table. */
export function pasteAt(store: Store, text: string, row: number, column: number): void {
  const { data, example } = store.state;
  const width = data.columns.length;
  const isStart = row === 0 && column === 0 && (example !== null || rowCount(data) === 0);
  const fillCells: Job = async (options) => {
    const block = await dataColumns(await readBlock(text, true, options), options);
    return () => fill(store, block, row, column);
  };
  // Bare numbers that are narrower than the table, and pasted further in, are only some of its columns.
  const isWhole = ({ columns, lines }: Table) =>
    isNamed(columns)
      ? lines.length > 1 || column === 0
      : isStart || (lines.length > 1 && (column === 0 || columns.length >= width));
  const atCell = () => {
    store.set({ selected: row });
    void runJob(store, fillCells);
  };
  const origin = pastedText(store, text, row > 0 && row < rowCount(data) ? atCell : undefined);
  const read = readingJob(store, origin, (table) => (table && isWhole(table) ? undefined : fillCells));
  // Two rows of the table's own width are two points, and not x over y.
  const isOwnShape = /^[-\d]/.test(text) && text.split(/[\r\n]/, 1)[0].split('\t').length === width;
  void runJob(
    store,
    async (options, again) =>
      ((isStart ? isGroupedColumn : isOneColumn)(text, options) ? fillCells : read)(options, again),
    isOwnShape ? { layout: 'columns' } : {},
  );
}
