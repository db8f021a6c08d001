// Marks the seven steps of a fit by hand. The engine gives every value; this compares them with what was written.

import type { Fraction } from '../bridge/fraction.js';
import { type Exercise, type Outcome, outcomes, type Slip } from '../bridge/lesson.js';
import { perObject } from '../common/lazy.js';
import type { Rational } from '../format/decimal.js';
import { type Entry, isEqual, isRounding, isWithinOnePercent, standsFor } from './entry.js';

export const QUANTITIES = ['meanX', 'meanY', 'xx', 'xy', 'slope', 'intercept', 'prediction'] as const;
export type Quantity = (typeof QUANTITIES)[number];
export const [MEAN_X, MEAN_Y, XX, XY, SLOPE, INTERCEPT, PREDICTION] = QUANTITIES.keys();

export type Fault = Slip | 'few-digits' | 'rounded-early' | 'unreadable';

/** `rounded` follows from the student's own rounded values, and passes. `carried` follows from a wrong one. */
export type Verdict = 'right' | 'rounded' | 'carried' | 'wrong' | 'blank';

export interface Mark {
  readonly verdict: Verdict;
  readonly slip?: Fault;
}

/** Null is text that is no number, and undefined is a blank. */
export type Written = Entry | null | undefined;

/** `values` are those that the student may have gone on with: as written, or before rounding. */
interface Marked extends Mark {
  readonly values: readonly Rational[];
  readonly spoiled: boolean;
}

const UNREACHED: Marked = { verdict: 'blank', values: [], spoiled: false };

export const passes = ({ verdict }: Mark): boolean => verdict === 'right' || verdict === 'rounded';

export const answersOf = perObject((exercise: Exercise): Fraction[] => {
  const answers: Fraction[] = [];
  for (const _ of QUANTITIES) answers.push(outcomes(exercise, answers)[0].value);
  return answers;
});

/** The earlier steps that a step's formula uses. */
function inputsOf({ form }: Exercise, step: number): number[] {
  const centred = form === 'centred';
  const inputs = {
    [XX]: centred ? [MEAN_X] : [],
    [XY]: centred ? [MEAN_X, MEAN_Y] : [],
    [SLOPE]: centred ? [XX, XY] : [MEAN_X, MEAN_Y, XX, XY],
    [INTERCEPT]: [MEAN_X, MEAN_Y, SLOPE],
    [PREDICTION]: [SLOPE, INTERCEPT],
  };
  return inputs[step] ?? [];
}

const replaced = <T>(list: readonly T[], at: number, value: T) =>
  list.map((old, index) => (index === at ? value : old));

const distinct = (values: Rational[]) =>
  values.filter((value, index) => values.findIndex((other) => isEqual(value, other)) === index);

function markStep(exercise: Exercise, before: Marked[], entry: Written): Marked {
  const step = before.length;
  const answers = answersOf(exercise);
  const answer = answers[step];
  const inputs = inputsOf(exercise, step);
  const spoiled = inputs.some((input) => before[input].spoiled);
  const routes = inputs.reduce<Rational[][]>(
    (known, input) => known.flatMap((route) => before[input].values.map((value) => replaced(route, input, value))),
    [answers.slice(0, step)],
  );
  const own = routes.flatMap((route) => outcomes(exercise, route));
  const sound = own.filter(({ slip }) => !slip);
  if (!entry) {
    const values = [sound[0]?.value ?? answer];
    return { values, spoiled, ...(entry === null ? { verdict: 'wrong', slip: 'unreadable' } : { verdict: 'blank' }) };
  }

  // An exponential magnifies the rounding of whatever went into it.
  const isLoose = exercise.logarithmic && step === PREDICTION;
  const fits = ({ value }: Pick<Outcome, 'value'>) =>
    standsFor(entry, value) || (isLoose && isWithinOnePercent(entry, value));
  const followed = sound.find(fits);
  const marked = (verdict: Verdict, source?: Outcome, slip?: Fault): Marked => {
    const passed = passes({ verdict });
    const values = distinct([entry, ...(source ? [source.value] : []), ...(passed ? [answer] : [])]);
    return { verdict, slip, values, spoiled: !passed };
  };

  if (fits({ value: answer })) return marked('right', followed);
  if (followed && spoiled) return marked('carried', followed);
  if (followed) {
    // The sums and the slope subtract nearly equal numbers, where a rounded mean can ruin the result.
    const holds = step > SLOPE || isWithinOnePercent(followed.value, answer);
    return holds ? marked('rounded', followed) : marked('wrong', followed, 'rounded-early');
  }
  const slipped = [...outcomes(exercise, answers.slice(0, step)), ...own].find(
    (outcome) => outcome.slip && standsFor(entry, outcome.value),
  );
  if (slipped?.slip) return marked('wrong', slipped, slipped.slip);
  const coarse = [{ slip: null, value: answer }, ...sound].find(({ value }) => isRounding(entry, value));
  return marked('wrong', coarse, coarse && 'few-digits');
}

function markInOrder(exercise: Exercise, written: readonly Written[]): Marked[] {
  const marks: Marked[] = [];
  const last = written.findLastIndex((entry) => entry !== undefined);
  for (const entry of written) marks.push(marks.length > last ? UNREACHED : markStep(exercise, marks, entry));
  return marks;
}

/** One mark for each of `QUANTITIES`. */
export function mark(exercise: Exercise, written: readonly Written[]): Mark[] {
  const marks: Mark[] = markInOrder(exercise, written).map(({ verdict, slip }) => ({ verdict, slip }));
  if (marks[SLOPE].verdict !== 'wrong' && marks[INTERCEPT].verdict !== 'wrong') return marks;

  const exchanged = replaced(replaced(written, SLOPE, written[INTERCEPT]), INTERCEPT, written[SLOPE]);
  const other = markInOrder(exercise, exchanged);
  const pair = [SLOPE, INTERCEPT];
  if (pair.some((step) => other[step].verdict === 'wrong')) return marks;
  return marks.map((old, step) =>
    pair.includes(step) && written[step] ? { verdict: 'wrong', slip: 'coefficients-swapped' } : old,
  );
}
