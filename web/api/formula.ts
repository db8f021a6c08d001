// Reads a caller's formula, or says what is wrong with it and where.

import { type Fault, type Formula, readFormula, type Span } from '../bridge/formula.js';
import { MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH } from '../bridge/layout.js';
import { FitError, type FitErrorCode, quote } from './fit-error.js';
import { badArgument } from './values.js';

const FAULTS: Record<Fault, string> = {
  tooLong: `a formula may have up to ${MAX_FORMULA_LENGTH} characters`,
  tooDeep: `a formula may nest up to ${MAX_FORMULA_DEPTH} levels`,
  badCharacter: 'this character has no meaning here',
  badNumber: 'this is no number that a double can hold',
  missingOperand: 'a number, a name or a bracket is missing',
  missingOperator: 'a sign such as * or ^ is missing before this',
  unclosed: 'this is never closed',
  unopened: 'this was never opened',
  unknownFunction: 'there is no such function. For a product, write *',
  ambiguousDivision: 'the divisor is unclear. Write 1/(2x) or (1/2)x',
  ambiguousPower: 'the exponent is unclear. Write e^(2x) or e^2*x',
  ambiguousArgument: 'the argument is unclear. Put it in brackets',
  ambiguousInverse: 'the power is unclear. Write asin(x) or sin(x)^n',
  ambiguousLog: 'the base is unclear. Write ln or lg',
  ambiguousE: "e is also a name here. For Euler's number write exp(x), and for the name (e)^x",
  ambiguousNames: 'these names can be told apart in two ways. Write * between them',
};

/** An error that points at a stretch of the formula. */
export function errorAt(code: FitErrorCode, text: string, { start, end }: Span, cause: string): FitError {
  const place = end > start ? `${quote(text.slice(start, end))}, character ${start + 1}` : 'the end';
  return Object.assign(new FitError(code, `At ${place} of the formula: ${cause}.`), { position: start });
}

export function formulaOf(text: unknown, known: readonly string[]): Formula {
  if (typeof text !== 'string') throw badArgument('The formula', 'a string', text);
  const read = readFormula(text, known);
  if (!('fault' in read)) return read;
  throw errorAt(read.fault.startsWith('too') ? 'TOO_LARGE' : 'BAD_FORMULA', text, read, FAULTS[read.fault]);
}

/** The keys of an object that maps names to what they stand for. */
export function namesIn(named: unknown, what: string): string[] {
  if (Object.prototype.toString.call(named) !== '[object Object]') throw badArgument(what, 'a plain object', named);
  return Object.keys(named as object);
}
