// Columns that are formulas of others. Their cells are stored like any other's, and worked out again on each change.

import { evaluateFormula, type Formula, formulaOfTree, readFormula, type Tree, treeOf } from '../bridge/formula.js';
import { perObject } from '../common/lazy.js';
import { understood } from '../format/formula.js';
import { subscript } from '../format/numbers.js';
import { inUnit, type Leaves, orProblem, Problem, type Quantity, quantityOf } from '../format/quantities.js';
import { unitText } from '../format/units.js';
import { columnOf, type DataColumn, type Dataset, padded, rowCount, UNWRITTEN } from './dataset.js';

/** Of a cell whose decimal does not end. Its value keeps the rest. */
const SHOWN_DIGITS = 7;
/** In a longer table the values are left as they come, and written when they are shown. */
const MOST_WRITTEN = 50_000;

/** What formulas call each column: its name, or failing a usable one its role or its place. */
export const handlesOf = perObject((data: Dataset): string[] => {
  const taken = new Set<string>();
  const take = (name = '') => /\p{L}/u.test(name) && !taken.has(name) && taken.add(name) && name;
  return data.columns
    .map(({ name, computed }) => name !== computed?.formula && take(name))
    .map((name, index) => name || take({ [data.x]: 'x', [data.y]: 'y' }[index]) || `c${subscript(index + 1)}`);
});

/** A formula may use the typed columns and the computed ones before its own, so there is no circle. */
export const namesFor = (data: Dataset, index: number): string[] =>
  handlesOf(data).filter((_, at) => at < index || !data.columns[at].computed);

export interface Derived extends Quantity {
  /** As it was typed. */
  readonly read: Tree;
  /** With its conversions, in the typed columns alone, each named by its index. */
  readonly formula: Formula;
}

/** For each computed column. */
export const derivedOf = perObject((data: Dataset) => {
  const all: (Derived | Problem | undefined)[] = [];
  for (const [index, { computed }] of data.columns.entries()) {
    if (!computed) continue;
    all[index] = orProblem(() => {
      const names = namesFor(data, index);
      const read = treeOf(understood(computed.formula, names));
      const leaves: Leaves = (name, span) => {
        const at = handlesOf(data).indexOf(name);
        const source = all[at];
        if (!names.includes(name) || source instanceof Problem) throw new Problem('noColumn', span);
        const { dates, unit } = data.columns[at];
        return (
          source ??
          quantityOf({ start: span.start, end: span.end, op: 'symbol', name: String(at) }, name, dates ? 'd' : unit)
        );
      };
      const quantity = inUnit(read, leaves, computed.unit);
      return { ...quantity, read, formula: formulaOfTree(quantity.tree) };
    });
  }
  return all;
});

/** The typed columns that a column comes from, which for one of those is itself. */
export function sourcesOf(data: Dataset, index: number): number[] {
  const derived = derivedOf(data)[index];
  return !derived || derived instanceof Problem ? [index] : derived.formula.names.map(Number);
}

/** A column and all that its formula rests on, computed ones too. */
export function lineageOf(data: Dataset, index: number): number[] {
  const derived = derivedOf(data)[index];
  const names = !derived || derived instanceof Problem ? [] : namesIn(derived.read);
  const direct = new Set(names.map(({ name }) => handlesOf(data).indexOf(name)));
  return [...new Set([index, ...[...direct].flatMap((source) => lineageOf(data, source))])];
}

/** A column's values, and their errors if each source has the error that `errorOf` gives. */
export function carried(data: Dataset, index: number, errorOf?: (source: number) => Float64Array): Float64Array[] {
  const [derived, sources] = [derivedOf(data)[index], sourcesOf(data, index)];
  const [values, errors] = [sources.map((at) => data.columns[at].values), errorOf && sources.map(errorOf)];
  if (!derived || derived instanceof Problem) return [values[0], ...(errors ?? [])];
  return evaluateFormula(derived.formula, rowCount(data), values, errors);
}

