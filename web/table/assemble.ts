import { Body } from './body.js';
import { isMissing } from './cell.js';
import { readColumns } from './columns.js';
import { checkLimit } from './errors.js';
import { runsAcross, transpose } from './layout.js';
import { Notes } from './notes.js';
import { readNumber } from './number.js';
import type { Pace } from './pace.js';
import { findShape, noNumbers } from './shape.js';
import { suggest } from './suggest.js';
import type { Cell, Row, Table, TableOptions } from './types.js';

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

export async function assemble(
  batches: AsyncGenerator<Row[]>,
  options: TableOptions,
  pace: Pace,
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
    if (rows.length) head = rows.filter(hasContent);
  }
  const shape = findShape(head);
  const preamble = head.slice(0, shape.start).filter((row) => !shape.headers.includes(row));
  for (const { line } of preamble) notes.add('preamble', line);

  const body = new Body(shape, notes, options.delimiter !== undefined);
  for (let i = shape.start; i < head.length; i++) {
    body.add(head[i]);
    if (i % 64 === 0) await pace.step();
  }
  for await (const rows of batches) for (const row of rows) if (hasContent(row)) body.add(row);
  body.dropLabelledSummaries();

  const { lines } = body;
  const sources = body.columns
    .map((cells, index) => ({ ...(shape.labels[index] ?? { name: '', unit: '' }), cells }))
    .filter(({ name, cells }) => name || cells.some((cell) => cell !== ''));
  const columns = await readColumns(sources, { lines, options, pace, missing: declaredMissing(preamble) });
  const suggested = await suggest(columns, pace);
  if (!suggested) throw noNumbers(head);

  const [x, y] = suggested;
  const pair = [columns[x], columns[y]];
  await pace.blocks(lines.length, (from, to) => {
    for (let i = from; i < to; i++) {
      if (pair[0].values[i] !== null && pair[1].values[i] !== null) continue;
      const unreadable = pair.some(({ cells, values, kind }) => {
        const isDeclared = kind === 'number' && !Number.isNaN(readNumber(cells[i], '.'));
        return values[i] === null && !isMissing(cells[i]) && !isDeclared;
      });
      notes.add(unreadable ? 'not-a-number' : 'missing', lines[i]);
    }
  });
  return { columns, x, y, notes: notes.list(), lines };
}
