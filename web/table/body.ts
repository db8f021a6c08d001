import { BLOCK, type TimeSlicer } from '../common/time-slicer.js';
import { count, isComment, isText, isValue } from './cell.js';
import { AmbiguousError, checkLimit } from './errors.js';
import type { Notes } from './notes.js';
import type { Shape } from './shape.js';
import { namesRows } from './suggest.js';
import type { Cell, NoteReason, Row } from './types.js';

const label = (words: string) => new RegExp(`^(?:${words})\\.?\\s?(?:[(（].*[)）])?[:：=]?$`, 'i');
const TOTAL = label('(?:grand |sub-?)?totals?|summe|gesamt|итого|[合总小共][计計]|总和|求和|Σ|∑');
const STATISTIC = label(
  'sum|mean|average|avg|median|std\\.? ?(?:dev)?|sd|variance|mittelwert|среднее|平均[值数]?|均值|中位数|标准偏?差|方差|最[大小]值',
);

/** A quick test that lets an ordinary row through without reading its numbers twice. */
function looksLikeValue(cell: Cell = ''): boolean {
  if (typeof cell === 'number') return true;
  const code = cell.charCodeAt(cell[0] === '-' ? 1 : 0);
  return (code >= 48 && code <= 57) || isValue(cell);
}

/** A list that grows in small blocks, because regrowing arrays of a million items stalls the page. */
class Pile<T> {
  #blocks: T[][];
  #last: T[] = [];

  constructor(first: T[] = []) {
    this.#blocks = [first, this.#last];
  }

  push(item: T): void {
    if (this.#last.push(item) < BLOCK) return;
    this.#last = [];
    this.#blocks.push(this.#last);
  }

  take(): T[] {
    return ([] as T[]).concat(...this.#blocks.splice(0));
  }
}

/** Collects the rows of data into columns, and notes every other row. */
export class Body {
  readonly #columns: Pile<Cell>[] = [];
  readonly #lines = new Pile<number>();
  #length = 0;
  readonly #shape: Shape;
  readonly #notes: Notes;
  /** How many cells a row may have before a delimiter inside a number is suspected. */
  readonly #width: number;
  #previousLine = Number.POSITIVE_INFINITY;
  /** What has come since the last row of data: an empty line or a title, and the last row of labels after it. */
  #gap = false;
  #titled = false;
  #heading: Row | null = null;
  #ended = false;

  constructor(shape: Shape, notes: Notes, trustsDelimiter: boolean) {
    this.#shape = shape;
    this.#notes = notes;
    const widths = shape.sample.map(({ cells }) => cells.length).sort((a, b) => a - b);
    this.#width = trustsDelimiter ? Number.POSITIVE_INFINITY : shape.labels.length || widths[widths.length >> 1];
  }

  add(row: Row): void {
    const { cells, line } = row;
    if (line > this.#previousLine + 1) this.#gap = true;
    this.#previousLine = line;
    const reason = this.#ended ? 'other-table' : this.#reasonToLeaveOut(row);
    if (reason) {
      this.#notes.add(reason, line);
      return;
    }
    if (cells.length > this.#width) this.#checkOverflow(row);
    this.#gap = this.#titled = false;
    this.#heading = null;
    const columns = this.#columns;
    while (columns.length < cells.length) {
      checkLimit('columns', columns.length + 1);
      checkLimit('cells', this.#length * cells.length);
      columns.push(new Pile(Array(this.#length).fill('')));
    }
    checkLimit('rows', ++this.#length);
    checkLimit('cells', this.#length * columns.length);
    for (let i = 0; i < columns.length; i++) columns[i].push(cells[i] ?? '');
    this.#lines.push(line);
  }

  /** The cells by column, and the line of each row. */
  async finish(slicer: TimeSlicer): Promise<{ grid: Cell[][]; lines: number[] }> {
    const grid: Cell[][] = [];
    for (const column of this.#columns) {
      await slicer.step();
      grid.push(column.take());
    }
    const lines = this.#lines.take();
    this.#dropLabelledSummaries(grid, lines);
    return { grid, lines };
  }

  /** In a column of text, "Average" may be a grade. It marks a summary only below every other use of the word. */
  #dropLabelledSummaries(columns: Cell[][], lines: number[]): void {
    const isSummary = (cells: Cell[], column: number) => {
      const last = cells.length - 1;
      const label = String(cells[last]);
      const isSideCalculation = column > this.#shape.keys[1] && isValue(columns[column + 1]?.[last]);
      return (STATISTIC.test(label) || TOTAL.test(label)) && !isSideCalculation && cells.indexOf(label) === last;
    };
    const dropped: number[] = [];
    while (lines.length > 1 && columns.some(isSummary)) {
      dropped.unshift(lines.pop() as number);
      for (const cells of columns) cells.pop();
    }
    for (const line of dropped) this.#notes.add('summary', line);
  }

  #reasonToLeaveOut(row: Row): NoteReason | null {
    const { cells } = row;
    const { keys, valueColumns } = this.#shape;
    const complete = looksLikeValue(cells[keys[0]]) && looksLikeValue(cells[keys[1]]);
    if (!looksLikeValue(cells[0]) && isComment(row)) return 'text';
    if (!complete && !valueColumns.some((column) => looksLikeValue(cells[column]))) {
      this.#rememberLabels(row);
      return 'text';
    }
    if (this.#isSummary(cells, complete)) return 'summary';
    this.#ended = this.#gap && this.#startsAnotherTable(cells, complete);
    return this.#ended ? 'other-table' : null;
  }

  #rememberLabels(row: Row): void {
    const { headers, keys } = this.#shape;
    const texts = count(row.cells, isText);
    const repeatsHeader = headers.some(({ cells }) => keys.every((key) => cells[key] === row.cells[key]));
    if (texts === 1) this.#gap = this.#titled = true;
    else if (texts > 1 && this.#gap && (this.#titled || !repeatsHeader)) this.#heading = row;
  }

  /** After a gap, another table has a header of its own or stands in other columns. */
  #startsAnotherTable(cells: Cell[], complete: boolean): boolean {
    const { valueColumns, labels } = this.#shape;
    const isOurs = (column: number) => valueColumns.includes(column) || labels[column]?.name;
    const strays = cells.some((cell, column) => !isOurs(column) && isValue(cell));
    if (!this.#heading) return strays && !complete;
    return strays || this.#heading.cells.length === cells.length;
  }

  #isSummary(cells: Cell[], complete: boolean): boolean {
    const { keys, valueColumns, labels } = this.#shape;
    for (let i = 0; i < (complete ? keys[1] : cells.length); i++) {
      const cell = cells[i];
      if (typeof cell === 'number' || cell === '' || cell[0] <= '9') continue;
      if (TOTAL.test(cell)) return true;
      if (!valueColumns.includes(i)) continue;
      if (STATISTIC.test(cell) || (namesRows(labels[i]?.name) && isText(cell))) return true;
    }
    return false;
  }

  /** "2021,1,250" under two names is more likely 1250 or 1.25 than a third column. */
  #checkOverflow({ cells, line, glue }: Row): void {
    const isFragment = (cell: Cell) => (glue === ' ' ? /^\d{3}\b/ : /^\d/).test(String(cell));
    if (!glue || !isValue(cells[this.#width]) || !cells.slice(1).some(isFragment)) return;
    const cause = 'has more cells than the table has columns: if one number was cut in two, put it in quotes';
    throw new AmbiguousError(cells.join(glue), line, 'delimiter', [[glue, cells.join(' | ')]], cause);
  }
}
