import type { CurveFit } from '../api/curve.js';
import { roundWithin } from '../api/equation.js';
import { solutionOf } from '../api/fit.js';
import { FitError } from '../api/fit-error.js';
import type { FormulaFit } from '../api/formula-fit.js';
import type { LineFit } from '../api/line.js';
import { rowsOf } from '../api/rows.js';
import { MAX_DERIVED_POINTS } from '../bridge/layout.js';
import { residualSquares } from '../bridge/lesson.js';
import { mapValues } from '../bridge/line.js';
import type { AnyTransform } from '../bridge/options.js';
import { evaluate } from '../bridge/queries.js';
import { moved, type Noise, noiseOf, type Shift, termsOf } from '../bridge/rounding.js';
import type { Solution } from '../bridge/solution.js';
import { lazy, perObject } from '../common/lazy.js';
import { product, type Rational, rationalOf } from '../format/decimal.js';
import { squareOf } from '../format/numbers.js';
import { factorBetween, readUnit } from '../format/units.js';
import type { AnyFit, Form } from '../models/form.js';
import { formOf, LINE, MODELS, type Model, transformOf } from '../models/model.js';
import { type Dataset, drags, pointRows } from '../state/dataset.js';
import type { Range } from '../state/plot.js';
import { RowSet } from '../state/row-set.js';
import { hasEngine } from './engine.js';
import { extentIn, extentOf, magnitudeOf } from './extent.js';
import { columnFromOrigin, originOf } from './origin.js';
import { typedNoise, typedTerms } from './typed.js';

/** The fit in the variables where it is linear. */
export const linearOf = (fit: AnyFit): Exclude<AnyFit, CurveFit> => ('line' in fit ? fit.line : fit);

/** Why there is no fit. `row` is the row at fault. */
export interface Failure {
  readonly code: FitError['code'] | 'NO_ENGINE' | 'SIGMA_UNIT' | 'PENDING';
  readonly row?: number;
}

/** In place, which spares a long column a copy and a call for each row. */
function finiteOrNaN(values: Float64Array): Float64Array {
  for (let row = 0; row < values.length; row++) if (!Number.isFinite(values[row])) values[row] = Number.NaN;
  return values;
}

/** 1/σ², which a drag leaves as it is. */
const weightsOf = perObject((sigma: Float64Array) => mapValues('weight', 'none', sigma, sigma));

/** σ in the unit of y, of which one in % is a share. Null if it is plainly that of a reading from which y was computed. */
function sigmaOf({ columns, y, sigma }: Dataset): Float64Array | null | undefined {
  if (sigma === null) return undefined;
  const { values, unit } = columns[sigma];
  const factor = unit && columns[y].unit ? factorBetween(readUnit(unit), readUnit(columns[y].unit)) : 1;
  if (factor === null && unit === '%')
    return values.map((value, row) => (value * Math.abs(columns[y].values[row])) / 100);
  if (factor === null && columns[y].computed) return null;
  return factor && factor !== 1 ? values.map((value) => value * factor) : values;
}

/** Data under a model. Each result is worked out when first asked for, and columns run over all rows of the table. */
export class Analysis {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** y with NaN in the excluded rows. */
  readonly usedY: Float64Array;
  readonly sigma: Float64Array | undefined;
  readonly weights: Float64Array | undefined;
  /** What `local` is measured from: the digits that the values of an axis share, or 0. */
  readonly origin: Shift;
  readonly local: Readonly<Record<'x' | 'y' | 'usedY', Float64Array>>;
  /** The model on the points' side of 0. */
  readonly form: Form;
  /** In the points' own coordinates. */
  readonly fit: AnyFit | null = null;
  readonly failure: Failure | null = null;

