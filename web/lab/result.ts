// A result as a lab report states it, with the working of its uncertainty.

import { parameterUnit } from '../analysis/variables.js';
import { measure } from '../bridge/lesson.js';
import { type Decimal, leadingPlace, magnitude, plainText, rationalOf, roundAt } from '../format/decimal.js';
import { ROUGH_ZERO, show, showTyped, superscript, withTrueMinus } from '../format/numbers.js';
import { chain, type Equation, frac, portable, slot, squared, type Tex, tex, times } from '../format/tex.js';
import { fittedOf } from '../lesson/headline.js';
import type { View } from '../lesson/view.js';
import type { LabSettings } from '../state/lab-settings.js';
import { statisticsOf } from './goodness.js';

export interface LabResult {
  readonly working: readonly Equation[];
  /** `symbol` and `unit` are the reader's text. `tex`, which is portable, and `text` are "(value ± uncertainty)". */
  readonly statement: { readonly symbol: string; readonly tex: string; readonly text: string; readonly unit: string };
}

/** Beyond these a double's digits are noise, which must not round an uncertainty up or break a tie. */
const UNCERTAINTY_DIGITS = 12;
const VALUE_DIGITS = 15;
const SMALLEST_PLAIN_PLACE = -3;

/** "4π²", "2pi" or "9.8". Null for anything else, and for zero. */
export function readConstant(text: string): { value: number; tex: Tex } | null {
  const plain = text.replace('²', '^2').normalize('NFKC').replace('−', '-').replace(/\s/g, '');
  const [whole, number, pi, square] = /^(-?\d*\.?\d+(?:e[-+]?\d\d?)?)?[*×·]?(?:(π|pi)(\^?2)?)?$/i.exec(plain) ?? [];
  const factor = Number(number ?? 1);
  if (!whole || !(number || pi) || factor === 0) return null;
  const value = factor * (pi ? Math.PI ** (square ? 2 : 1) : 1);
  return { value, tex: tex`${number ? showTyped(factor) : ''}${pi ? '\\pi' : ''}${square ? '^2' : ''}` };
}

/** The uncertainty rounded up, and the value half to even at the same place. */
export function roundResult(value: number, uncertainty: number, rounding: LabSettings['rounding']) {
  const spread = rationalOf(Number(uncertainty.toPrecision(UNCERTAINTY_DIGITS)));
  const lead = leadingPlace(spread);
  const startsLow = Number(uncertainty.toExponential(UNCERTAINTY_DIGITS - 1)[0]) <= 2;
  const digits = rounding === 'two' || (rounding === 'auto' && startsLow) ? 2 : 1;
  let up: Decimal = roundAt(spread, lead - digits + 1, 'up');
  // 0.096 has become 0.10, which only the rule for a leading 1 leaves at two digits.
  if (up.digits === 10n ** BigInt(digits) && rounding !== 'auto') up = { digits: up.digits / 10n, place: up.place + 1 };
  const reached = leadingPlace(rationalOf(value)) - up.place + 2;
  const centre = roundAt(
    rationalOf(reached > VALUE_DIGITS ? value : value.toPrecision(VALUE_DIGITS)),
    up.place,
    'half-even',
  );

  // Trailing zeros before the point would claim digits that were not measured.
  const first = up.place + Math.max(String(magnitude(centre.digits)).length, String(up.digits).length) - 1;
  const power = up.place > 0 || first < SMALLEST_PLAIN_PLACE ? first : 0;
  const [middle, reach] = [centre, up].map((part) => plainText({ digits: part.digits, place: part.place - power }));
  return {
    tex: `(${middle}\\pm ${reach})${power ? `\\times10^{${power}}` : ''}`,
    text: `(${withTrueMinus(middle)} ± ${reach})${power ? `×10${superscript(power)}` : ''}`,
  };
}

/** The standard error of a coefficient when each y has the standard deviation `sigma`, in symbols. */
function errorFormula({ letters: l, analysis }: View, term: number, sigma: string): Tex {
  if (!analysis.form.isLine) return tex`${sigma}\sqrt{c_{${String(term)}}}`;
  if (l.origin) return frac(sigma, `\\sqrt{${l.sum}${l.xi}^2}`);
  return term === 1
    ? frac(sigma, '\\sqrt{S_{xx}}')
    : tex`${sigma}\sqrt{${frac('1', l.total)}+${frac(`${l.meanX}^2`, 'S_{xx}')}}`;
}

