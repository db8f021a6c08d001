import { FitError, quote } from './fit-error.js';

/** A number, a decimal string or a Date (its milliseconds). `null`, `undefined`, `NaN` and `''` are missing. */
export type Value = number | bigint | string | Date | null | undefined;
export type Values = ArrayLike<Value>;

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

const place = (name: string, index?: number) => (index === undefined ? name : `${name}[${index}]`);

export function missingValue(value: unknown, name: string, index?: number, remedy = ''): FitError {
  return new FitError('MISSING_VALUE', `${place(name, index)} is missing (${quote(value)}).${remedy}`, index);
}

export function notANumber(value: unknown, name: string, index?: number): FitError {
  return new FitError('NOT_A_NUMBER', `${place(name, index)} is ${quote(value)}, which is not a finite number.`, index);
}

export function badWeight(value: unknown, name: string, index?: number): FitError {
  const message = `${place(name, index)} is ${quote(value)}, but a weight must be a finite number, zero or more.`;
  return new FitError('BAD_WEIGHT', message, index);
}

export function badArgument(name: string, expected: string, value: unknown): FitError {
  return new FitError('BAD_ARGUMENT', `${name} must be ${expected}, but is ${quote(value)}.`);
}

export function toFinite(value: unknown, name: string, index?: number): number {
  const number = toDouble(value);
  if (Number.isFinite(number)) return number;
  throw Number.isNaN(number) ? missingValue(value, name, index) : notANumber(value, name, index);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
