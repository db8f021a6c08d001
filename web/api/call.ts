// Runs an engine call over the caller's rows, and turns its refusal into a FitError.

import { type Engine, engine } from './engine.js';
import { FitError, quote } from './fit-error.js';
import { THROUGH_ORIGIN, type Transform, transformOf } from './options.js';
import { cell, columnName, copyChunk, type Rows } from './rows.js';
import { badWeight, missingValue, notANumber } from './values.js';

/** `lsq::Code`, from zero for success. */
const CODES = [
  'OK',
  'TOO_FEW_POINTS',
  'CONSTANT_X',
  'MISSING_VALUE',
  'NOT_A_NUMBER',
  'BAD_WEIGHT',
  'BAD_ARGUMENT',
  'OUT_OF_DOMAIN',
  'OUT_OF_RANGE',
  'RANK_DEFICIENT',
  'TOO_LARGE',
  'UNREADABLE',
] as const;

export interface Refusal {
  code: (typeof CODES)[number];
  row: number;
  column: number;
}

/** Why the last call failed, if it did. */
export function refusal(): Refusal | undefined {
  const { wasm, status } = engine();
  const heap: Float64Array = wasm.HEAPF64;
  return heap[status] === 0
    ? undefined
    : { code: CODES[heap[status]], row: heap[status + 1], column: heap[status + 2] };
}

const DOMAINS: Record<Transform, string> = {
  none: '',
  square: 'its square, which overflows',
  root: 'its square root, so it must not be negative',
  reciprocal: 'its reciprocal, so it must not be zero',
  log: 'its logarithm, so it must be positive',
};

export function outOfDomain(value: unknown, name: string, transform: Transform, index?: number): FitError {
  return new FitError('OUT_OF_DOMAIN', `${name} is ${quote(value)}. This model takes ${DOMAINS[transform]}.`, index);
}

export function tooFewPoints(count: number, flags: number): FitError {
  const needed = flags & THROUGH_ORIGIN ? 'one point' : 'two points';
  return new FitError('TOO_FEW_POINTS', `A fit needs at least ${needed}, but has ${count}.`);
}

export function constantX(value: string, flags: number): FitError {
  return new FitError('CONSTANT_X', `Every x is ${flags & THROUGH_ORIGIN ? 0 : value}, so no slope is unique.`);
}

export const outOfRange = (): FitError =>
  new FitError('OUT_OF_RANGE', 'A coefficient lies beyond the range of a double. Shift or rescale x or y.');

function explain({ code, row, column }: Refusal, rows: Rows, degree?: number): FitError {
  const name = columnName(rows, column);
  switch (code) {
    case 'TOO_FEW_POINTS':
      return tooFewPoints(row, rows.flags);
    case 'CONSTANT_X': {
      const allUsed = rows.columns.length === 2 && rows.flags < THROUGH_ORIGIN;
      return constantX(allUsed ? quote(cell(rows, 0, 0)) : 'the same', rows.flags);
    }
    case 'MISSING_VALUE':
      return missingValue(cell(rows, column, row), name, row, " To leave such rows out, pass missing: 'skip'.");
    case 'NOT_A_NUMBER':
      return notANumber(cell(rows, column, row), name, row);
    case 'BAD_WEIGHT':
      return badWeight(cell(rows, column, row), name, row);
    case 'OUT_OF_DOMAIN':
      return outOfDomain(cell(rows, column, row), `${name}[${row}]`, transformOf(rows.flags, column ? 'y' : 'x'), row);
    case 'OUT_OF_RANGE':
      return outOfRange();
    case 'RANK_DEFICIENT':
      return new FitError(
        code,
        degree === undefined
          ? `Column ${name} is constant or a combination of the columns before it, or there are too few rows.`
          : `${row} distinct values of x do not determine a polynomial of degree ${degree}.`,
      );
    case 'TOO_LARGE':
      return new FitError(code, `x spans too many orders of magnitude for a polynomial of degree ${degree}.`);
    default:
      return new FitError('BAD_ARGUMENT', 'The arguments do not describe a model.');
  }
}

let current: Rows | undefined;
let thrown: unknown;
/** An accessor may itself fit. Each level takes some 50 KB of the engine's 512 KB stack. */
const MAX_DEPTH = 8;
let depth = 0;

// An exception must not unwind through WebAssembly, whose stack and allocations would be left behind.
function readRows(first: number, count: number, at: number): boolean {
  try {
    copyChunk(current as Rows, first, count, engine().wasm, at);
    return true;
  } catch (error) {
    thrown = error;
    return false;
  }
}

export function withRows<T>(rows: Rows, call: (wasm: Engine['wasm'], rows: Rows) => T, degree?: number): T {
  if (depth === MAX_DEPTH) throw new FitError('TOO_LARGE', `Accessors have nested more than ${MAX_DEPTH} fits.`);
  const running = engine();
  running.readRows = readRows;
  const outer = current;
  current = rows;
  depth++;
  const result = call(running.wasm, rows);
  depth--;
  current = outer;
  const refused = refusal();
  if (!refused) return result;
  const error = refused.code === 'UNREADABLE' ? thrown : explain(refused, rows, degree);
  thrown = undefined;
  throw error;
}
