// Least squares in BigInt rationals, by the textbook formulas. It shares nothing with the engine.

const abs = (n) => (n < 0n ? -n : n);
const bitLength = (n) => abs(n).toString(2).length;

function gcd(first, second) {
  let [a, b] = [abs(first), abs(second)];
  while (b) [a, b] = [b, a % b];
  return a;
}

/** Reduced only when printed, since common divisors would take most of the time. */
export class Rational {
  constructor(numerator, denominator = 1n) {
    this.n = denominator < 0n ? -numerator : numerator;
    this.d = abs(denominator);
  }

  plus(other) {
    const { n, d } = exact(other);
    return new Rational(this.n * d + n * this.d, this.d * d);
  }

  minus(other) {
    return this.plus(exact(other).times(-1n));
  }

  times(other) {
    const { n, d } = exact(other);
    return new Rational(this.n * n, this.d * d);
  }

  over(other) {
    const { n, d } = exact(other);
    return new Rational(this.n * d, this.d * n);
  }

  get sign() {
    return Number(this.n > 0n) - Number(this.n < 0n);
  }

  /** The nearest double, with ties to even. */
  get value() {
    if (this.n === 0n) return 0;
    const rough = bitLength(this.n) - bitLength(this.d);
    const scaled = (by) => (by < 0 ? [abs(this.n) << BigInt(-by), this.d] : [abs(this.n), this.d << BigInt(by)]);
    const [top, bottom] = scaled(rough);
    const exponent = Math.max(rough - (top < bottom ? 53 : 52), -1074);
    const [n, d] = scaled(exponent);
    const whole = n / d;
    const excess = 2n * (n % d) - d;
    const rounded = excess > 0n || (excess === 0n && whole % 2n === 1n) ? whole + 1n : whole;
    return this.sign * Number(rounded) * powerOfTwo(exponent) + 0;
  }

  /** "7/10", or "3" for a whole number. */
  toString() {
    const common = gcd(this.n, this.d);
    return this.d === common ? `${this.n / common}` : `${this.n / common}/${this.d / common}`;
  }
}

/** Unlike `2 ** exponent`, exact in every engine. */
export const powerOfTwo = (exponent) =>
  exponent >= 0
    ? Number(1n << BigInt(exponent))
    : exponent < -1000
      ? powerOfTwo(exponent + 100) / 2 ** 100
      : 1 / powerOfTwo(-exponent);

const view = new DataView(new ArrayBuffer(8));

function bitsOf(double) {
  view.setFloat64(0, double);
  return view.getBigUint64(0);
}

