// Whole experiments, from raw readings to the statement. The expected numbers are numpy's and scipy's.

import { describe, expect, test } from 'vitest';
import { withPreset } from '../../../web/lab/presets.js';
import { sigmaNote } from '../../../web/lab/report.js';
import { unknownsOf } from '../../../web/lab/unknown.js';
import { View } from '../../../web/lesson/view.js';
import { latexOf } from '../../../web/report/latex.js';
import { resultBlocks } from '../../../web/report/results.js';
import { given, wanted } from '../../../web/state/lab-settings.js';
import { restore } from '../../../web/state/saved/saved.js';
import { compute, resultsOf, said, storeOf } from './bench.js';
import { CALIBRATION, COOLING, PENDULUM, PHOTOELECTRIC, YOUNG } from './readings.js';

const expectNear = (value, text) => expect(value.toPrecision(text.replace(/^[-0.]+|\.|e.*/g, '').length)).toBe(text);
const preset = (store, name) => store.edit(withPreset(store.state, name));

describe('单摆 in cm', () => {
  test.each([
    ['a transform', () => {}],
    ['a computed column', (store) => compute(store, 'T²', 'y')],
  ])('through %s', (_, prepare) => {
    const store = storeOf(PENDULUM);
    prepare(store);
    preset(store, 'pendulum');
    const [g] = resultsOf(store);
    expectNear(g.numbers.value, '9.8314');
    expectNear(g.numbers.u, '0.0840');
    expect([said(g), g.statement.coverage]).toEqual(['g = (9.83 ± 0.09) m/s²', 'standard uncertainty']);
    // Δ is in seconds: u² gains (g/slope)² Σ((L − L̄)·2TΔ/√3/Sxx)².
    const [L, T] = Object.values(PENDULUM).map((cells) => cells.split(' ').map(Number));
    const typeB = Math.hypot(...L.map((at, i) => ((at - 75) * 2 * T[i] * 0.01) / Math.sqrt(3) / 1750));
    const expected = Math.hypot(g.numbers.u, (g.numbers.value ** 2 * 100 * typeB) / (4 * Math.PI ** 2));
    expect(resultsOf(store, { instrumentLimit: '0.01' })[0].numbers.u).toBeCloseTo(expected, 10);
  });

  test('keeps its own unit unless another is asked for, and refuses a wrong one', () => {
    const results = ['', 'kg'].map((unit) => wanted('g = 4pi^2/斜率', unit));
    const [own, wrong] = resultsOf(storeOf(PENDULUM, { yTransform: 'square' }), { results });
    expect(said(own)).toBe('g = (983 ± 9) cm/s²');
    expect(wrong).toContain('cm/s² cannot be converted to kg');
  });
});

test('光电效应', () => {
  const store = storeOf(PHOTOELECTRIC);
  preset(store, 'photoelectric');
  const [h, threshold] = resultsOf(store);
  expectNear(h.numbers.value, '6.3989e-34');
  expectNear(h.numbers.u, '7.46e-36');
  expect(h.statement.remarks[1]).toMatch(/^3\.4% under/);
  expect([h, threshold].map(said)).toEqual(['h = (6.40 ± 0.08)×10⁻³⁴ J·s', 'ν₀ = (3.69 ± 0.04)×10¹⁴ Hz']);
  expectNear(threshold.numbers.value, '3.6867e+14');
  expectNear(threshold.numbers.u, '3.69e+12');
});

test('杨氏模量', () => {
  const store = storeOf(YOUNG);
  compute(store, '(n₊ + n₋)/2', 'y');
  expect(said(resultsOf(store, { results: [wanted('slope')] })[0])).toBe('slope = (0.709 ± 0.006) cm/kg');
  preset(store, 'young');
  expect(resultsOf(store)[0]).toContain('Fill in L');
  const inputs = [
    given('g', 'm/s²', '9.801'),
    given('L', 'mm', '630.5', '3'),
    given('D', 'mm', '1653.5', '3'),
    given('b', 'mm', '70.8', '1'),
    { ...given('d', 'mm', '0.595 0.592,0.594，0.594 0.593 0.588', '0.004'), zero: '0.010' },
  ];
  const [E] = resultsOf(store, { inputs, coverage: 'expanded' });
  for (const [name, text] of Object.entries({ value: '152.75', u: '2.267', df: '57.2', expanded: '4.54' }))
    expectNear(E.numbers[name], text);
  expect([said(E), E.statement.coverage]).toEqual(['E = (153 ± 5) GPa', 'P = 95%, k = 2.00, degrees of freedom 57.2']);
  const parts = Object.fromEntries(E.budget.map(([name, source, , , adds]) => [`${name} ${source}`, parseFloat(adds)]));
  const relative = {
    'slope fit': 0.837,
    'b Type B': 0.816,
    'd Type B': 0.793,
    'd Type A': 0.351,
    'L Type B': 0.275,
    'D Type B': 0.105,
  };
  expect(Object.keys(parts).sort()).toEqual(Object.keys(relative).sort());
  for (const [name, share] of Object.entries(relative)) expect(parts[name] / 1.5275).toBeCloseTo(share, 2);

  // t is 2.4469 for the slope and 2.5706 for d, and each Δ enters whole.
  const [course] = resultsOf(store, { coverage: 'course' });
  const whole = Math.hypot(2.4469 * 0.837, 2.5706 * 0.351, Math.sqrt(3) * Math.hypot(0.816, 0.793, 0.275, 0.105));
  expect(course.numbers.expanded).toBeCloseTo(whole * 1.5275, 2);
  expect(course.statement.coverage).toContain('university physics lab');
});

