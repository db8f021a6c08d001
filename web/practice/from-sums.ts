// The working from the summary that an exam gives in place of the data.

import { outcomes, sumsFrom } from '../bridge/lesson.js';
import type { Rational } from '../format/decimal.js';
import { show } from '../format/numbers.js';
import { chain, type Equation, frac, operand, squared, tex, times } from '../format/tex.js';
import type { Letters } from '../lesson/letters.js';
import { lineInSymbols } from '../lesson/notation.js';
import { solving } from '../lesson/solving.js';
import { lineOf, numbersOf, STYLE } from './problem.js';

export const GIVEN = ['meanX', 'meanY', 'xx', 'xy', 'n', 'yy', 'at'] as const;
export type GivenName = (typeof GIVEN)[number];
export type Given = Record<Exclude<GivenName, 'yy' | 'at'>, Rational> & { yy?: Rational; at?: Rational };

export type Impossibility = 'count' | 'xx' | 'constantX' | 'yy' | 'correlation' | 'twoPoints';

const ZERO = { numerator: 0n, denominator: 1n };

/** The equations in symbols and in numbers, or why no data with a unique line have these sums. */
export function workFromSums(given: Given, centred: boolean, letters: Letters) {
  const { n: count, meanX, meanY, xx, xy, yy, at } = given;
  if (count.numerator % count.denominator !== 0n || count.numerator < 2n * count.denominator) return 'count';
  const sums = sumsFrom([count, meanX, meanY, xx, xy, yy ?? ZERO], centred ? 'centred' : 'plain');
  const n = numbersOf(sums);
  const { line, sxx, sxy, syy, means } = n.working;
  if (sxx.numerator < 0n) return 'xx';
  if (yy && syy.numerator < 0n) return 'yy';
  if (!line) return sxy.numerator === 0n ? 'constantX' : 'correlation';
  if (yy && line.rss.numerator < 0n) return 'correlation';
  if (yy && line.rss.numerator > 0n && n.working.sums.w.value === 2) return 'twoPoints';

  // The slope's formula must be one that uses the sums as they were given.
  const l: Letters = { ...letters, name: centred ? 'beta' : letters.name === 'beta' ? 'school' : letters.name };
  const step = solving(l, n);
  const numbers: (Equation | undefined | null | false)[] = [...step.numbers.slice(centred ? -2 : 2), lineOf(l, n)];
  if (at) {
    const exercise = { sums, form: 'centred', at, logarithmic: false } as const;
    const [{ value }] = outcomes(exercise, [means.x, means.y, sxx, sxy, line.slope, line.intercept]);
    const x = show(at, STYLE);
    const height = lineInSymbols(l, operand(n.of(line.intercept)), times(n.of(line.slope), x));
    numbers.push(chain(tex`\hat{y}(${x})`, height, n.of(value)));
  }
  if (yy) {
    numbers.push(
      chain(l.S, tex`${n.of(syy)}-${times(n.of(line.slope), n.of(sxy))}`, n.of(line.rss)),
      line.rSquared && chain('R^2', frac(squared(n.of(sxy)), times(n.of(sxx), n.of(syy))), n.of(line.rSquared)),
    );
  }
  return { symbols: step.symbols.slice(2), numbers: numbers.filter((equation) => !!equation) };
}
