import type { CurveFit } from '../api/curve.js';
import { show } from '../format/numbers.js';
import { tex } from '../format/tex.js';
import { curve } from './curve.js';
import type { Form } from './form.js';

/** y = a·x^b. */
export const power = (): Form<CurveFit> => ({
  ...curve('power'),
  direct: 'a·x^b',
  equation: ({ values: [, slope], y, digits }, { a }) => [y, tex`${show(a, { digits })}\,x^{${slope}}`],
});
