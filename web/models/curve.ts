import { CURVES, CurveFit, type CurveKind, fitCurve } from '../api/curve.js';
import { solutionOf } from '../api/fit.js';
import type { LineSolution } from '../bridge/solution.js';
import type { Form } from './form.js';
import { line } from './line.js';

/** One of the library's curves: a line in variables of its own, whose parameters and equation are that line's. */
export function curve(kind: CurveKind): Form<CurveFit> {
  const [xTransform, yTransform] = CURVES[kind];
  const straight = line({ xTransform, yTransform });
  return {
    ...straight,
    offers: [],
    parameters: straight.parameters.map((parameter, term) => ({ ...parameter, alias: 'ab'[term] })),
    fit: (x, y, options) => fitCurve(x, y, kind, options),
    fitMoved: (...points) => new CurveFit(kind, solutionOf(straight.fitMoved(...points)) as LineSolution),
    equation: (writing, fit) => straight.equation(writing, fit.line),
  };
}
