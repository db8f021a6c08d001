const bits = new DataView(new ArrayBuffer(8));

/** An exact rational number in lowest terms. The denominator is positive. */
export class Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
  /** The nearest double. */
  readonly value: number;

  /** @internal From the engine's "numerator/denominator/bits of the double", all hexadecimal. */
  constructor(text: string) {
    const negative = text[0] === '-';
    const [numerator, denominator, double] = text.slice(Number(negative)).split('/');
    this.numerator = negative ? -BigInt(`0x${numerator}`) : BigInt(`0x${numerator}`);
    this.denominator = BigInt(`0x${denominator}`);
    bits.setBigUint64(0, BigInt(`0x${double}`));
    this.value = bits.getFloat64(0);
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

/** @internal Reads the engine's JSON, in which every string is a fraction. */
export function withFractions<T>(json: string): T {
  const revive = (node: Record<string, unknown>) => {
    for (const key in node) {
      const child = node[key];
      if (typeof child === 'string') node[key] = new Fraction(child);
      else if (child) revive(child as Record<string, unknown>);
    }
    return Object.freeze(node);
  };
  return revive(JSON.parse(json)) as T;
}

/** @internal */
export const engineText = ({ numerator, denominator }: Pick<Fraction, 'numerator' | 'denominator'>): string =>
  `${numerator.toString(16)}/${denominator.toString(16)}`;
