/** An exact rational number in lowest terms. The denominator is positive. */
export class Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
  /** The nearest double. */
  readonly value: number;

  /** @internal `text` is "numerator/denominator" in hexadecimal. */
  constructor(text: string, value: number) {
    const negative = text[0] === '-';
    const [numerator, denominator] = text.slice(Number(negative)).split('/');
    this.numerator = negative ? -BigInt(`0x${numerator}`) : BigInt(`0x${numerator}`);
    this.denominator = BigInt(`0x${denominator}`);
    this.value = value;
    Object.freeze(this);
  }

  /** "7/10", or "3" for a whole number. */
  toString(): string {
    return this.denominator === 1n ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  toJSON(): string {
    return this.toString();
  }
}

/** @internal */
export type Rational = Pick<Fraction, 'numerator' | 'denominator'>;

/** @internal How a module makes fractions and reads them. */
export const FRACTION_HOOKS = {
  makeFraction: (text: string, value: number) => new Fraction(text, value),
  fractionText: ({ numerator, denominator }: Rational) => `${numerator.toString(16)}/${denominator.toString(16)}`,
};
