// Times that belong to no date: clock times, durations, and months or quarters with no year.

import { monthNumber, quarterNumber } from './date.js';
import { toAscii } from './number.js';

const CLOCK = /^(-?)(上午|下午)? ?(\d{1,5}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)? ?([ap]m)?$/i;
const CHINESE_MONTHS = '一 二 三 四 五 六 七 八 九 十 十一 十二'.split(' ');

const clockParts = (cell: string) => (/[:：]/.test(cell) ? CLOCK.exec(toAscii(cell)) : null);
export const isClock = (cell: string): boolean => clockParts(cell) !== null;
export const hasTwoParts = (cell: string): boolean => clockParts(cell)?.[5] === undefined && isClock(cell);

export function formatClock(ms: number): string {
  const rest = new Date(Math.abs(ms)).toJSON()?.slice(-11, -1).replace('.000', '') ?? '';
  return `${ms < 0 ? '-' : ''}${Math.floor(Math.abs(ms) / 3_600_000)}${rest}`;
}

/** "3月", "Mar" or "Q3" as a count from 1, with its unit and the length of its cycle. */
export function readPeriod(cell: string): { value: number; unit: string; cycle: number } | null {
  if (cell.length > 9) return null;
  const chinese = /^(\d\d?|[一二三四五六七八九十]+) ?月份?$/.exec(cell)?.[1];
  const month = chinese ? +chinese || CHINESE_MONTHS.indexOf(chinese) + 1 : monthNumber(cell);
  if (month >= 1 && month <= 12) return { value: month, unit: chinese ? '月' : 'month', cycle: 12 };
  const quarter = quarterNumber(cell);
  return quarter ? { value: quarter, unit: cell.includes('季') ? '季度' : 'quarter', cycle: 4 } : null;
}

/** Seconds, or NaN. `lead` is the seconds in the first part of a time that has two. */
export function readClock(cell: string, lead: 60 | 3600): number {
  const parts = clockParts(cell);
  if (!parts) return Number.NaN;
  const [, sign, before, first, second, third, fraction = '', after] = parts;
  const half = before ?? after;
  const hours = half ? (+first % 12) + (/p|下/i.test(half) ? 12 : 0) : +first;
  const whole = third ? hours * 3600 + +second * 60 + +third : hours * lead + (+second * lead) / 60;
  return Number(`${sign}${whole}${fraction.replace(',', '.')}`);
}

/** Whether 1:30 is an hour and a half in this column. The heading decides, and else what times of day look like. */
function leadsWithHours(times: RegExpExecArray[], heading: string): boolean {
  if (times.some((parts) => parts[2] ?? parts[7])) return true;
  if (times.some((parts) => parts[6])) return false;
  if (/^(?:h|hours?|小?时)$|h+:m/i.test(heading)) return true;
  if (/^(?:s|sec|min|秒|分钟?)$|m:s|min:s/i.test(heading) || times.some((parts) => +parts[3] > 24)) return false;
  return +times[0][3] >= 6 || times.every((parts) => parts[3].length === 2 && parts[4] === '00');
}

export interface Scale {
  unit: string;
  read(cell: string): number;
  /** What to add each time that the values start again, as at midnight or in January. */
  cycle: number;
}

/** How to read a column of clock times, durations or periods. `unit` is the one in its heading. */
export function scaleOf(sample: string[], unit: string): Scale {
  const times = sample.map(clockParts).filter((parts) => parts !== null);
  const period = times.length ? null : sample.map(readPeriod).find(Boolean);
  if (period) return { ...period, read: (cell) => readPeriod(cell)?.value ?? Number.NaN };
  const short = times.filter((parts) => !parts[5]);
  const lead = short.length && leadsWithHours(short, unit) ? 3600 : 60;
  if (lead === 3600 && short.length === times.length) {
    return { unit: 'min', read: (cell) => readClock(cell, lead) / 60, cycle: 1440 };
  }
  return { unit: 's', read: (cell) => readClock(cell, lead), cycle: 86_400 };
}

/** Counts on past midnight or December, if every step back is such a turn. */
export function unwind(values: Float64Array, cycle: number): void {
  const turns: number[] = [];
  let last = 0;
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) continue;
    if (values[i] > cycle || (values[i] < last && last - values[i] <= cycle / 2)) return;
    if (values[i] < last) turns.push(i);
    last = values[i];
  }
  turns.forEach((from, turn) => {
    for (let i = from; i < (turns[turn + 1] ?? values.length); i++) values[i] += (turn + 1) * cycle;
  });
}
