// The same experiments, as other people write them down.

import { expect, test } from 'vitest';
import { transformHeading } from '../../../web/format/units.js';
import { withPreset } from '../../../web/lab/presets.js';
import { View } from '../../../web/lesson/view.js';
import { given, wanted } from '../../../web/state/lab-settings.js';
import { compute, resultsOf, said, storeOf } from './bench.js';
import { CALIBRATION, PENDULUM, PHOTOELECTRIC } from './readings.js';

const mapped = (cells, change) => cells.split(' ').map(Number).map(change).join(' ');
const [L, T] = Object.values(PENDULUM);
const [frequency, U] = Object.values(PHOTOELECTRIC);
const G = ['g = (9.83 ± 0.09) m/s²'];
const PLANCK = ['h = (6.40 ± 0.08)×10⁻³⁴ J·s', 'ν₀ = (3.69 ± 0.04)×10¹⁴ Hz'];

function presetResults(name, table, model, inputs = []) {
  const store = storeOf(table, model);
  resultsOf(store, { inputs });
  store.edit(withPreset(store.state, name));
  return resultsOf(store);
}

test.each([
  ['pendulum', { 'T/s': T, 'L/cm': L }, G],
  ['pendulum', { 'T2/s2': mapped(T, (t) => t * t), 'L/cm': L }, G],
  ['pendulum', { 'L/cm': L, '50T/s': mapped(T, (t) => 50 * t) }, G],
  ['pendulum', { L, T }, ['g = (983 ± 9)']],
  ['photoelectric', { 'U/伏特': U, 'ν/THz': mapped(frequency, (f) => 100 * f) }, PLANCK],
  ['photoelectric', { 'λ/nm': mapped(frequency, (f) => 2997.92458 / f), 'U/V': U }, PLANCK],
  ['photoelectric', PHOTOELECTRIC, PLANCK, { kind: 'origin' }],
])('%s from %o', (name, table, expected, model) => {
  expect(presetResults(name, table, model).map(said)).toEqual(expected);
});

const WIRE = [...'LDdb'].map((name) => given(name, 'mm', '1000'));

test.each([
  ['rings', { k: '1 4 9', 'r/mm': '1 2 3' }, 1e-6 / 589.3e-9],
  ['rings', { k: '1 4 9', 'D/mm': '2 4 6' }, 1e-6 / 589.3e-9],
  ['resistance', { 'T/K': '283.15 293.15 303.15', 'R/KΩ': '52 54 56' }, 0.004],
  ['young', { 'n/cm': '1 2 3', 'F/N': '10 20 30' }, 8e-6 / Math.PI, {}, WIRE],
  ['intercept', { x: '2 5 10', y: '1 2 3' }, 1, { yTransform: 'square' }],
])('%s from %o', (name, table, expected, model, inputs) => {
  expect(presetResults(name, table, model, inputs)[0].numbers.value / expected).toBeCloseTo(1, 10);
});

test.each([
  ['sin(θ*π/180)', '', 0.5],
  ['sin(θ/57.3)', '', 0.5],
  ['sin(θπ/360)', '', Math.sin(Math.PI / 12)],
  ['r θ π/180', 'm', Math.PI / 6],
  ['atan(r/r)·180/π', '°', 45],
  ['atan(r/r)·180/π', 'rad', Math.PI / 4],
])('an angle that is converted by hand is not converted again: %s in %s', (formula, unit, expected) => {
  const inputs = [given('θ', '°', '30'), given('r', 'cm', '100')];
  const [result] = resultsOf(storeOf(CALIBRATION), { inputs, results: [wanted(formula, unit)] });
  expect(result.numbers.value).toBeCloseTo(expected, 3);
});

test('an activation energy needs 1/T in K', () => {
  const t = '25 35 45 55';
  const table = { 't/摄氏度': t, lnk: mapped(t, (at) => -50000 / 8.314 / (at + 273.15)) };
  const lab = { results: [wanted('−R·slope', 'kJ/mol')], inputs: [given('R', 'J/(mol·K)', '8.314')] };
  expect(resultsOf(storeOf(table, { xTransform: 'reciprocal' }), lab)[0]).toContain('273.15');
  const store = storeOf(table);
  compute(store, '1/t', 'x');
  expect(resultsOf(store, lab)[0]).toContain('273.15');
  compute(store, '1/(t + 273.15)', 'x');
  expect(resultsOf(store, lab)[0].numbers.value).toBeCloseTo(50, 6);
});

test('a σ in % is a share of y', () => {
  const store = storeOf({ 'x/s': '1 2 3 4', 'y/m': '2 4 6 8', 'σ/%': '5 5 5 5' }, { kind: 'origin' });
  store.set({ data: { ...store.state.data, sigma: 2 } });
  // Each point gives the slope to 5%, and there are four.
  expect(resultsOf(store, { results: [wanted('slope')] })[0].numbers.u).toBeCloseTo(0.05, 12);
});

test('a unit that cannot be checked is not put on a formula', () => {
  const results = [wanted('g = 4π²/a²', 'm/s²'), wanted('a', 's/√cm')];
  const [g, a] = resultsOf(storeOf(PENDULUM, { kind: 'power' }), { results });
  expect(g).toContain('The unit of a cannot be told');
  expect(a.statement.unit).toBe('s/√cm');
});

test('the square of 50T is not 50T²', () => {
  expect(transformHeading('square', '50T', 's')).toEqual({ name: '(50T)²', unit: 's²' });
});

test.each([
  ['g = 4π²/k', G],
  ['g = 4π²/β₁', G],
  ['g = k·4π²/slope', ['g = (19.66 ± 0.17) m/s²'], [given('k', '', '2')]],
])('%s names the slope as it is meant', (formula, expected, inputs = []) => {
  const store = storeOf(PENDULUM, { yTransform: 'square' });
  const results = [{ ...wanted(formula), unit: 'm/s²' }];
  expect(resultsOf(store, { results, inputs }).map(said)).toEqual(expected);
});

test("Malus's law is fitted in degrees or not at all", () => {
  const angles = '0 20 40 60 80 100';
  const table = { 'θ/°': angles, I: mapped(angles, (angle) => 5 * Math.cos((angle * Math.PI) / 180) ** 2 + 1) };
  const analysisOf = (formula) => new View(storeOf(table, { kind: 'typed', formula, variable: 'θ' })).analysis;
  for (const formula of ['a cos²θ + c', 'a cos(2θ) + c', 'a cos(θ − φ)^2 + c']) {
    expect(analysisOf(formula).failure.code).toBe('AMBIGUOUS');
  }
  for (const formula of ['a cos(θ°)^2 + c', 'a cos(θπ/180)^2 + c']) {
    expect(analysisOf(formula).fit.parameters).toEqual({ a: expect.closeTo(5, 9), c: expect.closeTo(1, 9) });
  }
});