/** A double at its binary value, a decimal string as typed, or a bigint. */
export function exact(value) {
  if (value instanceof Rational) return value;
  if (typeof value === 'bigint' || Number.isInteger(value)) return new Rational(BigInt(value));
  if (typeof value === 'string') {
    const [, whole, places = '', power = 0] = /^([+-]?\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(value);
    const shift = BigInt(power) - BigInt(places.length);
    const digits = BigInt(whole + places);
    return shift < 0n ? new Rational(digits, 10n ** -shift) : new Rational(digits * 10n ** shift);
  }
  if (!Number.isFinite(value)) throw new RangeError(`${value} has no exact value`);
  const bits = bitsOf(Math.abs(value));
  const exponent = bits >> 52n;
  const mantissa = BigInt.asUintN(52, bits) + (exponent ? 1n << 52n : 0n);
  return new Rational(value < 0 ? -mantissa : mantissa, 1n << (1075n - (exponent || 1n)));
}

/** True if `double` equals `expected`, or is one of the two doubles around it. */
export function isFaithful(double, expected) {
  const nearest = expected.value;
  if (double === nearest) return true;
  if (!Number.isFinite(double) || !Number.isFinite(nearest)) return false;
  const between = expected.minus(double).sign * expected.minus(nearest).sign < 0;
  return between && abs(bitsOf(Math.abs(double)) - bitsOf(Math.abs(nearest))) === 1n;
}

/** Correct significant digits, as NIST counts them: −log₁₀ of the relative error, or of the error if 0 is expected. */
export function correctDigits(double, expected) {
  const error = exact(double).minus(expected);
  return -Math.log10(Math.abs((exact(expected).sign ? error.over(expected) : error).value));
}

/** Whole numbers over one denominator. */
function columnOf(values) {
  const rationals = Array.from(values, exact);
  const d = rationals.reduce((common, r) => (common % r.d ? (common / gcd(common, r.d)) * r.d : common), 1n);
  return { cells: rationals.map((r) => r.n * (d / r.d)), d };
}

const dot = (w, a, b) => a.cells.reduce((sum, cell, i) => sum + w.cells[i] * cell * b.cells[i], 0n);

/** All but the sums and means are absent if no slope is unique. `rSquared` is null if y does not vary. */
export function exactLine(xs, ys, { weights, throughOrigin = false } = {}) {
  const one = columnOf(Array(xs.length).fill(1n));
  const [x, y, w] = [columnOf(xs), columnOf(ys), weights ? columnOf(weights) : one];
  const sum = (a, b) => new Rational(dot(w, a, b), w.d * a.d * b.d);
  const [sumW, sumX, sumY] = [sum(one, one), sum(one, x), sum(one, y)];
  const [sumXX, sumXY, sumYY] = [sum(x, x), sum(x, y), sum(y, y)];
  const [meanX, meanY] = [sumX.over(sumW), sumY.over(sumW)];
  const sxx = sumXX.minus(meanX.times(sumX));
  const sxy = sumXY.minus(meanX.times(sumY));
  const syy = sumYY.minus(meanY.times(sumY));
  const sums = { sumW, sumX, sumY, sumXX, sumXY, sumYY, meanX, meanY, sxx, sxy, syy };
  const [xx, xy, sst] = throughOrigin ? [sumXX, sumXY, sumYY] : [sxx, sxy, syy];
  if (xx.sign === 0) return sums;
  const slope = xy.over(xx);
  const intercept = throughOrigin ? exact(0) : meanY.minus(slope.times(meanX));
  const ssr = slope.times(xy);
  return { ...sums, slope, intercept, ssr, sst, rss: sst.minus(ssr), rSquared: sst.sign ? ssr.over(sst) : null };
}

/** `predictors` are columns. Null if they are linearly dependent. The constant comes first. */
export function exactMultiple(predictors, ys, { weights, throughOrigin = false } = {}) {
  const one = columnOf(Array(ys.length).fill(1n));
  const [y, w] = [columnOf(ys), weights ? columnOf(weights) : one];
  const columns = [...(throughOrigin ? [] : [one]), ...predictors.map(columnOf), y];
  const last = columns.length - 1;
  // Fraction-free Gauss-Jordan elimination (Bareiss) on the normal equations, with y's row beneath them.
  let rows = columns.map((a) => columns.map((b) => dot(w, a, b)));
  let divisor = 1n;
  for (let k = 0; k < last; k++) {
    const pivot = rows[k];
    if (pivot[k] === 0n) return null;
    rows = rows.map((row) => (row === pivot ? row : row.map((v, j) => (v * pivot[k] - row[k] * pivot[j]) / divisor)));
    divisor = pivot[k];
  }
  const solved = columns.slice(0, last).map(({ d }, k) => new Rational(rows[k][last] * d, divisor * y.d));
  const rss = new Rational(rows[last][last], divisor * w.d * y.d * y.d);
  const line = exactLine(ys, ys, { weights });
  const sst = throughOrigin ? line.sumYY : line.syy;
  const coefficients = throughOrigin ? [exact(0), ...solved] : solved;
  return { coefficients, rss, rSquared: sst.sign ? sst.minus(rss).over(sst) : null };
}

export function exactPolynomial(xs, ys, degree, options) {
  const x = Array.from(xs, exact);
  const powers = (power) => x.map(({ n, d }) => new Rational(n ** power, d ** power));
  const predictors = Array.from({ length: degree }, (_, index) => powers(BigInt(index + 1)));
  return exactMultiple(predictors, ys, options);
}

/** The polynomial with these coefficients, constant first, at x. */
export const exactValue = (coefficients, x) => coefficients.reduceRight((sum, factor) => sum.times(x).plus(factor));
