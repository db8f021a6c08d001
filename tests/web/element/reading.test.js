import { expect, test } from 'vitest';
import { withCells, withHeading } from '../../../web/state/dataset.js';
import { RowSet } from '../../../web/state/row-set.js';
import { compute } from '../lab/bench.js';
import { rowsOf } from '../table/helpers.js';
import { workbook } from '../table/make-workbook.js';
import { Reader } from './reader.js';

const TWO = 'Run 1\nU (V),I (A),P (W)\n1,2,2\n2,oops,8\n3,7,21\n4,8,32\nMean,5.7,16\n\nt,s\n0,5\n1,7\n2,8';

test.each([
  ['t (s),d (m)\n1,2\n2,5', 'x: t (s), y: d (m). Took 2 points from A1:B3.'],
  ['1,2\n2,5', 'x: column A, y: column B. Took 2 points from A1:B2.'],
  ['t,1,2,3,4\nd,2,,6,9', 'x: t, y: d. Took 3 points from A1:E2. Left out column C.'],
  [TWO, 'x: U (V), y: I (A). Took 3 points from A2:C7. Left out 7 rows (1, 4, 7, …). There are 2 tables.'],
])('the line on %j names x, y, and what was taken and left out', async (text, line) => {
  const reader = new Reader();
  await reader.open(text);
  expect(reader.line).toBe(line);
});

test('a row that is brought back moves her exclusion with its point', async () => {
  const reader = new Reader();
  await reader.open('x,y,z\n1,2,5\n# 2,3,6\n3,7,7\n4,8,9');
  const { tableId, data } = reader.state;
  reader.store.set({ data: { ...withHeading(data, 2, { name: 'Q', unit: '' }), y: 2, excluded: new RowSet([1]) } });
  await reader.reread({ include: [3] });
  expect(reader.state).toMatchObject({ tableId, data: { y: 2, excluded: new RowSet([2]) } });
  expect(reader.headings).toEqual(['x', 'y', 'Q']);
});

test('a hidden column that is brought back leaves x and y as they were', async () => {
  const reader = new Reader();
  await reader.open(workbook({ Data: rowsOf('Run 1;U|k|I;1.5|7|2;2|9|4;3|8|6') }, { hiddenColumns: [2] }));
  expect(reader.line).toBe('x: U, y: I. Took 3 points from A2:C5. Left out row 1 and column B.');
  await reader.reread({ include: ['B'] });
  expect([reader.headings, reader.state.data.y]).toEqual([['U', 'k', 'I'], 2]);
});

test.each([TWO, '1,2\n2,3\n3,5\n\n\n\n1,7\n2,8\n3,10'])('each table of a source keeps its own model', async (text) => {
  const reader = new Reader();
  await reader.open(text);
  const { tableId, reading } = reader.state;
  const model = { ...reader.state.model, kind: 'power' };
  reader.store.set({ model });
  await reader.reread({ range: reading.table.tables[1].range });
  expect(reader.state.model.kind).toBe(text === TWO ? 'line' : 'power');
  await reader.reread({ range: reading.table.range });
  expect(reader.state).toMatchObject({ model, tableId });
});

test('the same file again is the same work, but a table that she has edited is left under Recent', async () => {
  const reader = new Reader();
  await reader.open(TWO);
  const { tableId } = reader.state;
  await reader.open(TWO);
  expect(reader.state.tableId).toBe(tableId);
  reader.store.editData(withCells(reader.state.data, 1, { 1: { text: '4', value: 4 } }));
  await reader.reread({ include: [7] });
  expect(reader.state.tableId).toBe(tableId + 1);
});

test('the reading is undone and redone with its table', async () => {
  const reader = new Reader();
  const { store } = reader;
  await reader.open(TWO);
  await reader.reread({ range: 'A9:B12' });
  const ranges = [];
  for (const step of ['undo', 'undo', 'redo', 'redo']) {
    store[step]();
    ranges.push(reader.state.reading?.table.range);
  }
  expect(ranges).toEqual(['A2:C7', undefined, 'A2:C7', 'A9:B12']);
});

test('a computed column follows another reading of its file, and gives way to a paste', async () => {
  const reader = new Reader();
  await reader.open('L,T\n1,2\n2,3\n3,5\n平均,3.33');
  compute(reader.store, 'T²', 'y');
  const { tableId } = reader.state;
  await reader.reread({ range: 'A1:B3' });
  expect([reader.rows, reader.state.data.y, reader.state.tableId]).toEqual(['1,2,4 2,3,9', 2, tableId]);
  await reader.paste('7\n8', 0, 2);
  expect(reader.rows).toBe('1,2,7 2,3,8');
});
