import { FitError, quote } from '../api/fit-error.js';
import { count, isComment, isData, isMissing, isText, isValue } from './cell.js';
import { checkLimit } from './errors.js';
import { isUnit, splitHeader } from './header.js';
import type { Cell, Row } from './types.js';

const SAMPLE_ROWS = 100;

/** Where the table lies among the first rows of a source. */
export interface Shape {
  /** The index of the first row of data. */
  start: number;
  /** The first rows of data. */
  sample: Row[];
  /** The columns that hold numbers or dates, and the first two of them that are well filled. */
  valueColumns: number[];
  keys: number[];
  headers: Row[];
  labels: { name: string; unit: string }[];
}

/** "Country, 2020, 2021, 2022" is a header, though it holds numbers. */
function isYears({ cells: [label, ...years] }: Row): boolean {
  const follows = (year: Cell, i: number) => /^(?:19|20)\d\d$/.test(String(year)) && +year === +years[0] + i;
  return years.length > 1 && isText(label) && years.every(follows);
}

const isLabels = (row: Row) => !isComment(row) && !row.cells.some(isValue) && count(row.cells, isText) > 1;

/** The first run of rows with three points or more, or else the fullest. A row of labels starts a new run. */
function findBlock(rows: Row[]): { from: number; points: Row[] } {
  let block = { from: 0, points: [] as Row[] };
  let best = block;
  let lastIndex = 0;
  for (let i = 0; i < rows.length && block.points.length < SAMPLE_ROWS; i++) {
    if (isData(rows[i])) {
      lastIndex = i;
      if (block.points.push(rows[i]) > best.points.length) best = block;
    } else if (isLabels(rows[i])) {
      const last = block.points.at(-1);
      const afterGap = last && rows[i].line - last.line > i - lastIndex;
      const afterSettings = block.from === 0 && last?.cells.some(isText);
      if (last && !afterGap && !afterSettings) continue;
      if (block.points.length >= 3) break;
      const repeated = rows[i].cells.join() === rows[block.from - 1]?.cells.join();
      if (last && (repeated || rows[i].cells.length !== rows[i + 1]?.cells.length)) continue;
      block = { from: i + 1, points: [] };
    }
  }
  return best;
}

export function noNumbers(rows: Row[]): FitError {
  const row = rows.findLast(({ cells }) => cells.some((cell) => /\d/.test(String(cell))));
  if (!row) return new FitError('NO_NUMBERS', 'There is no data: no line holds a number.');
  const text = row.cells.findLast(isText);
  const cause =
    text === undefined ? `Line ${row.line} has too few.` : `${quote(text)} on line ${row.line} is not a number.`;
  return new FitError('NO_NUMBERS', `A table needs two columns of numbers or dates. ${cause}`);
}

/** The row's cells as names over the value columns, or null if it is a title or a remark. */
function namesIn(row: Row, sample: Row[], valueColumns: number[]): string[] | null {
  let names = row.cells.map(String);
  const [{ cells: first }] = sample;
  const width = first.length;
  const numbered = sample.every(({ cells }, index) => cells[0] === String(index + 1));
  if (isComment(row) && !(names[0] === '#' && names.length === width && (numbered || row.glue !== ' '))) {
    names[0] = names[0].replace(/^[#%/]+\s*/, '');
    if (!names[0]) names = names.slice(1);
  }
  // The surplus cell of "1 1 250" may be part of a number. The header stays, so that the row is queried.
  const spaced = row.glue === ' ' && sample.some(({ cells }) => /^\d{3}\b/.test(String(cells[names.length])));
  // R writes no name over its row numbers.
  if (width > 2 && names.length === width - 1 && numbered && row.glue === ' ' && !spaced) names.unshift('');
  if (row.glue === ' ' && names.length !== width && !spaced && !first.some(isText)) return null;
  if (isYears(row)) return names;
  if (isValue(names[valueColumns[0]])) return null;
  const isTitle = count(names, Boolean) === 1 && names.findIndex(Boolean) <= valueColumns[0];
  return !isTitle && valueColumns.some((column) => isText(names[column])) ? names : null;
}

const unbracket = (text: string) => text.replace(/^[(（[](.*)[)）\]]$/, '$1');

/** The nearest row of names above the data, with the one above it if that holds the names to its units or gaps. */
function findHeader(above: Row[], sample: Row[], valueColumns: number[]): Pick<Shape, 'headers' | 'labels'> {
  const found = above.flatMap((row) => {
    const names = namesIn(row, sample, valueColumns);
    return names ? [{ row, names }] : [];
  });
  const uncommented = found.filter(({ row }) => !isComment(row));
  const [lower, previous] = (uncommented.length ? uncommented : found).reverse();
  if (!lower) return { headers: [], labels: [] };
  const upper = previous?.row.line === lower.row.line - 1 ? previous.names : [];

  const filled = valueColumns.filter((column) => !isMissing(lower.names[column]));
  const units = count(filled, (column) => isUnit(lower.names[column]) || /^[(（[]/.test(lower.names[column]));
  const areUnits = units > filled.length / 2 && filled.every((column) => upper[column]);
  const labels = Array.from({ length: Math.max(lower.names.length, upper.length) }, (_, column) => {
    const [name, group] = [lower.names[column] ?? '', upper[column] ?? ''];
    if (areUnits && !isMissing(name)) return { name: group, unit: unbracket(name) };
    return splitHeader(areUnits ? group : name || group);
  });
  const usesUpper = areUnits || valueColumns.some((column) => upper[column] && !lower.names[column]);
  return { headers: usesUpper ? [previous.row, lower.row] : [lower.row], labels };
}

export function findShape(rows: Row[]): Shape {
  const { from, points } = findBlock(rows);
  const width = Math.max(0, ...points.map(({ cells }) => cells.length));
  checkLimit('columns', width);
  const tally = (test: typeof isText, column: number) => count(points, ({ cells }) => test(cells[column]));
  const filled = Array.from({ length: width }, (_, column) => tally(isValue, column));
  const valueColumns = [...filled.keys()].filter((column) => filled[column] && filled[column] >= tally(isText, column));
  if (valueColumns.length < 2) throw noNumbers(rows);
  const dense = valueColumns.filter((column) => filled[column] >= points.length / 2);
  const keys = (dense.length > 1 ? dense : valueColumns).slice(0, 2);

  // Under a full header a row with one bad cell is data. Without one it is a setting or the header itself.
  const headed = from > 0 && keys.every((column) => isText(rows[from - 1].cells[column]));
  const start = rows.findIndex((row, index) => {
    const cells = keys.map((column) => row.cells[column]);
    if (row === points[0] && points.length > 1 && isYears(row) && !isYears(points[1]) && !headed) return false;
    return index >= from && !isComment(row) && cells.some(isValue) && (headed || !cells.some(isText));
  });
  if (start < 0) throw noNumbers(rows);
  const later = points.filter(({ line }) => line >= rows[start].line);
  const sample = later.length ? later : points;
  const header = findHeader(rows.slice(Math.max(0, start - 5), start), sample, valueColumns);
  return { start, sample, valueColumns, keys, ...header };
}
