import type { Column, DecimalMark } from './types.js';

const FULL_WIDTH_OFFSET = 0xfee0;
const POWERS_OF_TEN = Array.from({ length: 17 }, (_, power) => Number(`1e${power}`));
const SUPERSCRIPTS = /[⁺⁻]?[⁰¹²³⁴-⁹]+$/;
export const CURRENCY = /(?:US|HK|NT|R)?\p{Sc}|元/u;

const grammar = (mark: string, group: string) =>
  new RegExp(
    `^([-+]?)(\\d*|[1-9]\\d{0,2}([${group} '’])(?:\\d{3}\\3)*\\d{3}|[1-9]\\d?(?:[${group}]\\d\\d)+[${group}]\\d{3})` +
      `(?:${mark})?(?:(?:e|d(?=[-+])| ?[×x*·] ?10\\^)([-+]?\\d{1,3}))? ?([%‰]?)$`,
    'i',
  );
const GRAMMARS = { '.': grammar('\\.(\\d*)', ','), ',': grammar(',(\\d+)', '.') };

/** Full-width forms, dashes and odd spaces as ASCII. NFKC would not do: it turns 10² into 102. */
export function toAscii(text: string): string {
  if (!/[^ -~]/.test(text)) return text.trim();
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[−‐-–﹣]/g, '-')
    .replace(/(\d)。(?=\d)/g, '$1.')
    .replace(/\s/g, ' ')
    .replace(/[\p{Cf}\p{Cc}]/gu, '')
    .trim();
}

/** The cell as plain decimal text under one decimal mark, or null unless all of it is such a number. */
export function readWithMark(cell: string, mark: DecimalMark): string | null {
  if (cell.length > 1000) return null;
  const text = toAscii(cell)
    .replace(SUPERSCRIPTS, (power) => `^${toAscii(power.normalize('NFKC'))}`)
    // Accountants bracket a loss, but (1) and (12) are more often labels.
    .replace(/^\(([^-+]{3,})\)$/, '-$1')
    .replace(/^([\d.,]+)-$/, '-$1')
    .replace(/^(\d{4}) ?年$/, '$1')
    .replace(CURRENCY, '¤')
    .replace(/^([-+]?)¤ ?| ?¤$/, '$1');
  const match = GRAMMARS[mark].exec(text);
  if (!match) return null;
  const [, sign, grouped, , fraction = '', exponent = '0', ratio] = match;
  const whole = grouped.replace(/\D/g, '');
  const digits = whole + fraction;
  if (!digits || (mark === ',' && !whole)) return null;

  const point = whole.length + Number(exponent) - (ratio === '%' ? 2 : ratio ? 3 : 0);
  const padded = point < 0 ? '0'.repeat(-point) + digits : digits.padEnd(point, '0');
  const before = padded.slice(0, Math.max(point, 0)).replace(/^0+/, '') || '0';
  const after = padded.slice(Math.max(point, 0));
  const plain = `${sign === '-' ? '-' : ''}${before}${after && '.'}${after}`;
  const value = Number(plain);
  return Number.isFinite(value) && (value !== 0 || !/[1-9]/.test(digits)) ? plain : null;
}

/**
 * One typed cell as plain decimal text with the digits as typed, or null if it is not a number as a whole.
 * "12%" is "0.12". `decimal` settles only the cells that read two ways, so "2,5" is "2.5" under either mark.
 */
export function readDecimal(cell: string, decimal: DecimalMark = '.'): string | null {
  return readWithMark(cell, decimal) ?? readWithMark(cell, decimal === '.' ? ',' : '.');
}

/** `readDecimal` as a double, or NaN. Plain cells, which are nearly all, take a short cut. */
export function readNumber(cell: string, decimal: DecimalMark): number {
  const mark = decimal.charCodeAt(0);
  const lead = cell.charCodeAt(0);
  const negative = lead === 45;
  const first = negative || (!(lead >= 48 && lead <= 57) && '$¥€£'.includes(cell[0])) ? 1 : 0;
  let integer = 0;
  let point = -1;
  let end = first;
  for (; end < cell.length; end++) {
    const code = cell.charCodeAt(end);
    if (code >= 48 && code <= 57) integer = integer * 10 + (code - 48);
    else if (code === mark && point < 0 && end > first && end < cell.length - 1) point = end;
    else break;
  }
  const percent = end === cell.length - 1 && cell[end] === '%';
  // Up to 15 digits and their power of ten are exact doubles, so the quotient is correctly rounded.
  if ((end === cell.length || percent) && end > first && end <= 15) {
    return (negative ? -integer : integer) / POWERS_OF_TEN[(point < 0 ? 0 : end - point - 1) + (percent ? 2 : 0)];
  }
  const isPlain = end > first && end < 100 && (negative || !first);
  if (isPlain && (end === cell.length || /^e[-+]?\d\d?$/i.test(cell.slice(end)))) {
    return Number(decimal === '.' ? cell : cell.replace(',', '.'));
  }
  if (/^10[⁺⁻]?[⁰¹²³⁴-⁹]+$/.test(cell)) return readNumber(`1×${cell}`, decimal);
  return /[\d０-９]/.test(cell) ? Number(readDecimal(cell, decimal) ?? Number.NaN) : Number.NaN;
}

/** Row `row` of a column as plain decimal text, with every digit of the source. A date gives its days. */
export function decimalText(column: Pick<Column, 'cells' | 'values'>, row: number): string | null {
  const value = column.values[row] ?? null;
  if (value === null) return null;
  const readings = [readWithMark(column.cells[row], '.'), readWithMark(column.cells[row], ',')];
  return readings.find((text) => text !== null && Number(text) === value) ?? readDecimal(String(value));
}
