import { expect, test } from 'vitest';
import { analyse } from '../../../web/analysis/analysis.js';
import { EXAMPLES } from '../../../web/state/examples.js';

// The coefficients are from R's lm on its own copies of the data, and the constants those of the simulations.
test.each([
  ['anscombe-1', 0.5000909, 1e-6],
  ['anscombe-2', 0.5, 1e-6],
  ['anscombe-3', 0.4997273, 1e-6],
  ['anscombe-4', 0.4999091, 1e-6],
  ['cars', 3.932409, 1e-6],
  ['women', 3.45, 1e-6],
  ['pressure', -7306.653792, 1e-6],
  ['spring', 25, 0.01],
  ['ohm', 47, 0.02],
  ['pendulum', (4 * Math.PI ** 2) / 9.8, 0.02],
  ['cooling', -1 / 22, 0.02],
])('the example %s has the slope %f', (name, slope, tolerance) => {
  const { data, model } = EXAMPLES[name];
  expect(Math.abs(analyse(data, model).line().slope / slope - 1)).toBeLessThan(tolerance);
});
