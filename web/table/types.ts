export type DecimalMark = '.' | ',';
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

export type Layout = 'columns' | 'rows';

export interface TableOptions extends ReadOptions {
  /** A `TextDecoder` label. UTF-8 by default, and never guessed. */
  encoding?: string;
  /** One character. A space stands for any run of white space. */
  delimiter?: string;
}

/** The options that need no new parse of the source. */
export interface ReadOptions {
  /** A sheet's name or zero-based index. By default, the first sheet that holds a table. */
  sheet?: string | number | null;
  /** Cells to read as one table, such as "B2:D9". In text, a row is a line. */
  range?: string;
  /** Rows by number and columns by letter, to take even though they would be left out. */
  include?: (number | string)[];
  /** Settles the cells that read two ways, such as 1,234. */
  decimal?: DecimalMark;
  /** Whether each variable is a column or a row of the source. */
  layout?: Layout;
  /** Settles the dates that read two ways, such as 03/04/2024. */
  dateOrder?: DateOrder;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export interface Column {
  /** Empty where the source names none, as is `unit`. */
  name: string;
  unit: string;
  kind: 'number' | 'date' | 'text';
  cells: string[];
  /** Dates count days since 1970-01-01. */
  values: (number | null)[];
}

export type NoteReason =
  | 'preamble'
  | 'text'
  | 'summary'
  | 'other-table'
  | 'missing'
  | 'not-a-number'
  | 'unit-in-cell'
  | 'hidden'
  | 'short-row'
  | 'unstored-formula'
  | 'time-unit'
  | 'unused-time';

export interface Note {
  reason: NoteReason;
  count: number;
  lines: number[];
  /** Only in a note on columns of the source, whose `lines` are then empty. */
  columns?: string[];
  message: string;
}

export interface FoundTable {
  /** Null for text. */
  sheet: string | null;
  /** With the headings, and without the title. */
  range: string;
  /** The text just above the table, or ''. */
  title: string;
}

export interface Preview {
  /** The last line and the number of columns that the sheet uses. */
  size: { lines: number; columns: number };
  columns: { name: string; hidden: boolean }[];
  rows: { line: number; hidden: boolean; cells: string[] }[];
}

export interface Table extends FoundTable {
  columns: Column[];
  /** The index of the column suggested for x. */
  x: number;
  y: number;
  notes: Note[];
  /** The source line of each row, counted from 1. */
  lines: number[];
  /** Empty for text. */
  sheets: string[];
  /** Every table of every visible sheet. */
  tables: FoundTable[];
  layout: Layout;
  /** What was taken, as row numbers and column letters. */
  source: {
    headings: number[];
    /** One for each of `columns`. */
    variables: (number | string)[];
    /** One for each row of the result. */
    points: (number | string)[];
  };
}

/** Trimmed text, or a number that a workbook stores as one. */
export type Cell = string | number;

/** The share of the progress bar that splitting the source takes. Reading the columns takes the rest. */
export const SPLIT_SHARE = 0.75;
