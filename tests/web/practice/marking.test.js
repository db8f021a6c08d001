import { expect, test } from 'vitest';
import { readEntry } from '../../../web/element/practice/read-entry.js';
import { questionOf } from '../../../web/practice/generate.js';
import { mark } from '../../../web/practice/marking.js';
import { Problem } from '../../../web/practice/problem.js';
import { drawFrom, pick } from '../../../web/practice/random.js';
import { ownQuestion } from '../../../web/state/question.js';

const question = (x, y, at) => ownQuestion({ x: x.split(' '), y: y.split(' '), at, labels: ['', '', '', ''] });
// Σx² = 86, Σxy = 66.5, slope 7/10 and intercept 7/20.
const BASIC = question('3 4 5 6', '2.5 3 4 4.5', '10');
// Slope 0.624869… and intercept 22.0596…, which a textbook prints as 0.625 and 22.05.
const SCORES = question('88 76 73 66 63', '78 65 71 64 61', '96');

/** "_" is a blank. Gives each step's slip, or else its verdict. */
function marks(problem, notation, entries) {
  const written = entries.split(' ').map((text) => readEntry(text === '_' ? '' : text));
  return mark(new Problem(problem, notation).exercise, written)
    .map(({ verdict, slip }) => slip ?? verdict)
    .join(' ');
}

const ALL_RIGHT = 'right right right right right right right';

test.each([
  ['beta', '4.5 3.5 5 3.5 0.7 0.35 7.35'],
  ['statistics', '9/2 14/4 5.00 7/2 3.5/5 7/20 147/20'],
  ['school', '４．５ 3,5 86 66.5 ７／１０ .35 +7.35'],
  ['lab', '4.5 3.5 21.5 16.6 7e-1 -7/-20 7.4'],
])('%s takes %s', (notation, entries) => {
  expect(marks(BASIC, notation, entries)).toBe(ALL_RIGHT);
});

test("a textbook's intercept, from the rounded slope, passes", () => {
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.625 22.05 82.05')).toBe(
    'right right right right right rounded right',
  );
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.62 22.416 81.936')).toBe(
    'right right right right right rounded rounded',
  );
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.625 22.06 82.05')).toBe(ALL_RIGHT);
});

test('a wrong last digit, or a fraction that is only near, does not pass', () => {
  for (const slope of ['0.624', '0.622', '0.62300', '0.62403', '0.62587'])
    expect(marks(SCORES, 'school', `73.2 67.8 27174 25054 ${slope} _ _`)).toBe(
      'right right right right rounded-inside blank blank',
    );
  expect(marks(BASIC, 'school', '4.5 3.5 86 66.5 0.701 _ _')).toBe(
    'right right right right rounded-inside blank blank',
  );
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 5/8 _ _')).toBe('right right right right wrong blank blank');
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.625 22.04 _')).toBe(
    'right right right right right rounded-inside blank',
  );
});

test('rounding inside a formula passes if it keeps the digits asked for, and gives the very entry', () => {
  // Five are asked for. The products 24814.8 and 26791.2 are then 24815 and 26791, and the slope is 239/383.
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.62402 _ _')).toMatch(/right rounded blank blank$/);
  // Rounding only the first gives 239/382.8.
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.62435 _ _')).toMatch(/right rounded blank blank$/);
  // Four digits give 244/384.
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 0.63542 _ _')).toMatch(/right rounded-inside blank blank$/);
  // The five products, each to three digits, can be 25 off in all, but not 200.
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25051 _ _ _')).toMatch(/^right right right rounded-inside /);
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25254 _ _ _')).toMatch(/^right right right wrong /);
});

test('a coarse value takes the blame only if the route that the student took carried its error', () => {
  const problem = questionOf(2, '1');
  // By deviations from x̄ = 40.3, Sxx is 1669.34 and Sxy 315.4, so the mean does no harm. 0.19 is 0.6% off.
  expect(marks(problem, 'beta', '40.3 56.4 1669.34 315.4 0.19 48.743 _')).not.toMatch(/rounded-early|wrong/);
  // The same mean in the short cut gives 1685.46 and 326.68, and a slope that is 2.6% off.
  expect(marks(problem, 'beta', '40.3 56.4 1685.46 326.68 0.19382 _ _')).toMatch(/^rounded-early right /);
  // She wrote 40.3 but kept 40.333… in her calculator: (14000 − 13648.8) / 1669.33 = 0.21038.
  expect(marks(problem, 'school', '40.3 56.4 11430 14000 0.21038 _ _')).toBe(
    'right right right rounded-early carried blank blank',
  );
  // x̄ = 101.3 would ruin the short cut, but she sums deviations: 4.67 and 6.33. It is the slope, 1.4 for 1.357, that is too coarse.
  expect(marks(question('100 101 103', '1 2 5', '104'), 'beta', '101.3 8/3 4.67 6.33 1.4 _ _')).toBe(
    'right right right right few-digits blank blank',
  );
});

test('problem 3:9 does not take an intercept of 0.350 for 1.6287', () => {
  const { answers } = new Problem(questionOf(3, '9'), 'beta').exercise;
  expect(answers[5].value).toBeCloseTo(1.6287, 4);
  const [meanX, meanY, xx, xy, slope] = answers.map(({ value }) => value);
  const written = [meanX, meanY, xx, xy].map((value) => Number(value.toPrecision(9)));
  expect(marks(questionOf(3, '9'), 'beta', `${written.join(' ')} ${Number(slope.toPrecision(3))} 0.350 _`)).not.toMatch(
    /(right|rounded) blank$/,
  );
});

