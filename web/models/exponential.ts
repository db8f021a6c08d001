import type { CurveFit } from '../api/curve.js';
import { show } from '../format/numbers.js';
import { combination, tex } from '../format/tex.js';
import { curve } from './curve.js';
import type { Form } from './form.js';

/** y = a·e^(bx). */
export const exponential = (): Form<CurveFit> => ({
  ...curve('exponential'),
  direct: 'a·exp(b·x)',
  equation: ({ values: [, slope], y, digits }, { a }) => [
    y,
    tex`${show(a, { digits })}\,\mathrm{e}^{${combination([[slope, 'x']])}}`,
  ],
});