test('标准曲线', () => {
  const store = storeOf(CALIBRATION);
  store.set({ solveAt: '29.32 29.16 29.51' });
  const [c] = unknownsOf(new View(store));
  expectNear(c.value, '0.24126');
  expectNear(c.reach, '0.002364');
  expect([said(c), c.statement.coverage]).toEqual(['c = (0.2413 ± 0.0024)', 'standard uncertainty']);
  resultsOf(store, { coverage: 'expanded' });
  expectNear(unknownsOf(new View(store))[0].reach, '0.00656');
});

test('冷却', () => {
  const store = storeOf(COOLING);
  preset(store, 'cooling');
  const [a, tau, c] = resultsOf(store, { results: [wanted('a'), ...store.state.lab.results] });
  for (const [{ numbers }, value, u] of [
    [a, '62.631', '0.136'],
    [tau, '21.245', '0.121'],
    [c, '22.392', '0.149'],
  ]) {
    expectNear(numbers.value, value);
    expectNear(numbers.u, u);
  }
  expect([a, tau, c].map(said)).toEqual(['a = (62.63 ± 0.14) ℃', 'τ = (21.25 ± 0.13) min', 'c = (22.39 ± 0.15) ℃']);
  expect(resultsOf(store, { instrumentLimit: '0.5' })[1].budget.map(([, source]) => source)).toEqual(['fit', 'Type B']);
  store.set({ solveAt: '50' });
  expect(unknownsOf(new View(store))[0].value).toBeCloseTo(21.245 * Math.log(62.631 / (50 - 22.392)), 2);
});

test('a parabola is solved on both sides of its vertex', () => {
  const store = storeOf({ 't/s': '0 1 2 3 4', 'h/m': '0.1 2.9 4 3.1 -0.1' });
  preset(store, 'vertex');
  store.set({ solveAt: '2 2.2' });
  expect(unknownsOf(new View(store)).map(({ value, reach }) => [value.toFixed(1), reach > 0])).toEqual([
    ['0.6', true],
    ['3.4', true],
  ]);
  expect(resultsOf(store).map(said)).toEqual([
    expect.stringMatching(/^x₀ = \(1\.99\d? .* s$/),
    expect.stringMatching(/^y₀ = \(4\.0.* m$/),
  ]);
});

test('known σ sets the errors, unless the scatter is chosen', () => {
  const store = storeOf({ 'x/s': '1 2 3 4 5', 'y/cm': '2 4 6 8 10', 'σ/mm': '5 5 5 5 5' });
  store.set({ data: { ...store.state.data, sigma: 2 }, solveAt: '6' });
  expectNear(resultsOf(store, { results: [wanted('slope')] })[0].numbers.u, '0.1581');
  expect(sigmaNote(new View(store))).toContain('χ²/ν ≈ 0 with ν = 3');
  expect(unknownsOf(new View(store))[0].reach).toBeCloseTo(0.25 * Math.sqrt(1.2), 12);
  store.set({ model: { ...store.state.model, byScatter: true } });
  expect(said(resultsOf(store)[0])).toBe('slope = (2 ± 0) cm/s');
});

test('the a of an exponential is a, in the unit of y', () => {
  const store = storeOf({ 't/s': '0 1 2 3', 'U/V': '8.1 3.9 2 1.01' }, { kind: 'exponential' });
  const [a, tau] = resultsOf(store, { results: [wanted('a'), wanted('τ = −1/b', 'ms')] });
  expect(a.numbers.value).toBeCloseTo(new View(store).analysis.fit.a, 12);
  expect([a, tau].map(said)).toEqual([
    expect.stringMatching(/^a = \(7\.9.* V$/),
    expect.stringMatching(/^τ = \(144\d .* ms$/),
  ]);
});

test('a slope that is only rounding noise divides nothing', () => {
  expect(resultsOf(storeOf({ x: '1 2 3', y: '0.1 0.4 0.1' }), { results: [wanted('1/slope')] })[0]).toContain(
    'no finite value',
  );
});

test("users' names stay text in LaTeX", () => {
  const store = storeOf(COOLING);
  resultsOf(store, { results: [wanted('\\x{$}% = 质量·slope', '')], inputs: [given('质量', '}&', '2')] });
  const latex = latexOf(resultBlocks(new View(store)), 'en');
  expect(latex).toContain('\\text{\\textbackslash{}x\\{\\$\\}\\%} = \\text{质量}\\cdot \\text{slope}');
  expect(latex).toContain('\\}\\&\\ensuremath{\\cdot}°C/min');
});

test.each([
  [{ quantity: 'over', constant: '4pi2', symbol: 'g', unit: 'm/s²' }, 'g = (9.83 ± 0.09) m/s²'],
  [{ quantity: 'over', constant: '0.04π²', symbol: 'g', unit: 'm/s²' }, 'g = (9.83 ± 0.09) m/s²'],
  [{ quantity: 'times', constant: '-1e2', symbol: '', unit: 'kg' }, 'q = (−4.02 ± 0.04) kg'],
  [{ quantity: 'slope', useTFactor: true }, 'slope = (0.0402 ± 0.0010) s²/cm'],
])('the lab settings of version 1 open as a formula: %o', (settings, text) => {
  const lab = {
    useTFactor: false,
    instrumentLimit: '',
    rounding: 'auto',
    constant: '1',
    symbol: '',
    unit: '',
    ...settings,
  };
  const store = storeOf(PENDULUM, { yTransform: 'square' });
  expect(said(resultsOf(store, restore([JSON.stringify({ version: 1, lab })]).lab)[0])).toBe(text);
});
