// The equations of the ten steps. Their words are in web/i18n/steps.ts.

import type { TableRow } from '../api/working.js';
import type { Shown } from '../format/tex.js';
import {
  chain,
  coloured,
  combination,
  type Equation,
  frac,
  ofRow,
  operand,
  squared,
  type Tex,
  tex,
  times,
} from '../format/tex.js';
import type { Entry, Letters, Numbers, Step } from './letters.js';
import { lineInNumbers, lineInSymbols } from './notation.js';
import { solveStep } from './solve-step.js';

export const STEP_NAMES = [
  'relation',
  'fitted',
  'residual',
  'squares',
  'derivatives',
  'normal',
  'solve',
  'condition',
  'properties',
  'symbols',
] as const;
export type StepName = (typeof STEP_NAMES)[number];

/** `focus` is the row whose own numbers serve as the instance. */
type Write = (l: Letters, n: Numbers | null, focus: number | null) => Step;

const when = (condition: unknown, ...equations: Equation[]) => (condition ? equations : []);
const negated = (number: Shown): Shown => ({ ...number, sign: -number.sign as Shown['sign'] });
const residualOf = (l: Letters) => `${l.yi}-${l.origin ? '' : `${l.a}-`}${l.b} ${l.xi}`;

function instance(n: Numbers | null, focus: number | null): Entry | undefined {
  const entries = n?.line ? n.entries : [];
  return entries.find(({ row }) => row === focus) ?? entries[0];
}

/** A quantity worked out for one point, and then listed for all. */
function oneAndAll(
  n: Numbers,
  { row, index, cells }: Entry,
  key: 'fitted' | 'residual',
  symbol: (index: number | string) => Tex,
  substituted: Tex,
): Equation[] {
  const all = n.series((other) => n.small(other[key], n.decimals), ',\\ \\allowbreak ');
  return [
    chain(ofRow(row, symbol(index)), substituted, n.small(cells[key]), n.small(cells[key], n.decimals)),
    chain(symbol('i'), all),
  ];
}

const weightedTerm = (l: Letters, n: Numbers, cells: TableRow, term: Tex) =>
  l.weighted ? tex`${n.of(cells.w)}\times ${term}` : term;

const relation: Write = (l, n) => ({
  symbols: [chain(l.y, lineInSymbols(l, l.origin ? null : l.trueA, `${l.trueB} ${l.x}`))],
  numbers: n?.line
    ? [chain(coloured('fit', l.fitted), lineInNumbers(l, n.small(n.line.intercept), n.of(n.line.slope), l.x))]
    : [],
});

const fitted: Write = (l, n, focus) => {
  const hat = (index: number | string) => coloured('fit', `\\hat{${l.y}}_{${index}}`);
  const symbols = [chain(hat('i'), lineInSymbols(l, l.origin ? null : l.a, `${l.b} ${l.xi}`))];
  const entry = instance(n, focus);
  if (!n?.line || !entry) return { symbols, numbers: [] };
  const intercept = n.small(n.line.intercept);
  const product = times(n.of(n.line.slope), n.datum(entry.cells.x));
  const substituted = lineInSymbols(l, l.origin ? null : l.slopeFirst ? operand(intercept) : intercept, product);
  return { symbols, numbers: oneAndAll(n, entry, 'fitted', hat, substituted) };
};

const residual: Write = (l, n, focus) => {
  const e = (index: number | string) => coloured('residual', `e_{${index}}`);
  const symbols = [chain(e('i'), tex`${l.yi}-${coloured('fit', `\\hat{${l.y}}_i`)}`, residualOf(l))];
  const entry = instance(n, focus);
  if (!n || !entry) return { symbols, numbers: [] };
  const difference = tex`${n.datum(entry.cells.y)}-${operand(n.small(entry.cells.fitted))}`;
  return { symbols, numbers: oneAndAll(n, entry, 'residual', e, difference) };
};

const squares: Write = (l, n) => {
  const S = coloured('residual', l.S);
  const definition = chain(
    tex`${S}(${l.origin ? '' : `${l.a},`}${l.b})`,
    tex`${l.sum}${coloured('residual', 'e_i^2')}`,
    `${l.sum}(${residualOf(l)})^2\\geq 0`,
  );
  const terms = n?.line && n.series((cells) => weightedTerm(l, n, cells, squared(n.small(cells.residual))));
  return {
    symbols: [definition],
    numbers: n?.line ? [chain(S, terms ?? null, ...n.result(n.line.rss, 'squares'))] : [],
  };
};

