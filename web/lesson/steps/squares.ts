import type { Fraction } from '../../bridge/fraction.js';
import { show } from '../../format/numbers.js';
import { chain, coloured, squared, tex } from '../../format/tex.js';
import { areaLabel } from './labels.js';
import type { Step } from './step.js';
import { residualOf, weightedTerm } from './writing.js';

const equations: Step['equations'] = (l, n) => {
  const S = coloured('residual', l.S);
  const definition = chain(
    tex`${S}(${l.origin ? '' : `${l.a},`}${l.b})`,
    tex`${l.sum.replace(' ', '_{i=1}^{n}')}${coloured('residual', 'e_i^2')}`,
    `${l.sum}(${residualOf(l)})^2\\geq 0`,
  );
  const terms = n?.line && n.series((cells) => weightedTerm(l, n, cells, squared(n.small(cells.residual))));
  if (!n) return { symbols: [definition], numbers: [] };
  // While the reader has a line, the squares on the plot are hers.
  const mine = n.mine();
  const typed = (value: Fraction) => show(value, { digits: 17 });
  const hers = mine && tex`${l.S}(${l.origin ? '' : tex`${typed(mine.intercept)},\,`}${typed(mine.slope)})`;
  const least = n.line && chain(mine ? tex`\min ${S}` : S, terms ?? null, ...n.result(n.line.rss, 'squares'));
  return {
    symbols: [definition],
    numbers: [...(hers ? [chain(coloured('mine', hers), n.squares(mine.rss))] : []), ...(least ? [least] : [])],
  };
};

export const squares: Step = { equations, squares: true, marks: areaLabel };
