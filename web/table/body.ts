// Sorts the rows of a table into data and the rest.

import type { TimeSlicer } from '../common/time-slicer.js';
import { isComment, isValue, looksLikeValue } from './cell.js';
import { AmbiguousError, checkLimit } from './errors.js';
import type { Region } from './regions.js';
import { Summaries } from './summary.js';
import type { Cell, NoteReason } from './types.js';

/** How many cells a row has: as many as the heading, or else as most rows. */
function usualWidth({ grid, shape, labels, headings }: Region): number {
  const widthOf = (row: number) => grid.trailing.get(grid.lines[row]) ?? grid.width(row);
  if (!headings.length) return shape.sample.map(widthOf).sort((a, b) => a - b)[shape.sample.length >> 1];
  return grid.glue === ' ' ? shape.left + labels.length : Math.max(...headings.map(widthOf));
}

/** "2021,1,250" under two names is more likely 1250 or 1.25 than a third column. */
function checkOverflow({ grid, shape }: Region, row: number, width: number): void {
  const { glue = '' } = grid;
  const cells = grid.slice(row, 0, Infinity);
  const isFragment = (cell: Cell) => (glue === ' ' ? /^\d{3}\b/ : /^\d/).test(String(cell));
  if (
    width > shape.right + 1 ||
    !isValue(cells[width]) ||
    !isValue(cells[width - 1]) ||
    !cells.slice(1).some(isFragment)
  )
    return;
  const cause = 'has more cells than the table has columns: if one number was cut in two, put it in quotes';
  throw new AmbiguousError(cells.join(glue), grid.lines[row], 'delimiter', [[glue, cells.join(' | ')]], cause);
}

interface Context {
  /** Lines of the region's grid to take in any case. */
  forced: Set<number>;
  trustsDelimiter: boolean;
  note(reason: NoteReason, line: number): void;
  slicer: TimeSlicer;
}

/** The rows of the region's grid that are data. */
export async function dataRows(
  region: Region,
  { forced, trustsDelimiter, note, slicer }: Context,
): Promise<Int32Array> {
  const { grid, shape } = region;
  const { top, bottom, left, keys, valueColumns } = shape;
  const [x, y] = keys;
  const summaries = new Summaries(grid, shape, region.spacing);
  const width = grid.glue ? usualWidth(region) : 0;
  const declared: number[] = [];
  // With x and y in the first columns and no formulas or hidden rows, two values are all that a point needs.
  const isSimple = y === left + 1 && !grid.totals.columns.size && !grid.hiddenLines.size;

  function reasonToLeaveOut(row: number, complete: boolean): NoteReason | null {
    if (grid.hiddenLines.has(grid.lines[row])) return 'hidden';
    if (!looksLikeValue(grid.cell(row, left)) && isComment(grid.cell(row, left))) return 'text';
    if (!complete && !valueColumns.some((column) => looksLikeValue(grid.cell(row, column)))) return 'text';
    return summaries.declares(row, complete) ? 'summary' : null;
  }

  const rows = new Int32Array(bottom - top + 1);
  let length = 0;
  await slicer.blocks(rows.length, (from, to) => {
    let row = top + from;
    const plain = !width || grid.width(row) === width ? Math.min(grid.plainUntil(row, y), top + to) : row;
    while (row < plain) rows[length++] = row++;
    for (; row < top + to; row++) {
      const complete = looksLikeValue(grid.cell(row, x)) && looksLikeValue(grid.cell(row, y));
      const reason = complete && isSimple ? null : reasonToLeaveOut(row, complete);
      if (reason) {
        if (reason === 'summary') declared.push(row);
        if (!forced.has(grid.lines[row]) && grid.next(row, left) <= shape.right) note(reason, grid.lines[row]);
        continue;
      }
      rows[length++] = row;
      if (!width || grid.width(row) === width) continue;
      if (grid.width(row) > width && !trustsDelimiter) checkOverflow(region, row, width);
      if (grid.width(row) < width && grid.glue === ' ') note('short-row', grid.lines[row]);
    }
  });
  checkLimit('rows', length);

  const data = rows.subarray(0, summaries.dataAmong(rows.subarray(0, length), declared));
  for (const row of rows.subarray(data.length, length)) {
    if (!forced.has(grid.lines[row])) note('summary', grid.lines[row]);
  }
  if (!forced.size) return data;
  const all = new Set(data);
  for (let row = 0; row < grid.rows; row++) if (forced.has(grid.lines[row])) all.add(row);
  return Int32Array.from(all).sort();
}
