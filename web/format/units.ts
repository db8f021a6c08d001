import type { Transform } from '../bridge/options.js';

const grouped = (text: string) => (/[ /·*^²]/.test(text) ? `(${text})` : text);

/** The name and unit of a variable after a transform: T in s becomes T² in s². */
export function transformHeading(transform: Transform, name: string, unit: string): { name: string; unit: string } {
  if (transform === 'log') return { name: unit ? `ln(${name}/${grouped(unit)})` : `ln ${name}`, unit: '' };
  const change = {
    none: (text: string) => text,
    square: (text: string) => `${/[\d¹³⁴-⁹]$/.test(text) ? `(${text})` : grouped(text)}²`,
    root: (text: string) => `√${grouped(text)}`,
    reciprocal: (text: string) => `1/${grouped(text)}`,
  }[transform];
  return { name: change(name), unit: unit && change(unit) };
}

/** The unit of y/x. */
export function unitPer(yUnit: string, xUnit: string): string {
  if (xUnit === yUnit) return '';
  if (!xUnit) return yUnit;
  return `${yUnit.includes('/') ? `(${yUnit})` : yUnit || '1'}/${grouped(xUnit)}`;
}
