import { DATE_ORDERS, readDate } from './date.js';
import { readNumber } from './number.js';
import type { Cell, Row } from './types.js';

const MISSING = /^(?:[-–—−/?.]*|nan|n\.?\/?a\.?|null|none|[-+]?(?:inf(?:inity)?|∞)|#n\/a|#[a-z/0]+[!?]|无|缺失?)$/i;

export const isDate = (cell: Cell): boolean =>
  typeof cell === 'string' && DATE_ORDERS.some((order) => !Number.isNaN(readDate(cell, order)));

/** A number or a date, under any reading. */
export const isValue = (cell: Cell = ''): boolean =>
  typeof cell === 'number' || !Number.isNaN(readNumber(cell, '.')) || isDate(cell);

/** Blank, or one of the ways people and programs write "no value". */
export const isMissing = (cell: Cell = ''): boolean => typeof cell === 'string' && MISSING.test(cell);

export const isText = (cell: Cell = ''): boolean => !isMissing(cell) && !isValue(cell);

export function isComment({ cells: [first] }: Row): boolean {
  return typeof first === 'string' && /^(?:#(?!\d+$)|\/\/|%)/.test(first) && !isMissing(first);
}

export function count<T>(items: T[], test: (item: T) => boolean): number {
  let total = 0;
  for (const item of items) if (test(item)) total++;
  return total;
}

/** Whether the row could be a point. */
export function isData(row: Row): boolean {
  let values = 0;
  return !isComment(row) && row.cells.some((cell) => isValue(cell) && ++values === 2);
}
