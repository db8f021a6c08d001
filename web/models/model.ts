import { CURVES, type CurveKind } from '../api/curve.js';
import type { Transform } from '../api/options.js';

export const MODEL_KINDS = [
  'line',
  'origin',
  'exponential',
  'logarithmic',
  'power',
  'reciprocal',
  'polynomial',
] as const;
export type ModelKind = (typeof MODEL_KINDS)[number];

export const DEGREES = [2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface Model {
  readonly kind: ModelKind;
  /** Of a polynomial. */
  readonly degree: number;
  /** Of a line or a line through the origin; a curve brings its own. */
  readonly xTransform: Transform;
  readonly yTransform: Transform;
}

export const LINE: Model = { kind: 'line', degree: 2, xTransform: 'none', yTransform: 'none' };

export const isCurve = (kind: ModelKind): kind is CurveKind => kind in CURVES;

export function transformsOf({ kind, xTransform, yTransform }: Model): readonly [x: Transform, y: Transform] {
  if (isCurve(kind)) return CURVES[kind];
  return kind === 'polynomial' ? ['none', 'none'] : [xTransform, yTransform];
}

export const transformOf = (model: Model, axis: 'x' | 'y'): Transform => transformsOf(model)[axis === 'x' ? 0 : 1];

export const isLinearised = (model: Model): boolean => transformsOf(model).some((transform) => transform !== 'none');

/** Whether the fit is a straight line in the variables as measured. */
export const isStraight = (model: Model): boolean => model.kind !== 'polynomial' && !isLinearised(model);

/** From the `model` attribute: a kind, or "polynomial-3". */
export function parseModel(text: string): Model | null {
  const [, name, degree = LINE.degree] = /^(\D+?)(?:[- :](\d+))?$/.exec(text.trim()) ?? [];
  const kind = MODEL_KINDS.find((known) => known === (name === 'through-origin' ? 'origin' : name));
  return kind && DEGREES.includes(Number(degree)) ? { ...LINE, kind, degree: Number(degree) } : null;
}

const TRANSFORM_TEX: Record<Transform, (letter: string) => string> = {
  none: (letter) => letter,
  square: (letter) => `${letter}^2`,
  root: (letter) => `\\sqrt{${letter}}`,
  reciprocal: (letter) => `1/${letter}`,
  log: (letter) => `\\ln ${letter}`,
};

export const transformTex = (transform: Transform, letter: string): string => TRANSFORM_TEX[transform](letter);

/** The change of variables that makes the model a line, as TeX. */
export function substitutionTex(model: Model): string {
  const [x, y] = transformsOf(model);
  return `X=${transformTex(x, 'x')},\\ Y=${transformTex(y, 'y')}`;
}
