// A caller's values as the engine takes them.

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const isDecimal = (text: string): boolean => DECIMAL.test(text);

const ISO_DATE = /^\d{4}-\d\d(-(\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?)?$/;

/** As `new Date` reads it, but that 30 February is no date. */
function timeOf(text: string): number {
  const [isDate, , day = 1] = ISO_DATE.exec(text) ?? [];
  const exists = isDate && new Date(text.slice(0, 10)).getUTCDate() === Number(day);
  const time = exists ? Date.parse(text.replace(' ', 'T')) : Number.NaN;
  return Number.isNaN(time) ? Number.POSITIVE_INFINITY : time;
}

export const isDate = (value: unknown): boolean =>
  value instanceof Date || (typeof value === 'string' && ISO_DATE.test(value.trim()));

/** NaN for a missing value and Infinity for one that is no number, which is how the engine tells them apart. */
export function toDouble(value: unknown): number {
  if (typeof value === 'number') return value;
  if (value === null || value === undefined) return Number.NaN;
  if (typeof value === 'string') {
    const text = value.trim();
    if (text === '') return Number.NaN;
    return isDecimal(text) ? Number(text) : timeOf(text);
  }
  if (value instanceof Date) return value.getTime();
  return typeof value === 'bigint' ? Number(value) : Number.POSITIVE_INFINITY;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
