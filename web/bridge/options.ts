import { Transform as TRANSFORM } from '../engine/layout.js';
import type { Options as Held } from '../engine/line.js';

/** `sigma` is the known σ, if all rows have the same. `dates` says that x were given as dates. */
export type Options = Held & { readonly sigma?: number; readonly dates?: boolean };

/** Those that a reader can choose. */
export const TRANSFORMS = ['none', 'square', 'root', 'reciprocal', 'log'] as const;
export type Transform = (typeof TRANSFORMS)[number];
export type AnyTransform = keyof typeof TRANSFORM;

/** The name of a value in one of the engine's enums. */
export const nameIn = <Name extends string>(members: Record<Name, { value: number }>, value: number): Name =>
  (Object.keys(members) as Name[]).find((name) => members[name].value === value) as Name;

export const DEFAULT_OPTIONS: Options = {
  throughOrigin: false,
  skipMissing: false,
  knownSigma: false,
  xTransform: TRANSFORM.none,
  yTransform: TRANSFORM.none,
};

export const withTransforms = (options: Options, x: AnyTransform, y: AnyTransform): Options => ({
  ...options,
  xTransform: TRANSFORM[x],
  yTransform: TRANSFORM[y],
});

export const anyTransformOf = (options: Options, axis: 'x' | 'y'): AnyTransform =>
  nameIn(TRANSFORM, options[`${axis}Transform`].value);

/** ln(−y) counts as a logarithm, and (−y)² as a square. */
export const transformOf = (options: Options, axis: 'x' | 'y'): Transform =>
  anyTransformOf(options, axis).replace('negative', '').toLowerCase() as Transform;
