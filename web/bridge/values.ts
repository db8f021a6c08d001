// A caller's values as the engine takes them.

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const isDecimal = (text: string): boolean => DECIMAL.test(text);

/** NaN for a missing value and Infinity for one that is no number, which is how the engine tells them apart. */
export function toDouble(value: unknown): number {
  if (typeof value === 'number') return value;
  if (value === null || value === undefined) return Number.NaN;
  if (typeof value === 'string') {
    const text = value.trim();
    if (text === '') return Number.NaN;
    return isDecimal(text) ? Number(text) : Number.POSITIVE_INFINITY;
  }
  return value instanceof Date || typeof value === 'bigint' ? Number(value) : Number.POSITIVE_INFINITY;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
