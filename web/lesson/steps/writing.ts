// What the equations of several steps share.

import type { TableRow } from '../../api/exact-fit.js';
import {
  chain,
  digitsToReach,
  type Equation,
  finer,
  frac,
  ofRow,
  slot,
  type Tex,
  tex,
  times,
} from '../../format/tex.js';
import type { Entry, Letters, Numbers } from '../letters.js';

export const when = (condition: unknown, ...equations: Equation[]) => (condition ? equations : []);
export const residualOf = (l: Letters) => `${l.yi}-${l.origin ? '' : `${l.a}-`}${l.b} ${l.xi}`;

export function instance(n: Numbers | null, focus: number | null): Entry | undefined {
  const entries = n?.line ? n.entries : [];
  return entries.find(({ row }) => row === focus) ?? entries[0];
}

/** A quantity worked out for one point, and then listed for all. */
export function oneAndAll(
  n: Numbers,
  { row, index, cells }: Entry,
  key: 'fitted' | 'residual',
  symbol: (index: string) => Tex,
  substituted: Tex,
): Equation[] {
  const all = n.series((other) => n.small(other[key], n.decimals), ',\\ \\allowbreak ');
  return [
    chain(ofRow(row, symbol(slot(index))), substituted, n.small(cells[key]), n.small(cells[key], n.decimals)),
    chain(symbol('i'), all),
  ];
}

export const weightedTerm = (l: Letters, n: Numbers, cells: TableRow, term: Tex) =>
  l.weighted ? tex`${n.of(cells.w)}\times ${term}` : term;

/** The sums of the normal equations, with the digits that solving those takes. */
function solvableSums(l: Letters, n: Numbers) {
  const sums = (['w', 'x', 'y', 'xx', 'xy'] as const).map((name) => n.of(n.working.sums[name]));
  const { line } = n.working;
  if (!line || sums.every(({ exact }) => exact)) return sums;
  const [w, x, y, xx, xy] = sums;
  const solved = (top: Tex) => frac(top, tex`${times(w, xx)}-${times(x, x)}`);
  const [intercept, slope] = [line.intercept, line.slope].map((value) => n.of(value, n.decimals));
  const extra = l.origin
    ? digitsToReach([frac(xy, xx), slope])
    : digitsToReach(
        [solved(tex`${times(w, xy)}-${times(x, y)}`), slope],
        [solved(tex`${times(y, xx)}-${times(x, xy)}`), intercept],
      );
  return sums.map((sum) => finer(sum, extra ?? 0));
}

/** The rows of the normal equations, as factors of the intercept and the slope and the right side. */
export function normalRows(l: Letters, n: Numbers) {
  const [w, x, y, xx, xy] = solvableSums(l, n);
  const rows = [
    { by: l.a, factors: [w, x], equals: y },
    { by: l.b, factors: [x, xx], equals: xy },
  ];
  const first = Number(l.origin);
  return rows.slice(first).map(({ by, factors, equals }) => ({
    by,
    terms: factors.map((factor, index) => [factor, [l.a, l.b][index]] as const).slice(first),
    equals,
  }));
}