function filled(data: Dataset, index: number, old?: DataColumn): Pick<DataColumn, 'cells' | 'values'> {
  if (rowCount(data) > MOST_WRITTEN) {
    const [values] = carried(data, index);
    const cells = Array<string>(values.length).fill(UNWRITTEN);
    for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) cells[row] = '';
    return { cells, values };
  }
  // A long whole number, such as a timestamp, is exact. A short one stands in for the rounding of constants.
  const rounding = (source: number) =>
    data.columns[source].values.map((value) =>
      Number.isInteger(value) && Math.abs(value) > 1e9 ? 0 : Math.abs(value) * Number.EPSILON,
    );
  const [values, errors] = carried(data, index, rounding);
  // 0.595 − 0.592 is 0.003: digits that the sources' rounding accounts for are dropped.
  const cells = Array.from(values, (value, row) => {
    if (Number.isNaN(value)) return '';
    if (value === old?.values[row] && old.cells[row] !== UNWRITTEN) return old.cells[row];
    const noise = (errors[row] || 0) + 2 * Number.EPSILON * Math.abs(value);
    const digits = Math.floor(Math.log10(Math.abs(value) / noise)) - 2;
    const short = Math.abs(value) <= noise ? 0 : Number(value.toPrecision(Math.max(1, digits)));
    if (Math.abs(short - value) > noise) return value.toPrecision(SHOWN_DIGITS);
    values[row] = short;
    return String(short);
  });
  return { cells, values };
}

/**
 * Formulas follow their sources to new names and places. A column that has lost one keeps its numbers, as typed ones.
 * Columns are known by their place, unless there are fewer of them.
 */
export function withSourcesFollowed(before: Dataset, data: Dataset): Dataset {
  const isFewer = data.columns.length < before.columns.length;
  const places = data.columns.map((column, at) => (isFewer ? before.columns.indexOf(column) : at));
  const columns = data.columns.map((column, index) => {
    const { computed, ...typed } = column;
    if (!computed || computed !== before.columns[places[index]]?.computed) return column;
    const names = namesFor(before, places[index]);
    const read = readFormula(computed.formula, names);
    let { formula } = computed;
    for (const { start, end, name } of 'fault' in read ? [] : namesIn(treeOf(read)).reverse()) {
      if (!names.includes(name)) continue;
      const now = handlesOf(data)[places.indexOf(handlesOf(before).indexOf(name))];
      if (!now) return typed;
      // Beside another name, a new one could read as something else.
      const touches = /[\p{L}\d]/u.test((formula[start - 1] ?? '') + (formula[end] ?? ''));
      if (now !== name) formula = formula.slice(0, start) + (touches ? ` ${now} ` : now) + formula.slice(end);
    }
    return formula === computed.formula ? column : withFormula(column, { formula });
  });
  return { ...data, columns };
}

function namesIn(tree: Tree): (Tree & { name: string })[] {
  if ('left' in tree) return [tree.left, tree.right].flatMap(namesIn);
  return 'operand' in tree ? namesIn(tree.operand) : 'name' in tree ? [tree] : [];
}

/** A column goes by its formula until it is given a name. */
export function withFormula(column: DataColumn, change: Partial<DataColumn['computed']>): DataColumn {
  const computed = { formula: '', unit: '', ...column.computed, ...change };
  return { ...column, computed, name: column.name === column.computed?.formula ? computed.formula : column.name };
}

export const withComputedColumn = (data: Dataset, formula = ''): Dataset => ({
  ...data,
  columns: [...data.columns, { ...padded(columnOf([], formula), rowCount(data)), computed: { formula, unit: '' } }],
});

/** `edited` is `before` after a change. */
export function recomputed(before: Dataset, edited: Dataset): Dataset {
  if (!edited.columns.some(({ computed }) => computed)) return edited;
  const data = withSourcesFollowed(before, edited);
  const columns = data.columns.map((column, index) => {
    const derived = derivedOf(data)[index];
    if (!derived) return column;
    if (derived instanceof Problem) return padded({ ...column, cells: [], values: new Float64Array() }, rowCount(data));
    const unit = column.computed?.unit || unitText(derived.unit);
    return { ...column, unit, dates: false, ...filled(data, index, before.columns[index]) };
  });
  return { ...data, columns };
}