export function derivativeBy(l: Letters, symbol: string, inline = false): Tex {
  const d = l.origin ? '\\mathrm{d}' : '\\partial ';
  return inline ? tex`${d + l.S}/${d + symbol}` : frac(d + l.S, d + symbol);
}

/** The rows of the normal equations, as factors of the intercept and the slope and the right side. */
function normalRows(l: Letters, n: Numbers) {
  const { w, x, y, xx, xy } = n.working.sums;
  const rows = [
    { by: l.a, factors: [w, x], equals: y },
    { by: l.b, factors: [x, xx], equals: xy },
  ];
  const first = Number(l.origin);
  return rows.slice(first).map(({ by, factors, equals }) => ({
    by,
    terms: factors.map((factor, index) => [n.of(factor), [l.a, l.b][index]] as const).slice(first),
    equals: n.of(equals),
  }));
}

const derivatives: Write = (l, n) => ({
  symbols: [
    ...when(!l.origin, chain(derivativeBy(l, l.a), `-2${l.sum}(${residualOf(l)})`, '0')),
    chain(derivativeBy(l, l.b), `-2${l.sum}${l.xi}(${residualOf(l)})`, '0'),
  ],
  numbers: (n ? normalRows(l, n) : []).map(({ by, terms, equals }) => {
    const inside = combination([[equals, ''], ...terms.map(([factor, symbol]) => [negated(factor), symbol] as const)]);
    return chain(derivativeBy(l, by), tex`-2\left(${inside}\right)`, '0');
  }),
});

const normal: Write = (l, n) => {
  const symbols = [
    ...when(!l.origin, chain(`${l.weighted ? `${l.a}${l.total}` : `n${l.a}`}+${l.b}${l.sum}${l.xi}`, l.sum + l.yi)),
    chain(`${l.origin ? '' : `${l.a}${l.sum}${l.xi}+`}${l.b}${l.sum}${l.xi}^2`, l.sum + l.xi + l.yi),
  ];
  return {
    symbols,
    numbers: (n ? normalRows(l, n) : []).map(({ terms, equals }) => chain(combination(terms), equals)),
  };
};

const condition: Write = (l, n) => {
  const spread = l.origin ? `${l.sum}${l.xi}^2` : `${l.sum}(${l.xi}-${l.meanX})^2`;
  const symbols = [[`n\\geq ${l.origin ? 1 : 2}`], [spread, '\\neq 0']];
  if (!n) return { symbols, numbers: [] };
  const value = n.of(l.origin ? n.working.sums.xx : n.working.sxx);
  return {
    symbols,
    numbers: [chain('n', String(n.exact.count)), [...chain(spread, value), ...(value.sign > 0 ? ['> 0'] : [])]],
  };
};

const properties: Write = (l, n) => {
  const e = coloured('residual', 'e_i');
  const [sumE, sumXE] = [tex`${l.sum}${e}`, tex`${l.sum}${l.xi} ${e}`];
  const [meanX, meanY] = [coloured('mean', l.meanX), coloured('mean', l.meanY)];
  const atMean = lineInSymbols(l, l.a, tex`${l.b} ${meanX}`);
  const symbols = [...when(!l.origin, chain(atMean, meanY), chain(sumE, '0')), chain(sumXE, '0')];
  if (!n?.line) return { symbols, numbers: [] };
  const { line } = n;
  const { means } = n.working;
  const substituted = lineInSymbols(l, operand(n.small(line.intercept)), times(n.of(line.slope), n.of(means.x)));
  const residuals = n.series((cells) => weightedTerm(l, n, cells, operand(n.small(cells.residual))));
  const moments = n.series((cells) => weightedTerm(l, n, cells, times(n.datum(cells.x), n.small(cells.residual))));
  return {
    symbols,
    numbers: [
      ...when(!l.origin, chain(substituted, n.of(means.y), meanY), chain(sumE, residuals, n.of(line.sumResiduals))),
      chain(sumXE, moments, n.of(line.sumXResiduals)),
    ],
  };
};

const units: Write = (l) => ({
  symbols: [...when(!l.origin, chain(`[${l.a}]`, `[${l.y}]`)), chain(`[${l.b}]`, `[${l.y}]\\,/\\,[${l.x}]`)],
  numbers: [],
});

export const STEPS: Record<StepName, Write> = {
  relation,
  fitted,
  residual,
  squares,
  derivatives,
  normal,
  solve: solveStep,
  condition,
  properties,
  symbols: units,
};
