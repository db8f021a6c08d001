import { BLOCK, TimeSlicer } from '../common/time-slicer.js';
import { isDate, isText, isValue } from './cell.js';
import { readColumns } from './columns.js';
import { AmbiguousError, checkLimit } from './errors.js';
import { Grid } from './grid.js';
import { splitHeader } from './header.js';
import { readDecimal, readWithMark } from './number.js';
import { readText } from './text.js';
import type { Cell, Column, TableOptions } from './types.js';

const SAMPLE_CHARACTERS = 2000;

/** Whether a line holds several values, and not one such as 1,250 or a date with its time. */
export const holdsSeveral = (line: string): boolean =>
  /\d[\s,;，；、|]+[-+−]?\.?\d/.test(line) && (/^\s*[(（]/.test(line) || !isValue(line.trim()));

function firstLines(text: string): string[] {
  const lines = text.slice(0, SAMPLE_CHARACTERS).split(/\r\n?|\n/);
  return text.length > SAMPLE_CHARACTERS ? lines.slice(0, -1) : lines;
}

const separatorIn = (line: string) => (isDate(line) ? undefined : /\d([,， ])\d/.exec(line)?.[1]);

/** As a mistyped number or "5 kg" does, which is no heading. */
const beginsAsValue = (cell: Cell) => isValue(cell) || /^-?[\d.]+(?![\d./])/.test(String(cell));

/** Throws `AMBIGUOUS` where every line could be one number or several. */
export function isOneColumn(text: string, { delimiter }: TableOptions): boolean {
  if (text.includes('\t')) return false;
  if (delimiter) return delimiter === '\t';
  const lines = firstLines(text);
  if (lines.length === 0 || lines.some(holdsSeveral)) return false;
  const values = lines.filter(isValue);
  if (values.length === 0 || !values.every(separatorIn)) return true;
  // A header such as "x,y" settles it.
  if (/[,，]/.test(lines[0]) && isText(lines[0])) return false;
  const [value] = values;
  const separator = separatorIn(value) as string;
  throw new AmbiguousError(value, lines.indexOf(value) + 1, 'delimiter', [
    ['\t', readDecimal(value) ?? value],
    [separator, value.split(separator).join(' | ')],
  ]);
}

/** Whether the text is a column of numbers such as 1,250, which `readTable` would cut at their separators. */
export const isGroupedColumn = (text: string, options: TableOptions): boolean =>
  firstLines(text).every((line) => !isValue(line) || readWithMark(line, '.') !== null) && isOneColumn(text, options);

async function wholeLines(text: string, slicer: TimeSlicer): Promise<Grid> {
  const grid = new Grid();
  let line = 0;
  for (const { 1: cell, index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    grid.add([cell.trim()], ++line);
    if (line % BLOCK === 0) await slicer.step(index / text.length / 2);
  }
  return grid;
}

/**
 * Cells copied from a spreadsheet, each in its place: unlike `readTable`, this takes a single column and leaves out
 * no row or gap. With `headed`, a first row of words names the columns.
 */
export async function readBlock(text: string, headed: boolean, options: TableOptions): Promise<Column[]> {
  checkLimit('bytes', text.length);
  const slicer = new TimeSlicer(options);
  const delimiter = text.includes('\t') ? '\t' : options.delimiter;
  const grid = await (isOneColumn(text, options) ? wholeLines(text, slicer) : readText(text, { delimiter }, slicer));
  const first = grid.rows && grid.lines[0] === 1 ? grid.slice(0, 0, Infinity) : [];
  const header = headed && first.some(isText) && !first.some(beginsAsValue) ? first : [];
  const width = Math.max(grid.columns, ...grid.trailing.values());
  checkLimit('columns', width);
  const rows: number[] = [];
  const lines: number[] = [];
  for (let row = header.length ? 1 : 0; row < grid.rows; row++) {
    checkLimit('rows', rows.length + grid.gaps[row] + 1);
    for (let gap = grid.gaps[row]; gap >= 0; gap--) {
      rows.push(gap ? -1 : row);
      lines.push(grid.lines[row] - gap);
    }
  }
  checkLimit('cells', width * rows.length);
  const sources = [];
  for (let column = 0; column < width; column++) {
    sources.push({ ...splitHeader(String(header[column] ?? '')), cells: await grid.column(rows, column, slicer) });
  }
  return readColumns(sources, { lines, options, slicer, missing: Number.NaN });
}
