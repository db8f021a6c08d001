import { solutionOf } from '../api/fit.js';
import { fitPolynomial, PolynomialFit } from '../api/model.js';
import { summarise, USUAL_LEVEL } from '../bridge/queries.js';
import { moved } from '../bridge/rounding.js';
import { subscript, superscript } from '../format/numbers.js';
import { combination } from '../format/tex.js';
import type { Form, Parameter, Settings } from './form.js';

const coefficient = (power: number): Parameter => ({
  name: power === 0 ? 'constant' : { text: power === 1 ? 'x' : `x${superscript(power)}` },
  power,
  alias: `a${subscript(power)}`,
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
  fitMoved(x, y, options, shift) {
    const solution = moved(solutionOf(fitPolynomial(x, y, degree, options)), shift);
    const coefficients = summarise(solution, USUAL_LEVEL).coefficients.map(({ estimate }) => estimate);
    return new PolynomialFit({ solution, coefficients });
  },
  canCentre: true,
  equation({ values, y, slopeFirst, centre }) {
    const x = centre?.sign ? `\\left(x${centre.sign < 0 ? '+' : '-'}${centre.tex.replace(/^-/, '')}\\right)` : 'x';
    const terms = values.map((factor, power) => [factor, ['', x][power] ?? `${x}^{${power}}`] as const);
    return [y, combination(terms, slopeFirst)];
  },
});
