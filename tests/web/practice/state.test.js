import { expect, test } from 'vitest';
import { headlineOf } from '../../../web/lesson/headline.js';
import { LINE } from '../../../web/models/model.js';
import { questionOf } from '../../../web/practice/generate.js';
import { questionOnScreen } from '../../../web/practice/own.js';
import { viewOf } from '../../../web/practice/shown.js';
import { columnOf, datasetOf, withoutRow } from '../../../web/state/dataset.js';
import { EXAMPLES } from '../../../web/state/examples.js';
import {
  INITIAL_PRACTICE,
  keyOf,
  kindState,
  MOST_KEPT,
  seedState,
  taskWithKey,
  withTask,
  withWork,
  workOf,
} from '../../../web/state/practice.js';
import { RowSet } from '../../../web/state/row-set.js';
import { restore, savedLines } from '../../../web/state/saved/saved.js';
import { INITIAL_STATE } from '../../../web/state/state.js';
import { Store } from '../../../web/state/store.js';
import { openExample } from '../../../web/state/table-changes.js';
import { exactLine } from '../../oracle.js';
import { byHand } from './by-hand.js';

function practising(change) {
  const store = new Store();
  store.set({ tab: 'practice', practice: { ...INITIAL_PRACTICE, ...change } });
  return store;
}

test.each([
  ['4817', 1, '4817'],
  ['3:abc', 3, 'abc'],
  [' ２：４８１７ ', 2, '4817'],
  ['9:x', 1, '9:x'],
  [null, 1, '1'],
])('the seed %j', (text, level, seed) => {
  expect(seedState(text, INITIAL_STATE).practice.task).toEqual({
    kind: 'line',
    level,
    seed,
    own: null,
    fromTable: false,
  });
});

test('the line is hidden until it is earned, and then runs through the points as the table prints them', () => {
  const task = { kind: 'line', level: 3, seed: '2', own: null };
  const unsolved = viewOf(practising({ task }));
  expect([headlineOf(unsolved), unsolved.numbers().line, unsolved.state.readonly]).toEqual([null, null, true]);
  const solved = viewOf(practising(withWork({ ...INITIAL_PRACTICE, task }, task, { outcome: 'solved' })));
  const { x, y } = questionOf(3, '2');
  const { slope, intercept } = exactLine(
    x,
    y.map((value) => Math.log(Number(value))),
  );
  expect(solved.analysis.fit.kind).toBe('exponential');
  expect(solved.analysis.line().slope).toBeCloseTo(slope.value, 12);
  expect(solved.analysis.line().intercept).toBeCloseTo(intercept.value, 12);
  // Hers comes from rounded logarithms, so the plot's equation would contradict it.
  expect(byHand(questionOf(3, '2'), 'beta').slope.value).not.toBeCloseTo(slope.value, 4);
  expect(solved.state.parts).not.toContain('equation');
});

test("zooming, choosing and guessing leave the reader's own plot and history alone", () => {
  const store = practising({ mode: 'guess' });
  const [viewport, myLine] = [
    { x: [0, 1], y: [0, 1] },
    { intercept: '1', slope: '2' },
  ];
  viewOf(store).setPlot({ viewport });
  viewOf(store).setPlot({ selected: 7 });
  store.startDrag();
  viewOf(store).moveMyLine(myLine);
  store.endDrag();
  expect(viewOf(store).state).toMatchObject({ viewport, myLine, selected: 7 });
  store.set({ tab: INITIAL_STATE.tab });
  expect({ ...viewOf(store).state, practice: INITIAL_PRACTICE }).toEqual(INITIAL_STATE);
  expect(store.canUndo).toBe(false);
});

test('a guess cannot move once it is scored', () => {
  const store = practising({ mode: 'guess', game: { ...INITIAL_PRACTICE.game, scores: [40] } });
  viewOf(store).moveMyLine({ intercept: '1', slope: '2' });
  expect(viewOf(store).myLine).toEqual(INITIAL_PRACTICE.game.guess);
});