  constructor(
    readonly data: Dataset,
    readonly model: Model,
    isPending = false,
  ) {
    this.x = data.columns[data.x].values;
    this.y = data.columns[data.y].values;
    this.usedY = this.withoutExcluded(this.y);
    const form = formOf(model);
    const { x: ofX, y: ofY } = form.transforms;
    const [xTransform, yTransform] = [this.sided(ofX, 'x'), this.sided(ofY, 'y')];
    const isBelow = xTransform !== ofX || yTransform !== ofY;
    this.form = isBelow ? MODELS[model.kind]({ ...model, xTransform, yTransform }) : form;
    this.origin = { x: this.#originOf('x'), y: this.#originOf('y') };
    const [x, y] = (['x', 'y'] as const).map((axis) => columnFromOrigin(data.columns[data[axis]], this.origin[axis]));
    this.local = { x, y, usedY: y === this.y ? this.usedY : this.withoutExcluded(y) };
    const sigma = sigmaOf(data);
    this.sigma = sigma ?? undefined;
    if (!hasEngine() || sigma === null || isPending) {
      this.failure = { code: isPending ? 'PENDING' : hasEngine() ? 'SIGMA_UNIT' : 'NO_ENGINE' };
      return;
    }
    try {
      this.weights =
        sigma && (yTransform === 'none' ? weightsOf(sigma) : mapValues('weight', yTransform, this.y, sigma));
      this.fit = this.#solve();
    } catch (error) {
      if (!(error instanceof FitError)) throw error;
      this.failure = { code: error.code, row: error.index };
    }
  }

  get solution(): Solution | null {
    return this.fit && solutionOf(this.fit);
  }

  /** The fit, if it is of a typed formula. The module `lesson` cannot open one. */
  get typed(): FormulaFit | null {
    return this.fit && 'terms' in this.fit ? this.fit : null;
  }

  get throughOrigin(): boolean {
    return this.form.throughOrigin;
  }

  /** Whether σ sets the size of the errors. */
  get knowsSigma(): boolean {
    return this.sigma !== undefined && !this.model.byScatter;
  }

  /** Whether the coefficients have no error, since the scatter sets it and there is none. */
  isCertain(): boolean {
    return this.isPerfect() && !this.knowsSigma;
  }

  /** In a long table, the row that is being dragged and the fit of all the others, which spare each move some passes. */
  readonly drag = lazy((): { row: number; others: Analysis } | undefined => {
    const drag = drags.get(this.data);
    if (!drag || this.x.length <= MAX_DERIVED_POINTS || this.data.excluded.has(drag.row)) return;
    // A second fit is worth it only if it is quick.
    if (!formOf(this.model).isLine || this.failure?.code === 'PENDING') return;
    const others = analyse(drag.others, this.model);
    return others.fit ? { row: drag.row, others } : undefined;
  });

  /** The rows that are fitted. */
  readonly rows = lazy((): Uint32Array => {
    const kept: { rows?: Uint32Array } = drags.get(this.data) ?? {};
    kept.rows ??= pointRows(this.x, this.usedY);
    return kept.rows;
  });

  /** How many rows are fitted, without listing them if the fit has counted. */
  count(): number {
    return this.fit ? linearOf(this.fit).n : this.rows().length;
  }

  /** The least and greatest that a column holds in the rows that are fitted. A wild row that is left out is no scale. */
  readonly range = perObject((values: Float64Array): Range => {
    const drag = this.drag();
    const still = drag && (values === this.x ? drag.others.x : values === this.y && drag.others.y);
    if (still) return extentOf(Float64Array.of(...drag.others.range(still), values[drag.row])) as Range;
    return (this.count() === values.length ? extentOf(values) : extentIn(values, this.rows())) ?? [0, 0];
  });

  size(values: Float64Array): number {
    return magnitudeOf(this.range(values));
  }

  /** A column with NaN in the excluded rows. */
  withoutExcluded(values: Float64Array): Float64Array {
    const used = this.data.excluded.size > 0 ? values.slice() : values;
    for (const [from, to] of this.data.excluded.runs) used.fill(Number.NaN, from, to + 1);
    return used;
  }

  /** The points in the variables where the model is a line, with NaN outside a transform's domain. */
  readonly linear = lazy(() => {
    if (!hasEngine()) return { x: this.x, y: this.y, sigma: this.sigma };
    const [x, y] = (['x', 'y'] as const).map((axis) => {
      const [values, transform] = [this[axis], this.form.transforms[axis]];
      return transform === 'none' ? values : finiteOrNaN(mapValues('apply', transform, values));
    });
    const sigma =
      this.sigma && y !== this.y
        ? finiteOrNaN(mapValues('propagate', this.form.transforms.y, this.y, this.sigma))
        : this.sigma;
    return { x, y, sigma };
  });

  /** What the lesson's steps describe: this, or for a model that is no line the straight line through the same points. */
  readonly asLine = lazy((): Analysis => (this.form.isLine ? this : this.under(LINE)));

  /** The straight line of the steps. */
  line(): LineFit | null {
    const { fit } = this.asLine();
    return fit && (linearOf(fit) as LineFit);
  }

  /** The same model on every point, if some are excluded. */
  readonly unexcluded = lazy((): Analysis | null =>
    this.data.excluded.size > 0 && this.failure?.code !== 'PENDING'
      ? analyse({ ...this.data, excluded: new RowSet() }, this.model)
      : null,
  );

  /** The numbers that the engine fitted: transformed, or measured from the origin. */
  fitted(axis: 'x' | 'y'): Float64Array {
    return this.origin[axis] === 0 ? this.linear()[axis] : this.local[axis];
  }

  /** The model as it is for the `local` points. */
  readonly localSolution = lazy((): Solution | null => {
    const { solution, origin } = this;
    return solution && this.#isMoved ? moved(solution, { x: -origin.x, y: -origin.y }) : solution;
  });

  /** How large the rounding of the points can make a zero, by the engine's account. */
  readonly noise = lazy((): Noise | null => {
    const solution = this.localSolution();
    const heaviest = this.weights ? this.size(this.weights) : 1;
    if (this.typed) return typedNoise(this.typed, this.asLine().noise(), this.asLine().origin.y, heaviest);
    return solution && noiseOf(solution, this.range(this.fitted('x')), this.range(this.fitted('y')), heaviest);
  });

  /** Whether the points lie on the model, but for their rounding. */
  isPerfect(): boolean {
    return this.noise()?.rootRss === 0;
  }

  /** The values of the parameters, with zero for one that is only noise. */
  readonly terms = lazy(() => {
    const noise = this.noise();
    if (this.typed) return typedTerms(this.typed, this.isCertain());
    return this.solution && noise ? termsOf(this.solution, noise, this.size(this.linear().x)) : [];
  });

  /** y − ŷ in the units of y, with zero for one that is only noise. */
  readonly residuals = (): Float64Array => this.residualsTo(Infinity)[0];

  /** The same in the variables that are fitted, where their squares are least. */
  readonly fittedResiduals = (): Float64Array => this.residualsTo(Infinity)[1];

  #rowsDone = 0;
  readonly #residuals = lazy(() => {
    const own = new Float64Array(this.y.length);
    return [own, transformOf(this.model, 'y') === 'none' ? own : own.slice()];
  });

  /** Both of those, worked out as far as a row. */
  residualsTo(end: number): Float64Array[] {
    const [own, fitted] = this.#residuals();
    const { y, usedY } = this.local;
    const [from, to] = [this.#rowsDone, Math.min(end, y.length)];
    if (from < to) {
      own.set(this.#perRow('residual', y, from, to), from);
      if (fitted !== own) fitted.set(this.#perRow('linearResidual', y, from, to), from);
      const [noise, perfect] = [this.noise()?.y ?? 0, this.isPerfect()];
      for (let row = from; row < to; row++) {
        if (Math.abs(fitted[row]) <= noise || own[row] === 0 || (perfect && !Number.isNaN(fitted[row] + usedY[row])))
          own[row] = fitted[row] = 0;
      }
      this.#rowsDone = to;
    }
    return [own, fitted];
  }

  /** ŷ in each row, measured from the origin. */
  readonly heights = lazy(() => this.at(this.localSolution(), this.local.x)[0]);

  /** Cook's distance. */
  readonly influence = lazy(() => this.#perRow('influence', this.local.usedY));

  /** S in the units of y, with weights 1/σ² as measured, so that models compare. Null if a ŷ does not exist. */
  readonly rss = lazy((): Rational | null => {
    const [solution, noise] = [this.localSolution(), this.noise()];
    if (!solution || !noise) return null;
    if (this.isPerfect() || transformOf(this.model, 'y') === 'none') return squareOf(noise.rootRss);
    const weights = this.sigma && weightsOf(this.sigma);
    const unit = this.size(this.y);
    const squares = residualSquares(solution, rowsOf(this.local.x, this.usedY, { weights, missing: 'skip' }), unit);
    return Number.isFinite(squares) ? [squares, unit, unit].map(rationalOf).reduce(product) : null;
  });

  under(model: Model): Analysis {
    return new Analysis(this.data, model);
  }

  /**
   * Points below 0 take the negative root of a square, and the logarithm of −y. If a few stray across, the logarithm
   * stays on the side of the rest, so that they are the ones at fault.
   */
  sided(transform: AnyTransform, axis: 'x' | 'y'): AnyTransform {
    const isLog = transform === 'log' && axis === 'y';
    if (!((isLog || transform === 'square') && Number(extentOf(this[axis])?.[0]) < 0)) return transform;
    const [low, high] = this.range(this[axis]);
    if (isLog) return low + high < 0 ? 'negativeLog' : transform;
    return low < 0 && high <= 0 ? 'negativeSquare' : transform;
  }

  /** A round x in the middle of the points. */
  centre(): number {
    return roundWithin(this.range(this.x));
  }

  /** The model's y at each x, or the low and high ends of an interval. NaN where it has no value. */
  at(solution: Solution | null, x: ArrayLike<number>, interval?: { weights: number; level: number }): Float64Array[] {
    if (!solution) return [new Float64Array(x.length).fill(Number.NaN)];
    return evaluate(solution, interval ? 'interval' : 'prediction', [x], interval);
  }

  predict(x: ArrayLike<number>): Float64Array {
    return this.at(this.solution, x)[0];
  }

  #perRow(quantity: Parameters<typeof evaluate>[1], y: Float64Array, from = 0, to = y.length): Float64Array {
    const solution = this.localSolution();
    if (!solution) return new Float64Array(to - from).fill(Number.NaN);
    const [x, heights, weights] = [this.local.x, y, this.weights].map((column) => column?.subarray(from, to));
    return evaluate(solution, quantity, [x as Float64Array], { y: heights, weights })[0];
  }

  #solve(): AnyFit {
    const { x, usedY, sigma, weights, throughOrigin } = this;
    const drag = this.drag();
    const unchecked = () => (drag ? Uint32Array.of(drag.row) : this.rows());
    // A row without a usable σ must not drop out unnoticed, as a missing weight would.
    const unweighable = sigma && unchecked().find((row) => !(sigma[row] > 0));
    if (unweighable !== undefined) throw new FitError('BAD_WEIGHT', 'σ must be positive.', unweighable);
    const outside = weights && unchecked().find((row) => !(weights[row] > 0 && Number.isFinite(weights[row])));
    if (outside !== undefined) throw new FitError('OUT_OF_DOMAIN', 'σ gives no usable weight.', outside);
    const underflows = (axis: 'x' | 'y') =>
      transformOf(this.model, axis) === 'square' && this.size(this[axis]) > 0 && this.size(this[axis]) < 2 ** -500;
    if (underflows('x') || underflows('y')) throw new FitError('OUT_OF_RANGE', 'The squares are too small.');
    if (this.form.hasAngle && /^(°|º|deg|度)/.test(this.data.columns[this.data.x].unit)) {
      throw new FitError('AMBIGUOUS', 'Degrees would be taken for radians.');
    }

    const options = {
      ...(sigma && this.knowsSigma ? { sigma: this.withoutExcluded(sigma) } : { weights }),
      missing: 'skip',
      throughOrigin,
    } as const;
    const ofLocal = this.#isMoved && this.form.fitMoved?.(this.local.x, this.local.usedY, options, this.origin);
    const fit = ofLocal || this.form.fit(x, usedY, options);
    const line = linearOf(fit);
    if ('slope' in line && line.slope === 0 && line.r) throw new FitError('OUT_OF_RANGE', 'The slope is too small.');
    return fit;
  }

  get #isMoved(): boolean {
    return this.origin.x !== 0 || this.origin.y !== 0;
  }

  /** A date is computed, and so has no digits beyond its double's. */
  #originOf(axis: 'x' | 'y'): number {
    const { dates, values } = this.data.columns[this.data[axis]];
    const canMove = this.form.fitMoved && !dates && transformOf(this.model, axis) === 'none';
    return canMove && values.length <= MAX_DERIVED_POINTS ? originOf(this.range(values)) : 0;
  }
}

const latest = new WeakMap<Dataset, Analysis>();

/** The same object for as long as the data and the model stay the same. */
export function analyse(data: Dataset, model: Model): Analysis {
  const known = latest.get(data);
  const analysis = known?.model === model ? known : new Analysis(data, model);
  latest.set(data, analysis);
  return analysis;
}
