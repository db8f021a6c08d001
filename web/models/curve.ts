import { CURVES, CurveFit, type CurveKind } from '../api/curve.js';
import { solutionOf } from '../api/fit.js';
import type { LineFit } from '../api/line.js';
import type { LineSolution } from '../bridge/solution.js';
import { show } from '../format/numbers.js';
import type { Shown, Tex } from '../format/tex.js';
import type { Form, Settings } from './form.js';
import { line } from './line.js';

/** e to this is about 10⁹⁹. */
const LARGEST_EXPONENT = 228;

/** One of the library's curves: a line in variables of its own, whose parameters are that line's. So is its equation, without a `shape`. */
export function curve(kind: CurveKind, settings?: Settings, shape?: (a: Shown, b: Shown) => Tex): Form<CurveFit> {
  const [xTransform, y] = CURVES[kind];
  const straight = line({ xTransform, yTransform: settings?.yTransform === 'negativeLog' ? 'negativeLog' : y });
  const curveOf = (fit: LineFit) => new CurveFit(kind, solutionOf(fit) as LineSolution);
  return {
    ...straight,
    offers: [],
    parameters: straight.parameters.map((parameter, term) => ({ ...parameter, alias: 'ab'[term] })),
    fit: (...points) => curveOf(straight.fit(...points)),
    fitMoved: (...points) => curveOf(straight.fitMoved(...points)),
    // On years, a may be beyond any calculator.
    equation: (writing, { a, line }) =>
      shape && Math.abs(line.intercept) < LARGEST_EXPONENT
        ? [writing.y, shape(show(a, { digits: writing.digits }), writing.values[1])]
        : straight.equation(writing, line),
  };
}