test('zeros at the end of three digits may be left out or merely hold places', () => {
  const large = question('0 1 2', '20 2321 4623', '0.001'); // Slope 2301.5 and intercept 19.83…
  expect(marks(large, 'school', '1 2320 5 11600 2300 19.8 22.1')).toBe(ALL_RIGHT);
  expect(marks(large, 'school', '1 2300 _ _ 2290 20 _')).toBe('right wrong blank blank wrong few-digits blank');
  expect(marks(question('0 1', '22 22.04', '0'), 'school', '0.5 22 _ _ _ _ _')).toMatch(/^right right /);
});

test('too few digits are named, and so is rounding that ruins the slope', () => {
  expect(marks(SCORES, 'school', '73 67.8 _ _ 0.6 _ _')).toBe('few-digits right blank blank few-digits blank blank');
  expect(marks(SCORES, 'lab', '73.2 67.8 5434.8 5010.8 0.625 _ _')).toBe('right right right right right blank blank');
  expect(marks(SCORES, 'lab', '73.2 67.8 5435 5011 0.626 _ _')).toBe('right right right right rounded blank blank');
  const far = question('100 101 103', '1 2 5', '104');
  // The slope is 19/14, but x̄ = 101.3 gives (817 − 810.4) / (30810 − 30785.07) = 0.2647
  expect(marks(far, 'school', '101.3 8/3 30810 817 0.2647 _ _')).toBe(
    'rounded-early right right right carried blank blank',
  );
});

test('rounding that moves a result by over 2% is charged to the values that were too coarse', () => {
  // Σx² = 11430 and Σxy = 13964.2, so the slope is 0.18894. Rounding the first moves it by 1.8%, and the second by 11%.
  expect(marks(questionOf(2, '1'), 'school', '40.333 56.400 11400 14000 0.214 _ _')).toBe(
    'right right right rounded-early carried blank blank',
  );
  // 0.105 is 0.11 to two digits, but 5% off.
  expect(marks(question('0 1', '1 1.105', '2'), 'beta', '_ _ _ _ 0.11 _ _')).toMatch(/blank few-digits blank/);
});

test('an answer of zero may be missed by as much as the digits allow', () => {
  const proportional = question('3 6 12', '1 2 4', '15');
  expect(marks(proportional, 'beta', '7 2.3333 42 14 0.33333 -0.00001 4.9999')).toMatch(/rounded rounded$/);
  expect(marks(proportional, 'beta', '7 2.3333 42 14 0.33333 0.1 _')).toMatch(/right wrong blank$/);
});

test('steps that only carry an error are told from new errors', () => {
  // With Σxy = 68.5 the slope is 1.1, the intercept −1.45 and the prediction 9.55.
  expect(marks(BASIC, 'school', '4.5 3.5 86 68.5 1.1 -1.45 9.55')).toBe(
    'right right right wrong carried carried carried',
  );
  expect(marks(BASIC, 'school', '4.5 3.5 86 68.5 1.1 8.45 19.45')).toBe('right right right wrong carried sign carried');
  expect(marks(BASIC, 'school', '4.5 3.5 86 68.5 1.3 -2.35 10')).toBe('right right right wrong wrong carried wrong');
  expect(marks(BASIC, 'school', '4.5 3.5 86 68.5 _ -1.45 _')).toBe('right right right wrong blank carried blank');
  // Deviations from x̄ = 4 are −1, 0, 1 and 2.
  expect(marks(BASIC, 'beta', '4 3.5 6 3.5 0.583 1.167 7')).toBe(
    'few-digits right carried right carried carried carried',
  );
});

test('slope and intercept in each other’s places are named, even from a rounded slope', () => {
  const swapped = 'right right right right coefficients-swapped coefficients-swapped';
  expect(marks(BASIC, 'school', '4.5 3.5 86 66.5 0.35 0.7 4.2')).toBe(`${swapped} carried`);
  expect(marks(SCORES, 'school', '73.2 67.8 27174 25054 22.05 0.625 _')).toBe(`${swapped} blank`);
});

test('text that is no number, and entries that divide by zero later, are marked and do not throw', () => {
  expect(marks(BASIC, 'beta', 'abc 1/0 1/2/3 5/ 0.7 0.35 7.35')).toBe(
    'unreadable unreadable unreadable unreadable right right right',
  );
  expect(marks(BASIC, 'beta', '4.5 3.5 0 0 3 _ 1e300')).toBe('right right wrong wrong wrong blank wrong');
});

test('no data and no entries, however extreme, make the marker or the solution throw', () => {
  const numbers = ['0', '1', '-7', '0.3', '1e99', '-3e-99', '1700000001', '1700000002', '9'.repeat(60)];
  const draw = drawFrom('extremes');
  const some = (count, from = numbers) => Array.from({ length: count }, () => pick(draw, from)).join(' ');
  for (let round = 0; round < 40; round++) {
    const asked = question(`${some(2)} 2 5`, some(4), some(1));
    const notation = ['beta', 'school', 'lab'][round % 3];
    const entries = some(7, [...numbers, '_', '1e308', '1e-320', '1/3']);
    expect(marks(asked, notation, entries).split(' '), entries).toHaveLength(7);
    const problem = new Problem(asked, notation);
    expect(problem.steps.map((_, step) => problem.worked(step)).join()).not.toMatch(/NaN|infty/);
  }
});
