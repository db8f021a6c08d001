// The names, units and title that stand above a table.

import { count, isComment, isMissing, isText, isValue, sequence } from './cell.js';
import type { Grid } from './grid.js';
import { isUnit, splitHeader } from './header.js';
import { isCalendarRow, type Shape } from './shape.js';
import { counts } from './trend.js';

export interface Label {
  name: string;
  unit: string;
}

export interface Heading {
  rows: number[];
  /** From the table's left column on. */
  labels: Label[];
}

const SEARCHED_ROWS = 5;
const NONE: Heading = { rows: [], labels: [] };

export const isLabelled = ({ name, unit }: Label): boolean => name !== '' || unit !== '';
export const looksLikeUnit = (text: string): boolean => isUnit(text) || /^[(（[/]/.test(text);
export const bareUnit = (text: string): string => text.replace(/^\/ ?/, '').replace(/^[(（[](.*)[)）\]]$/, '$1');

/** The row's cells as names over the value columns, or null if it is a title or a remark. */
function namesIn(grid: Grid, row: number, { left, right, sample, valueColumns }: Shape): string[] | null {
  const spaced = grid.glue === ' ';
  const first = grid.slice(sample[0], left, right);
  const width = first.length;
  const own = grid.slice(row, left, spaced ? Infinity : right).map(String);
  let names = spaced
    ? [...own]
    : sequence(left, Math.min(right, grid.columns)).map((column) => String(grid.shown(row, column)));
  const numbered = counts(sample.map((at) => Number(grid.cell(at, left))));
  if (isComment(names[0]) && !(/^[#%]$/.test(names[0]) && own.length === width && (numbered || !spaced))) {
    names[0] = names[0].replace(/^[#%/]+\s*/, '');
    if (!names[0]) names = names.slice(1);
  }
  // The surplus cell of "1 1 250" may be part of a number. The heading stays, so that the row is queried.
  const isCut = spaced && sample.some((at) => /^\d{3}\b/.test(String(grid.cell(at, left + names.length))));
  // R writes no name over its row numbers.
  if (width > 2 && names.length === width - 1 && numbered && spaced && !isCut) names.unshift('');
  const fits = sample.some((at) => grid.width(at) - left === names.length);
  if (spaced && !fits && !isCut && !first.some(isText)) return null;
  if (isCalendarRow(names, first)) return names;
  const over = valueColumns.map((column) => names[column - left] ?? '');
  if (isValue(over[0]) || (isComment(own[0]) && over.some(isValue))) return null;
  const isMergedUp = valueColumns.some((column) => (grid.mergeAt(row, column)?.top ?? Infinity) < grid.lines[row]);
  const isTitle = !isMergedUp && count(own, Boolean) === 1 && own.findIndex(Boolean) <= valueColumns[0] - left;
  return !isTitle && over.some(isText) ? names : null;
}

/** A heading over several columns, and the one below it that tells them apart. */
export function joined(group: string, name: string): Label {
  const [upper, lower] = [splitHeader(group), splitHeader(name)];
  return { name: `${upper.name} ${lower.name}`.trim(), unit: lower.unit || upper.unit };
}

/** The nearest row of names above the data and below `ceiling`, with the one above it if that completes them. */
export function headingOf(grid: Grid, shape: Shape, ceiling: number): Heading {
  const { top, left, right, valueColumns } = shape;
  const above: number[] = [];
  let empty = grid.gaps[top];
  for (let row = top - 1; row > ceiling && row >= top - SEARCHED_ROWS && empty <= 3; row--) {
    if (grid.next(row, left) <= right) above.push(row);
    else empty++;
    empty += Math.max(0, grid.gaps[row] - 1);
  }
  const isRemark = (row: number) => isComment(grid.cell(row, left));
  const found = above.flatMap((row) => {
    const names = namesIn(grid, row, shape);
    return names ? [{ row, names }] : [];
  });
  const plain = found.filter(({ row }) => !isRemark(row));
  const [lower, previous] = plain.length ? plain : found;
  if (!lower) return NONE;
  const upper = previous?.row === lower.row - 1 && grid.gaps[lower.row] <= grid.gaps[top] ? previous.names : [];

  const over = valueColumns.map((column) => column - left);
  const filled = over.filter((at) => !isMissing(lower.names[at]) && lower.names[at] !== upper[at]);
  const areUnits =
    filled.every((at) => upper[at]) && count(filled, (at) => looksLikeUnit(lower.names[at])) > filled.length / 2;
  const isWide = (row: number, at: number) => {
    const merge = grid.mergeAt(row, left + at);
    return merge !== undefined && merge.right > merge.left;
  };
  const isGrouped = (at: number) => upper[at] && (isWide(lower.row, at) || isWide(lower.row - 1, at));
  const labels = Array.from({ length: Math.max(lower.names.length, upper.length) }, (_, at) => {
    const [name, group] = [lower.names[at] ?? '', upper[at] ?? ''];
    if (!name || name === group || (areUnits && isMissing(name))) return splitHeader(group);
    if (areUnits && group) {
      const own = splitHeader(group);
      return own.unit === bareUnit(name) ? own : { name: group, unit: bareUnit(name) };
    }
    return isGrouped(at) ? joined(group, name) : splitHeader(name);
  });
  const usesUpper =
    areUnits || over.some((at) => isGrouped(at) || (upper[at] && [upper[at], '', undefined].includes(lower.names[at])));

  // Beyond a title, only symbols and units are this table's: words such as "Mode, Detail" are a setting.
  const isTitle = (row: number) => !isRemark(row) && !grid.slice(row, left, right).every(isMissing);
  const isBeyondTitle = above.some((row) => row > lower.row && isTitle(row));
  if (isBeyondTitle && !labels.some(({ unit }) => unit) && labels.some(({ name }) => name.length > 4)) return NONE;
  return { rows: usesUpper ? [previous.row, lower.row] : [lower.row], labels };
}

/** The lone text that stands just above a row, or ''. */
export function titleAbove(grid: Grid, row: number, left: number, right: number, ceiling: number): string {
  for (let at = row - 1; at > ceiling && grid.lines[row] - grid.lines[at] <= 3; at--) {
    const cells = grid
      .slice(at, Math.max(0, left - 1), grid.glue === ' ' ? Infinity : right)
      .filter((cell) => cell !== '');
    // A word with a value beside it names a constant.
    if (isText(grid.cell(at, right)) && isValue(grid.cell(at, right + 1))) return '';
    if (cells.length) return (cells.length === 1 || grid.glue === ' ') && isText(cells[0]) ? cells.join(' ') : '';
  }
  return '';
}
