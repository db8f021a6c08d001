import type { AnyTransform } from '../bridge/options.js';

const TRANSFORM_TEX: Record<AnyTransform, (letter: string) => string> = {
  none: (letter) => letter,
  square: (letter) => `${letter}^2`,
  root: (letter) => `\\sqrt{${letter}}`,
  reciprocal: (letter) => `1/${letter}`,
  log: (letter) => `\\ln ${letter}`,
  negativeLog: (letter) => `\\ln(-${letter})`,
  negativeSquare: (letter) => `${letter}^2`,
};

export const transformTex = (transform: AnyTransform, letter: string): string => TRANSFORM_TEX[transform](letter);

/** What follows the slope in a line's equation: b/x, and not b·1/x. */
export const slopeTermTex = (transform: AnyTransform): string =>
  transform === 'reciprocal' ? '/x' : transformTex(transform, 'x');
