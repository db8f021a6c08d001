// A saved table is its outline, which stands in the head, and its rows in blocks, so that a huge one can be written
// and read a little at a time. Every version holds it in this way.

import { cellOf, type DataColumn, type Dataset, rowCount } from '../dataset.js';
import { RowSet, type Run } from '../row-set.js';
import { between, demand, isFlag, isText, listOf, orNull, parsed, shaped } from './checks.js';

const BLOCK_CELLS = 8192;
/** A little over the table reader's limits, since rows can be added by hand. */
export const MOST = { rows: 2_100_000, columns: 16_400, cells: 60_000_000 };

type Heading = Pick<DataColumn, 'name' | 'unit' | 'dates' | 'computed'>;
export type Outline = Pick<Dataset, 'x' | 'y' | 'sigma'> & {
  rows: number;
  columns: Heading[];
  excluded: (Run | number)[];
};
/** Release 0.1.0 could leave holes in a column, which are null here. */
type SavedCells = { cells: (string | null)[]; values?: (number | null)[] };

const savedHeading = ({ name, unit, dates, computed }: Heading): Heading => ({
  ...{ name, unit, dates },
  ...(computed && { computed: { formula: computed.formula, unit: computed.unit } }),
});

export function outlineOf(data: Dataset): Outline {
  const { x, y, sigma, excluded } = data;
  const columns = data.columns.map(savedHeading);
  // The head is written often, and must fit in local storage however long a range is excluded.
  const runs = excluded.runs.map((run) => (run[0] < run[1] ? run : run[0]));
  return { rows: rowCount(data), columns, x, y, sigma, excluded: runs };
}

function savedCells(column: DataColumn, from: number, to: number): SavedCells {
  const [cells, values] = [column.cells.slice(from, to), column.values.subarray(from, to)];
  const isPlain = cells.every((cell, row) => Object.is(cellOf(cell).value, values[row]));
  return isPlain ? { cells } : { cells, values: [...values] };
}

/** The first row of each block, and the row after its last. */
export function blockRanges(rows: number, columns: number): [from: number, to: number][] {
  const height = Math.ceil(BLOCK_CELLS / columns);
  return Array.from({ length: Math.ceil(rows / height) }, (_, at) => [at * height, (at + 1) * height]);
}

export const savedBlock = (data: Dataset, from: number, to: number): string =>
  JSON.stringify(data.columns.map((column) => savedCells(column, from, to)));

export function* savedBlocks(data: Dataset): Generator<string> {
  for (const range of blockRanges(rowCount(data), data.columns.length)) yield savedBlock(data, ...range);
}

export function checkedOutline(table: unknown): Outline {
  const isComputed = (saved: unknown) => saved === undefined || shaped({ formula: isText, unit: isText })(saved);
  const isHeading = shaped({ name: isText, unit: isText, dates: isFlag, computed: isComputed });
  demand(shaped({ rows: between(0, Infinity), columns: listOf(isHeading) })(table));
  const { rows, columns } = table as Outline;
  demand(rows <= MOST.rows && columns.length <= MOST.columns && rows * columns.length <= MOST.cells, 'oversized');
  const isColumn = between(0, columns.length - 1);
  const isRun = (run: unknown) => listOf(between(0, rows - 1))(Array.isArray(run) && run.length === 2 ? run : [run]);
  demand(shaped({ x: isColumn, y: isColumn, sigma: orNull(isColumn), excluded: listOf(isRun) })(table));
  return table as Outline;
}

function checkedBlock(block: unknown, width: number): SavedCells[] {
  demand(listOf(shaped({ cells: listOf(orNull(isText)) }))(block));
  const columns = block as SavedCells[];
  demand(columns.length === width);
  for (const { cells, values } of columns) {
    demand(cells.length === columns[0].cells.length);
    demand(values === undefined || (listOf(orNull(Number.isFinite))(values) && values.length === cells.length));
  }
  return columns;
}

export function* restoringTable(table: Outline, blocks: readonly string[]): Generator<void, Dataset> {
  const { rows, x, y, sigma, excluded } = table;
  // Every cell takes some text, so a short text cannot ask for much memory.
  demand(rows * table.columns.length <= blocks.reduce((length, block) => length + block.length, 0));
  const columns = table.columns.map((heading) => ({
    ...savedHeading(heading),
    cells: [] as string[],
    values: new Float64Array(rows),
  }));
  for (const block of blocks) {
    checkedBlock(parsed(block), columns.length).forEach(({ cells, values }, index) => {
      const column = columns[index];
      cells.forEach((cell, row) => {
        const value = cell === null ? null : values ? values[row] : cellOf(cell).value;
        column.values[column.cells.length] = value !== null && Number.isFinite(value) ? value : Number.NaN;
        column.cells.push(cell ?? '');
      });
    });
    yield;
  }
  demand(columns[0].cells.length === rows);
  return { columns, x, y, sigma, excluded: new RowSet(excluded) };
}
