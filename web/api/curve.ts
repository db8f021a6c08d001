import { mapValues } from '../bridge/line.js';
import { anyTransformOf, type Transform } from '../bridge/options.js';
import type { Rows } from '../bridge/rows.js';
import { type LineSolution, linearised, type Solution } from '../bridge/solution.js';
import { hasOwn } from '../common/records.js';
import { centred, differences, equation, type Form, ratios, sum, type Variable } from './equation.js';
import { Fit } from './fit.js';
import { FitError } from './fit-error.js';
import { LineFit, type PointData, solveTransformed } from './line.js';
import type { FitOptions, RowOptions } from './options.js';
import { cell, rowsAndParameter, withDates } from './rows.js';
import { badArgument, toDouble, type Value, type Values } from './values.js';

export type CurveKind = 'exponential' | 'logarithmic' | 'power' | 'reciprocal';

/** @internal The transforms of x and y that straighten each curve. */
export const CURVES: Record<CurveKind, readonly [x: Transform, y: Transform]> = {
  exponential: ['none', 'log'],
  logarithmic: ['log', 'none'],
  power: ['log', 'log'],
  reciprocal: ['reciprocal', 'none'],
};

interface Shape {
  write(a: number, b: number, x: string): string;
  at(a: number, b: number, x: number): number;
}

const straight = (term: (x: string) => string, of: (x: number) => number): Shape => ({
  write: (a, b, x) =>
    equation([
      [a, ''],
      [b, term(x)],
    ]),
  at: (a, b, x) => a + b * of(x),
});

const SHAPES: Record<CurveKind, Shape> = {
  exponential: { write: (a, b, x) => equation([[a, ` e^(${sum([[b, x]])})`]]), at: (a, b, x) => a * Math.exp(b * x) },
  logarithmic: /* @__PURE__ */ straight((x) => (x === 'x' ? ' ln x' : ` ln${x}`), Math.log),
  power: { write: (a, b, x) => equation([[a, ` ${x}^${b}`]]), at: (a, b, x) => a * x ** b },
  reciprocal: /* @__PURE__ */ straight(
    () => '/x',
    (x) => 1 / x,
  ),
};

const heightOf = ({ options }: Solution, image: number) =>
  mapValues('invert', anyTransformOf(options, 'y'), [image])[0];

/** `predict`, `residuals` and `interval` are in the units of y. `summary` is that of `line`. */
export class CurveFit extends Fit<Value, PointData> {
  readonly kind: CurveKind;
  /** 0 or infinite if no double holds it, as for growth on years. `line.intercept` is then still ln |a|. */
  readonly a: number;
  readonly b: number;
  /** The straight line in the transformed variables. */
  readonly line: LineFit;

  /** @internal */
  constructor(kind: CurveKind, solution: LineSolution) {
    super(solution);
    const line = new LineFit(linearised(solution));
    this.kind = kind;
    this.a = heightOf(solution, line.intercept);
    this.b = line.slope;
    this.line = line;
    Object.freeze(this);
  }

  /** @internal */
  protected override forms(solution: Solution): Form[] {
    const { kind, range } = this;
    const [ofX, ofY] = CURVES[kind];
    const formOf = ({ write, at }: Shape, { name, factors: [constant, b], note, of }: Variable): Form => ({
      values: [heightOf(solution, constant), b],
      write: ([a, b]) => write(a, b, name) + note,
      at: ([a, b], [x]) => at(a, b, of(x)),
    });
    const variables = ofX === 'log' ? ratios(solution, range) : differences(solution, range, range);
    const forms = variables.slice(0, ofX === 'reciprocal' ? 1 : 2).map((variable) => formOf(SHAPES[kind], variable));
    if (ofX === 'none') return forms;
    // On milliseconds ln x and 1/x differ only in their last digits, which only this keeps.
    const inner = centred(
      solution,
      [...mapValues('apply', ofX, range).sort()] as [number, number],
      ofX === 'log' ? 'ln x' : '1/x',
    );
    const of = (x: number) => inner.of(mapValues('apply', ofX, [x])[0]);
    return [
      ...forms,
      {
        ...formOf(ofY === 'log' ? SHAPES.exponential : straight(String, Number), { ...inner, of }),
        isLastResort: true,
      },
    ];
  }
}

/** A curve through ln y may lie wholly below the axis. Where the signs are mixed, the fault is the first y not above. */
function solveCurve(rows: Rows, [x, y]: readonly [Transform, Transform]): LineSolution {
  try {
    return solveTransformed(rows, x, y);
  } catch (error) {
    const isBelow = (row: number) => toDouble(cell(rows, 1, row)) < 0;
    if (y !== 'log' || !(error instanceof FitError && error.code === 'OUT_OF_DOMAIN' && isBelow(error.index as number)))
      throw error;
    try {
      return solveTransformed(rows, x, 'negativeLog');
    } catch (other) {
      throw other instanceof FitError && other.code === 'OUT_OF_DOMAIN' && !isBelow(other.index as number)
        ? error
        : other;
    }
  }
}

/** Fits y = a·e^(bx), a + b·ln x, a·x^b or a + b/x as a line in transformed variables. Weights apply to that line. */
export function fitCurve(x: Values, y: Values, kind: CurveKind, options?: FitOptions): CurveFit;
export function fitCurve<Row extends object>(
  rows: ArrayLike<Row>,
  kind: CurveKind,
  options?: RowOptions<Row>,
): CurveFit;
export function fitCurve(first: unknown, ...rest: unknown[]): CurveFit {
  const [rows, kind] = rowsAndParameter(first, rest);
  if (typeof kind !== 'string' || !hasOwn(CURVES, kind)) {
    throw badArgument('The kind of curve', `one of ${Object.keys(CURVES).join(', ')}`, kind);
  }
  const solution = solveCurve(rows, CURVES[kind as CurveKind]);
  return new CurveFit(kind as CurveKind, kind === 'exponential' ? withDates(solution, rows) : solution);
}
