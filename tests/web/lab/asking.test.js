// What the reader asks of a fit is answered as she meant it, or refused with what to do.

import { expect, test } from 'vitest';
import { limitName } from '../../../web/lab/report.js';
import { unknownsOf } from '../../../web/lab/unknown.js';
import { fittedOf } from '../../../web/lesson/headline.js';
import { View } from '../../../web/lesson/view.js';
import { counted } from '../../../web/report/fitted.js';
import { reportSections } from '../../../web/report/report.js';
import { wanted } from '../../../web/state/lab-settings.js';
import { restore } from '../../../web/state/saved/saved.js';
import { Store } from '../../../web/state/store.js';
import { openExample } from '../../../web/state/table-changes.js';
import { viewOf } from '../lesson/view-of.js';
import { resultsOf, said, storeOf } from './bench.js';
import { PENDULUM } from './readings.js';

const pendulum = () => storeOf(PENDULUM, { yTransform: 'square' });
const answer = (store, ...asked) => said(resultsOf(store, { results: [wanted(...asked)] })[0]);

test('an empty formula is no result, but a version 1 link keeps the slope that it asked for', () => {
  const store = pendulum();
  expect(resultsOf(store, {})[0].statement).toBeUndefined();
  expect(reportSections(new View(store)).map(({ name }) => name)).not.toContain('lab');
  const lab = {
    useTFactor: true,
    instrumentLimit: '',
    rounding: 'two',
    quantity: 'slope',
    constant: '1',
    symbol: '',
    unit: '',
  };
  expect(restore([JSON.stringify({ version: 1, lab })]).lab.results[0].formula).toBe('slope');
});

// Sxx is 1750 cm², so a Δ of 0.03 s² on T² gives the slope 0.03/√3/√1750.
test('a Δ that version 1 saved is still that of y as it is fitted', () => {
  const lab = {
    useTFactor: false,
    instrumentLimit: '0.03',
    rounding: 'auto',
    quantity: 'slope',
    constant: '1',
    symbol: '',
    unit: '',
  };
  const store = pendulum();
  const [{ numbers }] = resultsOf(store, restore([JSON.stringify({ version: 1, lab })]).lab);
  expect(numbers.budget[0].parts[1].u).toBeCloseTo(0.03 / Math.sqrt(3 * 1750), 12);
  expect(limitName(new View(store))).toBe('Instrument limit Δ of T² (s²)');
});

test("the pendulum's formula follows the language until it is edited", () => {
  const store = new Store();
  store.set(openExample(store.state, 'pendulum'));
  const formulaIn = (language) => {
    store.set({ language });
    return new View(store).state.lab.results[0].formula;
  };
  expect(['zh-CN', 'en'].map(formulaIn)).toEqual(['g = 4π²/斜率', 'g = 4π²/slope']);
  resultsOf(store, { results: [wanted('q = 1/slope')] });
  expect(formulaIn('zh-CN')).toBe('q = 1/slope');
});

test.each([
  ['4π²/slope/100', 'm/s²'],
  ['4π²/(100·slope)', 'm/s²'],
  ['0.01×4π²/slope', 'm/s²'],
  ['4π²/slope×10^-2', 'mm/s²'],
  ['√(slope×100)', 's/m^0.5'],
])('%s in %s is not converted twice', (formula, unit) => {
  expect(answer(pendulum(), formula, unit)).toMatch(/^The page converts .* Take that factor out/);
});

test('a factor that is no such conversion stays', () => {
  expect(answer(pendulum(), 'g = 4π²/slope', 'm/s²')).toBe('g = (9.83 ± 0.09) m/s²');
  expect(answer(pendulum(), 'g = 4π²/slope/100', 'cm/s²')).toBe('g = (9.83 ± 0.09) cm/s²');
  expect(answer(pendulum(), 'g = 4π²·10²/slope', 'm/s²')).toBe('g = (983 ± 9) m/s²');
});

test.each(['10 15.1 22.4 33.8', '33.8 22.4 15.1 10'])('the a of %s on years is refused with the way out', (y) => {
  expect(answer(storeOf({ x: '2020 2021 2022 2023', y }, { kind: 'exponential' }), 'a')).toMatch(/x − 2020/);
});

test.each([
  [{ kind: 'polynomial' }, '1 4 9 16', '100', [10]],
  [{ kind: 'polynomial' }, '1 4 9 16', '4', [2]],
  [{ kind: 'polynomial' }, '1 4 9 16', '-1', []],
  [{ kind: 'polynomial' }, '9 1 1 9', '81', [-2, 7]],
  [{ kind: 'typed', formula: 'a·2^(−x/τ) + c' }, '36 28 24 22', '20.25 20.25', [7]],
  [{ kind: 'typed', formula: 'a·2^(−x/τ) + c' }, '36 28 24 22', '19', []],
])('%j through %s gives y = %s at %j, beyond the points too', (model, y, solveAt, roots) => {
  const found = unknownsOf(viewOf(['1 2 3 4', y], { model, solveAt }));
  expect(found.map(({ value }) => Number(value.toFixed(6)))).toEqual(roots);
  for (const { statement } of found) expect(statement).toBeDefined();
});

test.each([1990, 2003, 2012, 2015])('from %i the plot and the report count x from the same year', (first) => {
  const y = '53.9 59.3 64.4 68.9 74.6 83.2 91.9 98.7 101.4 114.9 120.5 126.1';
  const view = viewOf(
    [
      y
        .split(' ')
        .map((_, row) => first + row)
        .join(' '),
      y,
    ],
    { model: { kind: 'polynomial', degree: 5 } },
  );
  const [, year] = /x-\\num\{(\d+)\}/.exec(fittedOf(view).right.tex);
  expect(counted(view).notes).toEqual([`t = x − ${year}`]);
});

test('a wave of many periods gives its first x, with none left out', () => {
  const x = Array.from({ length: 400 }, (_, row) => row);
  const model = { kind: 'typed', formula: 'a·sin(w·x)', start: { w: '1.3' } };
  const view = viewOf([x.join(' '), x.map((at) => Math.sin(1.3 * at)).join(' ')], { model, solveAt: '0.5' });
  const found = unknownsOf(view);
  expect(found).toHaveLength(64);
  for (const [k, { value }] of found.entries())
    expect(value * 1.3).toBeCloseTo(k * Math.PI + ((k % 2 ? -1 : 1) * Math.PI) / 6, 6);
});
