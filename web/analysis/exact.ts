import { type ExactFit, fitExactly, type Sums, sumDecimals } from '../api/exact-fit.js';
import { FitError } from '../api/fit-error.js';
import { rowsOf } from '../api/rows.js';
import { exactly } from '../bridge/exam.js';
import { MAX_DERIVED_POINTS } from '../bridge/layout.js';
import type { DecimalPoint } from '../bridge/models.js';
import { type Noise, sumDoubles } from '../bridge/rounding.js';
import { lazy, perObject } from '../common/lazy.js';
import { isLinearised } from '../models/model.js';
import { type DataColumn, decimalAt } from '../state/dataset.js';
import type { Range } from '../state/plot.js';
import type { Analysis } from './analysis.js';

/** More typed decimals than this do not fit in a frame of a drag. */
const MOST_WHILE_DRAGGING = 100;
/** A longer table shows only its head and its tail. */
const WHOLE_TABLE = 12;
const HEAD = 6;
const TAIL = 3;

/** A double as a decimal, and as a short one if that is within its rounding, so that 0.1² is 0.01. */
function computed(value: number): string {
  const short = Number(value.toPrecision(14));
  return String(Math.abs(short - value) <= 2 * Number.EPSILON * Math.abs(value) ? short : value);
}

/** The lesson's working for a straight line through the (linearised) points. */
export interface Exact {
  readonly count: number;
  readonly sums: Sums;
  /** True if the sums are not of the numbers as typed: they are of logarithms, say, or of doubles. */
  readonly approximate: boolean;
  /** If so, the engine's account of the rounding, and which of the intercept and the slope are only that. */
  readonly noise?: Noise & { readonly vanishes: readonly boolean[] };
  readonly ranges: Readonly<Record<'x' | 'y', Range>>;
  /** With no table rows. */
  readonly summary: () => ExactFit;
  /** The rows of the data that `table` holds. */
  readonly shownRows: readonly number[];
  /** How many rows come before the elided middle, or null if none is elided. */
  readonly gapAfter: number | null;
  readonly table: () => ExactFit['rows'];
}

/** Of the doubles. In a drag, the one point is added to the sums of the others. */
const sumsOf = perObject((analysis: Analysis): Sums => {
  const drag = analysis.drag();
  const [x, y] = [analysis.fitted('x'), analysis.fitted('y')];
  const part = (values: Float64Array) => (drag ? values.subarray(drag.row, drag.row + 1) : values);
  const options = { weights: analysis.weights && part(analysis.weights), missing: 'skip' } as const;
  const sums = sumDoubles(rowsOf(part(x), drag ? part(y) : analysis.withoutExcluded(y), options), analysis.origin);
  if (!drag) return sums;
  const others = Object.entries(sumsOf(drag.others));
  return Object.fromEntries(others.map(([name, sum]) => [name, exactly('add', sum, sums[name as keyof Sums])])) as Sums;
});

function solve(analysis: Analysis, asTyped: boolean): Exact | null {
  const { data, model, weights, failure, throughOrigin } = analysis;
  const rows = analysis.rows();
  if (rows.length === 0 || failure?.row !== undefined || /ENGINE|SIGMA/.test(failure?.code ?? '')) return null;
  // The steps of any other model describe a straight line, which is there already.
  if (failure?.code === 'PENDING' && analysis.form.isLine) return null;

  const { x, y } = analysis.linear();
  const text = (values: Float64Array, column: number, row: number) =>
    values === data.columns[column].values ? decimalAt(data.columns[column], row) : computed(values[row]);
  const point = (row: number): DecimalPoint => [
    text(x, data.x, row),
    text(y, data.y, row),
    weights ? computed(weights[row]) : '1',
  ];

  const typedSums = asTyped ? unlessTooLarge(() => sumDecimals(Array.from(rows, point))) : null;
  const sums = typedSums ?? sumsOf(analysis);
  // A time of day is a rounded fraction of it.
  const hasTimes = ({ dates, values }: DataColumn) => dates && rows.some((row) => !Number.isInteger(values[row]));
  const approximate =
    !typedSums || isLinearised(model) || !!weights || [data.x, data.y].some((index) => hasTimes(data.columns[index]));
  const line = approximate ? analysis.asLine() : analysis;
  const noise = approximate && line.noise();
  const elided = rows.length > WHOLE_TABLE;
  const shownRows = elided ? [...rows.subarray(0, HEAD), ...rows.subarray(-TAIL)] : [...rows];
  return {
    count: rows.length,
    sums,
    approximate,
    ...(noise && { noise: { ...noise, vanishes: line.terms().map(({ numerator }) => numerator === 0n) } }),
    ranges: { x: analysis.range(x), y: analysis.range(y) },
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
