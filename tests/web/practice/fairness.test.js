// Work that keeps the digits that a problem asks for always passes, and a result that is far off never does.

import { describe, expect, test } from 'vitest';
import { readEntry } from '../../../web/element/practice/read-entry.js';
import { wordingOf } from '../../../web/element/practice/wording.js';
import { mark, passes } from '../../../web/practice/marking.js';
import { drawFrom } from '../../../web/practice/random.js';
import { problemFor } from '../../../web/practice/shown.js';
import { KINDS, LEVELS, ownQuestion } from '../../../web/state/question.js';
import { NOTATIONS, SEEDS } from './by-hand.js';
import { HABITS, work } from './student.js';

/** By all that the marker is given. Notations that differ only in their letters come to the same. */
const known = new Map();

function paperOf(task, notation) {
  const problem = problemFor(task, notation);
  const { question, recipe, isCurve } = problem;
  const { x, y } = isCurve ? question.straightened : question;
  const table = { x, y: y.map((cell, row) => (recipe.hidesPoint && x[row] === question.at ? 'm' : cell)) };
  const { exercise } = problem;
  const key = JSON.stringify([exercise.steps, question, exercise.digits]);
  const marks = known.get(key) ?? new Map();
  if (notation === 'beta') known.set(key, marks);
  const marked = (entries) => {
    if (!marks.has(`${entries}`)) marks.set(`${entries}`, mark(exercise, entries.map(readEntry)));
    return marks.get(`${entries}`);
  };
  return { kind: task.kind, notation, wording: wordingOf(problem, 'en'), table, marked };
}

/** Years against amounts of any size, some years missing. */
function ownData(seed) {
  const draw = drawFrom(seed);
  const years = [draw(1990, 2020)];
  for (let more = draw(2, 11); more > 0; more--) years.push(years.at(-1) + (draw(0, 3) ? 1 : 2));
  const x = years.map(String);
  const [height, rise, scale] = [draw(100, 9000), draw(-60, 90), draw(-4, 2)];
  const y = x.map((value) => `${height + rise * (value - x[0]) + draw(-40, 40)}e${scale}`);
  return ownQuestion({ x, y, at: String(years.at(-1) + draw(1, 5)), labels: ['', '', '', ''] });
}

const CASES = [
  ...NOTATIONS.flatMap((notation) => [
    ...LEVELS.map((level) => [
      `level ${level} in ${notation}`,
      (seed) => paperOf({ kind: 'line', level, seed }, notation),
    ]),
    [`years in ${notation}`, (seed) => paperOf({ kind: 'line', own: ownData(seed) }, notation)],
  ]),
  // Only the letters of these change with the notation.
  ...KINDS.slice(1).map((kind) => [kind, (seed) => paperOf({ kind, seed }, NOTATIONS[seed % 4])]),
];

describe.each(CASES)('%s', (_, paperFor) => {
  test('1,000 of 1,000 seeds pass in every habit of work', { timeout: 120_000 }, () => {
    const failures = SEEDS.flatMap((seed) => {
      const paper = paperFor(seed);
      const draw = drawFrom(seed);
      const habits = [...Object.values(HABITS), { carries: () => draw(0, 1), deviations: draw(0, 1) }];
      const scripts = new Set(habits.map((habit) => work(paper, habit).join(' ')));
      return [...scripts]
        .filter((script) => !paper.marked(script.split(' ')).every(passes))
        .map((script) => `${seed}: ${script}`);
    });
    expect(failures).toEqual([]);
  });

  test('no result over 2% off is called correct, and the blame for rounding falls on a value that was rounded', () => {
    for (const seed of SEEDS.slice(0, 40)) {
      const paper = paperFor(seed);
      const truth = work(paper, { carries: () => false, digits: 14 });
      const isOff = (entry, step) => Number(truth[step]) !== 0 && Math.abs(entry / truth[step] - 1) > 0.02000001;
      for (const digits of [3, 4]) {
        const entries = work(paper, { carries: () => true, digits });
        const marks = paper.marked(entries);
        const label = `${seed}: ${entries}`;
        expect(
          entries.filter((entry, step) => isOff(entry, step) && passes(marks[step])),
          label,
        ).toEqual([]);
        const blamed = entries.filter((entry, step) => marks[step].slip === 'rounded-early' && +entry === +truth[step]);
        expect(blamed, label).toEqual([]);
      }
      const step = seed % truth.length;
      const nudged = truth.with(step, String(truth[step] * (seed % 2 ? 1.025 : 0.975) || 1));
      expect(passes(paper.marked(nudged)[step]), `${seed}: ${nudged}`).toBe(false);
    }
  });
});

test.each(['beta', 'school', 'lab'])('in %s, a student who rounds inside a formula is told so', (notation) => {
  const faults = SEEDS.slice(0, 40).flatMap((seed) => {
    const paper = paperOf({ kind: 'line', level: 2, seed }, notation);
    return [3, 4].flatMap((inside) => {
      const entries = work(paper, { carries: () => true, roundsAll: true, deviations: seed % 2, inside });
      // She would write 1230, and not 1230.0.
      const first = paper.marked(entries.map((entry) => String(Number(entry)))).find((one) => !passes(one));
      return first ? [first.slip ?? `${seed}: ${entries}`] : [];
    });
  });
  expect(faults).toContain('rounded-inside');
  expect(faults.filter((slip) => !/rounded|digits/.test(slip))).toEqual([]);
});
