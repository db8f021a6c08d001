// A double keeps sixteen digits, and 1700000000.000001 spends fifteen of them on what its neighbours share. So such
// values are measured from one of their own, in decimal, before they are fitted.

import { perObject } from '../common/lazy.js';
import { doubleOf, minus, plus, type Rational, rationalOf } from '../format/decimal.js';
import { type DataColumn, decimalAt } from '../state/dataset.js';
import type { Range } from '../state/plot.js';
import { magnitudeOf } from './extent.js';

const FAR = 1000;

/** A double with the digits that its shortest decimal leaves out. */
const whole = (value: number) => rationalOf(Number.isSafeInteger(value) ? value : value.toPrecision(60));

/** The nearest double's distance from each decimal of a column. A drag changes one cell, and keeps the array. */
const remainders = perObject((_cells: readonly string[]) => new Map<string, number>());

/** 0 unless the values share three digits. */
export const originOf = (range: Range): number => (range[1] - range[0] < magnitudeOf(range) / FAR ? range[0] : 0);

/** A decimal, measured from the origin. */
export function fromOrigin(decimal: string, origin: number): number {
  const value = Number(decimal);
  const isNear = Math.abs(value - origin) < Math.abs(origin) / 2;
  return isNear ? doubleOf(minus(rationalOf(decimal), whole(origin))) : value - origin;
}

export const withOrigin = (value: number, origin: number): Rational => plus(rationalOf(value), whole(origin));

export function columnFromOrigin(column: DataColumn, origin: number): Float64Array {
  if (origin === 0) return column.values;
  const known = remainders(column.cells);
  return column.values.map((value, row) => {
    if (Number.isNaN(value)) return value;
    const cell = column.cells[row];
    const remainder = known.get(cell) ?? fromOrigin(decimalAt(column, row), value);
    known.set(cell, remainder);
    return value - origin + remainder;
  });
}
