import { chain, combination, frac, type Tex, tex } from '../../format/tex.js';
import type { Letters } from '../letters.js';
import { termByTerm } from './arguments.js';
import { whyMinimum } from './completing.js';
import type { Step } from './step.js';
import { differential, negated, normalRows, residualOf, when } from './writing.js';

export function derivativeBy(l: Letters, symbol: string, inline = false): Tex {
  const d = differential(l);
  return inline ? tex`${d + l.S}/${d + symbol}` : frac(d + l.S, d + symbol);
}

const equations: Step['equations'] = (l, n) => ({
  symbols: [
    ...when(!l.origin, chain(derivativeBy(l, l.a), `-2${l.sum}(${residualOf(l)})`, '0')),
    chain(derivativeBy(l, l.b), `-2${l.sum}${l.xi}(${residualOf(l)})`, '0'),
  ],
  numbers: (n ? normalRows(l, n) : []).map(({ by, terms, equals }) => {
    const inside = combination([[equals, ''], ...terms.map(([factor, symbol]) => [negated(factor), symbol] as const)]);
    return chain(derivativeBy(l, by), tex`-2\left(${inside}\right)`, '0');
  }),
});

export const derivatives: Step = {
  equations,
  blocks: (view) => [termByTerm(view), whyMinimum(view), { type: 'map', equations: false }],
};
