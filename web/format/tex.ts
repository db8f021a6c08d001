// Builds TeX that knows whether every number in it is exact, so that = and ≈ follow by themselves.

export interface Tex {
  readonly tex: string;
  readonly exact: boolean;
}

export interface Shown extends Tex {
  /** For plain text, tables and speech. */
  readonly text: string;
  readonly sign: -1 | 0 | 1;
  /** A fraction or a power of ten, which takes brackets under an exponent. */
  readonly compound: boolean;
}

/** The pieces of one equation. Each but the first starts with its relation, and a line may break before it. */
export type Equation = readonly string[];

export type Piece = Tex | string;

/**
 * Marks where one of the reader's numbers stands, without its sign. All digits are equally tall, so the page can put
 * other digits in a slot without typesetting again. Any other digit is part of the formula.
 */
export const slot = (digits: string | number | bigint): string => `\\num{${digits}}`;

const SLOT = /([_^]?)\\num\{([\d.]+)\}(?=([_^]?))/g;

/** With `fill` of each slot's digits in its place. TeX would take one digit for a script or its base, so those get braces. */
export const fillSlots = (source: string, fill = (digits: string) => digits): string =>
  source.replace(SLOT, (_, before, digits, after) => (before || after ? `${before}{${fill(digits)}}` : fill(digits)));

const texOf = (piece: Piece): Tex => (typeof piece === 'string' ? { tex: piece, exact: true } : piece);

export function join(pieces: readonly Piece[], separator = ''): Tex {
  const all = pieces.map(texOf);
  return { tex: all.map(({ tex }) => tex).join(separator), exact: all.every(({ exact }) => exact) };
}

/** A template in which backslashes need no doubling. */
export function tex(strings: TemplateStringsArray, ...pieces: Piece[]): Tex {
  return join(strings.raw.flatMap((text, index) => [text, pieces[index] ?? '']));
}

export const frac = (top: Piece, bottom: Piece): Tex => tex`\frac{${top}}{${bottom}}`;

/** a = b = c, with ≈ beside any side that holds a rounded number. A side that repeats the last is dropped. */
export function chain(...sides: (Piece | null | false)[]): Equation {
  const kept = sides.flatMap((side) => (side ? [texOf(side)] : []));
  const distinct = kept.filter((side, index) => side.tex !== kept[index - 1]?.tex);
  return distinct.map((side, index) => {
    if (index === 0) return side.tex;
    return `${side.exact && distinct[index - 1].exact ? '=' : '\\approx'} ${side.tex}`;
  });
}

const bracketed = (piece: Piece) => tex`\left(${piece}\right)`;

/** After an operator, a negative number takes brackets. */
export const operand = (number: Shown): Tex => (number.sign < 0 ? bracketed(number) : number);

export const squared = (number: Shown): Tex =>
  tex`{${number.sign < 0 || number.compound ? bracketed(number) : number}}^2`;

export const times = (...numbers: Shown[]): Tex => join(numbers.map(operand), '\\times ');

/** 2x − 1 from [[2, 'x'], [−1, '']]: never "+ −", "1x" or "0x". A symbol that starts with / divides. */
export function combination(terms: readonly (readonly [factor: Shown, symbol: string])[], backwards = false): Tex {
  const parts = (backwards ? [...terms].reverse() : terms)
    .filter(([factor]) => factor.sign !== 0)
    .map(([factor, symbol], index) => {
      const size = factor.tex.replace(/^-/, '');
      const sign = factor.sign < 0 ? '-' : index > 0 ? '+' : '';
      if (symbol.startsWith('/')) return `${sign}\\frac{${size}}{${symbol.slice(1)}}`;
      return sign + (size === slot(1) && symbol ? symbol : size + (symbol && factor.compound ? '\\,' : '') + symbol);
    });
  return { tex: parts.join(' ') || slot(0), exact: terms.every(([factor]) => factor.exact) };
}

/** The ideas that have a colour, the same on the plot. */
export type Idea = 'fit' | 'residual' | 'mean' | 'mine';

export const coloured = (idea: Idea, piece: Piece): Tex => tex`\htmlClass{${idea}}{${piece}}`;

/** Marks the term of one row, to light up with its point. */
export const ofRow = (row: number, piece: Piece): Tex => tex`\htmlData{row=${String(row)}}{${piece}}`;

/** Standard LaTeX, without the page's slots, colours and links. */
export const portable = (equation: Equation): string =>
  fillSlots(equation.join(' ')).replace(/(?:\\htmlClass|\\htmlData)\{[^}]*\}/g, '');
