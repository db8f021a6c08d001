import type { TimeSlicer } from '../common/time-slicer.js';
import { Body } from './body.js';
import { isMissing } from './cell.js';
import { readColumns } from './columns.js';
import { checkLimit } from './errors.js';
import { isUnit } from './header.js';
import { runsAcross, transpose } from './layout.js';
import { Notes } from './notes.js';
import { readNumber } from './number.js';
import { findShape, noNumbers } from './shape.js';
import { suggest } from './suggest.js';
import type { Cell, Column, Row, Table, TableOptions } from './types.js';

/** The table must begin within this many rows that are not empty. */
const HEAD_ROWS = 2000;
const DECLARES_MISSING = /^\W*(?:missing(?: values?| data)?|no_?data(?:_value)?|缺[失测]值)[\s:=：]+(\S+)$/i;

/** Blank, a ruled line or a code fence. */
const isEmpty = (cell: Cell) =>
  cell === '' || (typeof cell === 'string' && cell.length > 2 && /^(?:[-=:+|_]+|```\w*)$/.test(cell));
const hasContent = ({ cells }: Row) => !cells.every(isEmpty);

/** The number that a line such as "Missing: -999" declares, or NaN. */
function declaredMissing(preamble: Row[]): number {
  const match = preamble.map(({ cells }) => DECLARES_MISSING.exec(cells.join(' ').trim())).find(Boolean);
  // "Missing: 0" counts the missing values; only a number such as -999 or 9999 stands for them.
  return match && /^-|^99/.test(match[1]) ? readNumber(match[1], '.') : Number.NaN;
}

/** Notes the rows that the suggested columns cannot fit, and a column such as "5 kg" that the suggestion skipped. */
async function noteGaps(columns: Column[], suggested: number[], lines: number[], notes: Notes, slicer: TimeSlicer) {
  const [x, y] = suggested.map((index) => columns[index]);
  const hasUnit = (cell: string) => isUnit(/^[-+]?\d[\d.,]* ?(.+)/.exec(cell)?.[1] ?? '');
  const skipped = columns
    .slice(0, Math.max(...suggested))
    .find(({ kind, cells }) => kind === 'text' && hasUnit(cells[0]));
  // A plain number without a value is the one that the file declares missing.
  const isUnreadable = ({ cells, values, kind }: Column, row: number) =>
    values[row] === null && !isMissing(cells[row]) && (kind === 'date' || Number.isNaN(readNumber(cells[row], '.')));
  await slicer.blocks(lines.length, (from, to) => {
    for (let row = from; row < to; row++) {
      if (skipped && hasUnit(skipped.cells[row])) notes.add('unit-in-cell', lines[row]);
      if (x.values[row] !== null && y.values[row] !== null) continue;
      notes.add(isUnreadable(x, row) || isUnreadable(y, row) ? 'not-a-number' : 'missing', lines[row]);
    }
  });
}

export async function assemble(
  batches: AsyncGenerator<Row[]>,
  options: TableOptions,
  slicer: TimeSlicer,
): Promise<Omit<Table, 'sheets' | 'sheet'>> {
  let head: Row[] = [];
  while (head.length < HEAD_ROWS || options.layout === 'rows') {
    const batch = await batches.next();
    if (batch.done) break;
    for (const row of batch.value) if (hasContent(row)) head.push(row);
    if (options.layout === 'rows') checkLimit('columns', head.length);
  }

  const notes = new Notes();
  if (options.layout ? options.layout === 'rows' : runsAcross(head)) {
    const { rows, leftOut } = transpose(head);
    for (const line of leftOut) notes.add('text', line);
    head = rows.filter(hasContent);
  }
  const shape = findShape(head);
  const preamble = head.slice(0, shape.start).filter((row) => !shape.headers.includes(row));
  for (const { line } of preamble) notes.add('preamble', line);

  const body = new Body(shape, notes, options.delimiter !== undefined);
  for (let i = shape.start; i < head.length; i++) {
    body.add(head[i]);
    if (i % 64 === 0) await slicer.step();
  }
  for await (const rows of batches) for (const row of rows) if (hasContent(row)) body.add(row);
  const { grid, lines } = await body.finish(slicer);

  const sources = grid
    .map((cells, index) => ({ ...(shape.labels[index] ?? { name: '', unit: '' }), cells }))
    .filter(({ name, cells }) => name || cells.some((cell) => cell !== ''));
  const columns = await readColumns(sources, { lines, options, slicer, missing: declaredMissing(preamble) });
  const suggested = await suggest(columns, slicer);
  if (!suggested) throw noNumbers(head);

  const [x, y] = suggested;
  await noteGaps(columns, suggested, lines, notes, slicer);
  return { columns, x, y, notes: notes.list(), lines };
}
