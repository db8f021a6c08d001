import { Transform as TRANSFORM } from '../engine/layout.js';
import type { Options as Held } from '../engine/line.js';

/** `sigma` is the known σ, if all rows have the same. */
export type Options = Held & { readonly sigma?: number };
export type Transform = keyof typeof TRANSFORM;

export const TRANSFORMS = Object.keys(TRANSFORM) as readonly Transform[];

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

export const withTransforms = (options: Options, x: Transform, y: Transform): Options => ({
  ...options,
  xTransform: TRANSFORM[x],
  yTransform: TRANSFORM[y],
});

export const transformOf = (options: Options, axis: 'x' | 'y'): Transform =>
  nameIn(TRANSFORM, options[`${axis}Transform`].value);
