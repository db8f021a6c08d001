// The working of the solution, where the notations differ in their working and not only in their letters.

import { tryLine } from '../bridge/lesson.js';
import { leadingPlace, plainText, roundAt } from '../format/decimal.js';
import { show } from '../format/numbers.js';
import { chain, coloured, type Equation, frac, operand, squared, type Tex, tex, times } from '../format/tex.js';
import type { NotationName } from '../state/state.js';
import type { Letters, Numbers, StepEquations } from './letters.js';

interface SlopeForm {
  symbols: (l: Letters) => Equation[];
  /** What is worked out first, and then the slope's formula with the numbers in it. */
  numbers: (l: Letters, n: Numbers) => { first: Equation[]; slope: Tex };
}

const crossDeviations = (l: Letters) => `${l.sum}(${l.xi}-${l.meanX})(${l.yi}-${l.meanY})`;
const squareDeviations = (l: Letters) => `${l.sum}(${l.xi}-${l.meanX})^2`;
const deviationRatio = (l: Letters) => frac(crossDeviations(l), squareDeviations(l));
const totalOf = (l: Letters) => (l.weighted ? `\\left(${l.total}\\right)` : l.total);
const spreadRatio = (n: Numbers) => frac(n.of(n.working.sxy), n.of(n.working.sxx));

const FORMS: Record<NotationName, SlopeForm> = {
  beta: {
    symbols: (l) => [chain(l.b, deviationRatio(l))],
    numbers: (l, n) => ({
      first: [
        chain(
          crossDeviations(l),
          n.series(({ dxy }) => operand(n.of(dxy))),
          n.of(n.working.sxy),
        ),
        chain(
          squareDeviations(l),
          n.series(({ dxx }) => n.of(dxx)),
          n.of(n.working.sxx),
        ),
      ],
      slope: spreadRatio(n),
    }),
  },
  school: {
    symbols: (l) => [
      chain(
        l.b,
        deviationRatio(l),
        frac(`${l.sum}${l.xi}${l.yi}-${totalOf(l)}${l.meanX}${l.meanY}`, `${l.sum}${l.xi}^2-${totalOf(l)}${l.meanX}^2`),
      ),
    ],
    numbers: (_, n) => {
      const { sums, means } = n.working;
      const top = tex`${n.of(sums.xy)}-${times(n.of(sums.w), n.of(means.x), n.of(means.y))}`;
      return { first: [], slope: frac(top, tex`${n.of(sums.xx)}-${n.of(sums.w)}\times ${squared(n.of(means.x))}`) };
    },
  },
  statistics: {
    symbols: (l) => [
      chain('S_{xx}', tex`${l.sum}${l.xi}^2-${frac(`\\left(${l.sum}${l.xi}\\right)^2`, l.total)}`),
      chain('S_{xy}', tex`${l.sum}${l.xi}${l.yi}-${frac(`${l.sum}${l.xi}${l.sum}${l.yi}`, l.total)}`),
      chain(l.b, frac('S_{xy}', 'S_{xx}')),
    ],
    numbers: (_, n) => {
      const { sums, sxx, sxy } = n.working;
      return {
        first: [
          chain('S_{xx}', tex`${n.of(sums.xx)}-${frac(squared(n.of(sums.x)), n.of(sums.w))}`, n.of(sxx)),
          chain('S_{xy}', tex`${n.of(sums.xy)}-${frac(times(n.of(sums.x), n.of(sums.y)), n.of(sums.w))}`, n.of(sxy)),
        ],
        slope: spreadRatio(n),
      };
    },
  },
  lab: {
    symbols: (l) => [
      chain(l.b, frac(`\\overline{${l.x}${l.y}}-${l.meanX}\\cdot ${l.meanY}`, `\\overline{${l.x}^2}-${l.meanX}^2`)),
    ],
    numbers: (l, n) => {
      const { sums, means } = n.working;
      const top = tex`${n.of(means.xy)}-${times(n.of(means.x), n.of(means.y))}`;
      return {
        first: [
          chain(`\\overline{${l.x}^2}`, frac(n.of(sums.xx), n.of(sums.w)), n.of(means.xx)),
          chain(`\\overline{${l.x}${l.y}}`, frac(n.of(sums.xy), n.of(sums.w)), n.of(means.xy)),
        ],
        slope: frac(top, tex`${n.of(means.xx)}-${squared(n.of(means.x))}`),
      };
    },
  },
};

function throughOrigin(l: Letters, n: Numbers | null): StepEquations {
  const symbols = [chain(l.b, frac(l.sum + l.xi + l.yi, `${l.sum}${l.xi}^2`))];
  if (!n?.line) return { symbols, numbers: [] };
  const { xy, xx } = n.working.sums;
  return { symbols, numbers: [chain(coloured('fit', l.b), frac(n.of(xy), n.of(xx)), ...n.result(n.line.slope))] };
}

export function solving(l: Letters, n: Numbers | null): StepEquations {
  if (l.origin) return throughOrigin(l, n);
  const form = FORMS[l.name];
  const [meanX, meanY] = [coloured('mean', l.meanX), coloured('mean', l.meanY)];
  const symbols = [
    chain(meanX, frac(l.sum + l.xi, l.total)),
    chain(meanY, frac(l.sum + l.yi, l.total)),
    ...form.symbols(l),
    chain(l.a, tex`${meanY}-${l.b} ${meanX}`),
  ];
  if (!n) return { symbols, numbers: [] };
  const { sums, means } = n.working;
  const numbers = [
    chain(meanX, frac(n.of(sums.x), n.of(sums.w)), n.of(means.x)),
    chain(meanY, frac(n.of(sums.y), n.of(sums.w)), n.of(means.y)),
  ];
  if (n.line) {
    const { first, slope } = form.numbers(l, n);
    const intercept = tex`${n.of(means.y)}-${times(n.of(n.line.slope), n.of(means.x))}`;
    numbers.push(
      ...first,
      chain(coloured('fit', l.b), slope, ...n.result(n.line.slope)),
      chain(coloured('fit', l.a), intercept, ...n.result(n.line.intercept, 'small')),
    );
  }
  return { symbols, numbers };
}

/** The intercept as a textbook gets it, from the slope already rounded. Null through the origin or with no line. */
export function textbookRounding(l: Letters, n: Numbers | null) {
  if (!n?.line || l.origin) return null;
  const { digits, approximate } = n.style;
  const slope = roundAt(n.line.slope, leadingPlace(n.line.slope) - digits + 1);
  const trial = tryLine(n.exact.sums, '0', n.of(n.line.slope).sign ? plainText(slope) : '0');
  // From here on the rounded slope is a number in its own right, which gains no digits.
  const fixed = show(trial.slope, { digits });
  const [intercept] = n.coefficients(n.small(trial.centroidIntercept, n.decimals), fixed);
  const exact = slope.exact && !approximate;
  const { means } = n.working;
  const substituted = tex`${n.of(means.y, n.decimals)}-${times(n.of(means.x, n.decimals), fixed)}`;
  const [lead, first, ...rest] = chain(l.a, substituted, intercept);
  return {
    slope: { ...fixed, exact },
    intercept: { ...intercept, exact: intercept.exact && exact },
    unrounded: n.small(n.line.intercept, { digits: digits + 2, approximate }),
    equations: [chain(l.b, { ...fixed, exact }), [lead, exact ? first : first.replace(/^=/, '\\approx'), ...rest]],
  };
}
