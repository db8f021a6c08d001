import type { LineFit } from '../api/line.js';
import type { Form, Settings } from './form.js';
import { INTERCEPT, line, SLOPE } from './line.js';

/** Y = bX. */
export const origin = (settings: Settings): Form<LineFit> => ({
  ...line(settings),
  direct: line(settings).direct?.replace('a + ', ''),
  throughOrigin: true,
  parameters: [{ ...INTERCEPT, fixed: true }, SLOPE],
});
