import type { CurveFit } from '../api/curve.js';
import { curve } from './curve.js';
import type { Form } from './form.js';

/** y = a + b·ln x. */
export const logarithmic = (): Form<CurveFit> => curve('logarithmic');
