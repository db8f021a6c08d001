import type { TableRow } from '../api/exact-fit.js';
import type { Fraction } from '../bridge/fraction.js';
import type { Shown } from '../format/tex.js';
import { coloured } from '../format/tex.js';
import type { State } from '../state/state.js';
import type { Letters, Numbers } from './letters.js';

export interface HandTable {
  /** TeX. */
  readonly headings: readonly string[];
  /** Null stands for the elided middle. */
  readonly rows: readonly ({ readonly row: number; readonly index: number; readonly cells: readonly Shown[] } | null)[];
  /** Null where the column's plain total plays no part. */
  readonly totals: readonly (Shown | null)[];
}

type Column = readonly [heading: string, cell: (row: TableRow) => Shown, total: Shown | null];

/** The table that a student would rule on paper. */
export function handTable(l: Letters, n: Numbers, form: State['tableForm']): HandTable {
  const { sums, sxx, sxy, syy } = n.working;
  const w = l.weighted ? 'w' : '';
  const unweighted = (total: Fraction) => (l.weighted ? null : n.of(total));
  const plain = (heading: string, key: keyof TableRow, total: Fraction | null): Column => [
    heading,
    (row) => n.of(row[key]),
    total && n.of(total),
  ];
  const [dx, dy] = [`${l.x}-${l.meanX}`, `${l.y}-${l.meanY}`];
  const columns: Column[] = [
    [l.x, (row) => n.datum(row.x), unweighted(sums.x)],
    [l.y, (row) => n.datum(row.y), unweighted(sums.y)],
    ...(l.weighted ? [plain('w', 'w', sums.w)] : []),
    ...(form === 'products' || l.origin
      ? [
          plain(`${w}${l.x}^2`, 'xx', sums.xx),
          plain(`${w}${l.y}^2`, 'yy', sums.yy),
          plain(w + l.x + l.y, 'xy', sums.xy),
        ]
      : [
          plain(dx, 'dx', null),
          plain(dy, 'dy', null),
          plain(`${w}(${dx})^2`, 'dxx', sxx),
          plain(`${w}(${dy})^2`, 'dyy', syy),
          plain(`${w}(${dx})(${dy})`, 'dxy', sxy),
        ]),
  ];
  if (n.line) {
    const style = n.decimals;
    columns.push(
      [coloured('fit', `\\hat{${l.y}}`).tex, (row) => n.small(row.fitted, style), null],
      [coloured('residual', 'e').tex, (row) => n.small(row.residual, style), unweighted(n.line.sumResiduals)],
      [coloured('residual', `${w}e^2`).tex, (row) => n.of(row.squared, style), n.squares(n.line.rss, style)],
    );
  }
  const rows: HandTable['rows'][number][] = n.entries.map(({ row, index, cells }) => ({
    row,
    index,
    cells: columns.map(([, cell]) => cell(cells)),
  }));
  if (n.exact.gapAfter !== null) rows.splice(n.exact.gapAfter, 0, null);
  return { headings: columns.map(([heading]) => heading), rows, totals: columns.map(([, , total]) => total) };
}
