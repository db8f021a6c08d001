import { toAscii } from './number.js';
import type { DateOrder } from './types.js';

export const MS_PER_DAY = 86_400_000;
export const DATE_ORDERS: DateOrder[] = ['dmy', 'mdy', 'ymd'];

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = /(?:T|,? )(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?([ap]m)? ?(?:Z|UTC|([-+])(\d\d):?(\d\d)?)?$/i;
const YEAR_FIRST = /^(\d{4})(?:[-/.]| ?年 ?)(\d\d?)(?:[-/.]| ?月 ?)(\d\d?) ?[日号]?$/;
const YEAR_MONTH = /^(\d{4})(?:[-/M]| ?年 ?)(\d\d?) ?(?:月份?)?$/;
const ANY_ORDER = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const DAY_NAME = /^(\d\d?)[- ]([a-z]{3,9})\.?[- ](\d{4}|\d\d)$/i;
const NAME_DAY = /^([a-z]{3,9})\.?[- ](?:(\d\d?),? )?(\d{4})$/i;

const MONTH_YEAR = /^(\d\d?)[-/](\d{4})$/;
const NAME_YEAR = /^([a-z]{3})-(\d\d)$/i;
const YEAR_QUARTER = /^(\d{4})[-/ 年]?(.{2,4})$|^(.{2})[-/ ]?(\d{4})$/;
const ISO = /^\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:\.\d{3})?Z)?$/;

/** From 1, or 0 if the text is not a month's name or its first three letters or more. */
export const monthNumber = (name: string): number =>
  name.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

/** From 1, or 0. */
export function quarterNumber(name: string): number {
  const match = /^Q([1-4])$|^第?([1-4一二三四])季度?$/i.exec(name);
  return match ? ('1234一二三四'.indexOf(match[1] ?? match[2]) % 4) + 1 : 0;
}

function yearMonthDay(text: string, order: DateOrder): [string, ...(string | number)[]] | null {
  let match = YEAR_FIRST.exec(text) ?? YEAR_MONTH.exec(text);
  if (match) return [match[1], match[2], match[3] ?? '1'];
  match = ANY_ORDER.exec(text);
  if (match) {
    const parts = [match[1], match[3], match[4]];
    return [parts[order.indexOf('y')], parts[order.indexOf('m')], parts[order.indexOf('d')]];
  }
  match = DAY_NAME.exec(text);
  if (match) return [match[3], monthNumber(match[2]), match[1]];
  match = NAME_DAY.exec(text);
  if (match) return [match[3], monthNumber(match[1]), match[2] ?? 1];
  match = MONTH_YEAR.exec(text) ?? NAME_YEAR.exec(text);
  if (match) return [match[2], +match[1] || monthNumber(match[1]), 1];
  match = YEAR_QUARTER.exec(text);
  return match && [match[1] ?? match[4], 3 * quarterNumber(match[2] ?? match[3]) - 2, 1];
}

function timeInMs([, hours, minutes, seconds = '0', half, sign, zoneHours = '0', zoneMinutes = '0']: string[]): number {
  if (+hours > (half ? 12 : 24) || +minutes > 59 || +seconds >= 61) return Number.NaN;
  const hour = half ? (+hours % 12) + (/p/i.test(half) ? 12 : 0) : +hours;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
  return (hour * 60 + +minutes - zone) * 60_000 + +seconds * 1000;
}

/** Days since 1970-01-01, or NaN. A time without a zone counts as UTC, so the reader's own zone plays no part. */
export function readDate(cell: string, order: DateOrder): number {
  if (cell.length < 6 || cell.length > 50) return Number.NaN;
  // The engine's own parser is quicker, but it rolls 30 February over into March.
  if (ISO.test(cell) && cell[0] !== '0' && +cell.slice(8, 10) <= 28) {
    const ms = Date.parse(cell);
    if (!Number.isNaN(ms)) return ms / MS_PER_DAY;
  }
  const text = toAscii(cell);
  const time = text.includes(':') ? TIME.exec(text) : null;
  const parts = yearMonthDay(time ? text.slice(0, time.index) : text, order);
  if (!parts || parts[0].length === 1) return Number.NaN;
  const [typedYear, month, day] = [+parts[0], +parts[1], +parts[2]];
  // Two-digit years run from 1930 to 2029, as in Excel.
  const year = parts[0].length === 2 ? typedYear + (typedYear < 30 ? 2000 : 1900) : typedYear;
  const midnight = Date.UTC(year, month - 1, day);
  if (year < 100 || month < 1 || month > 12 || day < 1 || midnight >= Date.UTC(year, month)) return Number.NaN;
  return (midnight + (time ? timeInMs(time) : 0)) / MS_PER_DAY;
}

/** Days since 1970-01-01 as "2024-03-04", with the time of day unless it is midnight. Empty if there is no such date. */
export function formatDate(days: number): string {
  const date = new Date(Math.round(days * MS_PER_DAY));
  if (Number.isNaN(date.getTime())) return '';
  return date.toISOString().replace(/(?:(?:T00:00)?:00)?\.000Z$|Z$/, '');
}
