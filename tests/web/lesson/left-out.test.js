import { expect, test } from 'vitest';
import { goodness } from '../../../web/lab/goodness.js';
import { headlineOf } from '../../../web/lesson/headline.js';
import { STEPS } from '../../../web/lesson/steps/index.js';
import { View } from '../../../web/lesson/view.js';
import { RowSet } from '../../../web/state/row-set.js';
import { BASIC, compact, labResult, viewOf } from './view-of.js';

const SIGMA = '0.1 0.2 0.1 0.2';

function excludingLast({ store, state }) {
  store.set({ data: { ...state.data, excluded: new RowSet([4]) } });
  return new View(store);
}

const withRow = (columns, row) => columns.map((cells, index) => `${cells} ${row[index]}`);

const everything = (view) => [
  headlineOf(view).rss.text,
  labResult(view).statement.text,
  ...[
    headlineOf(view).equation,
    ...goodness(view),
    ...STEPS.squares.equations(view.letters, view.numbers(), null).numbers,
  ].map(compact),
];

// 9.9e37 is what a bench meter sends when it is overloaded.
test.each([
  ['line', BASIC, [7, 9.9e37]],
  ['polynomial', BASIC, [7, 9.9e37]],
  ['reciprocal', BASIC, [1e-20, 9.9e37]],
  ['line', [...BASIC, SIGMA], [7, 5, 0]],
])('an excluded row changes no number of a %s fit: %j and %j', (kind, columns, row) => {
  const settings = { model: { kind } };
  const excluded = excludingLast(viewOf(withRow(columns, row), settings));
  expect(everything(excluded)).toEqual(everything(viewOf(columns, settings)));
});

test('nor does a row with no x', () => {
  expect(everything(viewOf(withRow(BASIC, ['total', 1e15])))).toEqual(everything(viewOf(BASIC)));
});

test('an excluded point outside the domain has no error bar in the linearised variables', () => {
  const view = excludingLast(viewOf(withRow([...BASIC, SIGMA], [7, 0, 0.1]), { model: { kind: 'exponential' } }));
  expect(view.analysis.linear().sigma[4]).toBeNaN();
});
