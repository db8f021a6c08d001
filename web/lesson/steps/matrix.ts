import type { TableRow } from '../../api/exact-fit.js';
import { chain, join, type Piece, slot, tex } from '../../format/tex.js';
import { FURTHER } from '../../i18n/further.js';
import { projection } from '../../plot/marks/diagrams.js';
import type { Letters, Numbers } from '../letters.js';
import type { View } from '../view.js';
import { idle } from './further.js';
import type { Block, Step } from './step.js';
import { normalRows, working } from './writing.js';

const [X, Y, E] = ['X', 'y', 'e'].map((letter) => `\\mathbf{${letter}}`);
const BETA = '\\hat{\\boldsymbol{\\beta}}';
const WHOLE_COLUMN = 6;

const transposed = (l: Letters) => `${X}^{\\top}${l.weighted ? '\\mathbf{W}' : ''}`;

const array = (rows: readonly (readonly Piece[])[]) =>
  tex`\begin{pmatrix}${join(
    rows.map((row) => join(row, '&')),
    '\\\\ ',
  )}\end{pmatrix}`;

/** A row for each point, with the middle elided. */
function byPoint(n: Numbers, row: (cells: TableRow) => Piece[]) {
  const rows = n.entries.map(({ cells }) => row(cells));
  const gap = rows[0].map(() => '\\vdots');
  return array(n.exact.count > WHOLE_COLUMN ? [...rows.slice(0, 3), gap, ...rows.slice(-1)] : rows);
}

const equations: Step['equations'] = (l, n) => {
  const unknowns = array(l.origin ? [[l.b]] : [[l.a], [l.b]]);
  const symbols = [chain(BETA, unknowns), chain(transposed(l) + X + BETA, transposed(l) + Y)];
  if (!n?.entries.length) return { symbols, numbers: [] };
  const rows = normalRows(l, n);
  const products = array(rows.map(({ terms }) => terms.map(([factor]) => factor)));
  return {
    symbols,
    numbers: [
      chain(
        X,
        byPoint(n, ({ x }) => [...(l.origin ? [] : [slot(1)]), n.datum(x)]),
      ),
      chain(
        Y,
        byPoint(n, ({ y }) => [n.datum(y)]),
      ),
      chain(tex`${products}${unknowns}`, array(rows.map(({ equals }) => [equals]))),
    ],
  };
};

function blocks(view: View): Block[] {
  const { letters: l, notation } = view;
  const words = FURTHER[view.state.language];
  const n = view.numbers();
  const residuals = n?.line && n.entries.length > 0 && byPoint(n, ({ residual }) => [n.small(residual, n.decimals)]);
  const perpendicular = working(words.perpendicular(l), {
    symbols: [chain(E, `${Y}-${X}${BETA}`), chain(transposed(l) + E, '\\mathbf{0}')],
    numbers: residuals ? [chain(E, residuals)] : [],
  });
  if (!n?.line) return [...perpendicular, ...idle(view)];
  const { ssr, rss } = n.line;
  const mine = view.trial()?.rss.value;
  const chart = projection({ explained: ssr.value, least: rss.value, mine }, words.plane);
  return [
    ...perpendicular,
    { type: 'figure', label: words.projection, chart, status: words.distances(notation.S) },
    { type: 'invitation' },
  ];
}

export const matrix: Step = {
  further: true,
  advanced: true,
  equations,
  residuals: true,
  squares: false,
  ofBestLine: true,
  blocks,
};
