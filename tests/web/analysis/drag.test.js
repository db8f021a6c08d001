import { expect, test } from 'vitest';
import { analyse } from '../../../web/analysis/analysis.js';
import { exactOf } from '../../../web/analysis/exact.js';
import { LINE } from '../../../web/models/model.js';
import { cellEditor, cellOf, columnOf, datasetOf, withCells } from '../../../web/state/dataset.js';
import { RowSet } from '../../../web/state/row-set.js';

const ROWS = 10_100;
const ROW = 7;

/** The dragged point starts as the greatest in x and y, and every 97th row has a gap. */
function table(change) {
  let seed = 5;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const column = (far, gaps) =>
    columnOf(
      Array.from({ length: ROWS }, (_, row) =>
        row === ROW ? far : gaps && row % 97 === 0 ? '' : (1 + random()).toFixed(3),
      ),
    );
  return { ...datasetOf(column(9), column(8, true), column(0.5)), ...change };
}

function findings(data, model) {
  const analysis = analyse(data, model);
  const { fit, failure, x, y } = analysis;
  const sums = JSON.stringify(exactOf(analysis, true)?.sums);
  return { fit: JSON.stringify(fit), failure, sums, ranges: [x, y].map(analysis.range), rows: analysis.rows().join() };
}

test.each([
  ['a line', {}, {}],
  ['excluded rows', { excluded: new RowSet([3, 500]) }, {}],
  ['an excluded point', { excluded: new RowSet([ROW]) }, {}],
  ['σ', { sigma: 2 }, {}],
  ['an exponential with σ, and a point that leaves its domain', { sigma: 2 }, { kind: 'exponential' }],
])('a drag among many points finds what a fresh table would: %s', (_, change, settings) => {
  const [data, model] = [table(change), { ...LINE, ...settings }];
  const edit = cellEditor(data, ROW, [0, 1]);
  for (const place of ['1.5 1.5', '-4 30', '12.25 -0.1', '0.3 0.2']) {
    const cells = { ...place.split(' ').map(cellOf) };
    expect(findings(edit(cells), model)).toEqual(findings(withCells(data, ROW, cells), model));
  }
});

test('a dragged point with no usable σ is still the one at fault', () => {
  const data = withCells(table({ sigma: 2 }), ROW, { 2: cellOf('0') });
  const moved = cellEditor(data, ROW, [0, 1])({ 1: cellOf('3') });
  expect(analyse(moved, LINE).failure).toEqual({ code: 'BAD_WEIGHT', row: ROW });
});
