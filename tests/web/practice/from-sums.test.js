import { expect, test } from 'vitest';
import { readEntry } from '../../../web/element/practice/read-entry.js';
import { portable } from '../../../web/format/tex.js';
import { lettersOf } from '../../../web/lesson/letters.js';
import { NOTATIONS } from '../../../web/lesson/notation.js';
import { workFromSums } from '../../../web/practice/from-sums.js';
import { questionOf } from '../../../web/practice/generate.js';
import { Problem } from '../../../web/practice/problem.js';
import { exactLine } from '../../oracle.js';
import { SEEDS } from './by-hand.js';

function work(entries, centred = false, notation = 'school') {
  const [n, meanX, meanY, xx, xy, yy, at] = entries.split(' ').map((text) => readEntry(text === '_' ? '' : text));
  const letters = lettersOf(NOTATIONS[notation], { linearised: false, weighted: false, origin: false });
  const result = workFromSums({ n, meanX, meanY, xx, xy, yy, at }, centred, letters);
  return result.numbers?.map((equation) => portable(equation).replace(/[{} ]/g, '')) ?? result;
}

test('the working uses the sums as given, and needs no Σy²', () => {
  expect(work('4 4.5 3.5 86 66.5 _ 10')).toEqual([
    '\\hatb=\\frac66.5-4\\times4.5\\times3.586-4\\times4.5^2=0.7',
    '\\hata=3.5-0.7\\times4.5=0.35',
    '\\haty=0.7x+0.35',
    '\\haty(10)=0.7\\times10+0.35=7.35',
  ]);
  expect(work('4 18/4 14/4 5 3.5 2.5', true, 'lab')).toEqual([
    'b=\\frac3.55=0.7',
    'a=3.5-0.7\\times4.5=0.35',
    'y=0.35+0.7x',
    'S=2.5-0.7\\times3.5=0.05',
    'R^2=\\frac3.5^25\\times2.5=0.98',
  ]);
});

test('the sums of real data, in either form, give the line of those data', () => {
  for (const seed of SEEDS.slice(0, 100)) {
    const question = questionOf(2, seed);
    const { meanX, meanY, sumXX, sumXY, sumYY, sxx, sxy, syy } = exactLine(question.x, question.y);
    const line = portable(new Problem(question, 'school').equations()[0]).replace(/[{} ]/g, '');
    expect(work(`6 ${meanX} ${meanY} ${sumXX} ${sumXY} ${sumYY}`)).toContain(line);
    expect(work(`6 ${meanX} ${meanY} ${sxx} ${sxy} ${syy}`, true)).toContain(line);
  }
});

test.each([
  ['1 4.5 3.5 86 66.5', false, 'count'],
  ['0 4.5 3.5 86 66.5', false, 'count'],
  ['4.5 4.5 3.5 86 66.5', false, 'count'],
  ['4 4.5 3.5 80 66.5', false, 'xx'],
  ['4 4.5 3.5 -5 3.5', true, 'xx'],
  ['4 4.5 3.5 81 63', false, 'constantX'],
  ['4 4.5 3.5 81 66.5', false, 'correlation'],
  ['4 4.5 3.5 86 66.5 48', false, 'yy'],
  ['4 4.5 3.5 5 3.5 2.44', true, 'correlation'],
  ['2 4.5 3.5 5 3.5 2.5', true, 'twoPoints'],
])('refuses %s', (entries, centred, reason) => {
  expect(work(entries, centred)).toBe(reason);
});

test('takes the sums of points that lie exactly on a line', () => {
  expect(work('2 4.5 3.5 5 3.5 2.45', true).at(-1)).toMatch(/=1$/);
  expect(work('3 2 5 2 0 0', true)).toContain('\\haty=5');
});
