import type { CurveFit } from '../api/curve.js';
import { tex } from '../format/tex.js';
import { curve } from './curve.js';
import type { Form, Settings } from './form.js';

/** y = a·x^b. */
export const power = (settings: Settings): Form<CurveFit> => ({
  ...curve('power', settings, (a, b) => tex`${a}\,x^{${b}}`),
  direct: 'a·x^b',
});