/** Whether the quantity comes from the slope and a constant. */
export const isDerived = ({ quantity }: LabSettings): boolean => quantity === 'times' || quantity === 'over';

/** Null without a fit that has points to spare, with a constant that cannot be read, or with no finite value. */
export function labResult(view: View): LabResult | null {
  const { analysis, state, letters: l } = view;
  const { lab, digits } = state;
  const statistics = statisticsOf(view);
  const constant = isDerived(lab) ? readConstant(lab.constant) : { value: 1, tex: tex`` };
  if (!statistics || statistics.df <= 0 || !analysis.solution || !constant) return null;

  const { parameters } = analysis.form;
  const term = lab.quantity === 'intercept' && !parameters[0].fixed ? 0 : parameters.length - 1;
  // Under weights the σ of each point already holds its instrument's share.
  const limit = l.weighted ? 0 : Math.abs(Number(lab.instrumentLimit));
  const reciprocal = lab.quantity === 'over';
  const level = lab.useTFactor ? state.level : null;
  const m = measure(analysis.solution, term, { level, instrumentLimit: limit, factor: constant.value, reciprocal });
  // A coefficient that is only rounding noise is zero, and nothing is divided by it.
  const isZero = fittedOf(view).values[term].sign === 0;
  if (!Number.isFinite(m.value + m.uncertainty) || (isZero && reciprocal)) return null;
  if (isZero) Object.assign(m, { estimate: 0, value: 0 });

  const of = (value: number) => (value === 0 ? ROUGH_ZERO : show(value, { digits }));
  const scatter = (value: number) => of(statistics.perfect ? 0 : value);
  const [sigma, error, typeA] = [statistics.sigma, m.standardError, m.typeA].map(scatter);
  const combined = limit > 0 ? of(m.combined) : typeA;
  const { tex: symbol, text: name } = parameters[term].symbol(l);
  const sxx = term === 1 && !l.origin && 'sxx' in statistics.linear && tex`\sqrt{${of(statistics.linear.sxx)}}`;
  const fitted = String(statistics.coefficients.length);
  const working = [
    chain(symbol, fittedOf(view).values[term]),
    chain(
      '\\hat{\\sigma}',
      `\\sqrt{\\frac{${l.S}}{n-${fitted}}}`,
      tex`\sqrt{${frac(statistics.rss, slot(statistics.df))}}`,
      sigma,
    ),
    chain(level ? 's' : 'u_A', errorFormula(view, term, '\\hat{\\sigma}'), sxx && frac(sigma, sxx), error),
  ];
  if (level) working.push(chain('u_A', 't\\,s', times(of(m.tFactor), error), typeA));
  if (limit > 0) {
    const substituted = sxx && frac(tex`${showTyped(limit)}/\sqrt{3}`, sxx);
    working.push(
      chain('u_B', errorFormula(view, term, '(\\Delta/\\sqrt{3})'), substituted, of(m.typeB)),
      chain('u', '\\sqrt{u_A^2+u_B^2}', tex`\sqrt{${squared(typeA)}+${squared(of(m.typeB))}}`, combined),
    );
  }
  const uncertainty = combined.sign === 0 ? 0 : m.uncertainty;
  if (isDerived(lab)) {
    const formula = (coefficient: Tex | string) =>
      reciprocal ? frac(constant.tex, coefficient) : tex`${constant.tex}\times\left(${coefficient}\right)`;
    // Only a single Latin letter of the reader's is safe to typeset.
    const q = /^[a-z]$/i.test(lab.symbol) ? lab.symbol : 'q';
    const u = limit > 0 ? 'u' : 'u_A';
    const scaled = tex`${of(Math.abs(m.value))}\times ${frac(combined, of(Math.abs(m.estimate)))}`;
    working.push(
      chain(q, formula(symbol), formula(of(m.estimate)), of(m.value)),
      chain(`u_${q}`, tex`|${q}|\,${frac(u, `|${symbol}|`)}`, m.estimate !== 0 && scaled, of(uncertainty)),
    );
  }

  const value = isDerived(lab) ? of(m.value) : fittedOf(view).values[term];
  const stated =
    uncertainty > 0
      ? roundResult(m.value, uncertainty, lab.rounding)
      : { tex: `(${portable([value.tex])}\\pm 0)`, text: `(${value.text} ± 0)` };
  const heading = isDerived(lab)
    ? { symbol: lab.symbol || 'q', unit: lab.unit }
    : { symbol: name, unit: parameterUnit(state, parameters[term]) };
  return { working, statement: { ...heading, ...stated } };
}
