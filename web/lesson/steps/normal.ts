import { chain, combination } from '../../format/tex.js';
import { collecting } from './arguments.js';
import type { Step } from './step.js';
import { normalRows, when } from './writing.js';

const equations: Step['equations'] = (l, n) => {
  const symbols = [
    ...when(!l.origin, chain(`${l.weighted ? `${l.a}${l.total}` : `n${l.a}`}+${l.b}${l.sum}${l.xi}`, l.sum + l.yi)),
    chain(`${l.origin ? '' : `${l.a}${l.sum}${l.xi}+`}${l.b}${l.sum}${l.xi}^2`, l.sum + l.xi + l.yi),
  ];
  return {
    symbols,
    numbers: (n ? normalRows(l, n) : []).map(({ terms, equals }) => chain(combination(terms), equals)),
  };
};

export const normal: Step = { equations, blocks: (view) => [collecting(view), { type: 'map', equations: true }] };