test('the data on screen become a question, without their excluded points', () => {
  const data = { ...EXAMPLES.basic.data, excluded: new RowSet([1]) };
  expect(questionOnScreen({ ...INITIAL_STATE, data })).toMatchObject({
    x: ['3', '5', '6'],
    y: ['2.5', '4', '4.5'],
    at: '7',
  });
  expect(questionOnScreen({ ...INITIAL_STATE, predictAt: '100' }).at).toBe('100');
});

test('data that make no exercise are refused', () => {
  const of = (x) => ({ data: datasetOf(columnOf(x), columnOf(x.map((_, row) => row))) });
  const many = Array.from({ length: 31 }, (_, row) => row);
  for (const change of [of([]), of([1]), of([2, 2, 2]), of(many), { model: { ...LINE, kind: 'origin' } }]) {
    expect(questionOnScreen({ ...INITIAL_STATE, ...change })).toBeNull();
  }
});

test("an exercise on the reader's table follows it, and its answers go with the points", () => {
  const store = practising({ task: { ...INITIAL_PRACTICE.task, fromTable: true } });
  const task = () => viewOf(store).state.practice.task;
  const entries = () => workOf(store.state.practice, task()).entries;
  const answer = (meanX) => store.set({ practice: withWork(store.state.practice, task(), { entries: { meanX } }) });
  answer('5');
  store.editData(withoutRow(store.state.data, 0));
  expect([task().own.x, entries()]).toEqual([['3', '4', '6', '7', '9'], {}]);
  store.edit(openExample(store.state, 'scores'));
  expect([task().own.x, entries()]).toEqual([['88', '76', '73', '66', '63'], {}]);
  answer('73.2');
  store.undo();
  store.undo();
  expect(entries()).toEqual({ meanX: '5' });
  store.redo();
  store.redo();
  expect(entries()).toEqual({ meanX: '73.2' });
});

test('a seed that looks like a kind is still a seed, and a kind that does not exist is refused', () => {
  const { task } = seedState('residual:7', INITIAL_STATE).practice;
  expect(taskWithKey(keyOf(task))).toEqual({ kind: 'line', level: 1, seed: 'residual:7' });
  expect(kindState('residual', INITIAL_STATE).practice.task.kind).toBe('residual');
  expect(kindState('anova', INITIAL_STATE)).toBe('anova');
});

test('the answers to the latest tasks are kept and saved, and only the oldest make room', () => {
  const taskAt = (seed) => ({ ...INITIAL_PRACTICE.task, seed: String(seed) });
  let practice = INITIAL_PRACTICE;
  for (const seed of [...Array(MOST_KEPT).keys(), 0, MOST_KEPT]) {
    practice = withWork(withTask(practice, taskAt(seed)), taskAt(seed), { entries: { slope: `${seed}` } });
  }
  const saved = restore([...savedLines({ ...INITIAL_STATE, practice })]).practice;
  const slopes = [0, 1, 2, MOST_KEPT].map((seed) => workOf(saved, taskAt(seed)).entries.slope);
  expect(slopes).toEqual(['0', undefined, '2', `${MOST_KEPT}`]);
});

test("a teacher's points wait while another task is on show, and version 1 keeps its answers to them", () => {
  const own = [['1', '2'], ['3', '5'], '4', ['', '', '', '']];
  const head = { version: 1, practice: { mode: 'solve', level: 1, seed: '1', own, entries: { meanX: '1.5' } } };
  const { practice } = restore([JSON.stringify(head)]);
  const away = withTask(withTask(practice, { level: 2 }), { fromTable: true });
  expect([away.task.own, away.setAside.y]).toEqual([null, ['3', '5']]);
  const back = withTask(away, { own: away.setAside });
  expect(workOf(back, back.task).entries).toEqual({ meanX: '1.5' });
});
