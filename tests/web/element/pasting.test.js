import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deleteColumn, deleteRows } from '../../../web/element/data/selection.js';
import { RowSet } from '../../../web/state/row-set.js';
import { Reader } from './reader.js';

const typed = (...more) => new Reader([[1, 2, 3, 4], 't', 's'], [[10, 20, 30, 40], 'v', 'm/s'], ...more);
const PLACES = [[], [0, 0], [0, 1], [2, 0], [2, 1], [4, 0], [4, 1]];

test.each(PLACES)('a table pasted at %s, %s replaces the data, or follows them', async (...place) => {
  for (const [head, headings] of [
    ['U/V\tI/A\n', ['U (V)', 'I (A)']],
    ['', ['t (s)', 'v (m/s)']],
  ]) {
    const reader = typed();
    await reader.paste(`${head}5\t7\n6\t9\n`, ...place);
    expect([reader.headings, reader.rows]).toEqual([headings, '5,7 6,9']);
    reader.press('Append instead');
    expect([reader.headings, reader.rows]).toEqual([['t (s)', 'v (m/s)'], '1,10 2,20 3,30 4,40 5,7 6,9']);
  }
});

test('bare rows pasted further down can correct those rows, and one undo takes that back', async () => {
  const reader = typed();
  await reader.paste('5\t7\n6\t9', 1, 0);
  reader.press('Paste at the cell instead');
  await expect.poll(() => reader.rows).toBe('1,10 5,7 6,9 4,40');
  expect(reader.headings).toEqual(['t (s)', 'v (m/s)']);
  reader.store.undo();
  expect(reader.rows).toBe('1,10 2,20 3,30 4,40');
});

test('appending goes by the names of the columns, and gives back the model and the exclusions', async () => {
  const reader = typed();
  const model = { ...reader.state.model, kind: 'power' };
  reader.store.set({ model, data: { ...reader.state.data, excluded: new RowSet([1]) } });
  await reader.paste('v (m/s),note,t (s)\n50,a,5\n60,b,6');
  expect(reader.state.model.kind).toBe('line');
  reader.press('Append instead');
  expect(reader.rows).toBe('1,10, 2,20, 3,30, 4,40, 5,50,a 6,60,b');
  expect([reader.state.model, [...reader.state.data.excluded]]).toEqual([model, [1]]);
});

test("bare numbers keep her headings and her σ, and never an example's or a file's headings", async () => {
  const reader = typed([[1, 1, 1, 1], 'σ']);
  reader.store.set({ data: { ...reader.state.data, sigma: 2 } });
  await reader.paste('5\t7\t0.1\n6\t9\t0.2', 0, 0);
  expect([reader.headings, reader.rows, reader.state.data.sigma]).toEqual([
    ['t (s)', 'v (m/s)', 'σ'],
    '5,7,0.1 6,9,0.2',
    2,
  ]);
  await reader.paste('5\t7\n6\t9');
  expect(reader.headings).toEqual(['t (s)', 'v (m/s)']);
  await reader.open('U,I\n1,2\n2,3');
  for (const one of [reader, new Reader()]) {
    await one.paste('5\t7\n6\t9', 0, 0);
    expect(one.headings).toEqual(['', '']);
  }
});

test('a shorter column ends the older values, unless she keeps them', async () => {
  const reader = typed();
  await reader.paste('7\n8', 0, 1);
  expect([reader.rows, reader.line]).toEqual([
    '1,7 2,8 3, 4,',
    'Rows 1–2 pasted. The older values below were cleared.',
  ]);
  reader.press('Keep them');
  expect(reader.rows).toBe('1,7 2,8 3,30 4,40');
  await reader.paste('7\n8', 0, 1);
  await reader.paste('5\n6', 0, 0);
  expect([reader.headings, reader.rows]).toEqual([['t (s)', 'v (m/s)'], '5,7 6,8']);
});

test('a column pasted beside the first is the same piece of work', async () => {
  const reader = new Reader([[1, 2]], [['', '']]);
  const { tableId } = reader.state;
  await reader.paste('7\n8', 0, 1);
  expect([reader.rows, reader.state.tableId]).toEqual(['1,7 2,8', tableId]);
});

test('a column with a heading goes to the top from any row', async () => {
  const reader = typed();
  await reader.paste('a/m\n7\n8\n9\n6', 4, 1);
  expect([reader.headings, reader.rows]).toEqual([['t (s)', 'a (m)'], '1,7 2,8 3,9 4,6']);
});

test('cells pasted in the middle name the older points below', async () => {
  const reader = typed();
  await reader.paste('7\n8', 1, 1);
  expect(reader.line).toBe('Rows 2–3 pasted. Older points remain below: row 4.');
  reader.press('Delete them');
  expect(reader.rows).toBe('1,10 2,7 3,8');
});

test('a column of decimal commas is asked about, and not cut into a table', async () => {
  const reader = typed();
  await reader.paste('1,5\n2,5', 0, 1);
  expect([reader.state.notice.problem, reader.rows]).toEqual([true, '1,10 2,20 3,30 4,40']);
});

test('after any paste, one undo gives the table back, and an older point below it is named', async () => {
  const shapes = fc.tuple(fc.nat(4), fc.nat(1), fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 2 }));
  for (const [row, column, height, width] of fc.sample(shapes, { seed: 15, numRuns: 60 })) {
    if (height * width === 1) continue;
    const reader = typed();
    const block = Array.from({ length: height }, (_, at) => [101.5 + at, 201.5 + 3 * at].slice(0, width).join('\t'));
    await reader.paste(block.join('\n'), row, column);
    const last = reader.rows.split(' ').at(-1);
    expect(/^4,40\b/.test(last), reader.rows).toBe(reader.line.includes('Older points'));
    reader.store.undo();
    expect(reader.rows).toBe('1,10 2,20 3,30 4,40');
  }
});

test('deleting rows or a column replaces the work, and the roles and exclusions follow', () => {
  const reader = typed([[5, 6, 7, 8], 'a'], [[1, 1, 1, 1], 'σ']);
  const { store } = reader;
  store.set({ data: { ...reader.state.data, sigma: 3, excluded: new RowSet([1, 3]) } });
  const steps = [
    [() => deleteRows(store, [1, 2]), '1,10,5,1 4,40,8,1', { x: 0, y: 1, sigma: 3, excluded: new RowSet([1]) }],
    [() => deleteColumn(store, 0), '10,5,1 40,8,1', { x: 1, y: 0, sigma: 2 }],
    [() => deleteColumn(store, 2), '10,5 40,8', { x: 1, y: 0, sigma: null }],
    [() => deleteColumn(store, 0), ',5 ,8', { x: 1, y: 0 }],
  ];
  for (const [act, rows, roles] of steps) {
    const { tableId } = reader.state;
    act();
    expect([reader.rows, reader.state.tableId]).toEqual([rows, tableId + 1]);
    expect(reader.state.data).toMatchObject(roles);
  }
});
