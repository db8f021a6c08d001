import type { TimeSlicer } from '../common/time-slicer.js';
import type { Rect } from './address.js';
import { sequence } from './cell.js';
import { checkLimit } from './errors.js';
import type { Cell } from './types.js';

/** Cells are kept in pages, because regrowing an array of a million items stalls the browser. */
const PAGE_BITS = 13;
const PAGE_MASK = (1 << PAGE_BITS) - 1;
/** Room for titles and headings beside the most rows that a table may have. */
const SPARE_ROWS = 2000;

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * A sheet or a text as saved. Only cells that hold something are stored, and only the rows that have one, so a "row"
 * here is an index among those and a "line" is the number that the user sees.
 */
export class Grid {
  rows = 0;
  /** One more than the last column that holds something. */
  columns = 0;
  /** The delimiter that cut the rows, if it is one that numbers also hold: a comma or a space. */
  glue: string | undefined;
  /** By line, how many cells an early row of text has if its last is empty, as in "x,y," over three columns. */
  readonly trailing = new Map<number, number>();
  readonly hiddenLines = new Set<number>();
  hiddenColumns: [from: number, to: number][] = [];
  /** In lines. */
  readonly merges: Rect[] = [];
  /** By line, the columns whose formula sums up the cells above it, and those whose formula sums up to its left. */
  readonly totals = { columns: new Map<number, number[]>(), rows: new Map<number, number[]>() };
  /** By line, the columns whose formula was saved without its value. */
  readonly unstored = new Map<number, number[]>();

  // Plain properties and not #private ones, which builds for older browsers turn into WeakMap look-ups.
  lines: Int32Array = new Int32Array(256);
  /** How many empty rows come before each row. */
  gaps: Int32Array = new Int32Array(256);
  private starts: Int32Array = new Int32Array(257);
  private places: Int32Array = new Int32Array(1024);
  private page: Cell[] = [];
  private readonly pages = [this.page];
  private size = 0;
  private gap = 0;

  /** Adds a cell to the open row, to the right of its others. */
  put(column: number, cell: Cell): void {
    const at = this.size++;
    if (at === this.places.length) this.places = doubled(this.places);
    this.places[at] = column;
    if (this.page.push(cell) <= PAGE_MASK) return;
    checkLimit('cells', at);
    this.page = [];
    this.pages.push(this.page);
  }

  endRow(line: number): void {
    const { rows, size } = this;
    if (size === this.starts[rows]) {
      this.gap++;
      return;
    }
    if ((rows & 255) === 255) this.makeRoom();
    this.lines[rows] = line;
    this.gaps[rows] = this.gap;
    this.gap = 0;
    this.starts[++this.rows] = size;
    if (this.places[size - 1] >= this.columns) this.columns = this.places[size - 1] + 1;
  }

  private makeRoom(): void {
    checkLimit('rows', this.rows - SPARE_ROWS);
    if (this.rows + 256 < this.lines.length) return;
    [this.lines, this.gaps, this.starts] = [this.lines, this.gaps, this.starts].map(doubled);
  }

  skip(emptyRows: number): void {
    this.gap += emptyRows;
  }

  add(cells: Cell[], line: number): void {
    for (let column = 0; column < cells.length; column++) if (cells[column] !== '') this.put(column, cells[column]);
    if (this.rows < SPARE_ROWS && cells[cells.length - 1] === '') this.trailing.set(line, cells.length);
    this.endRow(line);
  }

  /** The index of the row's first cell in or after a column. */
  private seek(row: number, column: number): number {
    let low = this.starts[row];
    let high = Math.min(this.starts[row + 1], low + column);
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.places[middle] < column) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Empty where there is none, also outside the grid. */
  cell(row: number, column: number): Cell {
    if (row < 0 || row >= this.rows || column < 0) return '';
    const end = this.starts[row + 1];
    let at = this.starts[row] + column;
    if (at >= end || this.places[at] !== column) {
      at = this.seek(row, column);
      if (at === end || this.places[at] !== column) return '';
    }
    return this.pages[at >> PAGE_BITS][at & PAGE_MASK];
  }

  /** The row's first filled column from `column` on, or Infinity. */
  next(row: number, column: number): number {
    const at = this.seek(row, column);
    return at < this.starts[row + 1] ? this.places[at] : Infinity;
  }

  /** One more than the row's last filled column. */
  width(row: number): number {
    return this.places[this.starts[row + 1] - 1] + 1;
  }

  /** The columns of a rectangle that hold something. A narrow one is not worth the search. */
  usedColumns({ top, bottom, left, right }: Rect): number[] {
    if (right - left < 32) return sequence(left, right);
    const used = new Set<number>();
    for (let row = top; row <= bottom && used.size <= right - left; row++) {
      for (let at = this.seek(row, left); at < this.starts[row + 1] && this.places[at] <= right; at++)
        used.add(this.places[at]);
    }
    return [...used];
  }

  /** The row's cells from `left`, up to the last filled one that is not past `right`. */
  slice(row: number, left: number, right: number): Cell[] {
    const cells: Cell[] = [];
    for (let at = this.seek(row, left); at < this.starts[row + 1] && this.places[at] <= right; at++) {
      while (cells.length < this.places[at] - left) cells.push('');
      cells.push(this.pages[at >> PAGE_BITS][at & PAGE_MASK]);
    }
    return cells;
  }

  async column(rows: ArrayLike<number>, column: number, slicer: TimeSlicer): Promise<Cell[]> {
    const cells: Cell[] = Array(rows.length);
    await slicer.blocks(rows.length, (from, to) => {
      for (let i = from; i < to; i++) cells[i] = this.cell(rows[i], column);
    });
    return cells;
  }

  /** The first row on or after a line. */
  rowAt(line: number): number {
    let [low, high] = [0, this.rows];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.lines[middle] < line) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  mergeAt(row: number, column: number): Rect | undefined {
    const line = this.lines[row];
    return this.merges.find(
      ({ top, bottom, left, right }) => line >= top && line <= bottom && column >= left && column <= right,
    );
  }

  /** The cell as it is seen: a merged one fills all its places. */
  shown(row: number, column: number): Cell {
    const own = this.cell(row, column);
    const merge = own === '' && this.mergeAt(row, column);
    return merge ? this.cell(this.rowAt(merge.top), merge.left) : own;
  }

  hidesColumn(column: number): boolean {
    return this.hiddenColumns.some(([from, to]) => column >= from && column <= to);
  }
}

/** Adds a column to a line's list. */
export function mark(marks: Map<number, number[]>, line: number, column: number): void {
  if (!marks.get(line)?.push(column)) marks.set(line, [column]);
}
