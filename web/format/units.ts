// Units as products of the symbols that were written. A symbol that is not known, such as 万元, is a base of its own.

import type { AnyTransform } from '../bridge/options.js';
import { superscript } from './numbers.js';

/** The power of each symbol. A number is a symbol too, as in 10¹⁴ Hz. */
export type Unit = ReadonlyMap<string, number>;

export const ONE: Unit = new Map();
export const CELSIUS = '℃';

const entries = (list: string) => new Map(list.split(',').map((entry) => entry.split('=') as [string, string]));

const PREFIXES = entries('f=-15,p=-12,n=-9,μ=-6,u=-6,m=-3,c=-2,d=-1,h=2,k=3,K=3,M=6,G=9,T=12,微=-6,毫=-3,厘=-2,千=3');
const BASES = ['kg', 'm', 's', 'A', 'K', 'mol'];
const DERIVED = entries(
  'N=kg m/s2,Pa=N/m2,J=N m,W=J/s,C=A s,V=W/A,F=C/V,Ω=V/A,S=A/V,Wb=V s,T=Wb/m2,H=Wb/A,Hz=1/s,g=0.001 kg,L=dm3,l=L,' +
    'rad=1,eV=1.602176634 10^-19 J,bar=100 kPa,cal=4.184 J,ohm=Ω,米=m,克=g,秒=s,升=L,伏=V,安=A,欧=Ω,牛=N,焦=J,瓦=W,帕=Pa,' +
    '伏特=V,安培=A,欧姆=Ω,牛顿=N,赫兹=Hz',
);
/** These take no prefix. */
const OTHERS = entries(
  `℃=K,sec=s,公斤=kg,min=60 s,h=60 min,d=24 h,分钟=min,小时=h,天=d,%=0.01,°=${Math.PI / 180},deg=°,Å=0.1 nm,Gs=0.1 mT,` +
    'atm=101325 Pa,mmHg=133.322387415 Pa',
);

/** a·bⁿ. */
export function product(a: Unit, b: Unit, power = 1): Unit {
  const unit = new Map(a);
  for (const [symbol, own] of b) {
    const total = Number(((unit.get(symbol) ?? 0) + own * power).toPrecision(12));
    if (Math.abs(total) < 1e-9 || symbol === '1') unit.delete(symbol);
    else unit.set(symbol, total);
  }
  return unit;
}

export const raised = (unit: Unit, power: number): Unit => product(ONE, unit, power);

/** All that follows a slash divides, as J/mol·K is meant. Text that is no product of symbols is one symbol. */
export function readUnit(text: string): Unit {
  const plain = text
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, '^$&')
    .normalize('NFKC')
    .replace(/[°º]C|摄氏度/g, CELSIUS)
    .replace(/−/g, '-')
    .replace(/\^\((-?[\d.]+)\)/g, '^$1')
    .replace(/^[x×] ?(?=10)|1e(?=-?\d)/g, (found) => (found === '1e' ? '10^' : ''));
  const token = /[\s·⋅∙•*×]*(\/?)\s*(√?)(\(|\)|\d+(?:\.\d+)?|[^\s\d·⋅∙•*×/()^√-]+)(?:\^?(-?\d+(?:\.\d+)?))?\s*/y;
  let at = 0;
  const group = (): [unit: Unit, power: number] => {
    let [unit, sign] = [ONE, 1];
    for (let found = token.exec(plain); found; found = token.exec(plain)) {
      const [, slash, root, symbol, power = 1] = found;
      // In 1/(2 s) the digits after a bracket are no exponent.
      at = token.lastIndex = symbol === '(' ? plain.indexOf('(', found.index) + 1 : token.lastIndex;
      if (symbol === ')') return [unit, Number(power)];
      if (slash) sign = -1;
      const [part, times] = symbol === '(' ? group() : [new Map([[symbol, 1]]), Number(power)];
      unit = product(unit, part, (sign * times) / (root ? 2 : 1));
    }
    token.lastIndex = plain.length;
    return [unit, 1];
  };
  const [unit] = plain.length > 100 ? [ONE] : group();
  return at < plain.trim().length ? new Map([[text, 1]]) : unit;
}

