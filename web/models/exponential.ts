import type { CurveFit } from '../api/curve.js';
import { combination, tex } from '../format/tex.js';
import { curve } from './curve.js';
import type { Form, Settings } from './form.js';

/** y = a·e^(bx). */
export const exponential = (settings: Settings): Form<CurveFit> => ({
  ...curve('exponential', settings, (a, b) => tex`${a}\,\mathrm{e}^{${combination([[b, 'x']])}}`),
  direct: 'a·exp(b·x)',
});
