import { DATE_ORDERS, readDate } from './date.js';
import { readNumber } from './number.js';
import { isClock, readClock, readPeriod } from './time.js';
import type { Cell } from './types.js';

const MISSING = /^(?:[-–—−/?.]*|nan|n\.?\/?a\.?|null|none|[-+]?(?:inf(?:inity)?|∞)|#n\/a|#[a-z/0]+[!?]|无|缺失?)$/i;
const PLAIN = /^-?\d{1,30}(?:\.\d{1,30})?$/;
/** Most words are told from values by their first letters, which spares reading them in every way. */
const WORD = /^(?!jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|q\d|[a-z]{1,2}\$)[a-z]/i;

const isPlain = (cell: Cell) => typeof cell === 'number' || PLAIN.test(cell);

export const isDate = (cell: Cell): boolean =>
  !isPlain(cell) && DATE_ORDERS.some((order) => !Number.isNaN(readDate(cell as string, order)));

/** A clock time, a duration, or a month or quarter with no year. */
export const isTime = (cell: Cell): boolean =>
  !isPlain(cell) && (isClock(cell as string) || readPeriod(cell as string) !== null);

/** A number, a date or a time, under any reading. */
export function isValue(cell: Cell = ''): boolean {
  if (isPlain(cell)) return true;
  if (cell === '' || WORD.test(cell as string)) return false;
  return !Number.isNaN(readNumber(cell as string, '.')) || isDate(cell) || isTime(cell);
}

/** A quick test that lets an ordinary row through without reading its numbers twice. */
export function looksLikeValue(cell: Cell): boolean {
  if (typeof cell === 'number') return true;
  if (cell === '') return false;
  const code = cell.charCodeAt(cell.charCodeAt(0) === 45 && cell.length > 1 ? 1 : 0);
  return (code >= 48 && code <= 57) || isValue(cell);
}

/** The likeliest value, or NaN: enough to judge the layout by, before each column's notation is settled. */
export function roughValue(cell: Cell): number {
  if (typeof cell === 'number') return cell;
  const number = readNumber(cell, '.');
  if (!Number.isNaN(number) || !isValue(cell)) return number;
  const days = DATE_ORDERS.map((order) => readDate(cell, order)).find(Number.isFinite);
  return days ?? readPeriod(cell)?.value ?? readClock(cell, 60);
}

/** Blank, or one of the ways people and programs write "no value". */
export const isMissing = (cell: Cell = ''): boolean => cell === '' || (!isPlain(cell) && MISSING.test(cell as string));

export const isText = (cell: Cell = ''): boolean => !isValue(cell) && !isMissing(cell);

/** Whether a row that begins with this cell is a comment. */
export const isComment = (first: Cell = ''): boolean =>
  typeof first === 'string' && /^(?:#(?!\d+$)|\/\/|%)/.test(first) && !isMissing(first);

export function count<T>(items: T[], test: (item: T) => unknown): number {
  let total = 0;
  for (const item of items) if (test(item)) total++;
  return total;
}

/** The places of the nulls, which the engine's own search finds far sooner than a loop. */
export function gapsIn(values: (number | null)[]): number[] {
  const gaps: number[] = [];
  for (let at = values.indexOf(null); at >= 0; at = values.indexOf(null, at + 1)) gaps.push(at);
  return gaps;
}

export const sequence = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, step) => from + step);

/** Whether the row could be a point. */
export function isData(cells: Cell[]): boolean {
  let values = 0;
  return !isComment(cells[0]) && cells.some((cell) => isValue(cell) && ++values === 2);
}

/** What stays of a label without its count: 第1次, 第二次 and 第3次 have one pattern, as have A, B and C. */
export const patternOf = (label: Cell): string =>
  String(label).replace(/[\d一二三四五六七八九十①-⑳]+|^[A-Z甲乙丙丁戊己庚辛]$/g, '0');
