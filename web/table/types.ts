export type DecimalMark = '.' | ',';
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

export interface TableOptions {
  /** A `TextDecoder` label. UTF-8 by default, and never guessed. */
  encoding?: string;
  /** A sheet's name or zero-based index. By default, the first sheet that holds a table. */
  sheet?: string | number;
  /** One character. A space stands for any run of white space. */
  delimiter?: string;
  /** Settles the cells that read two ways, such as 1,234. */
  decimal?: DecimalMark;
  /** Whether each variable is a column or a row of the source. */
  layout?: 'columns' | 'rows';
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

export type NoteReason = 'preamble' | 'text' | 'summary' | 'other-table' | 'missing' | 'not-a-number' | 'unit-in-cell';

export interface Note {
  reason: NoteReason;
  count: number;
  lines: number[];
  message: string;
}

export interface Table {
  columns: Column[];
  /** The index of the column suggested for x. */
  x: number;
  y: number;
  notes: Note[];
  /** The source line of each row, counted from 1. */
  lines: number[];
  /** Empty for text. */
  sheets: string[];
  sheet: string | null;
}

/** Trimmed text, or a number that a workbook stores as one. */
export type Cell = string | number;

export interface Row {
  cells: Cell[];
  line: number;
  /** The delimiter that cut the row, if it is one that numbers also hold: a comma or a space. */
  glue?: string;
}

/** The share of the progress bar that splitting the source takes. Reading the columns takes the rest. */
export const SPLIT_SHARE = 0.75;
