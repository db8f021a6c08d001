// A big table is written once, to IndexedDB, and an entry holds only the blocks that differ from that copy.

import { type Dataset, haveSameCells, rowCount } from '../../state/dataset.js';
import { demand } from '../../state/saved/checks.js';
import { type Restored, restore } from '../../state/saved/saved.js';
import { blockRanges, savedBlock, savedBlocks } from '../../state/saved/table.js';
import { collectInSlices, restoreInSlices } from '../sliced.js';
import { readBlocks, type TableKey, writeBlocks } from './block-store.js';
import type { Entry } from './entry.js';

/** Up to here a table stays in its entry, and is restored before the first paint. */
const MOST_CELLS_IN_ENTRY = 4000;
/** So many blocks can be saved even as the page closes. */
const MOST_BLOCKS_AT_ONCE = 4;

/** Without a key it is the lesson's table as it was shared. */
export interface TableCopy {
  readonly key?: TableKey;
  readonly data: Dataset;
}

/** By the first column's cells, so that undo finds the copy of a table that was left. */
const copies = new WeakMap<object, TableCopy>();

export const knownCopyOf = (data: Dataset): TableCopy | undefined => copies.get(data.columns[0].cells);

function remembered(copy: TableCopy): TableCopy {
  copies.set(copy.data.columns[0].cells, copy);
  return copy;
}

export const isSmall = (data: Dataset): boolean => rowCount(data) * data.columns.length <= MOST_CELLS_IN_ENTRY;

/** An entry's share of a table, or null if that is too much to write at once. */
export function rowsBeyond(copy: TableCopy | undefined, data: Dataset): Pick<Entry, 'blocks' | 'table'> | null {
  const ranges = blockRanges(rowCount(data), data.columns.length);
  const differs = ranges.map((range) => !copy || !haveSameCells(data, copy.data, ...range));
  const count = differs.filter(Boolean).length;
  if (count > MOST_BLOCKS_AT_ONCE) return null;
  if (copy && count === 0 && rowCount(copy.data) === rowCount(data)) return { table: copy.key };
  const blocks = ranges.map((range, at) => (differs[at] ? savedBlock(data, ...range) : null));
  return { blocks, table: count < ranges.length ? copy?.key : undefined };
}

let lastWritten = 0;

/** Rejects if `signal` aborts before the table is on its way. */
export async function writeCopy(lesson: string, data: Dataset, signal: AbortSignal): Promise<Required<TableCopy>> {
  const blocks = await collectInSlices(savedBlocks(data), signal);
  lastWritten = Math.max(Date.now(), lastWritten + 1);
  const copy = { key: [lesson, lastWritten] as TableKey, data };
  await writeBlocks(copy.key, blocks);
  remembered(copy);
  return copy;
}

/** A promise only if the table is big. Throws a SavedError, or whatever IndexedDB does. */
export function restoreEntry(entry: Entry, shared: Dataset): Restored | Promise<Restored> {
  const { head, blocks } = entry;
  return blocks?.every((block) => block !== null)
    ? restore([head, ...(blocks as string[])])
    : restoreBig(entry, shared);
}

async function restoreBig({ head, blocks, table }: Entry, shared: Dataset): Promise<Restored> {
  const copied = await (table ? readBlocks(table) : collectInSlices(savedBlocks(shared)));
  demand(copied);
  const restored = await restoreInSlices([head, ...(blocks?.map((block, at) => block ?? copied[at]) ?? copied)]);
  if (!blocks && restored.data) remembered({ key: table, data: restored.data });
  return restored;
}
