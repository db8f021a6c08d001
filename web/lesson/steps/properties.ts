import { chain, coloured, operand, tex, times } from '../../format/tex.js';
import { pulls } from '../../plot/marks/residuals.js';
import { lineInSymbols } from '../notation.js';
import { centreLabel } from './labels.js';
import type { Step } from './step.js';
import { weightedTerm, when } from './writing.js';

const equations: Step['equations'] = (l, n) => {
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

export const properties: Step = {
  equations,
  residuals: true,
  squares: false,
  ofBestLine: true,
  marks: (scene) => [pulls(scene.space, scene.heights), ...centreLabel(scene)],
};
