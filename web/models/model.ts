// The registry of models, and what follows from any of them.

import type { AnyTransform, Transform } from '../bridge/options.js';
import { perObject } from '../common/lazy.js';
import { exponential } from './exponential.js';
import type { Form, Settings } from './form.js';
import { line } from './line.js';
import { logarithmic } from './logarithmic.js';
import { origin } from './origin.js';
import { polynomial } from './polynomial.js';
import { power } from './power.js';
import { reciprocal } from './reciprocal.js';
import { transformTex } from './transforms.js';
import { typed } from './typed.js';

/** In the order of the menu. Users store these names, in saved work and in the `model` attribute. */
export const MODELS = { line, origin, exponential, logarithmic, power, reciprocal, polynomial, typed };

export type ModelKind = keyof typeof MODELS;
export const ALL_KINDS = Object.keys(MODELS) as ModelKind[];
/** Those that need no formula. */
export const MODEL_KINDS = ALL_KINDS.filter((kind) => MODELS[kind] !== typed);

export const DEGREES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

/** The reader's choice. It keeps the settings that its kind does not heed. */
export interface Model extends Settings {
  readonly kind: ModelKind;
  readonly xTransform: Transform;
  readonly yTransform: Transform;
  /** Whether σ gives only the weights, and the scatter the size of the errors. */
  readonly byScatter: boolean;
}

export const LINE: Model = {
  kind: 'line',
  degree: 2,
  xTransform: 'none',
  yTransform: 'none',
  formula: '',
  variable: '',
  start: {},
  byScatter: false,
};

export const formOf = perObject((model: Model): Form => MODELS[model.kind](model));

/** Whatever the points. Their side of 0 is heeded by the `form` of an analysis. */
export const transformOf = (model: Model, axis: 'x' | 'y'): AnyTransform => formOf(model).transforms[axis];

export const isLinearised = (model: Model): boolean =>
  transformOf(model, 'x') !== 'none' || transformOf(model, 'y') !== 'none';

/** Whether the fit is a straight line in the variables as measured. */
export const isStraight = (model: Model): boolean => formOf(model).isLine && !isLinearised(model);

/** The change of variables that makes a form a line, as TeX. */
export const substitutionTex = ({ transforms: { x, y } }: Form): string =>
  `X=${transformTex(x, 'x')},\\ Y=${transformTex(y, 'y')}`;

/** From the `model` attribute: a kind, "polynomial-3", or a formula. */
export function parseModel(text: string): Model | null {
  const [, name, degree = LINE.degree] = /^(\D+?)(?:[- :](\d+))?$/.exec(text.trim()) ?? [];
  const kind = MODEL_KINDS.find((known) => known === (name === 'through-origin' ? 'origin' : name));
  if (kind) return DEGREES.includes(Number(degree)) ? { ...LINE, kind, degree: Number(degree) } : null;
  const own: Model = { ...LINE, kind: 'typed', formula: text };
  return formOf(own).parameters.length > 0 ? own : null;
}

/** For the `model` attribute, which has no place for the reader's transforms. */
export const modelAttribute = (model: Model): string =>
  formOf(model).offers.includes('degree')
    ? `${model.kind}-${model.degree}`
    : formOf(model).read
      ? model.formula
      : model.kind;
