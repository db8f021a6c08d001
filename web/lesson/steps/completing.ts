// Why the solution is a minimum: S as its least value plus squares. At school this is step 5 itself.

import type { Fraction } from '../../bridge/fraction.js';
import { chain, coloured, combination, type Equation, frac, operand, type Tex, tex, times } from '../../format/tex.js';
import { ARGUMENTS } from '../../i18n/arguments.js';
import type { Letters } from '../letters.js';
import type { View } from '../view.js';
import { termByTerm } from './arguments.js';
import type { Block, Step } from './step.js';
import { fold, leastOf, negated, ONE, spreadDefinitions, when, working } from './writing.js';

/** How far the line passes above the centroid. */
const lift = (l: Letters) => `${l.a}+${l.b}${l.meanX}-${l.meanY}`;
const liftSquared = (l: Letters) =>
  l.origin ? '' : `+${l.weighted ? `\\left(${l.total}\\right)` : 'n'}(${lift(l)})^2`;

function completed(l: Letters): Equation[] {
  return [
    chain(l.S, tex`${leastOf(l)}${liftSquared(l)}+S_{xx}\left(${l.b}-${frac('S_{xy}', 'S_{xx}')}\right)^2`),
    chain(leastOf(l), tex`S_{yy}-${frac('S_{xy}^2', 'S_{xx}')}`),
  ];
}

const equations: Step['equations'] = (l, n) => {
  const symbols = [...spreadDefinitions(l), ...completed(l)];
  if (!n?.line) return { symbols, numbers: [] };
  const { sums, means, sxx } = n.working;
  const tilt = combination([
    [ONE, l.b],
    [negated(n.of(n.line.slope)), ''],
  ]);
  const height = combination([
    [ONE, l.a],
    [n.of(means.x), l.b],
    [negated(n.of(means.y)), ''],
  ]);
  const square = (factor: Fraction, inside: Tex) =>
    tex`+${String(factor) === '1' ? '' : n.of(factor)}\left(${inside}\right)^2`;
  const sum = tex`${n.squares(n.line.rss)}${l.origin ? '' : square(sums.w, height)}${square(l.origin ? sums.xx : sxx, tilt)}`;
  return { symbols, numbers: [chain(coloured('residual', l.S), sum)] };
};

/** The same sum for my line, or the invitation to draw one. */
function withMyLine(view: View): Block {
  const [l, n, trial] = [view.letters, view.numbers(), view.trial()];
  if (!n?.line || !trial) return { type: 'invitation' };
  const { sums, means, sxx } = n.working;
  const [a, b] = [n.datum(trial.intercept), n.datum(trial.slope)];
  const height = tex`+${n.of(sums.w)}\times\left(${a}+${times(b, n.of(means.x))}-${operand(n.of(means.y))}\right)^2`;
  const tilt = tex`+${n.of(l.origin ? sums.xx : sxx)}\times\left(${b}-${operand(n.of(n.line.slope))}\right)^2`;
  const sum = tex`${n.squares(n.line.rss)}${l.origin ? '' : height}${tilt}`;
  const tag = ARGUMENTS[view.state.language].mine;
  return { type: 'worked', tag, equations: [chain(coloured('mine', l.S), sum, n.squares(trial.rss))] };
}

function expansion({ letters: l, state }: View): Block[] {
  const split = chain('e_i', `(${l.yi}-${l.meanY})-${l.b}(${l.xi}-${l.meanX})-(${lift(l)})`);
  return working(ARGUMENTS[state.language].expand(l), {
    symbols: [...when(!l.origin, split), chain(l.S, `S_{yy}-2${l.b} S_{xy}+${l.b}^2 S_{xx}${liftSquared(l)}`)],
    numbers: [],
  });
}

export function whyMinimum(view: View): Block {
  const { letters: l, state } = view;
  const words = ARGUMENTS[state.language];
  return fold('minimum', words.minimum, () => [
    ...working(words.spreads(l), { symbols: spreadDefinitions(l), numbers: [] }),
    ...expansion(view),
    ...working(words.complete(l), { ...equations(l, view.numbers(), null), symbols: completed(l) }),
    withMyLine(view),
  ]);
}

export const completing: Step = {
  equations,
  blocks: (view) => [
    withMyLine(view),
    fold('minimum', ARGUMENTS[view.state.language].completing, () => expansion(view)),
    ...(view.isElementary ? [] : [termByTerm(view)]),
    { type: 'map', equations: false },
  ],
};
