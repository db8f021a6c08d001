import { type ExactFit, fitExactly, type Sums, sumDecimals } from '../api/exact-fit.js';
import { FitError } from '../api/fit-error.js';
import { rowsOf } from '../api/rows.js';
import { MAX_DERIVED_POINTS } from '../bridge/layout.js';
import { sumDoubles } from '../bridge/lesson.js';
import type { DecimalPoint } from '../bridge/models.js';
import { lazy, perObject } from '../common/lazy.js';
import { isLinearised } from '../models/model.js';
import { decimalAt } from '../state/dataset.js';
import type { Analysis } from './analysis.js';

/** More typed decimals than this do not fit in a frame of a drag. */
const MOST_WHILE_DRAGGING = 100;
/** A longer table shows only its head and its tail. */
const WHOLE_TABLE = 12;
const HEAD = 6;
const TAIL = 3;
/** Enough to be right on screen, and few enough that 0.1² is 0.01. */
const COMPUTED_DIGITS = 14;

/** The lesson's working for a straight line through the (linearised) points. */
export interface Exact {
  readonly count: number;
  readonly sums: Sums;
  /** True if the sums are not of the numbers as typed: they are of logarithms, say, or of doubles. */
  readonly approximate: boolean;
  /** With no table rows. */
  readonly summary: () => ExactFit;
  /** The rows of the data that `table` holds. */
  readonly shownRows: readonly number[];
  /** How many rows come before the elided middle, or null if none is elided. */
  readonly gapAfter: number | null;
  readonly table: () => ExactFit['rows'];
}

function solve(analysis: Analysis, asTyped: boolean): Exact | null {
  const { data, model, weights, failure, throughOrigin } = analysis;
  const rows = analysis.rows();
  if (rows.length === 0 || failure?.row !== undefined || failure?.code === 'NO_ENGINE') return null;

  const { x, y } = analysis.linear();
  const computed = (value: number) => String(Number(value.toPrecision(COMPUTED_DIGITS)));
  const text = (values: Float64Array, column: number, row: number) =>
    values === data.columns[column].values ? decimalAt(data.columns[column], row) : computed(values[row]);
  const point = (row: number): DecimalPoint => [
    text(x, data.x, row),
    text(y, data.y, row),
    weights ? computed(weights[row]) : '1',
  ];

  const typedSums = asTyped ? unlessTooLarge(() => sumDecimals(Array.from(rows, point))) : null;
  const usedY = () =>
    y === analysis.y ? analysis.usedY : y.map((value, row) => (data.excluded.has(row) ? NaN : value));
  const sums = typedSums ?? sumDoubles(rowsOf(x, usedY(), { weights, missing: 'skip' }));
  const elided = rows.length > WHOLE_TABLE;
  const shownRows = elided ? [...rows.subarray(0, HEAD), ...rows.subarray(-TAIL)] : [...rows];
  return {
    count: rows.length,
    sums,
    approximate: !typedSums || isLinearised(model) || weights !== undefined,
    summary: lazy(() => fitExactly(sums, throughOrigin, [])),
    shownRows,
    gapAfter: elided ? HEAD : null,
    table: lazy(() => unlessTooLarge(() => fitExactly(sums, throughOrigin, shownRows.map(point)).rows) ?? []),
  };
}

function unlessTooLarge<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof FitError && error.code === 'TOO_LARGE') return null;
    throw error;
  }
}

const ofDecimals = perObject((analysis: Analysis) => solve(analysis, true));
const ofDoubles = perObject((analysis: Analysis) => solve(analysis, false));

export const isExactInTime = (analysis: Analysis, dragging: boolean): boolean =>
  analysis.count() <= (dragging ? MOST_WHILE_DRAGGING : MAX_DERIVED_POINTS);

/** Null if there are no points, or one of them cannot be used. */
export function exactOf(analysis: Analysis, dragging: boolean): Exact | null {
  return isExactInTime(analysis, dragging) ? ofDecimals(analysis) : ofDoubles(analysis);
}
