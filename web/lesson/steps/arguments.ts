// The algebra between steps 4 and 7, folded so that the steps stay short.

import type { TableRow } from '../../api/exact-fit.js';
import {
  chain,
  combination,
  type Equation,
  frac,
  join,
  operand,
  type Piece,
  squared,
  tex,
  times,
} from '../../format/tex.js';
import { ARGUMENTS } from '../../i18n/arguments.js';
import type { Letters, Numbers } from '../letters.js';
import type { View } from '../view.js';
import type { Block } from './step.js';
import { differential, fold, instance, negated, normalRows, ONE, residualOf, when, working } from './writing.js';

/** One point's residual, with the coefficients still unknown. */
const gapOf = (l: Letters, n: Numbers, { x, y }: TableRow) =>
  tex`\left(${combination([
    [n.datum(y), ''],
    ...(l.origin ? [] : [[negated(ONE), l.a] as const]),
    [negated(n.datum(x)), l.b],
  ])}\right)`;

export function termByTerm(view: View): Block {
  const { letters: l, state } = view;
  const words = ARGUMENTS[state.language];
  const d = differential(l);
  const by = (symbol: string, of: Piece) => tex`${frac(d, d + symbol)}${of}^2`;
  const chained = (symbol: string, factor: string) =>
    chain(by(symbol, 'e_i'), tex`2e_i${frac(`${d}e_i`, d + symbol)}`, `-2${factor}(${residualOf(l)})`);
  const summed = (symbol: string, factor: string) =>
    chain(frac(d + l.S, d + symbol), tex`${l.sum}${by(symbol, 'e_i')}`, `-2${l.sum}${factor}(${residualOf(l)})`);
  const both = (line: typeof chained) => [...when(!l.origin, line(l.a, '')), line(l.b, l.xi)];
  const numbers = (n: Numbers | null): Equation[] => {
    const cells = instance(n, state.selected)?.cells;
    if (!n || !cells) return [];
    const gap = gapOf(l, n, cells);
    return [
      ...when(!l.origin, chain(by(l.a, gap), tex`-2${gap}`)),
      chain(by(l.b, gap), tex`-2\times ${operand(n.datum(cells.x))}\times ${gap}`),
    ];
  };
  return fold('terms', words.terms, () => [
    ...working(words.oneTerm(l), { symbols: both(chained), numbers: numbers(view.numbers()) }),
    ...working(words.allTerms, { symbols: both(summed), numbers: [] }),
  ]);
}

export function collecting(view: View): Block {
  const { letters: l, state } = view;
  const words = ARGUMENTS[state.language];
  const first = `${l.sum}${l.yi}-${l.weighted ? l.a + l.total : `n${l.a}`}-${l.b}${l.sum}${l.xi}`;
  const second = `${l.sum}${l.xi}${l.yi}-${l.origin ? '' : `${l.a}${l.sum}${l.xi}-`}${l.b}${l.sum}${l.xi}^2`;
  const symbols = [
    ...when(!l.origin, chain(`${l.sum}(${residualOf(l)})`, first, '0')),
    chain(`${l.sum}${l.xi}(${residualOf(l)})`, second, '0'),
  ];
  const numbers = (n: Numbers) =>
    normalRows(l, n).map(({ by, terms, equals }) => {
      const each = n.series((cells) => {
        const factors = [...(l.weighted ? [n.of(cells.w)] : []), ...(by === l.b ? [n.datum(cells.x)] : [])];
        return join([...factors.map(operand), gapOf(l, n, cells)], '\\times ');
      });
      const collected = terms.map(([factor, symbol]) => [negated(factor), symbol] as const);
      return chain(each, combination([[equals, ''], ...collected]), '0');
    });
  // With no derivatives, the two equations come from the two squares of step 5.
  const fromSquares = () =>
    working(words.fromSquares(l), {
      symbols: [
        chain(`${l.a}+${l.b}${l.meanX}`, l.meanY),
        chain(`${l.b}\\left(${reduced(l, 'x')}\\right)`, reduced(l, 'y')),
      ],
      numbers: [],
    });
  return fold('collecting', words.collecting, () => {
    const n = view.numbers();
    const isSchool = l.name === 'school';
    return [
      ...(isSchool && !l.origin ? fromSquares() : []),
      ...working(words.collect(isSchool), { symbols, numbers: n ? numbers(n) : [] }),
    ];
  });
}

/** Σx² − n x̄², or Σxy − n x̄ȳ. */
const reduced = (l: Letters, other: 'x' | 'y') =>
  other === 'x' ? `${l.sum}${l.xi}^2-${l.meanX}${l.sum}${l.xi}` : `${l.sum}${l.xi}${l.yi}-${l.meanY}${l.sum}${l.xi}`;

export function elimination(view: View): Block {
  const { letters: l, state } = view;
  const words = ARGUMENTS[state.language];
  const total = l.weighted ? `\\left(${l.total}\\right)` : 'n';
  const [sumX, sumXX, sumXY] = [l.xi, `${l.xi}^2`, l.xi + l.yi].map((term) => l.sum + term);
  const [shortXX, shortXY] = [`${sumXX}-${total}${l.meanX}^2`, `${sumXY}-${total}${l.meanX}${l.meanY}`];
  const deviations = `${l.sum}(${l.xi}-${l.meanX})(${l.yi}-${l.meanY})`;
  const expanded = `${sumXY}-${l.meanX}${l.sum}${l.yi}-${l.meanY}${sumX}+${total}${l.meanX}${l.meanY}`;
  const symbols = [
    [chain(l.a, frac(`${l.sum}${l.yi}-${l.b}${sumX}`, l.total), `${l.meanY}-${l.b}${l.meanX}`)],
    [
      chain(`(${l.meanY}-${l.b}${l.meanX})${sumX}+${l.b}${sumXX}`, sumXY),
      chain(`${l.b}\\left(${shortXX}\\right)`, shortXY),
    ],
    [chain(deviations, expanded, shortXY), chain(`${l.sum}(${l.xi}-${l.meanX})^2`, shortXX)],
  ];
  const numbers = (n: Numbers): Equation[][] => {
    const { sums, means, sxx, sxy } = n.working;
    const intercept = combination([
      [n.of(means.y), ''],
      [negated(n.of(means.x)), l.b],
    ]);
    const substituted = tex`\left(${intercept}\right)\times ${operand(n.of(sums.x))}+${n.of(sums.xx)}\times ${l.b}`;
    return [
      [chain(l.a, intercept)],
      [chain(substituted, n.of(sums.xy)), chain(combination([[n.of(sxx), l.b]]), n.of(sxy))],
      [
        chain(deviations, tex`${n.of(sums.xy)}-${times(n.of(sums.w), n.of(means.x), n.of(means.y))}`, n.of(sxy)),
        chain(
          `${l.sum}(${l.xi}-${l.meanX})^2`,
          tex`${n.of(sums.xx)}-${n.of(sums.w)}\times ${squared(n.of(means.x))}`,
          n.of(sxx),
        ),
      ],
    ];
  };
  return fold('elimination', words.elimination, () => {
    const n = view.numbers();
    const worked = n?.line && numbers(n);
    return words
      .eliminate(l)
      .flatMap((text, line) => working(text, { symbols: symbols[line], numbers: worked?.[line] ?? [] }));
  });
}
