import { expect } from 'vitest';
import { FitError } from '../../../web/api/index.js';

/** Expects a FitError with this code, a message that matches, and this row or none. */
export function expectRefusal(call, code, message = '', index = undefined) {
  let error;
  try {
    call();
  } catch (thrown) {
    error = thrown;
  }
  expect(error).toBeInstanceOf(FitError);
  expect({ code: error.code, index: error.index }).toEqual({ code, index });
  expect(error.message).toMatch(message);
}

/** Like toMatchObject, but each number need only agree to so many significant digits. */
export function expectDigits(actual, expected, digits, path = 'value') {
  if (typeof expected === 'number') {
    expect(actual, path).toBeTypeOf('number');
    const allowed = Math.abs(expected) * 10 ** -digits;
    expect(Math.abs(actual - expected), `${path} is ${actual}, not ${expected}`).toBeLessThanOrEqual(allowed);
  } else if (expected === null) {
    expect(actual, path).toBeNull();
  } else {
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
    for (const key in expected) expectDigits(actual[key], expected[key], digits, `${path}.${key}`);
  }
}
