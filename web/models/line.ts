import { LineFit, solveTransformed } from '../api/line.js';
import { rowsOf } from '../api/rows.js';
import { combination } from '../format/tex.js';
import type { Form, Parameter, Settings } from './form.js';
import { slopeTermTex, transformTex } from './transforms.js';

export const INTERCEPT: Parameter = {
  name: 'intercept',
  power: 0,
  symbol: ({ a, plain }) => ({ tex: a, text: plain.a }),
};
export const SLOPE: Parameter = { name: 'slope', power: 1, symbol: ({ b, plain }) => ({ tex: b, text: plain.b }) };

/** Y = a + bX, where the reader chooses what X and Y are of x and y. */
export const line = ({ xTransform, yTransform }: Omit<Settings, 'degree'>): Form<LineFit> => ({
  offers: ['transforms'],
  transforms: { x: xTransform, y: yTransform },
  isLine: true,
  throughOrigin: false,
  parameters: [INTERCEPT, SLOPE],
  fit: (x, y, options) => new LineFit(solveTransformed(rowsOf(x, y, options), xTransform, yTransform)),
  values: (fit) => [fit.intercept, fit.slope],
  equation({ values: [intercept, slope], y, slopeFirst }) {
    const terms = [[intercept, ''] as const, [slope, slopeTermTex(xTransform)] as const];
    return [transformTex(yTransform, y), combination(terms, slopeFirst)];
  },
});
