import { expect, test } from 'vitest';
import { fitLine, fitMultiple, fitPolynomial } from '../../../web/api/index.js';
import { datasets } from '../../fixtures/nist-linear.json';
import { correctDigits, exactMultiple, exactPolynomial } from '../../oracle.js';
import { expectDigits } from './helpers.js';

const degreeOf = ({ estimates, throughOrigin }) => estimates.length - (throughOrigin ? 0 : 1);

function expectCertified(fit, dataset, digits) {
  const { x, y, throughOrigin, estimates, standardErrors, sigma, rSquared } = dataset;
  const exact = x.length > 1 ? exactMultiple(x, y) : exactPolynomial(x[0], y, degreeOf(dataset), { throughOrigin });
  // As text, a certified value counts as the decimal that NIST gives.
  const agreeing = (value, certified) => correctDigits(value, String(certified));
  const summary = fit.summary();
  expect(summary.coefficients).toHaveLength(estimates.length);
  summary.coefficients.forEach(({ estimate, standardError }, k) => {
    expect(agreeing(estimate, estimates[k])).toBeGreaterThanOrEqual(digits);
    expect(agreeing(standardError, standardErrors[k])).toBeGreaterThanOrEqual(12);
    expectDigits(estimate, exact.coefficients[k + Number(throughOrigin)].value, 15.6);
  });
  expect(agreeing(summary.sigma, sigma)).toBeGreaterThanOrEqual(12);
  expect(agreeing(fit.rSquared, rSquared)).toBeGreaterThanOrEqual(13);
}

test.each([
  ['Norris', 14],
  ['NoInt1', 14.7],
  ['NoInt2', 14.7],
])('fitLine on %s has %f digits', (name, digits) => {
  const { x, y, throughOrigin } = datasets[name];
  expectCertified(fitLine(x[0], y, { throughOrigin }), datasets[name], digits);
});

// The digits that survive rounding the inputs to doubles.
const ALLOWED = {
  Norris: 14.07,
  Pontius: 13.51,
  NoInt1: 14.73,
  NoInt2: 15,
  Filip: 14.01,
  Longley: 14.62,
  Wampler1: 15,
  Wampler2: 13.2,
  Wampler3: 15,
  Wampler4: 15,
  Wampler5: 15,
};

test.each(Object.entries(ALLOWED))('the general solver on %s is within 0.3 of %f digits', (name, digits) => {
  const dataset = datasets[name];
  const { x, y, throughOrigin } = dataset;
  const fit = x.length > 1 ? fitMultiple(x, y) : fitPolynomial(x[0], y, degreeOf(dataset), { throughOrigin });
  expectCertified(fit, dataset, digits - 0.3);
});
