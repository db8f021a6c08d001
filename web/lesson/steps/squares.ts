import { chain, coloured, squared, tex } from '../../format/tex.js';
import type { Step } from './step.js';
import { residualOf, weightedTerm } from './writing.js';

const equations: Step['equations'] = (l, n) => {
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

export const squares: Step = { equations, squares: true };
