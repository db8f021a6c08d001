import { FitError, quote } from '../api/fit-error.js';
import { TimeSlicer } from '../common/time-slicer.js';
import { assemble } from './assemble.js';
import { DATE_ORDERS } from './date.js';
import { checkLimit } from './errors.js';
import { textRows } from './text.js';
import type { Table, TableOptions } from './types.js';
import { openWorkbook } from './workbook.js';

export { formatDate } from './date.js';
export { AmbiguousError, type Choice } from './errors.js';
export { splitHeader } from './header.js';
export { decimalText, readDecimal } from './number.js';
export type { Column, DateOrder, DecimalMark, Note, NoteReason, Table, TableOptions } from './types.js';

export type TableInput = string | Uint8Array | ArrayBuffer | Blob;

const ZIP_SIGNATURE = 'PK\x03\x04';
const OTHER_FORMATS = {
  '\xd0\xcf\x11\xe0': 'an old .xls workbook or has a password',
  '%PDF': 'a PDF',
  '\x89PNG': 'a picture',
  '\xff\xd8\xff': 'a picture',
  GIF8: 'a picture',
  '\x1f\x8b': 'a compressed archive',
  'Rar!': 'a compressed archive',
};

const VALID_OPTIONS: Record<keyof TableOptions, [string, (value: never) => boolean]> = {
  encoding: ['the name of an encoding', (value) => typeof value === 'string'],
  sheet: ['a name or an index', (value) => typeof value === 'string' || Number.isInteger(value)],
  delimiter: ['one character', (value) => typeof value === 'string' && /^[^"\r\n\ufeff]$/.test(value)],
  decimal: ['"." or ","', (value) => ['.', ','].includes(value)],
  layout: ['"columns" or "rows"', (value) => ['columns', 'rows'].includes(value)],
  dateOrder: ['"dmy", "mdy" or "ymd"', (value) => DATE_ORDERS.includes(value)],
  signal: ['an AbortSignal', (value: AbortSignal) => typeof value?.throwIfAborted === 'function'],
  onProgress: ['a function', (value) => typeof value === 'function'],
};

function checkOptions(options: TableOptions): void {
  if (typeof options !== 'object' || options === null) {
    throw new FitError('BAD_ARGUMENT', `The options must be an object, not ${quote(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(VALID_OPTIONS, name)) throw new FitError('BAD_ARGUMENT', `There is no option ${quote(name)}.`);
    const [expected, isValid] = VALID_OPTIONS[name as keyof TableOptions];
    if (value !== undefined && !isValid(value as never)) {
      throw new FitError('BAD_ARGUMENT', `${name} must be ${expected}, not ${quote(value)}.`);
    }
  }
}

async function contentOf(input: TableInput): Promise<string | Uint8Array> {
  if (typeof input === 'string') return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (!(input instanceof Blob)) {
    throw new FitError('BAD_ARGUMENT', `A table is read from text, bytes or a Blob, not ${quote(input)}.`);
  }
  checkLimit('bytes', input.size);
  return new Uint8Array(await input.arrayBuffer());
}

async function readWorkbook(bytes: Uint8Array, options: TableOptions, slicer: TimeSlicer): Promise<Table> {
  const all = await openWorkbook(bytes, slicer);
  const sheets = all.map(({ name }) => name);
  const wanted = all.filter(({ name }, index) => [undefined, name, index].includes(options.sheet));
  let refusal: unknown;
  for (const { name, rows } of wanted) {
    try {
      return { ...(await assemble(rows(), options, slicer)), sheets, sheet: name };
    } catch (error) {
      if (!(error instanceof FitError && error.code === 'NO_NUMBERS')) throw error;
      refusal ??= error;
    }
  }
  const names = sheets.map(quote).join(', ');
  throw (
    refusal ?? new FitError('BAD_ARGUMENT', `There is no sheet ${quote(options.sheet)}. The workbook has ${names}.`)
  );
}

/** Reads delimited text or an .xlsx workbook into columns, and suggests two of them to fit. */
export async function readTable(input: TableInput, options: TableOptions = {}): Promise<Table> {
  checkOptions(options);
  options.signal?.throwIfAborted();
  const content = await contentOf(input);
  checkLimit('bytes', content.length);
  const signature = typeof content === 'string' ? '' : String.fromCharCode(...content.subarray(0, 4));
  const other = Object.entries(OTHER_FORMATS).find(([start]) => signature.startsWith(start));
  if (other) throw new FitError('BAD_ARGUMENT', `The file is ${other[1]}. Save the table as .xlsx or CSV.`);

  const slicer = new TimeSlicer(options);
  const table =
    signature === ZIP_SIGNATURE
      ? await readWorkbook(content as Uint8Array, options, slicer)
      : { ...(await assemble(textRows(content, options, slicer), options, slicer)), sheets: [], sheet: null };
  options.onProgress?.(1);
  return table;
}
