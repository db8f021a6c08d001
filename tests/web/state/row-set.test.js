import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RowSet } from '../../../web/state/row-set.js';

const ROWS = [...Array(30).keys()];
const row = fc.nat(ROWS.length - 1);
const change = fc.tuple(fc.constantFrom('plus', 'minus', 'delete'), row, fc.nat(6));

test('agrees with a list of flags after any changes', () => {
  const check = (start, changes) => {
    let rows = new RowSet(start);
    const flags = ROWS.map((at) => start.includes(at));
    for (const [name, first, more] of changes) {
      const last = Math.min(first + more, ROWS.length - 1);
      const count = last - first + 1;
      expect(rows.has(first, last)).toBe(flags.slice(first, last + 1).every(Boolean));
      if (name === 'delete') {
        rows = rows.minus(first, last, count);
        flags.push(...flags.splice(first, count).fill(false));
      } else {
        rows = rows[name](first, last);
        flags.fill(name === 'plus', first, last + 1);
      }
      const members = ROWS.filter((at) => flags[at]);
      expect([[...rows], rows.size, ROWS.map((at) => rows.has(at))]).toEqual([members, members.length, flags]);
    }
  };
  fc.assert(fc.property(fc.array(row), fc.array(change), check), { seed: 20, numRuns: 500 });
});
