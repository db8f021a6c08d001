// Puts the engine's refusals into words.

import type { Refusal } from '../bridge/engine.js';
import { type Options, type Transform, transformOf } from '../bridge/options.js';
import type { Rows } from '../bridge/rows.js';
import { FitError, quote } from './fit-error.js';
import { cell, columnName } from './rows.js';
import { badWeight, missingValue, notANumber } from './values.js';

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

export function tooFewPoints(count: number, { throughOrigin }: Options): FitError {
  const needed = throughOrigin ? 'one point' : 'two points';
  return new FitError('TOO_FEW_POINTS', `A fit needs at least ${needed}, but has ${count}.`);
}

export function constantX(value: string, { throughOrigin }: Options): FitError {
  return new FitError('CONSTANT_X', `Every x is ${throughOrigin ? 0 : value}, so no slope is unique.`);
}

export const outOfRange = (): FitError =>
  new FitError('OUT_OF_RANGE', 'A coefficient lies beyond the range of a double. Shift or rescale x or y.');

export function explain({ code, row, column }: Refusal, rows: Rows, degree?: number): FitError {
  const name = columnName(rows, column);
  switch (code) {
    case 'TOO_FEW_POINTS':
      return tooFewPoints(row, rows.options);
    case 'CONSTANT_X': {
      const asGiven = transformOf(rows.options, 'x') === 'none' && transformOf(rows.options, 'y') === 'none';
      const allUsed = rows.columns.length === 2 && !rows.options.skipMissing;
      return constantX(asGiven && allUsed ? quote(cell(rows, 0, 0)) : 'the same', rows.options);
    }
    case 'MISSING_VALUE':
      return missingValue(cell(rows, column, row), name, row, " To leave such rows out, pass missing: 'skip'.");
    case 'NOT_A_NUMBER':
      return notANumber(cell(rows, column, row), name, row);
    case 'BAD_WEIGHT':
      return badWeight(cell(rows, column, row), name, row);
    case 'OUT_OF_DOMAIN':
      return outOfDomain(
        cell(rows, column, row),
        `${name}[${row}]`,
        transformOf(rows.options, column ? 'y' : 'x'),
        row,
      );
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
