import { columnIndex, parseRange } from './address.js';
import { Grid, mark } from './grid.js';
import { type Format, RichText, storedNumber } from './stored.js';
import type { Cell, Layout } from './types.js';
import { type Attributes, type Handlers, isTrue } from './xml.js';

/** What the sheets of a workbook share. */
export interface Shared {
  strings: string[];
  formats: Format[];
  dateSystem: 1900 | 1904;
}

/** Merged cells matter in headings, and each look-up goes through all of them. */
const MOST_MERGES = 2000;
const AGGREGATE = /\b(?:SUM|SUBTOTAL|AVE|STDEV|VAR|MEDIAN|DEVSQ)[\w.]*\(([^()]*)/gi;

/** The layout under which a formula sums up its own variable. A mean of the trials beside it is data, and has none. */
function summedLayout(formula: string, line: number, column: number): Layout | undefined {
  for (const [, list] of formula.matchAll(AGGREGATE)) {
    const ranges = list.split(',').flatMap((range) => parseRange(range) ?? []);
    if (!ranges.length) continue;
    if (ranges.every(({ left, right, bottom }) => left === column && right === column && bottom < line)) {
      return 'columns';
    }
    if (ranges.every(({ top, bottom, right }) => top === line && bottom === line && right < column)) return 'rows';
  }
}

/** Handlers that fill a grid from a worksheet. A row or cell with no address follows the one before it. */
export function worksheet({ strings, formats, dateSystem }: Shared): Handlers & { grid: Grid } {
  const grid = new Grid();
  const inline = new RichText();
  const sharedFormulas = new Map<string | undefined, Layout | undefined>();
  let line = 0;
  let column = -1;
  let cell: Attributes = {};
  let sharedIndex: string | undefined;
  let stored: string | undefined;
  let formula: string | undefined;

  function content(): Cell {
    if (cell.t === 'inlineStr') return inline.take();
    if (!stored) {
      // A formula that gives empty text has the type "str" and an empty value.
      if (formula === undefined || (cell.t === 'str' && stored === '')) return '';
      mark(grid.unstored, line, column);
      return `=${formula}`;
    }
    if (cell.t === 's') return strings[+stored] ?? '';
    if (cell.t === 'b') return isTrue(stored) ? 'TRUE' : 'FALSE';
    return cell.t && cell.t !== 'n' ? stored : storedNumber(stored, formats[Number(cell.s ?? 0)], dateSystem);
  }

  function open(name: string, attributes: () => Attributes): void {
    if (name === 'c') {
      cell = attributes();
      const next = cell.r ? columnIndex(cell.r) : column + 1;
      if (next <= column) throw new Error(`cell ${cell.r} is out of order`);
      column = next;
      stored = formula = undefined;
    } else if (name === 'row') {
      const { r, hidden } = attributes();
      const next = r ? Number(r) : line + 1;
      if (!(next > line && next < 2 ** 31)) throw new Error(`row ${r} is out of order`);
      grid.skip(next - line - 1);
      line = next;
      column = -1;
      if (isTrue(hidden)) grid.hiddenLines.add(line);
    } else if (name === 'f') {
      sharedIndex = attributes().si;
    } else if (name === 'col') {
      const { min, max, hidden } = attributes();
      if (isTrue(hidden)) grid.hiddenColumns.push([Number(min) - 1, Number(max) - 1]);
    } else if (name === 'mergeCell') {
      const merge = parseRange(attributes().ref ?? '');
      if (merge && grid.merges.length < MOST_MERGES) grid.merges.push(merge);
    } else inline.open(name, attributes);
  }

  function close(name: string, text: string): void {
    if (name === 'v') stored = text.trim();
    else if (name === 'c') {
      const value = content();
      if (value === '') return;
      grid.put(column, value);
      if (formula === undefined) return;
      const layout = formula ? summedLayout(formula, line, column) : sharedFormulas.get(sharedIndex);
      if (sharedIndex !== undefined) sharedFormulas.set(sharedIndex, layout);
      if (layout) mark(grid.totals[layout], line, column);
    } else if (name === 'row') grid.endRow(line);
    else if (name === 'f') formula = text;
    else inline.close(name, text);
  }

  return { grid, open, close };
}
