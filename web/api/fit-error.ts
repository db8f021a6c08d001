export { FitError, type FitErrorCode } from '../bridge/fit-error.js';

const LONGEST_QUOTE = 40;

/** A value as an error message shows it. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'object' && value !== null && !(value instanceof Date)) return 'an object';
  return String(value);
}
