import { fitPolynomial, type PolynomialFit } from '../api/model.js';
import { subscript, superscript } from '../format/numbers.js';
import { combination } from '../format/tex.js';
import type { Form, Parameter, Settings } from './form.js';

const coefficient = (power: number): Parameter => ({
  name: power === 0 ? 'constant' : { text: power === 1 ? 'x' : `x${superscript(power)}` },
  power,
  symbol: () => ({ tex: `a_{${power}}`, text: `a${subscript(power)}` }),
});

/** y = a₀ + a₁x + a₂x² + … */
export const polynomial = ({ degree }: Settings): Form<PolynomialFit> => ({
  offers: ['degree'],
  transforms: { x: 'none', y: 'none' },
  isLine: false,
  throughOrigin: false,
  parameters: Array.from({ length: degree + 1 }, (_, power) => coefficient(power)),
  fit: (x, y, options) => fitPolynomial(x, y, degree, options),
  values: (fit) => fit.coefficients,
  equation({ values, y, slopeFirst }) {
    const terms = values.map((factor, power) => [factor, ['', 'x'][power] ?? `x^{${power}}`] as const);
    return [y, combination(terms, slopeFirst)];
  },
});
