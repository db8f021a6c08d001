import type { Shown } from '../format/tex.js';
import { combination, type Piece, type Tex, tex } from '../format/tex.js';
import type { NotationName } from '../state/state.js';

export interface Notation {
  readonly name: NotationName;
  /** TeX for the estimates of the intercept and the slope, and for their true values. */
  readonly a: string;
  readonly b: string;
  readonly trueA: string;
  readonly trueB: string;
  /** TeX for the sum of squares. */
  readonly S: string;
  /** Whether the left side of the fitted line is ŷ or y. */
  readonly hatted: boolean;
  readonly slopeFirst: boolean;
  /** For the canvas, which has no TeX. */
  readonly plain: { readonly a: string; readonly b: string; readonly S: string };
}

const LATIN = { a: '\\hat{a}', b: '\\hat{b}', trueA: 'a', trueB: 'b', hatted: true, slopeFirst: false };
const plain = (S: string, a = 'a', b = 'b') => ({ a, b, S });

export const NOTATIONS: Record<NotationName, Notation> = {
  beta: {
    ...LATIN,
    name: 'beta',
    a: '\\hat{\\beta}_0',
    b: '\\hat{\\beta}_1',
    trueA: '\\beta_0',
    trueB: '\\beta_1',
    S: 'S',
    plain: plain('S', 'β₀', 'β₁'),
  },
  school: { ...LATIN, name: 'school', S: 'Q', slopeFirst: true, plain: plain('Q') },
  statistics: { ...LATIN, name: 'statistics', S: 'Q_e', plain: plain('Qₑ') },
  lab: { ...LATIN, name: 'lab', a: 'a', b: 'b', S: 'S', hatted: false, plain: plain('S') },
};

export const fittedLetter = (notation: Notation, y: string): string => (notation.hatted ? `\\hat{${y}}` : y);

/** intercept + slope·x in symbols, in the notation's order. No intercept through the origin. */
export function lineInSymbols(notation: Notation, intercept: Piece | null, slopeTerm: Piece): Tex {
  if (intercept === null) return tex`${slopeTerm}`;
  return notation.slopeFirst ? tex`${slopeTerm}+${intercept}` : tex`${intercept}+${slopeTerm}`;
}

export function lineInNumbers(notation: Notation, [intercept, slope]: readonly Shown[], x: string): Tex {
  const terms = [[intercept, ''] as const, [slope, x] as const];
  return combination(terms, notation.slopeFirst);
}
