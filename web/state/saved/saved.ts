// A saved lesson is lines of JSON: a head, and then the table in blocks, so that a huge one can be written and read a
// little at a time. docs/embedding.md specifies it. What version 1 means must never change, its defaults included.

import { cellOf, type DataColumn, type Dataset, rowCount } from '../dataset.js';
import { EXAMPLES, type ExampleName } from '../examples.js';
import { restoredPractice, savedPractice } from '../practice.js';
import { INITIAL_STATE, type State } from '../state.js';
import {
  between,
  demand,
  isFlag,
  isRecord,
  isText,
  listOf,
  orNull,
  SavedError,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  shaped,
} from './checks.js';

export const VERSION = 1;

const BLOCK_CELLS = 8192;
/** A little over the table reader's limits, since rows can be added by hand. */
const MOST = { rows: 2_100_000, columns: 16_400, cells: 60_000_000 };

export type Settings = Pick<State, SettingName | 'practice'>;
/** What a saved lesson restores. One that leaves the table to its host has no `data`. */
export type Restored = Settings & Partial<Pick<State, 'data' | 'example'>>;

type Heading = Pick<DataColumn, 'name' | 'unit' | 'dates'>;
type SavedTable = Pick<Dataset, 'x' | 'y' | 'sigma'> & { rows: number; columns: Heading[]; excluded: number[] };
type SavedCells = { cells: string[]; values?: (number | null)[] };

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The settings that differ from their defaults. One that could not be read back is left out, to spare the rest. */
export function savedSettings(state: State, withAnswers = false): Record<string, unknown> {
  const changed = SETTING_NAMES.filter(
    (name) => SETTINGS[name](state[name]) && !isSame(state[name], INITIAL_STATE[name]),
  );
  const practice = savedPractice(state.practice, withAnswers);
  const hasPractice =
    !isSame(practice, savedPractice(INITIAL_STATE.practice, withAnswers)) && restoredPractice(practice);
  return { ...Object.fromEntries(changed.map((name) => [name, state[name]])), ...(hasPractice && { practice }) };
}

/** Only the reader's own storage keeps what was typed in answer to an exercise. */
export function savedHead(state: State, withAnswers = false): string {
  const { columns, x, y, sigma, excluded } = state.data;
  const headings = columns.map(({ name, unit, dates }) => ({ name, unit, dates }));
  const table: SavedTable = { rows: rowCount(state.data), columns: headings, x, y, sigma, excluded: [...excluded] };
  return JSON.stringify({
    version: VERSION,
    table,
    example: state.example ?? undefined,
    ...savedSettings(state, withAnswers),
  });
}

function savedCells(column: DataColumn, from: number, to: number): SavedCells {
  const [cells, values] = [column.cells.slice(from, to), column.values.subarray(from, to)];
  const isPlain = cells.every((cell, row) => Object.is(cellOf(cell).value, values[row]));
  return isPlain ? { cells } : { cells, values: [...values] };
}

export function* savedBlocks(data: Dataset): Generator<string> {
  const rows = Math.ceil(BLOCK_CELLS / data.columns.length);
  for (let from = 0; from < rowCount(data); from += rows) {
    yield JSON.stringify(data.columns.map((column) => savedCells(column, from, from + rows)));
  }
}

export function* savedLines(state: State): Generator<string> {
  yield savedHead(state);
  yield* savedBlocks(state.data);
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new SavedError('broken');
  }
}

function checkedTable(table: unknown): SavedTable {
  const isHeading = shaped({ name: isText, unit: isText, dates: isFlag });
  demand(shaped({ rows: between(0, Infinity), columns: listOf(isHeading) })(table));
  const { rows, columns } = table as SavedTable;
  demand(rows <= MOST.rows && columns.length <= MOST.columns && rows * columns.length <= MOST.cells, 'oversized');
  const isColumn = between(0, columns.length - 1);
  demand(shaped({ x: isColumn, y: isColumn, sigma: orNull(isColumn), excluded: listOf(between(0, rows - 1)) })(table));
  return table as SavedTable;
}

function checkedBlock(block: unknown, width: number): SavedCells[] {
  demand(listOf(shaped({ cells: listOf(isText) }))(block));
  const columns = block as SavedCells[];
  demand(columns.length === width);
  for (const { cells, values } of columns) {
    demand(cells.length === columns[0].cells.length);
    demand(values === undefined || (listOf(orNull(Number.isFinite))(values) && values.length === cells.length));
  }
  return columns;
}

function* restoringTable(table: SavedTable, blocks: readonly string[]): Generator<void, Dataset> {
  const { rows, x, y, sigma, excluded } = table;
  // Every cell takes some text, so a short text cannot ask for much memory.
  demand(rows * table.columns.length <= blocks.reduce((length, block) => length + block.length, 0));
  const columns = table.columns.map(({ name, unit, dates }) => ({
    name,
    unit,
    dates,
    cells: [] as string[],
    values: new Float64Array(rows),
  }));
  for (const block of blocks) {
    checkedBlock(parsed(block), columns.length).forEach(({ cells, values }, index) => {
      const column = columns[index];
      cells.forEach((cell, row) => {
        const value = values ? values[row] : cellOf(cell).value;
        column.values[column.cells.length] = value !== null && Number.isFinite(value) ? value : Number.NaN;
        column.cells.push(cell);
      });
    });
    yield;
  }
  demand(columns[0].cells.length === rows);
  return { columns, x, y, sigma, excluded: new Set(excluded) };
}

/** Pauses after each block, and throws a SavedError. Fields that it does not know are passed over. */
export function* restoring([first = '', ...blocks]: readonly string[]): Generator<void, Restored> {
  const head = parsed(first);
  demand(isRecord(head) && between(1, Infinity)(head.version));
  demand(head.version === VERSION, 'newer');
  const entries = SETTING_NAMES.map((name) => {
    demand(head[name] === undefined || SETTINGS[name](head[name]));
    return [name, head[name] ?? INITIAL_STATE[name]];
  });
  const practice = head.practice === undefined ? INITIAL_STATE.practice : restoredPractice(head.practice);
  demand(practice);
  const settings = { ...Object.fromEntries(entries), practice } as Settings;
  if (head.table === undefined) return settings;
  const example = (Object.keys(EXAMPLES) as ExampleName[]).find((name) => name === head.example) ?? null;
  return { ...settings, example, data: yield* restoringTable(checkedTable(head.table), blocks) };
}

/** All at once, for what is known to be short. */
export function restore(lines: readonly string[]): Restored {
  const steps = restoring(lines);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
