import { expect, onTestFinished, test, vi } from 'vitest';
import {
  cellOf,
  columnOf,
  datasetOf,
  withCells,
  withExclusionToggled,
  withoutRow,
} from '../../../web/state/dataset.js';
import { openExample } from '../../../web/state/table-changes.js';
import { basicStore } from '../lesson/view-of.js';

const ys = (store) => store.state.data.columns[1].cells.join(' ');
const setY = (store, text) => store.editData(withCells(store.state.data, 0, { 1: cellOf(text) }));

test('a drag or a run of zooms is moving until it pauses, and any other change shows at once', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const store = basicStore();
  const heard = [];
  store.subscribe(() => heard.push(store.isMoving));
  const after = (act) => {
    act();
    return heard.splice(0);
  };
  const zoom = (end) => store.set({ viewport: { x: [0, end], y: [0, end] } });
  expect(after(() => [1, 2, 3].map(zoom))).toEqual([false, true, true]);
  expect(after(() => setY(store, '1'))).toEqual([false]);
  expect(after(() => vi.runAllTimers())).toEqual([]);
  store.startDrag();
  expect(after(() => vi.runAllTimers())).toEqual([true, false]);
  expect(after(() => setY(store, '2'))).toEqual([true]);
  expect(after(() => store.endDrag())).toEqual([false]);
});

test('a drag is one step, and a new edit forgets what was undone', () => {
  const store = basicStore();
  store.startDrag();
  for (const text of ['1', '2', '3']) setY(store, text);
  store.endDrag();
  store.undo();
  expect([ys(store), store.canUndo]).toEqual(['2.5 3 4 4.5', false]);
  store.redo();
  expect(ys(store)).toBe('3 3 4 4.5');
  store.undo();
  setY(store, '9');
  expect(store.canRedo).toBe(false);
});

test('a cancelled drag leaves no trace', () => {
  const store = basicStore();
  store.startDrag();
  setY(store, '1');
  store.endDrag(true);
  expect([ys(store), store.canUndo, store.state.dragging]).toEqual(['2.5 3 4 4.5', false, false]);
});

test("undo takes back an example's lab settings, but not those typed after an edit", () => {
  const store = basicStore();
  store.edit(openExample(store.state, 'pendulum'));
  setY(store, '1');
  store.set({ lab: { ...store.state.lab, instrumentLimit: '2' } });
  store.undo();
  expect(store.state.lab.instrumentLimit).toBe('2');
  store.undo();
  expect(store.state.lab.instrumentLimit).toBe('');
});

test('an exclusion stays with its point when a row above is deleted', () => {
  const data = withoutRow(withExclusionToggled(basicStore().state.data, 2), 0);
  expect([...data.excluded].map((row) => data.columns[0].values[row])).toEqual([5]);
});

test('the keys of one word are one step, which Escape takes back without a trace', () => {
  const store = basicStore();
  const type = (place, ...texts) => {
    for (const text of texts) store.type(place, () => setY(store, text));
  };
  type('a', '7', '7.', '7.5');
  expect([store.endTyping('b'), store.endTyping('a')]).toEqual([false, true]);
  type('a', '8', '81');
  store.endTyping('a', true);
  expect([ys(store), store.canRedo]).toEqual(['7.5 3 4 4.5', false]);
  store.undo();
  expect([ys(store), store.canUndo]).toEqual(['2.5 3 4 4.5', false]);
});

test("a host's table that arrives between two keys stays", () => {
  const store = basicStore();
  store.type('a', () => setY(store, '7'));
  store.set({ data: datasetOf(columnOf([1, 2]), columnOf([5, 6])) });
  store.type('a', () => setY(store, '57'));
  expect(ys(store)).toBe('57 6');
});

test('a block that only fills blanks carries the table on, so that many pastes do not crowd the recent work', () => {
  const store = basicStore();
  const replaces = (row) => {
    const { data, tableId } = store.state;
    store.overwriteData(withCells(data, row, { 0: cellOf('8'), 1: cellOf('9') }));
    return store.state.tableId !== tableId;
  };
  expect([6, 5, 0].map(replaces)).toEqual([false, false, true]);
});

test('a row past the end leaves blanks, not points at the origin', () => {
  const [x, y] = withCells(basicStore().state.data, 6, { 1: cellOf('9') }).columns;
  expect([x.cells.slice(4), [...x.values.slice(4)]]).toEqual([
    ['', '', ''],
    [NaN, NaN, NaN],
  ]);
  expect([y.cells.slice(4), [...y.values.slice(4)]]).toEqual([
    ['', '', '9'],
    [NaN, NaN, 9],
  ]);
});

test('the history of a wide table holds 200 MB at most, and that of a small one 200 steps', () => {
  const stepsBack = (data, edit, count) => {
    const store = basicStore();
    store.set({ data, preset: null });
    for (let step = 0; step < count; step++) edit(store);
    const arrays = new Set();
    let steps = 0;
    for (; store.canUndo; steps++) {
      store.undo();
      for (const { cells, values } of store.state.data.columns) arrays.add(cells).add(values.buffer);
    }
    return [steps, [...arrays].reduce((sum, array) => sum + (array.byteLength ?? 8 * array.length), 0)];
  };
  const column = columnOf(Array.from({ length: 50_000 }, (_, row) => row));
  const wide = datasetOf(...Array.from({ length: 20 }, () => column));
  const [steps, bytes] = stepsBack(wide, (store) => store.editData(withoutRow(store.state.data, 0)), 30);
  expect(steps).toBe(12);
  expect(bytes).toBeLessThanOrEqual(200e6);
  expect(stepsBack(basicStore().state.data, (store) => setY(store, '1'), 250)[0]).toBe(200);
});
