// A fit's equation as text that gives the fit back when it is worked out.

import { mapValues } from '../bridge/line.js';
import { factorsAbout } from '../bridge/queries.js';
import type { Solution } from '../bridge/solution.js';

/** Twelve digits hide the noise of binary fractions and keep all that a measurement has. */
export const USUAL_DIGITS = 12;
/** They tell any two doubles apart. */
export const MOST_DIGITS = 17;

/** One way to write a fit. Both functions are given its `values` rounded. */
export interface Form {
  readonly values: readonly number[];
  /** It hides the model's own parameters, so any digits of the other forms are tried first. */
  readonly isLastResort?: boolean;
  write(values: number[]): string;
  at(values: number[], row: readonly number[]): number;
}

/** No more digits than these are asked of an equation, or the second where it is exact and only a calculator errs. */
const ENOUGH = [10, 7];

/** The first form, with the fewest digits from `digits` on, that is off by under a unit in that digit of the largest ŷ. */
export function written(forms: Form[], rows: number[][], fitted: ArrayLike<number>, digits: number): string {
  const tried = [...rows.keys()].filter((row) => Number.isFinite(fitted[row]));
  const largest = Math.max(0, ...tried.map((row) => Math.abs(fitted[row])));
  let text = '';
  for (const resort of [undefined, true])
    for (let kept = digits; kept <= MOST_DIGITS; kept++) {
      for (const { values, write, at } of forms.filter(({ isLastResort }) => isLastResort === resort)) {
        const rounded = values.map((value) => Number(value.toPrecision(kept)));
        const isExact = kept <= USUAL_DIGITS && rounded.every((value, term) => value === values[term]);
        const allowed = largest * 10 ** (1 - Math.min(digits, ENOUGH[Number(isExact)]));
        text = write(rounded);
        if (tried.every((row) => Math.abs(at(rounded, rows[row]) - fitted[row]) <= allowed)) return text;
      }
    }
  return text;
}

type Terms = readonly (readonly [factor: number, suffix: string])[];

/** "2x - 1" from [[2, 'x'], [-1, '']]. */
export function sum(terms: Terms): string {
  const parts = terms
    .filter(([factor]) => factor !== 0)
    .map(([factor, suffix], index) => {
      const size = Math.abs(factor);
      const sign = index === 0 ? (factor < 0 ? '-' : '') : factor < 0 ? ' - ' : ' + ';
      return sign + (size === 1 && /^ ?[a-z(]/.test(suffix) ? suffix.trim() : size + suffix);
    });
  return parts.join('') || '0';
}

export const equation = (terms: Terms): string => `y = ${sum(terms)}`;

export type Span = readonly [low: number, high: number];

/** The roundest number in the middle half of a span. */
export function roundWithin([low, high]: Span): number {
  const middle = low / 2 + high / 2;
  for (let digits = 1; ; digits++) {
    const round = Number(middle.toPrecision(digits));
    if (digits === MOST_DIGITS || !(Math.abs(round - middle) > high / 4 - low / 4)) return round;
  }
}

/** What an equation is written in. */
export interface Variable {
  readonly name: string;
  /** The model's factors, the constant first, in the powers of it or of its logarithm. */
  readonly factors: number[];
  /** What follows the equation. */
  readonly note: string;
  of(x: number): number;
}

const TIME_UNITS = { days: 86_400_000, hours: 3_600_000, minutes: 60_000, seconds: 1000 };

/** The variable (x − origin)/unit. A term that cannot show in a double within `reach` of the origin is the solver's noise. */
function shifted(solution: Solution, reach: number, name: string, origin: number, unit = 1, note = ''): Variable {
  const all = factorsAbout(solution, origin);
  const sizes = all.map((factor, power) => Math.abs(factor * reach ** power));
  const factors = all.map((factor, power) =>
    origin && sizes[power] < Math.max(...sizes) * 1e-17 ? 0 : factor * unit ** power,
  );
  return { name, factors, note, of: (x) => (x - origin) / unit };
}

/** In ISO form: a day alone at midnight in UTC, and otherwise by the local clock. */
function timeText(time: number): string {
  const iso = (at: number) => new Date(at).toISOString();
  if (time % TIME_UNITS.days === 0) return iso(time).slice(0, -14);
  const ahead = -new Date(time).getTimezoneOffset() * TIME_UNITS.minutes;
  const zone = ahead ? (ahead < 0 ? '-' : '+') + iso(Math.abs(ahead)).slice(11, 16) : 'Z';
  return iso(time + ahead).replace(/((:00)?\.000)?Z/, zone);
}

/** x itself and x from a round number, or for dates the time since the first. */
export function differences(solution: Solution, span: Span, [first, last]: Span): Variable[] {
  const reach = span[1] - span[0];
  if (solution.options.dates && new Date(first).toJSON()) {
    const [units, unit] = Object.entries(TIME_UNITS).find(([, ms]) => last - first >= 2 * ms) ?? ['seconds', 1000];
    return [shifted(solution, reach, 't', first, unit, `, where t is ${units} since ${timeText(first)}`)];
  }
  return [shifted(solution, reach, 'x', 0), centred(solution, span, 'x')];
}

/** What the model is a polynomial in, less a round number. */
export function centred(solution: Solution, span: Span, name: string): Variable {
  const origin = Number.isFinite(span[1] - span[0]) ? roundWithin(span) : 0;
  const difference = origin ? `(${name} ${origin < 0 ? '+' : '-'} ${Math.abs(origin)})` : name;
  return shifted(solution, span[1] - span[0], difference, origin);
}

/** x itself and x over a round number, for a model of ln x. */
export const ratios = (solution: Solution, span: Span): Variable[] =>
  [1, roundWithin(span)].map((unit) => ({
    name: unit === 1 ? 'x' : `(x/${unit})`,
    factors: factorsAbout(solution, mapValues('apply', 'log', [unit])[0]),
    note: '',
    of: (x) => x / unit,
  }));

export const polynomialIn = ({ name, factors, note, of }: Variable): Form => ({
  values: factors,
  write: (values) =>
    equation(values.map((factor, power) => [factor, ['', name][power] ?? `${name}^${power}`] as const).reverse()) +
    note,
  at: (values, [x]) => values.reduce((total, factor, power) => total + factor * of(x) ** power, 0),
});
