// The reader's own symbols in place of x and y.

import { perObject } from '../common/lazy.js';
import { nameTex } from '../format/formula.js';
import { bracketed } from '../format/tex.js';
import { transformHeading } from '../format/units.js';
import type { Letters } from '../lesson/letters.js';
import type { View } from '../lesson/view.js';
import { transformTex } from '../models/transforms.js';
import { widthOf } from './blocks.js';

const WIDEST_SYMBOL = 8;
const AXES = ['x', 'y'] as const;

/** L of "摆长 L", or all of a short name. Empty for a long one. */
const symbolIn = (name: string) =>
  /(?:\p{L}{2} |\p{sc=Han} ?)(Δ?[A-Za-zα-ω](?:[\d₀-₉]{1,2}|_\w{1,3})?(?:²|\^2)?)$/u.exec(name)?.[1] ??
  (widthOf(name) <= WIDEST_SYMBOL && /\p{L}/u.test(name) ? name : '');

/** For x and for y. Where a heading gives no symbol of its own, the column's `heading` says what x or y stands for. */
export const symbolsOf = perObject(({ state: { data }, analysis }: View) => {
  const own = AXES.map((axis) => symbolIn(data.columns[data[axis]].name) || axis);
  return AXES.map((axis, at) => {
    const { name, unit } = data.columns[data[axis]];
    const text = own[0] === own[1] ? axis : own[at];
    const [, count = '', base = text, square] = /^(\d*)(\p{L})(²|\^\(?2\)?)?$/u.exec(text) ?? [];
    const tex = count + nameTex(base) + (square ? '^2' : '');
    const isWord = /^[\p{L}_][\p{L}\d_₀-₋]*$/u.test(text);
    const atom = isWord ? tex : bracketed(tex).tex;
    const transform = analysis.form.transforms[axis];
    const fitted = transform === 'none' ? tex : transformTex(transform, atom);
    return {
      text,
      tex,
      atom,
      unit,
      heading: { name: !name || symbolIn(name) === text ? name || text : `${text} = ${name}`, unit },
      /** As it is fitted, such as T². */
      fitted: {
        ...transformHeading(transform, text, unit),
        tex: fitted,
        atom: transform === 'none' ? atom : bracketed(fitted).tex,
      },
    };
  });
});

/** The letters of the working, for the variables as they are fitted. */
export function ownLetters(view: View): Letters {
  const [x, y] = symbolsOf(view).map(({ fitted }) => fitted);
  return {
    ...view.letters,
    ...{ x: x.atom, y: y.atom, xi: `${x.atom}_i`, yi: `${y.atom}_i` },
    ...{ meanX: `\\overline{${x.tex}}`, meanY: `\\overline{${y.tex}}` },
    // n may be one of her own.
    total: view.letters.total === 'n' && [x.name, y.name].includes('n') ? 'N' : view.letters.total,
  };
}

/** The two sides of a model's equation. An x with an index is a parameter. */
export function inOwnSymbols(view: View, left: string, right: string): [string, string] {
  const [x, y] = symbolsOf(view);
  const isBare = /^(\\hat\{y\}|y)$/.test(left);
  return [
    y.text === 'y' ? left : left.replace(/\\hat\{y\}|y/, () => (isBare ? y.tex : y.atom)),
    // A word is no factor without a sign.
    right.replace(/\\[a-z]+|(\}(?:\\,)?)?x(?!_)/g, (found, factor = '') =>
      found[0] === '\\' ? found : factor + (factor && x.atom.startsWith('\\word') ? '\\times ' : '') + x.atom,
    ),
  ];
}
