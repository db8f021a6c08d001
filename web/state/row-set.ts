import { lastOf } from '../common/lists.js';

/** The first and last of some rows that follow each other. */
export type Run = readonly [from: number, to: number];

/** Rows of a table, held as runs: a range of a million then costs no more than one row. It never changes. */
export class RowSet {
  /** In order, and no two touch. */
  readonly runs: readonly Run[];
  readonly size: number;

  /** Runs may come in any order, overlap or be empty, and a number is one row. */
  constructor(given: readonly (Run | number)[] = []) {
    const runs: [number, number][] = [];
    const all = given.map((run): Run => (typeof run === 'number' ? [run, run] : run));
    for (const [from, to] of all.filter(([from, to]) => from <= to).sort(([a], [b]) => a - b)) {
      const last = lastOf(runs);
      if (last && last[1] >= from - 1) last[1] = Math.max(last[1], to);
      else runs.push([from, to]);
    }
    this.runs = runs;
    this.size = runs.reduce((size, [from, to]) => size + to - from + 1, 0);
  }

  /** Whether it has all the rows from `first` to `last`. */
  has(first: number, last = first): boolean {
    let [low, high] = [0, this.runs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.runs[middle][0] > first) high = middle;
      else low = middle + 1;
    }
    return low > 0 && this.runs[low - 1][1] >= last;
  }

  plus(first: number, last = first): RowSet {
    return new RowSet([...this.runs, [first, last]]);
  }

  /** The later rows move up by `shift`. */
  minus(first: number, last = first, shift = 0): RowSet {
    return new RowSet(
      this.runs.flatMap(([from, to]): Run[] => [
        [from, Math.min(to, first - 1)],
        [Math.max(from, last + 1) - shift, to - shift],
      ]),
    );
  }

  /** It lists every row first, so work that can go by `runs` should. */
  [Symbol.iterator](): Iterator<number> {
    const rows = new Uint32Array(this.size);
    let count = 0;
    for (const [from, to] of this.runs) for (let row = from; row <= to; row++) rows[count++] = row;
    return rows.values();
  }
}