export function unitText(unit: Unit): string {
  const written = (symbol: string, power: number) => {
    if (power === 1 || power === 0.5) return power === 1 ? symbol : `√${symbol}`;
    const base = /[-\s/^()]/.test(symbol) ? `(${symbol})` : symbol;
    return base + (Number.isInteger(power) ? superscript(power) : `^${Number(power.toPrecision(4))}`);
  };
  const side = (sign: number) =>
    [...unit].flatMap(([symbol, power]) => (symbol !== '10' && power * sign > 0 ? written(symbol, power * sign) : []));
  const [above, below, tens] = [side(1).join('·'), side(-1), unit.get('10')];
  const top = [tens && written('10', tens), above].filter(Boolean).join(' ');
  return below.length > 0 ? `${top || 1}/${below.length > 1 ? `(${below.join('·')})` : below}` : top;
}

/** The unit as a number times a product of base units. */
export function inBases(unit: Unit): [factor: number, bases: Unit] {
  let [factor, bases] = [1, ONE];
  for (const [symbol, power] of unit) {
    const [tens, rest] = [PREFIXES.get(symbol[0]), symbol.slice(1)];
    const isPrefixed = tens && symbol !== 'kg' && (BASES.includes(rest) || DERIVED.has(rest));
    const meaning = DERIVED.get(symbol) ?? OTHERS.get(symbol) ?? (isPrefixed && `10^${tens} ${rest}`);
    const [size, own] = meaning
      ? inBases(readUnit(meaning))
      : Number(symbol) > 0
        ? [Number(symbol), ONE]
        : [1, new Map([[symbol, 1]])];
    [factor, bases] = [factor * size ** power, product(bases, own, power)];
  }
  // Powers of ten are not exact in binary.
  return [Number(factor.toPrecision(15)), bases];
}

/** What turns a value in one unit into the other, or null if they measure different things. */
export function factorBetween(from: Unit, to: Unit): number | null {
  const [factor, bases] = inBases(product(from, to, -1));
  return bases.size > 0 ? null : factor;
}

/** The unit itself, unless it has two symbols for one thing, as mm/cm has. Then the SI's, by name if it has one. */
export function tidied(unit: Unit): Unit {
  const kinds = [...unit.keys()].map((symbol) => unitText(inBases(new Map([[symbol, 1]]))[1])).filter(Boolean);
  if (new Set(kinds).size === kinds.length) return unit;
  const [, bases] = inBases(unit);
  return (
    (bases.size > 1 && [...DERIVED.keys()].map(readUnit).find((named) => factorBetween(bases, named) === 1)) || bases
  );
}

const grouped = (text: string) => (/[-+− /·*^²]/.test(text) ? `(${text})` : text);

/** The name and unit of a variable after a transform: T in s becomes T² in s². */
export function transformHeading(transform: AnyTransform, name: string, unit: string): { name: string; unit: string } {
  if (transform === 'none') return { name, unit };
  if (transform === 'negativeSquare') return transformHeading('square', name, unit);
  if (transform === 'negativeLog') return transformHeading('log', `−${grouped(name)}`, unit);
  if (transform === 'log')
    return { name: unit ? `ln(${name}/${grouped(unit)})` : `ln ${grouped(name)}`.replace(' (−', '(−'), unit: '' };
  const [changed, power] = {
    square: [`${/^\d+\p{L}+$|[\d¹³⁴-⁹]$/u.test(name) ? `(${name})` : grouped(name)}²`, 2] as const,
    root: [`√${grouped(name)}`, 0.5] as const,
    reciprocal: [`1/${grouped(name)}`, -1] as const,
  }[transform];
  return { name: changed, unit: unitText(raised(readUnit(unit), power)) };
}

/** A unit that starts with a digit, as 1/min and 10¹⁴ Hz do, must not run into the number before it. */
export const withUnit = (value: string, unit: string): string =>
  `${value} ${unit.replace(/^1\//, '/').replace(/^\d/, '× $&')}`.trim();

/** The unit of y/xⁿ. */
export const unitPer = (yUnit: string, xUnit: string, power = 1): string =>
  xUnit && power ? unitText(product(readUnit(yUnit), readUnit(xUnit), -power)) : yUnit;
