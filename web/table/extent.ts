// Where a table that runs down the sheet ends.

import { BLOCK, type TimeSlicer } from '../common/time-slicer.js';
import { count, isComment, isText, isValue, looksLikeValue, roughValue, sequence } from './cell.js';
import type { Grid } from './grid.js';
import type { Shape } from './shape.js';
import type { Span } from './span.js';
import { Summaries } from './summary.js';
import { sequel } from './trend.js';

const TREND_ROWS = 30;
/** Rows are tried as a summary only in tables up to this long, since each try reads the whole table. */
const SUMMED_ROWS = 100_000;
const FURTHEST_SEQUEL = 50;

/** What has come since the last row of values. */
interface Break {
  empty: number;
  titled: boolean;
  heading?: number;
}

/** The first row from `from` that is not plainly one more point, or `to`. */
function pastPoints(
  grid: Grid,
  from: number,
  to: number,
  [x, y]: number[],
  spacing: number,
  shape: Shape,
  widens: boolean,
) {
  const { gaps } = grid;
  for (let row = from; row < to; row++) {
    if (gaps[row] > spacing || !looksLikeValue(grid.cell(row, x)) || !looksLikeValue(grid.cell(row, y))) return row;
    if (widens) while (grid.width(row) > shape.right + 1 && grid.cell(row, shape.right + 1) !== '') shape.right++;
  }
  return to;
}

/** Whether the row of values that comes after a break still belongs to the table. */
function resumes(grid: Grid, shape: Shape, span: Span, headings: number[], row: number, pause: Break): boolean {
  const { top, bottom, left, right, keys, valueColumns } = shape;
  const keysOf = (at: number) => keys.map((key) => grid.cell(at, key));
  const recent = sequence(Math.max(top, bottom - TREND_ROWS), bottom);
  const trend = sequel(
    recent.map((at) => roughValue(grid.cell(at, keys[0]))),
    roughValue(grid.cell(row, keys[0])),
  );
  const isApart = pause.empty > 0;

  if (pause.heading !== undefined) {
    const heading = keysOf(pause.heading).join();
    const isRepeat = headings.some((at) => keysOf(at).join() === heading);
    if (isRepeat) return !pause.titled && (trend === 'on' || (!isApart && trend === 'unknown'));
    // Between spaces, a remark of two words looks like a heading.
    return grid.glue === ' ' && !isApart && trend === 'on' && bottom > top;
  }
  const summaries = new Summaries(grid, shape, span.spacing);
  if (summaries.declares(row, false) && pause.empty <= 3) return true;
  const strays = (at: number) => [left - 1, right + 1].some((column) => isValue(grid.cell(at, column)));
  if (strays(row) && !strays(bottom)) return false;
  const isPoint = (at: number) => keysOf(at).every(isValue);
  if (trend === 'on' && isPoint(row) && pause.empty <= FURTHEST_SEQUEL) {
    const filled = (at: number) => count(valueColumns, (column) => grid.cell(at, column) !== '');
    if (pause.empty <= 1 || filled(row) === filled(bottom)) return !(pause.titled && isApart && bottom - top >= 2);
  }
  if (pause.empty <= 3 && bottom - top < SUMMED_ROWS) {
    const data = sequence(top, bottom).filter((at) => isPoint(at) && !summaries.declares(at, true));
    // The last rows may be summaries themselves.
    const above = data.slice(0, summaries.dataAmong(Int32Array.from(data), []));
    if (summaries.closes(row, above)) return true;
  }
  if (!isApart) return trend !== 'back' && (isPoint(row) || !pause.titled);
  if (pause.empty > 1 || pause.titled || keysOf(row).some(isText)) return false;
  const isAlone = grid.gaps[row + 1] > span.spacing || !isPoint(row + 1);
  return trend === 'unknown' || isAlone;
}

/** Moves the shape's bottom to the table's last row of values. A title, a heading or a new start of x ends a table. */
export async function extend(grid: Grid, shape: Shape, span: Span, headings: number[], slicer: TimeSlicer) {
  const { left, keys, valueColumns } = shape;
  const { spacing } = span;
  let pause: Break | undefined;
  shape.bottom = shape.top;
  for (let row = shape.top + 1, next = row + BLOCK; row < grid.rows; row++) {
    if (!pause) {
      const isSampled = row <= span.bottom;
      const end = Math.min(grid.rows, isSampled ? span.bottom + 1 : row + BLOCK);
      const stop = pastPoints(grid, row, end, keys, spacing, shape, !isSampled && !span.bounded);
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
    // A label where x should be, before more values than the table has, begins a table in rows.
    const overflows =
      holdsValue &&
      isText(x) &&
      isValue(grid.cell(row, shape.right + 1)) &&
      grid.cell(shape.bottom, shape.right + 1) === '';
    if (overflows && !span.bounded) return;
    if (empty || (!holdsValue && cells.some(isText))) {
      pause ??= { empty: 0, titled: false };
      pause.empty += empty;
      if (pause.empty > FURTHEST_SEQUEL) return;
    }
    if (holdsValue) {
      if (pause && !resumes(grid, shape, span, headings, row, pause)) return;
      shape.bottom = row;
      pause = undefined;
    } else if (pause && !isComment(cells[0]) && cells.some(isText)) {
      const linesUp = grid.glue !== ' ' || (row + 1 < grid.rows && grid.width(row) === grid.width(row + 1));
      const names = count(cells, isText);
      if (linesUp && names > 1 && new Set(cells.filter(isText)).size > 1 && (isText(x) || isText(y) || pause.empty))
        pause.heading ??= row;
      else if (names === 1 || grid.glue === ' ') pause.titled = true;
    }
  }
}
