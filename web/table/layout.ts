import { count, isData, isText, isValue } from './cell.js';
import { checkLimit } from './errors.js';
import { splitHeader } from './header.js';
import type { Cell, Row } from './types.js';

const MOST_VARIABLES = 50;

/** "x: 1" at the start of a row is a label and a value. */
function unglue(row: Row): Row {
  const match = /^([^:=：]+)[:=：](.+)$/.exec(String(row.cells[0]));
  if (!match || isValue(row.cells[0]) || !isValue(match[2].trim())) return row;
  return { ...row, cells: [match[1], match[2].trim(), ...row.cells.slice(1)] };
}

function labelOf(cells: Cell[], end = cells.findIndex(isValue)): string {
  const words = cells.slice(0, end).filter(isText);
  return words.join(' ').replace(/\s?[:=：]$/, '');
}

const firstValue = ({ cells }: Row) => cells.findIndex(isValue);
/** Enough of a row's length to tell long from short. */
const lengthOf = ({ cells }: Row) => count(cells.slice(0, 2 * MOST_VARIABLES), isValue);

/** The row of names over the values of `first`, if there is one. */
function namesAbove(rows: Row[], first: Row): Row | undefined {
  const above = rows[rows.indexOf(first) - 1];
  const start = firstValue(first);
  const names = count(above?.cells.slice(start, 2 * MOST_VARIABLES) ?? [], isText);
  // A title split at its spaces lines up with the values only by chance.
  const aligned = above?.glue !== ' ' || Math.abs(above.cells.length - first.cells.length) <= start;
  return aligned && names >= Math.max(2, lengthOf(first) - 1) ? above : undefined;
}

/** Whether each variable is a row, as textbooks print it: a few long rows, named on the left. */
export function runsAcross(source: Row[]): boolean {
  if (source.length > MOST_VARIABLES) return false;
  const rows = source.map(unglue);
  const data = rows.filter(isData);
  if (data.length < 2) return false;
  const labels = data.map(({ cells }) => labelOf(cells));
  const length = Math.max(...data.map(lengthOf));
  const headed = namesAbove(rows, data[0]) !== undefined;
  if (!labels.every(Boolean)) {
    const above = rows[rows.indexOf(data[0]) - 1]?.cells ?? [];
    const mayBeHeader = count(above, isText) > 1 && above.length <= data[0].cells.length;
    return !headed && !mayBeHeader && !labels[0] && data.length <= 3 && length >= 2 * data.length - 1;
  }

  const variables = new Set(labels).size;
  if (variables < 2) return false;
  if (/^x,y\b/i.test(labels.join())) return true;
  const withUnits = count(labels, (label) => splitHeader(label).unit !== '') > labels.length / 2;
  if (headed) return withUnits ? length > variables : variables === 2 && length > 3;
  return withUnits || length > variables;
}

/** The variables as columns under a row of their labels, and the lines that hold none. */
export function transpose(source: Row[]): { rows: Row[]; leftOut: number[] } {
  const rows = source.map(unglue);
  const data = rows.filter(isData);
  if (!data.length) return { rows, leftOut: [] };
  const base = data.reduce((left, row) => (firstValue(row) < firstValue(left) ? row : left));
  const labels = new Set(data.map(({ cells }) => labelOf(cells)));
  const names = namesAbove(rows, data[0]);
  const variables = new Map<string | Row, Cell[]>();
  const leftOut: number[] = [];
  let length = 0;
  let offset = 0;
  for (const row of rows) {
    const continues = row.cells.some(isValue) && variables.has(labelOf(row.cells));
    if (!isData(row) && !continues && row !== names) {
      leftOut.push(row.line);
      continue;
    }
    // A label of several words pushes its values to the right.
    const pushed = row !== names && row.cells.length - firstValue(row) === base.cells.length - firstValue(base);
    const start = firstValue(pushed ? row : base);
    const label = labelOf(row.cells, start);
    // A long table is printed in parts, each with the same labels.
    const key = (labels.size > 1 && label) || row;
    const earlier = variables.get(key) ?? [label];
    if (earlier.length > offset + 1) offset = length - 1;
    const cells = earlier.concat(Array(offset + 1 - earlier.length).fill(''), row.cells.slice(start));
    variables.set(key, cells);
    length = Math.max(length, cells.length);
  }
  checkLimit('cells', length * variables.size);
  const columns = [...variables.values()];
  const { line } = data[0];
  return { rows: Array.from({ length }, (_, i) => ({ cells: columns.map((cells) => cells[i] ?? ''), line })), leftOut };
}
