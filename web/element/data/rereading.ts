// What the reader keeps when another part of the same file takes the place of her table.

import { isSame, pick } from '../../common/records.js';
import { recomputed } from '../../state/computed.js';
import { type DataColumn, type Dataset, headingOf, padded, rowCount } from '../../state/dataset.js';
import { RowSet } from '../../state/row-set.js';
import type { Action, State } from '../../state/state.js';
import { newTable } from '../../state/table-changes.js';
import { TABLE_SETTING_NAMES, type TableSettings } from '../../state/table-settings.js';
import type { Table, TableOptions } from '../../table/index.js';

/** A file or a text that tables are read from. */
export interface Origin {
  readonly content: string | Blob;
  /** Puts the first table that is read in the store, and gives any other things that the reader may have meant. */
  readonly take: (data: Dataset) => Action[] | undefined;
  /** Whether a first reading that leaves nothing out goes unremarked. */
  readonly isQuiet?: boolean;
}

/** A table as it was read, without its values. */
export type Outline = Omit<Table, 'columns'> & { columns: Pick<DataColumn, 'name' | 'unit' | 'cells'>[] };

export interface Reading {
  readonly origin: Origin;
  readonly options: TableOptions;
  readonly table: Outline;
  /** The settings that the origin's tables were left with, by their x and y. */
  readonly settings: Map<string, TableSettings>;
}

export const readingIn = (state: State) => state.reading as Reading | null;

export const headingIn = (column: Pick<DataColumn, 'name' | 'unit'>) => pick(column, ['name', 'unit']);

/** Whether every cell is as it was read. Computed columns come after those. */
export const isAsRead = ({ columns }: Dataset, { table }: Reading): boolean =>
  columns.length >= table.columns.length &&
  columns.every(({ cells, computed }, at) =>
    at < table.columns.length ? cells === table.columns[at].cells : computed,
  );

/** Listed points share their line, and are told apart by their order in it. */
function pointNames({ source: { points } }: Outline): string[] {
  let order = 0;
  return points.map((point, row) => {
    order = point === points[row - 1] ? order + 1 : 0;
    return `${point} ${order}`;
  });
}

/** Her headings, computed columns, choice of columns and exclusions follow the cells that they were made for. */
function carriedOver(old: Dataset, last: Reading, next: Outline, data: Dataset): Dataset {
  const { table } = last;
  if (table.sheet !== next.sheet || table.layout !== next.layout) return data;
  const places = table.columns.map((column, index) => {
    const place = next.source.variables.indexOf(table.source.variables[index]);
    return place >= 0 && isSame(headingIn(column), headingIn(next.columns[place])) ? place : undefined;
  });
  const columns: DataColumn[] = data.columns.map((column, at) => ({
    ...column,
    ...headingIn(old.columns[places.indexOf(at)] ?? column),
  }));
  for (const [index, column] of old.columns.entries()) {
    if (!column.computed) continue;
    places[index] = columns.length;
    columns.push(padded({ ...column, cells: [], values: new Float64Array() }, rowCount(data)));
  }
  const [x, y, sigma = null] = [old.x, old.y, old.sigma ?? -1].map((index) => places[index]);
  // Bringing a column back does not make it y.
  const keepsRoles = table.range === next.range || old.x !== table.x || old.y !== table.y || sigma !== null;
  const excluded: number[] = [];
  if (old.excluded.size > 0 && isAsRead(old, last) && y !== undefined) {
    const names = new Set(pointNames(table).filter((_, row) => old.excluded.has(row)));
    for (const [row, name] of pointNames(next).entries()) if (names.has(name)) excluded.push(row);
  }
  const whole = {
    ...data,
    columns,
    excluded: new RowSet(excluded),
    ...(keepsRoles && x !== undefined && y !== undefined && { x, y, sigma }),
  };
  return recomputed(whole, whole);
}

const axesOf = ({ columns, x, y }: Dataset, { sheet, source }: Outline) =>
  JSON.stringify([x, y].map((index) => headingOf(columns[index], `${sheet}!${source.variables[index]}`)));

/** The change to a new reading of the present origin. Only a table that she has edited is left under Recent. */
export function reread(state: State, reading: Reading, read: Dataset): Partial<State> {
  const last = readingIn(state) as Reading;
  const data = carriedOver(state.data, last, reading.table, read);
  const [before, after] = [axesOf(state.data, last.table), axesOf(data, reading.table)];
  const settings = reading.settings.set(before, pick(state, TABLE_SETTING_NAMES)).get(after);
  const losesNothing = isAsRead(state.data, last) && data.excluded.size === state.data.excluded.size;
  return {
    ...newTable(state, data),
    ...(settings && { ...settings, handover: before === after ? state.handover : null }),
    ...(losesNothing && { tableId: state.tableId }),
  };
}
