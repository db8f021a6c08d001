import { LineFit, solveTransformed } from '../api/line.js';
import { explain } from '../api/refusals.js';
import { rowsOf } from '../api/rows.js';
import { withTransforms } from '../bridge/options.js';
import { solveMovedLine } from '../bridge/rounding.js';
import { combination } from '../format/tex.js';
import { transformHeading } from '../format/units.js';
import type { Form, Parameter, Settings } from './form.js';
import { slopeTermTex, transformTex } from './transforms.js';

export const INTERCEPT: Parameter = {
  name: 'intercept',
  power: 0,
  symbol: ({ a, plain }) => ({ tex: a, text: plain.a }),
};
export const SLOPE: Parameter = { name: 'slope', power: 1, symbol: ({ b, plain }) => ({ tex: b, text: plain.b }) };

type Straight = Form<LineFit> & Required<Pick<Form<LineFit>, 'fitMoved'>>;

/** Y = a + bX, where the reader chooses what X and Y are of x and y. */
export const line = ({ xTransform, yTransform }: Pick<Settings, 'xTransform' | 'yTransform'>): Straight => ({
  offers: ['transforms'],
  transforms: { x: xTransform, y: yTransform },
  direct: /log/i.test(yTransform)
    ? `${yTransform === 'log' ? '' : '−'}exp(a + b·(${transformHeading(xTransform, 'x', '').name}))`
    : undefined,
  isLine: true,
  throughOrigin: false,
  parameters: [INTERCEPT, SLOPE],
  fit: (x, y, options) => new LineFit(solveTransformed(rowsOf(x, y, options), xTransform, yTransform)),
  fitMoved(x, y, options, shift) {
    const rows = rowsOf(x, y, options);
    const transformed = { ...rows, options: withTransforms(rows.options, xTransform, yTransform) };
    return new LineFit(solveMovedLine(transformed, shift, explain));
  },
  equation({ values: [intercept, slope], y, slopeFirst }) {
    const terms = [[intercept, ''] as const, [slope, slopeTermTex(xTransform)] as const];
    return [transformTex(yTransform, y), combination(terms, slopeFirst)];
  },
});
