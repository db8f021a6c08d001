import { chain, coloured, operand, times } from '../../format/tex.js';
import { dot } from '../../plot/marks/annotations.js';
import { lineInSymbols } from '../notation.js';
import type { Step } from './step.js';
import { instance, oneAndAll } from './writing.js';

const equations: Step['equations'] = (l, n, focus) => {
  const hat = (index: string) => coloured('fit', `\\hat{${l.y}}_{${index}}`);
  const symbols = [chain(hat('i'), lineInSymbols(l, l.origin ? null : l.a, `${l.b} ${l.xi}`))];
  const entry = instance(n, focus);
  if (!n?.line || !entry) return { symbols, numbers: [] };
  const intercept = n.small(n.line.intercept);
  const product = times(n.of(n.line.slope), n.datum(entry.cells.x));
  const substituted = lineInSymbols(l, l.origin ? null : l.slopeFirst ? operand(intercept) : intercept, product);
  return { symbols, numbers: oneAndAll(n, entry, 'fitted', hat, substituted) };
};

export const fitted: Step = {
  equations,
  residuals: false,
  squares: false,
  ofBestLine: true,
  marks: ({ space, rows, heights }) => rows.map((row) => dot({ x: space.x[row], y: heights[row] }, 'fit', 4.5)),
};
