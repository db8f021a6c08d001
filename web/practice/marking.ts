// Marks the steps of any problem. The engine gives every value; this compares them with what was written.

import { lazy } from '../common/lazy.js';
import { doubleOf, minus, negative, type Rational } from '../format/decimal.js';
import { bounding, formulaOf, rounding, type Values, workOut } from './calculator.js';
import { digitsOf, type Entry, isEqual, isRounding, standsFor } from './entry.js';
import { type Exercise, FEWEST_DIGITS, type Slip, TOLERANCE } from './steps.js';

export type Fault = Slip | 'few-digits' | 'rounded-early' | 'rounded-inside' | 'unreadable';

/** `rounded` follows from the student's own rounded values, and passes. `carried` follows from a wrong one. */
export type Verdict = 'right' | 'rounded' | 'carried' | 'wrong' | 'blank';

export interface Mark {
  readonly verdict: Verdict;
  readonly slip?: Fault;
}

/** Null is text that is no number, and undefined is a blank. */
export type Written = Entry | null | undefined;

/** How a value was reached: by a route, from the student's own values for the steps before. */
interface Way {
  readonly value: Rational;
  readonly route?: string;
  readonly own?: Values;
}

interface Marked extends Mark {
  readonly name: string;
  readonly entry?: Entry;
  /** Those that the student may have gone on with: as written, or before rounding. */
  readonly values: () => Iterable<Rational>;
  /** To what the entry is a rounding of. */
  readonly way?: Way;
  /** Whether it is wrong or follows from what is. */
  readonly spoiled: boolean;
}

export const passes = ({ verdict }: Mark): boolean => verdict === 'right' || verdict === 'rounded';

/** Every way of giving each input one of its values, the likeliest first. */
function* startsFrom(own: Values, [input, ...others]: readonly Marked[]): Generator<Values> {
  if (!input) yield own;
  else for (const value of input.values()) yield* startsFrom({ ...own, [input.name]: value }, others);
}

const distance = (a: Rational, b: Rational) => Math.abs(doubleOf(minus(a, b)));

/** A route that starts with a sum of products, with each product as a step that can be rounded. */
const termwise = (route: string) =>
  route.replace(/^sum([XY])([XY])(?!-)/, (_, a, b) => `Σ${a.toLowerCase()}*${b.toLowerCase()}`);

function markStep(exercise: Exercise, before: Marked[], entry: Written, blame?: Fault): Marked {
  const step = exercise.steps[before.length];
  const answer = exercise.answers[before.length];
  const { name, routes } = step;
  const inputsOf = (route: string) => before.filter((input) => formulaOf(route).names.includes(input.name));
  const spoiled = inputsOf(routes[0]).some((input) => input.spoiled);

  function* ways(among: readonly string[]) {
    for (const route of among)
      for (const own of startsFrom({}, inputsOf(route))) {
        const value = exercise.reach(step, route, own);
        if (value) yield { value, route, own };
      }
  }
  const find = (among: readonly string[], test: (value: Rational) => boolean) => {
    for (const way of ways(among)) if (test(way.value)) return way;
  };
  if (!entry) {
    const way = find(routes, () => true) ?? { value: answer };
    const mark: Mark = entry === null ? { verdict: 'wrong', slip: 'unreadable' } : { verdict: 'blank' };
    return { ...mark, name, way, values: () => [way.value], spoiled };
  }

  const fits = (value: Rational) => standsFor(entry, value);
  /** A way that rounds inside its formula, from the values as written, and keeps the digits asked for. */
  const jotted = (): Way | undefined => {
    // An exponent is seldom written down in full.
    const least = routes[0].includes('exp') ? FEWEST_DIGITS : exercise.digits;
    for (const digits of [least, least + 1, Math.max(least + 2, digitsOf(entry).length)])
      for (const route of routes) {
        const [own] = startsFrom({}, inputsOf(route));
        for (let habit = 2 ** route.split(/[-+*/^√]/).length; --habit > 0; ) {
          const value = exercise.reach(step, route, own, rounding(habit, digits));
          if (value && standsFor(entry, value, least)) return { value, route, own };
        }
      }
  };
  const marked = (verdict: Verdict, way?: Way, slip?: Fault): Marked => {
    const passed = passes({ verdict });
    // Most students go on from the first few, which spares the search for the rest.
    const rest = lazy(() => Array.from(ways(routes), ({ value }) => value).filter(fits));
    function* values() {
      const given: Rational[] = [];
      for (const some of [() => [entry, way?.value, passed && answer], rest])
        for (const value of some())
          if (value && !given.some((other) => isEqual(value, other))) yield given[given.push(value) - 1];
    }
    return { name, entry, verdict, slip, values, way, spoiled: !passed };
  };

  if (blame) return marked('wrong', undefined, blame);
  if (fits(answer)) return marked('right', { value: answer });
  const isNear = (value: Rational) => !answer.value || distance(entry, value) <= TOLERANCE * Math.abs(doubleOf(entry));
  const followed = find(routes, fits) ?? (!entry.isFraction && find(routes, isNear) && jotted());
  if (followed && spoiled) return marked('carried', followed);
  // A choice that hangs on rounding is no more right for that.
  if (followed && !step.choose) return marked('rounded', followed);
  for (const [slip, wrongRoutes] of Object.entries(step.slips ?? {})) {
    const slipped = find(wrongRoutes, fits);
    if (slipped) return marked('wrong', slipped, slip as Slip);
  }
  const near = (test: (value: Rational) => boolean) => (test(answer) ? { value: answer } : find(routes, test));
  if (near((value) => fits(negative(value)))) return marked('wrong', undefined, 'sign');
  const coarse = near((value) => isRounding(entry, value));
  if (coarse) return marked('wrong', coarse, 'few-digits');
  // People round in too many ways to replay, so this asks only how far three digits could move the value.
  const isInReach = (route: string) => {
    const [own] = startsFrom({}, inputsOf(route));
    if (!exercise.reach(step, route, own)) return false;
    const rough = workOut(route, [own, exercise.values], exercise.points, bounding(FEWEST_DIGITS));
    return rough?.error && distance(entry, rough.value) <= rough.error + 0.5 / Number(entry.denominator);
  };
  const isRough = !entry.isFraction && !step.choose && [...routes, termwise(routes[0])].some(isInReach);
  return marked('wrong', undefined, isRough ? 'rounded-inside' : undefined);
}

