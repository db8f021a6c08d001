// What the equations of several steps share.

import type { TableRow } from '../../api/exact-fit.js';
import { showTyped } from '../../format/numbers.js';
import {
  chain,
  digitsToReach,
  type Equation,
  finer,
  frac,
  ofRow,
  type Shown,
  slot,
  type Tex,
  tex,
  times,
} from '../../format/tex.js';
import type { Entry, Letters, Numbers, StepEquations } from '../letters.js';
import type { Block } from './step.js';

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

export const ONE = showTyped(1);

export const negated = (number: Shown): Shown => ({ ...number, sign: -number.sign as Shown['sign'] });

/** With one unknown, a derivative is not partial. */
export const differential = (l: Letters) => (l.origin ? '\\mathrm{d}' : '\\partial ');

/** The least value of S, whose letter may have a subscript already. */
export const leastOf = ({ S }: Letters) => `${S[0]}_{${S[2] ? `${S[2]},` : ''}\\min}`;

export const SPREADS = ['S_{xx}', 'S_{xy}', 'S_{yy}'];

/** Those three sums, about the point that the line must pass through. */
export function spreads(l: Letters): string[] {
  const [x, y] = l.origin ? [l.xi, l.yi] : [`(${l.xi}-${l.meanX})`, `(${l.yi}-${l.meanY})`];
  return [`${l.sum}${x}^2`, l.sum + x + y, `${l.sum}${y}^2`];
}

export const spreadDefinitions = (l: Letters): Equation[] => spreads(l).map((sum, index) => chain(SPREADS[index], sum));

/** A sentence, its equations in symbols, and the same in the reader's numbers. */
export const working = (text: string, { symbols, numbers }: StepEquations): Block[] => [
  { type: 'text', text },
  { type: 'symbols', equations: symbols },
  ...(numbers.length > 0 ? [{ type: 'worked', equations: numbers } as const] : []),
];

export const fold = (name: string, title: string, blocks: () => Block[]): Block => ({
  type: 'fold',
  name,
  title,
  blocks,
});
