// Reads printed LaTeX back as a number, in exact arithmetic. It shares nothing with the page's own calculator.

import { exact, Rational } from '../../oracle.js';

const ONE = 10n ** 70n;
export const size = (value) => value.times(BigInt(value.sign));
export const atMost = (value, limit) => size(value).minus(limit).sign <= 0;
export const tenTo = (power) => exact(`1e${power}`);

/** The place of the first digit. */
export function lead(value) {
  const guess = String(size(value).n).length - String(value.d).length;
  return size(value).minus(tenTo(guess)).sign < 0 ? guess - 1 : guess;
}

// Roots, logarithms and powers are series in fixed point, good to 60 digits.
const fixed = ({ n, d }) => (n * ONE) / d;

function lnNearOne(value) {
  const ratio = fixed(value.minus(1).over(value.plus(1)));
  let total = 0n;
  for (let [power, k] = [ratio, 1n]; power !== 0n; power = (power * ratio * ratio) / ONE / ONE, k += 2n) {
    total += power / k;
  }
  return new Rational(2n * total, ONE);
}

const LN2 = lnNearOne(exact(2));
const twoTo = (power) => (power < 0 ? new Rational(1n, 1n << BigInt(-power)) : new Rational(1n << BigInt(power)));

export function ln(value) {
  if (value.sign <= 0) throw new RangeError('No logarithm');
  const twos = value.n.toString(2).length - value.d.toString(2).length;
  return new Rational(fixed(lnNearOne(value.over(twoTo(twos))).plus(LN2.times(twos))), ONE);
}

export function exp(value) {
  const twos = Math.round(value.value / Math.LN2);
  const rest = fixed(value.minus(LN2.times(twos)));
  let total = 0n;
  for (let [term, k] = [ONE, 1n]; term !== 0n; term = (term * rest) / ONE / k++) total += term;
  return new Rational(total, ONE).times(twoTo(twos));
}

export function raise(base, power) {
  if (power.n % power.d !== 0n) return base.sign ? exp(power.times(ln(base))) : base;
  const times = size(power).n / power.d;
  const whole = new Rational(base.n ** times, base.d ** times);
  return power.sign < 0 ? exact(1).over(whole) : whole;
}

const CONSTANTS = { e: exp(exact(1)), π: exact('3.14159265358979323846264338327950288') };
const BINARY = {
  '+': [1, (a, b) => a.plus(b)],
  '-': [1, (a, b) => a.minus(b)],
  '*': [2, (a, b) => a.times(b)],
  '/': [2, (a, b) => a.over(b)],
  '^': [3, raise],
};

/** As it would be typed: one line, with brackets for groups. */
export function typed(latex) {
  let text = latex
    .replace(/\\(left|right|allowbreak|[, ])|\s/g, '')
    .replace(/\\times|\\cdot(?!s)/g, '*')
    .replace(/\\mathrm\{e\}/g, 'e')
    .replace(/\\pi/g, 'π')
    .replace(/\\ln([xX])/g, 'L')
    .replace(/\^(\d)/g, '^{$1}');
  // Innermost first: each pass closes the groups that hold no other.
  for (let before; before !== text; ) {
    before = text;
    text = text
      .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, '(($1)/($2))')
      .replace(/\\sqrt\{([^{}]*)\}/g, '(($1)^(1/2))')
      .replace(/(?<!\\frac|\\sqrt|\\frac\{.*\})\{([^{}]*)\}/g, '($1)')
      .replace(/(?<!\\frac|\\sqrt|\})\{([^{}]*)\}/g, '($1)');
  }
  return text;
}

/** Null if it has a symbol in it, other than x when that is given. */
export function reckon(latex, x) {
  const text = typed(latex)
    .replace(/(^|\()-/g, '$10-')
    .replace(/(?<=[\d)eπxXL])(?=[(eπxXL])|(?<=[)eπxXL])(?=\d)/g, '*');
  if (!(x ? /^[-+*/^().\deπxXL]+$/ : /^[-+*/^().\deπ]+$/).test(text) || /(?<![\d.])e(?!\^)/.test(text)) return null;
  const [values, waiting] = [[], []];
  const reduce = (level) => {
    while (BINARY[waiting.at(-1)]?.[0] >= level) {
      const [a, b] = values.splice(-2);
      values.push(BINARY[waiting.pop()][1](a, b));
      if (values.at(-1).d === 0n) throw new RangeError(`${latex} divides by zero`);
    }
  };
  for (const token of text.match(/[\d.]+|./g)) {
    if (token === ')') {
      reduce(0);
      waiting.pop();
    } else if (token in BINARY) {
      reduce(BINARY[token][0]);
      waiting.push(token);
    } else if (token === '(') waiting.push(token);
    else values.push(CONSTANTS[token] ?? (token === 'L' ? ln(x) : /x/i.test(token) ? x : exact(token)));
  }
  reduce(0);
  return values[0];
}

/** The place of the last digit of a lone decimal, or null for anything else. */
export function lastShown(latex) {
  const [whole, places = '', power = 0] = /^-?\d+(?:\.(\d+))?(?:\*10\^\((-?\d+)\))?$/.exec(typed(latex)) ?? [];
  return whole ? Number(power) - places.length : null;
}
