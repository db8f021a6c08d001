// Which columns of a block hold values, and where its data start.

import type { Rect } from './address.js';
import { count, isComment, isData, isDate, isText, isTime, isValue, roughValue, sequence } from './cell.js';
import { checkLimit } from './errors.js';
import type { Grid } from './grid.js';
import { SAMPLE_ROWS } from './span.js';
import { directionOf } from './trend.js';
import type { Cell } from './types.js';

/** In rows of its grid, from the first row of data. */
export interface Shape extends Rect {
  /** The first rows of data. */
  sample: number[];
  /** The columns that hold values, and the first two of them that are well filled. */
  valueColumns: number[];
  keys: number[];
}

/** A table must begin within this many rows that are not empty. */
export const SEARCHED_ROWS = 2000;
const isYear = (cell: Cell) => /^(?:19|20)\d\d ?年?$/.test(String(cell));
const isCalendar = (cell: Cell) => isYear(cell) || isDate(cell) || (isTime(cell) && !String(cell).includes(':'));

/** "Country, 2022, 2021, 2020" and "Shop, Jan, Feb" are headings, though they hold values. */
export function isCalendarRow(cells: Cell[], next: Cell[]): boolean {
  const values = cells.filter(isValue);
  if (values.length < 2 || !values.every(isCalendar) || next.every((cell) => !isValue(cell) || isCalendar(cell))) {
    return false;
  }
  if (!values.every(isYear)) return true;
  const years = values.map(roughValue);
  const isLabelled = !isValue(cells[0]);
  return directionOf(years) !== 0 && (years.length > 2 || (isLabelled && Math.abs(years[1] - years[0]) <= 10));
}

/** Null unless two columns hold values. */
export function shapeOf(grid: Grid, rect: Rect): Shape | null {
  const { left, right } = rect;
  const slice = (row: number) => grid.slice(row, left, right);
  const end = Math.min(rect.bottom, rect.top + SEARCHED_ROWS);
  const points: number[] = [];
  const rows: Cell[][] = [];
  for (let row = rect.top; row <= end && points.length < SAMPLE_ROWS; row++) {
    const cells = slice(row);
    if (isData(cells) && points.push(row)) rows.push(cells);
  }
  const width = Math.max(0, ...rows.map((cells) => cells.length));
  checkLimit('columns', width);
  const tally = (test: typeof isText, column: number) => count(rows, (cells) => test(cells[column - left]));
  const filled = new Map(sequence(left, left + width - 1).map((column) => [column, tally(isValue, column)]));
  const valueColumns = [...filled]
    .filter(([column, values]) => values && (values >= rows.length / 2 || values >= tally(isText, column)))
    .map(([column]) => column);
  if (valueColumns.length < 2) return null;
  const dense = valueColumns.filter((column) => (filled.get(column) as number) >= rows.length / 2);
  const keys = (dense.length > 1 ? dense : valueColumns).slice(0, 2);

  // Under a full heading a row with one bad cell is data. Without one it is a setting or the heading itself.
  const keysOf = (row: number) => keys.map((column) => grid.shown(row, column));
  let top = rect.top;
  for (; top <= end; top++) {
    const cells = keysOf(top);
    if (isComment(grid.cell(top, left)) || !cells.some(isValue)) continue;
    const isHeaded = keysOf(top - 1).every(isText);
    const isMergedUp = keys.some((column) => (grid.mergeAt(top, column)?.top ?? Infinity) < grid.lines[top]);
    if (isHeaded && !isMergedUp && grid.gaps[top] === 0 && !(top === points[0] && !isValue(cells[0]))) break;
    if (!cells.some(isText) && !(top === points[0] && rows[1] && isCalendarRow(rows[0], rows[1]))) break;
  }
  const sample = points.filter((row) => row >= top);
  return sample.length ? { ...rect, top, sample, valueColumns, keys } : null;
}
