// Where a table that runs down the sheet ends.

import { BLOCK, type TimeSlicer } from '../common/time-slicer.js';
import { count, isComment, isText, isValue, looksLikeValue, roughValue, sequence } from './cell.js';
import type { Grid } from './grid.js';
import type { Shape } from './shape.js';
import { opensRows, type Span } from './span.js';
import { Summaries } from './summary.js';
import { sequelOfPoints } from './trend.js';

const TREND_ROWS = 12;
/** A row is tried as the summary of no longer a table than this, since the try reads it all in one task. */
const SUMMED_ROWS = 100_000;
const FURTHEST_SEQUEL = 50;

/** What has come since the last row of values. */
interface Break {
  empty: number;
  titled: boolean;
  heading?: number;
}

/** The first row from `from` that is not plainly one more point, or `to`. */
function pastPoints(grid: Grid, shape: Shape, span: Span, from: number, to: number): number {
  const [x, y] = shape.keys;
  const { spacing } = span;
  // Past the rows that were sampled, a column may still begin.
  const widens = from > span.bottom && !span.bounded;
  const { gaps } = grid;
  const isWidest = !widens || grid.width(from) <= shape.right + 1;
  const plain = isWidest && gaps[from] <= spacing ? grid.plainUntil(from, y) : from;
  for (let row = plain; row < to; row++) {
    if (gaps[row] > spacing || !looksLikeValue(grid.cell(row, x)) || !looksLikeValue(grid.cell(row, y))) return row;
    if (widens) while (grid.width(row) > shape.right + 1 && grid.cell(row, shape.right + 1) !== '') shape.right++;
  }
  return to;
}

const keysOf = (grid: Grid, { keys }: Shape, row: number) => keys.map((key) => grid.cell(row, key));

/** Whether the row of values that comes after a break is more of the table's data. */
function resumes(grid: Grid, shape: Shape, span: Span, headings: number[], row: number, pause: Break): boolean {
  const { top, bottom, valueColumns } = shape;
  const cellsOf = (at: number) => keysOf(grid, shape, at);
  const pointOf = (at: number) => cellsOf(at).map(roughValue);
  const trend = sequelOfPoints(sequence(Math.max(top, bottom - TREND_ROWS), bottom).map(pointOf), pointOf(row));
  const isApart = pause.empty > 0;

  if (pause.heading !== undefined) {
    const heading = cellsOf(pause.heading).join();
    const isRepeat = headings.some((at) => cellsOf(at).join() === heading);
    if (isRepeat) return !pause.titled && (trend === 'on' || (!isApart && trend === 'unknown'));
    // Between spaces, a remark of two words looks like a heading.
    return grid.glue === ' ' && !isApart && trend === 'on' && bottom > top;
  }
  const isPoint = (at: number) => cellsOf(at).every(isValue);
  if (!isApart) return trend !== 'back' && (isPoint(row) || !pause.titled);
  if (pause.titled && bottom - top >= 2) return false;
  const filled = (at: number) => count(valueColumns, (column) => grid.cell(at, column) !== '');
  if (trend === 'on' && isPoint(row) && (pause.empty === 1 || filled(row) === filled(bottom))) return true;
  if (pause.empty > 1 || pause.titled || cellsOf(row).some(isText)) return false;
  // One row alone is no table, and more likely a point that was measured again.
  return trend === 'unknown' || grid.gaps[row + 1] > span.spacing || !isPoint(row + 1);
}

/** Whether the row that comes after a break sums the table up. */
function sumsUp(grid: Grid, shape: Shape, span: Span, row: number, pause: Break): boolean {
  if (pause.heading !== undefined || pause.empty > 3) return false;
  const summaries = new Summaries(grid, shape, span.spacing);
  if (summaries.declares(row, false)) return true;
  if (shape.bottom - shape.top > SUMMED_ROWS) return false;
  const isData = (at: number) => keysOf(grid, shape, at).every(looksLikeValue) && !summaries.declares(at, true);
  const data = Int32Array.from(sequence(shape.top, shape.bottom).filter(isData));
  // The last rows may be summaries themselves.
  return summaries.closes(row, data.subarray(0, summaries.dataAmong(data, [])));
}

/** Moves the shape's bottom to the table's last row of values. A title, a heading or a new start of x ends a table. */
export async function extend(grid: Grid, shape: Shape, span: Span, headings: number[], slicer: TimeSlicer) {
  const { left, keys, valueColumns } = shape;
  const { spacing } = span;
  // Values that spill over a side belong to a wider table.
  const strays = (row: number) => [left - 1, shape.right + 1].some((column) => isValue(grid.cell(row, column)));
  let pause: Break | undefined;
  shape.bottom = shape.top;
  for (let row = shape.top + 1, next = row + BLOCK; row < grid.rows; row++) {
    if (!pause) {
      const end = Math.min(grid.rows, row <= span.bottom ? span.bottom + 1 : row + BLOCK);
      const stop = pastPoints(grid, shape, span, row, end);
      if (stop > row) shape.bottom = stop - 1;
      row = stop === end ? stop - 1 : stop;
    }
    if (row >= next) {
      next = row + BLOCK;
      await slicer.step();
    }
    if (row === shape.bottom) continue;

    const cells = grid.slice(row, left, shape.right);
    const empty = Math.max(0, grid.gaps[row] - spacing) + (cells.length ? 0 : 1);
    const holdsValue = !isComment(cells[0]) && valueColumns.some((column) => isValue(cells[column - left]));
    const [x, y] = keys.map((key) => cells[key - left]);
    if (holdsValue && isText(x) && opensRows(grid, row, keys[0], shape.bottom)) return;
    if (empty || (!holdsValue && cells.some(isText))) {
      pause ??= { empty: 0, titled: false };
      pause.empty += empty;
      if (pause.empty > FURTHEST_SEQUEL) return;
    }
    if (holdsValue) {
      if (pause && strays(row) && !strays(shape.bottom)) return;
      if (pause && !resumes(grid, shape, span, headings, row, pause) && !sumsUp(grid, shape, span, row, pause)) return;
      shape.bottom = row;
      pause = undefined;
    } else if (pause && !isComment(cells[0]) && cells.some(isText)) {
      const linesUp = grid.glue !== ' ' || (row + 1 < grid.rows && grid.width(row) === grid.width(row + 1));
      const names = count(cells, isText);
      if (linesUp && names > 1 && new Set(cells.filter(isText)).size > 1 && (isText(x) || isText(y) || pause.empty)) {
        pause.heading ??= row;
      } else if (names === 1 || grid.glue === ' ') pause.titled = true;
    }
  }
}
