import { expect, test } from 'vitest';
import { cellOf, withCells, withExclusionToggled, withoutRow } from '../../../web/state/dataset.js';
import { exampleState } from '../../../web/state/state.js';
import { Store } from '../../../web/state/store.js';

const ys = (store) => store.state.data.columns[1].cells.join(' ');
const setY = (store, text) => store.editData(withCells(store.state.data, 0, { 1: cellOf(text) }));

test('a drag is one step, and a new edit forgets what was undone', () => {
  const store = new Store();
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
  const store = new Store();
  store.startDrag();
  setY(store, '1');
  store.endDrag(true);
  expect([ys(store), store.canUndo, store.state.dragging]).toEqual(['2.5 3 4 4.5', false, false]);
});

test("undo takes back an example's lab settings, but not those typed after an edit", () => {
  const store = new Store();
  store.edit(exampleState('pendulum'));
  setY(store, '1');
  store.set({ lab: { ...store.state.lab, symbol: 'G' } });
  store.undo();
  expect(store.state.lab.symbol).toBe('G');
  store.undo();
  expect(store.state.lab.symbol).toBe('');
});

test('an exclusion stays with its point when a row above is deleted', () => {
  const data = withoutRow(withExclusionToggled(new Store().state.data, 2), 0);
  expect([...data.excluded].map((row) => data.columns[0].values[row])).toEqual([5]);
});
