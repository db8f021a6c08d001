import type { CurveFit } from '../api/curve.js';
import { curve } from './curve.js';
import type { Form } from './form.js';

/** y = a + b/x. */
export const reciprocal = (): Form<CurveFit> => curve('reciprocal');
