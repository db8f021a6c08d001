import { solutionOf } from '../api/fit.js';
import { FitError } from '../api/fit-error.js';
import type { LineFit } from '../api/line.js';
import type { PolynomialFit } from '../api/model.js';
import { rowsOf } from '../api/rows.js';
import { residualSquares, startEngine } from '../bridge/lesson.js';
import { mapValues } from '../bridge/line.js';
import { evaluate } from '../bridge/queries.js';
import type { Solution } from '../bridge/solution.js';
import { lazy, perObject } from '../common/lazy.js';
import type { AnyFit, Form } from '../models/form.js';
import { formOf, isLinearised, LINE, type Model, transformOf } from '../models/model.js';
import { type Dataset, pointRows } from '../state/dataset.js';
import type { Range } from '../state/plot.js';
import { extentIn, extentOf, magnitudeOf } from './extent.js';

/** The fit in the variables where it is linear. */
export const linearOf = (fit: AnyFit): LineFit | PolynomialFit => ('line' in fit ? fit.line : fit);

/** Why there is no fit. `row` is the row at fault. */
export interface Failure {
  readonly code: FitError['code'] | 'NO_ENGINE';
  readonly row?: number;
}

/** Tried once: a browser without WebAssembly or SIMD, or a policy that forbids it, will not relent. */
export const hasEngine = lazy((): boolean => {
  try {
    startEngine();
    return true;
  } catch {
    return false;
  }
});

const finiteOrNaN = (value: number) => (Number.isFinite(value) ? value : Number.NaN);

/** Data under a model. Each result is worked out when first asked for, and columns run over all rows of the table. */
export class Analysis {
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** y with NaN in the excluded rows. */
  readonly usedY: Float64Array;
  readonly sigma: Float64Array | undefined;
  readonly weights: Float64Array | undefined;
  readonly fit: AnyFit | null = null;
  readonly failure: Failure | null = null;

  constructor(
    readonly data: Dataset,
    readonly model: Model,
  ) {
    this.x = data.columns[data.x].values;
    this.y = data.columns[data.y].values;
    this.usedY = data.excluded.size > 0 ? this.y.slice() : this.y;
    for (const row of data.excluded) this.usedY[row] = Number.NaN;
    this.sigma = data.sigma === null ? undefined : data.columns[data.sigma].values;
    if (!hasEngine()) {
      this.failure = { code: 'NO_ENGINE' };
      return;
    }
    try {
      this.weights = this.sigma && mapValues('weight', transformOf(model, 'y'), this.y, this.sigma);
      this.fit = this.#solve();
    } catch (error) {
      if (!(error instanceof FitError)) throw error;
      this.failure = { code: error.code, row: error.index };
    }
  }

  get solution(): Solution | null {
    return this.fit && solutionOf(this.fit);
  }

  get form(): Form {
    return formOf(this.model);
  }

  get throughOrigin(): boolean {
    return this.form.throughOrigin;
  }

  /** The rows that are fitted. */
  readonly rows = lazy(() => pointRows(this.x, this.usedY));

  /** How many rows are fitted, without listing them if the fit has counted. */
  count(): number {
    return this.fit ? linearOf(this.fit).n : this.rows().length;
  }

  /** The least and greatest that a column holds in the rows that are fitted. A wild row that is left out is no scale. */
  readonly range = perObject(
    (values: Float64Array): Range =>
      (this.count() === values.length ? extentOf(values) : extentIn(values, this.rows())) ?? [0, 0],
  );

  size(values: Float64Array): number {
    return magnitudeOf(this.range(values));
  }

  /** The points in the variables where the model is a line, with NaN outside a transform's domain. */
  readonly linear = lazy(() => {
    if (!hasEngine()) return { x: this.x, y: this.y, sigma: this.sigma };
    const [x, y] = (['x', 'y'] as const).map((axis) => {
      const [values, transform] = [this[axis], transformOf(this.model, axis)];
      return transform === 'none' ? values : mapValues('apply', transform, values).map(finiteOrNaN);
    });
    const sigma =
      this.sigma && mapValues('propagate', transformOf(this.model, 'y'), this.y, this.sigma).map(finiteOrNaN);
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
    this.data.excluded.size > 0 ? new Analysis({ ...this.data, excluded: new Set() }, this.model) : null,
  );

  /** y − ŷ in the units of y. */
  readonly residuals = lazy(() => this.#perRow('residual', this.y));

  /** Cook's distance. */
  readonly influence = lazy(() => this.#perRow('influence', this.usedY));

  /** S in the units of y, with weights 1/σ² as measured, so that models compare. */
  readonly rss = lazy((): number => {
    if (!this.fit || !this.solution) return Number.NaN;
    if (!isLinearised(this.model)) return linearOf(this.fit).rss;
    const weights = this.sigma && mapValues('weight', 'none', this.y, this.sigma);
    return residualSquares(this.solution, rowsOf(this.x, this.usedY, { weights, missing: 'skip' }));
  });

  under(model: Model): Analysis {
    return new Analysis(this.data, model);
  }

  /** NaN where the model has no value. */
  predict(x: ArrayLike<number>): Float64Array {
    return this.solution ? evaluate(this.solution, 'prediction', [x])[0] : new Float64Array(x.length).fill(Number.NaN);
  }

  #perRow(quantity: 'residual' | 'influence', y: Float64Array): Float64Array {
    if (!this.solution) return new Float64Array(y.length).fill(Number.NaN);
    return evaluate(this.solution, quantity, [this.x], { y, weights: this.weights })[0];
  }

  #solve(): AnyFit {
    const { x, usedY, sigma, weights, throughOrigin } = this;
    // A row without a usable σ must not drop out unnoticed, as a missing weight would.
    const unweighable = sigma && this.rows().find((row) => !(sigma[row] > 0));
    if (unweighable !== undefined) throw new FitError('BAD_WEIGHT', 'σ must be positive.', unweighable);
    const outside = weights && this.rows().find((row) => !(weights[row] > 0 && Number.isFinite(weights[row])));
    if (outside !== undefined) throw new FitError('OUT_OF_DOMAIN', 'σ gives no usable weight.', outside);

    return this.form.fit(x, usedY, { weights, missing: 'skip', throughOrigin });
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