/** What the last of `marks` comes to by the student's own routes, if she has `value` where she used her entry of step `from`. */
function redo(exercise: Exercise, marks: Marked[], from: number, value: Rational): Rational {
  const redone: Record<string, Rational> = {};
  for (const [at, { name, way }] of marks.entries()) {
    const own = { ...way?.own };
    for (const input in own)
      if (
        redone[input] &&
        (input === marks[from].name ? own[input] === marks[from].entry : own[input] !== exercise.values[input])
      )
        own[input] = redone[input];
    if (at === from) redone[name] = value;
    else if (way) redone[name] = (way.route && exercise.reach(exercise.steps[at], way.route, own)) || way.value;
  }
  return redone[marks[marks.length - 1].name];
}

/** Where rounding has moved a result too far, the values whose rounding did the most to it take the blame. */
function markInOrder(exercise: Exercise, written: readonly Written[], blamed: (Fault | undefined)[] = []): Marked[] {
  const marks: Marked[] = [];
  for (const entry of written) marks.push(markStep(exercise, marks, entry, blamed[marks.length]));
  const share = (at: number, a: Rational, b: Rational) =>
    distance(a, b) / Math.abs(exercise.answers[at].value || Infinity);
  const victim = marks.findIndex(
    (mark, at) => passes(mark) && share(at, mark.entry as Entry, exercise.answers[at]) > TOLERANCE,
  );
  if (victim < 0) return marks;
  const harms = marks.map((mark, at) => {
    if (at > victim || !passes(mark)) return -1;
    const result = (value: Rational) => redo(exercise, marks.slice(0, victim + 1), at, value);
    return share(victim, result(mark.entry as Entry), result((mark.way as Way).value));
  });
  const worst = Math.min(Math.max(...harms), TOLERANCE);
  const faults = harms.map((harm, at) => (harm < worst ? blamed[at] : at < victim ? 'rounded-early' : 'few-digits'));
  return markInOrder(exercise, written, faults);
}

/** One mark for each step. */
export function mark(exercise: Exercise, written: readonly Written[]): Mark[] {
  const marks: Mark[] = markInOrder(exercise, written).map(({ verdict, slip }) => ({ verdict, slip }));
  const pair = ['slope', 'intercept'].map((name) => exercise.steps.findIndex((step) => step.name === name));
  if (pair.includes(-1) || pair.every((at) => marks[at].verdict !== 'wrong')) return marks;

  const other = markInOrder(
    exercise,
    written.map((entry, at) => (pair.includes(at) ? written[pair[0] + pair[1] - at] : entry)),
  );
  if (pair.some((at) => other[at].verdict === 'wrong')) return marks;
  return marks.map((old, at) =>
    pair.includes(at) && written[at] ? { verdict: 'wrong', slip: 'coefficients-swapped' } : old,
  );
}
