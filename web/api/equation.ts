/** Twelve digits hide the noise of binary fractions and keep all that a measurement has. */
export const plain = (value: number): string => String(Number(value.toPrecision(12)));

type Terms = readonly (readonly [factor: number, suffix: string])[];

/** "2x - 1" from [[2, 'x'], [-1, '']]. */
export function sum(terms: Terms): string {
  const parts = terms
    .filter(([factor]) => factor !== 0)
    .map(([factor, suffix], index) => {
      const size = plain(Math.abs(factor));
      const sign = index === 0 ? (factor < 0 ? '-' : '') : factor < 0 ? ' - ' : ' + ';
      return sign + (size === '1' && /^ ?[a-z]/.test(suffix) ? suffix.trim() : size + suffix);
    });
  return parts.join('') || '0';
}

export const equation = (terms: Terms): string => `y = ${sum(terms)}`;
