// Turns each accepted form of input into columns that can be copied to the engine a chunk at a time.

import { type Column, FIRST, type Pick, Picked, type Rows, SECOND } from '../bridge/rows.js';
import type { Solution } from '../bridge/solution.js';
import { FitError } from './fit-error.js';
import { type FitOptions, optionsOf, type RowOptions } from './options.js';
import { badArgument, badWeight, isDate, isList, toDouble } from './values.js';

const COLUMN_OPTIONS = ['weights', 'sigma', 'throughOrigin', 'missing'];
const RECORD_OPTIONS = [...COLUMN_OPTIONS, 'x', 'y'];

type Keyed = Record<string | number, unknown> | undefined;

export function columnName({ predictors, options }: Rows, column: number): string {
  if (column >= predictors) return column === predictors ? 'y' : options.knownSigma ? 'sigma' : 'weights';
  return predictors === 1 ? 'x' : `x[${column}]`;
}

export function cell(rows: Rows, column: number, index: number): unknown {
  const cells = rows.columns[column];
  return cells instanceof Picked ? cells.pick(cells.records[index], index) : cells[index];
}

/** @internal Notes whether x were dates, as the first that is there tells. */
export function withDates<Kind extends Solution>(solution: Kind, rows: Rows): Kind {
  for (let row = 0; row < rows.length; row++) {
    const x = cell(rows, 0, row);
    if (isDate(x)) return { ...solution, options: { ...solution.options, dates: true } };
    if (!Number.isNaN(toDouble(x))) break;
  }
  return solution;
}

function checked(rows: Rows): Rows {
  const { columns, length } = rows;
  for (let c = 0; c < columns.length; c++) {
    const column = columns[c];
    if (column instanceof Picked) continue;
    if (!isList(column)) throw badArgument(columnName(rows, c), 'an array or a typed array', column);
    if (column.length !== length) {
      const lengths = `${columnName(rows, 0)} has ${length} values, but ${columnName(rows, c)} has ${column.length}.`;
      throw new FitError('LENGTH_MISMATCH', lengths);
    }
  }
  return rows;
}

/** @internal */
export function toSigma(value: unknown): number {
  if (typeof value === 'number' && value > 0 && value < Infinity) return value;
  throw badWeight(value, 'sigma');
}

/** Adds known σ in the place of the weights. */
function withSigma(rows: Rows, given: unknown, records?: ArrayLike<unknown>): Rows {
  if (given === undefined || given === null) return rows;
  if (rows.weighted) throw new FitError('BAD_ARGUMENT', 'Give weights or sigma, not both.');
  const isPicked = records && typeof given !== 'number' && !isList(given);
  const column = isList(given)
    ? given
    : isPicked
      ? picked(records, given, 'sigma')
      : new Float64Array(rows.length).fill(toSigma(given));
  const all = { ...rows, columns: [...rows.columns, column], weighted: true };
  // A σ that all rows share is taken to be that of a new reading too.
  let sigma = Number.NaN;
  const compared = typeof given === 'number' ? Math.min(rows.length, 1) : rows.length;
  for (let i = 0; i < compared && sigma !== 0; i++) {
    const own = toDouble(cell(all, rows.columns.length, i));
    if (own > 0) sigma = own === sigma || Number.isNaN(sigma) ? own : 0;
  }
  return { ...all, options: { ...rows.options, knownSigma: true, sigma: sigma || undefined } };
}

/** `columns` are the predictors and then y. */
export function rowsOfColumns(columns: unknown[], given: unknown): Rows {
  const options = optionsOf(given, COLUMN_OPTIONS);
  const predictors = columns.length - 1;
  const weights = (given as FitOptions | undefined)?.weights;
  const weighted = weights !== undefined && weights !== null;
  if (weighted) columns.push(weights);
  const length = (columns[0] as ArrayLike<unknown> | undefined)?.length ?? 0;
  const rows = { length, predictors, columns: columns as Column[], pairs: undefined, weighted, options };
  return checked(withSigma(rows, (given as FitOptions | undefined)?.sigma));
}

function picked(records: ArrayLike<unknown>, accessor: unknown, name: string): Picked {
  if (typeof accessor === 'function') return new Picked(records, accessor as Pick);
  if (typeof accessor !== 'string' && typeof accessor !== 'number') {
    throw badArgument(name, 'a key or a function', accessor);
  }
  // Two functions, so that V8 sees a single key in each.
  const pickX: Pick = (row) => (row as Keyed)?.[accessor];
  const pickOther: Pick = (row) => (row as Keyed)?.[accessor];
  return new Picked(records, name === 'x' ? pickX : pickOther);
}

function rowsOfRecords(records: unknown, options: RowOptions<unknown> | undefined): Rows {
  if (!isList(records)) throw badArgument('The data', 'an array', records);
  const checkedOptions = optionsOf(options, RECORD_OPTIONS);
  const first = records[0] ?? Array.prototype.find.call(records, (row) => row !== null && row !== undefined);
  if (first !== undefined && (typeof first !== 'object' || first instanceof Date)) {
    throw badArgument('Without a second array for y, each row', 'a pair or an object', first);
  }
  const listed = isList(first);
  const arePairs = listed && options?.x === undefined && options?.y === undefined;
  if (arePairs && first.length > 2) {
    throw badArgument('Without the options x and y to choose columns, the length of a row', '2', first.length);
  }
  const columns: Column[] = arePairs
    ? [new Picked(records, FIRST), new Picked(records, SECOND)]
    : [picked(records, options?.x ?? (listed ? 0 : 'x'), 'x'), picked(records, options?.y ?? (listed ? 1 : 'y'), 'y')];
  const weights = options?.weights;
  const weighted = weights !== undefined && weights !== null;
  if (weighted) columns.push(isList(weights) ? weights : picked(records, weights, 'weights'));
  const rows = {
    length: records.length,
    predictors: 1,
    columns,
    pairs: arePairs ? records : undefined,
    weighted,
    options: checkedOptions,
  };
  return checked(withSigma(rows, options?.sigma, records));
}

/** For the arguments `(x, y, options)` or `(rows, options)`. */
export function rowsOf(first: unknown, second: unknown, third: unknown): Rows {
  return isList(second) || third !== undefined
    ? rowsOfColumns([first, second], third)
    : rowsOfRecords(first, second as RowOptions<unknown> | undefined);
}

/** For the arguments `(x, y, parameter, options)` or `(rows, parameter, options)`. */
export function rowsAndParameter(first: unknown, [second, third, fourth]: unknown[]): [Rows, unknown] {
  return isList(second) ? [rowsOf(first, second, fourth), third] : [rowsOf(first, third, undefined), second];
}

/** For calls that give no errors, and so could not honour a σ. */
export function withoutSigma(rows: Rows): Rows {
  if (rows.options.knownSigma)
    throw new FitError('BAD_ARGUMENT', 'This call takes weights, such as 1/σ², but no sigma.');
  return rows;
}
