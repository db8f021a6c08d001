import { count, isData, isText, isValue } from './cell.js';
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

/** Whether each variable is a row, as textbooks print it: a few long rows, named on the left and not above. */
export function runsAcross(source: Row[]): boolean {
  if (source.length > MOST_VARIABLES) return false;
  const rows = source.map(unglue);
  const data = rows.filter(isData);
  if (data.length < 2) return false;
  const labels = data.map(({ cells }) => labelOf(cells));
  const length = Math.max(...data.map(({ cells }) => count(cells.slice(0, 2 * MOST_VARIABLES), isValue)));
  const above = rows[rows.indexOf(data[0]) - 1]?.cells.slice(data[0].cells.findIndex(isValue)).filter(isText) ?? [];
  const headed = above.length >= Math.max(2, length - 1);
  if (!labels.every(Boolean)) return !headed && !labels[0] && data.length <= 3 && length >= 2 * data.length - 1;

  const variables = new Set(labels).size;
  if (variables < 2) return false;
  if (count(labels, (label) => splitHeader(label).unit !== '') > labels.length / 2)
    return !headed || length > variables;
  return !headed && (length > variables || labels.join().toLowerCase() === 'x,y');
}

/** The variables as columns under a row of their labels, and the lines that hold none. */
export function transpose(source: Row[]): { rows: Row[]; leftOut: number[] } {
  const rows = source.map(unglue);
  const data = rows.filter(isData);
  const firstValue = ({ cells }: Row) => cells.findIndex(isValue);
  const base = data.reduce((left, row) => (firstValue(row) < firstValue(left) ? row : left), data[0]);
  const variables = new Map<string | number, Cell[]>();
  const repeats = new Set(data.map(({ cells }) => labelOf(cells))).size > 1;
  let length = 0;
  let offset = 0;
  for (const row of data) {
    // A label of several words pushes its values to the right.
    const pushed = row.cells.length - firstValue(row) === base.cells.length - firstValue(base);
    const start = firstValue(pushed ? row : base);
    const label = labelOf(row.cells, start);
    const key = (repeats && label) || row.line;
    // A long table is printed in parts, each with the same labels.
    const earlier = variables.get(key) ?? [label];
    if (earlier.length > 1 && key === variables.keys().next().value) offset = length - 1;
    const cells = earlier.concat(Array(Math.max(0, offset + 1 - earlier.length)).fill(''), row.cells.slice(start));
    variables.set(key, cells);
    length = Math.max(length, cells.length);
  }
  const columns = [...variables.values()];
  return {
    rows: Array.from({ length }, (_, i) => ({ cells: columns.map((cells) => cells[i] ?? ''), line: data[0].line })),
    leftOut: rows.filter((row) => !isData(row)).map(({ line }) => line),
  };
}
