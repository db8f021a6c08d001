import { chain, coloured, operand, tex } from '../../format/tex.js';
import type { Step } from './step.js';
import { instance, oneAndAll, residualOf } from './writing.js';

const equations: Step['equations'] = (l, n, focus) => {
  const e = (index: string) => coloured('residual', `e_{${index}}`);
  const symbols = [chain(e('i'), tex`${l.yi}-${coloured('fit', `\\hat{${l.y}}_i`)}`, residualOf(l))];
  const entry = instance(n, focus);
  if (!n || !entry) return { symbols, numbers: [] };
  const difference = tex`${n.datum(entry.cells.y)}-${operand(n.small(entry.cells.fitted))}`;
  return { symbols, numbers: oneAndAll(n, entry, 'residual', e, difference) };
};

export const residual: Step = { equations, residuals: true, squares: false, ofBestLine: true };
