// Works out the unit of a formula, and writes into it the conversions that its units call for.

import { type Binary, constantOf, type Fault, formulaOfTree, type Span, type Tree } from '../bridge/formula.js';
import {
  CELSIUS,
  factorBetween,
  inBases,
  ONE,
  product,
  raised,
  readUnit,
  tidied,
  type Unit,
  unitText,
} from './units.js';

/** Why a formula gives no number. `about` fills the gaps in its words. */
export class Problem {
  constructor(
    readonly cause:
      | Fault
      | 'units'
      | 'celsius'
      | 'twice'
      | 'farOrigin'
      | 'noUnit'
      | 'noColumn'
      | 'noModel'
      | 'noInput'
      | 'noValue'
      | 'noFreedom',
    readonly span?: Span,
    readonly about: readonly string[] = [],
  ) {}
}

export function orProblem<T>(attempt: () => T): T | Problem {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export interface Quantity {
  readonly tree: Tree;
  readonly unit: Unit;
  /** 1 for a temperature, 0 for a difference of two or anything else, and NaN where that cannot be told. */
  readonly level: number;
}

const ICE_POINT = 273.15;
const KELVIN: Unit = new Map([['K', 1]]);
const isHeat = (unit: Unit) => unit.size === 1 && factorBetween(unit, KELVIN) !== null;

/** A value in K or ℃ is a temperature, unless its name says that it is a difference. */
export function quantityOf(tree: Tree, name: string, text: string): Quantity {
  const unit = readUnit(text);
  return { tree, unit, level: Number(isHeat(unit) && !/^[Δ∆δ]|[差升]/.test(name)) };
}

export function joined(left: Tree, op: Binary, value: number): Tree {
  const span = { start: left.start, end: left.end };
  return value === Number(op === 'multiply') ? left : { ...span, op, left, right: { ...span, op: 'number', value } };
}

function converted({ tree, unit, level }: Quantity, to: Unit, span?: Span): Tree {
  const factor = factorBetween(unit, to);
  const about = [unit, to].map((each) => unitText(each) || '1');
  if (factor === null) throw new Problem('units', span, about);
  const [wasCelsius, isCelsius] = [unit, to].map((each) => each.has(CELSIUS));
  if (wasCelsius === isCelsius || level === 0 || !(wasCelsius || isHeat(to))) return joined(tree, 'multiply', factor);
  if (level !== 1) throw new Problem('celsius', span);
  return wasCelsius
    ? joined(joined(tree, 'add', ICE_POINT), 'multiply', factor)
    : joined(joined(tree, 'multiply', factor), 'subtract', ICE_POINT);
}

export const POWERS: Partial<Record<Tree['op'], number>> = { negate: 1, abs: 1, sqrt: 1 / 2, cbrt: 1 / 3 };
export const isSum = (tree: Tree): boolean => tree.op === 'add' || tree.op === 'subtract';
const isLogarithm = (tree: Tree) => /^l/.test(tree.op);

/** The product of the numbers among a formula's factors. */
function factorOf(tree: Tree): number {
  const sign = { multiply: 1, juxtapose: 1, divide: -1 }[tree.op as string];
  return sign && 'left' in tree ? factorOf(tree.left) * factorOf(tree.right) ** sign : constantOf(tree) || 1;
}

/** The two units of angle, if the factors turn one into the other, as in θ·π/180, θ/57.3 or, for half of it, θ·π/360. */
function turnOf(tree: Tree): string[] | undefined {
  const size = Math.abs(factorOf(tree));
  const isTurn = [0.5, 1, 2].some((times) => Math.abs((times * Math.min(size, 1 / size) * 180) / Math.PI - 1) < 0.001);
  return isTurn ? (size < 1 ? ['°', 'rad'] : ['rad', '°']) : undefined;
}

/** The product of those factors that convert units by hand: powers of ten, 60 and 3600. */
function scaleOf(tree: Tree): number {
  if ('value' in tree) return /^(10*|0\.0*1|1e.*|60|3600)$/.test(`${tree.value}`) ? tree.value : 1;
  if ('operand' in tree) return scaleOf(tree.operand) ** (POWERS[tree.op] ?? 0);
  if (!('left' in tree) || isSum(tree)) return 1;
  if (tree.op === 'power') return scaleOf(tree.left) ** (constantOf(tree.right) || 0);
  return scaleOf(tree.left) * scaleOf(tree.right) ** (tree.op === 'divide' ? -1 : 1);
}

export type Leaves = (name: string, span: Span) => Quantity;

/** With `inSi`, the factors of a product are first put in SI units, as on paper. */
function worked(tree: Tree, leaves: Leaves, inSi = false): Quantity {
  const isProduct = tree.op in POWERS || ('left' in tree && !isSum(tree));
  const turn = turnOf(tree);
  if (inSi && (!isProduct || turn)) {
    const own = worked(tree, leaves);
    const [factor, bases] = inBases(own.unit);
    return own.unit.has(CELSIUS) ? own : { ...own, tree: joined(own.tree, 'multiply', factor), unit: bases };
  }
  if ('value' in tree) return { tree, unit: ONE, level: 0 };
  if ('name' in tree) return leaves(tree.name, tree);
  if ('operand' in tree) {
    const inner = worked(tree.operand, leaves, inSi);
    // The logarithm of a length is that of its number, as in ln(L/cm).
    const isAsWritten = isProduct || (isLogarithm(tree) && inBases(inner.unit)[1].size > 0) || tree.op === 'degrees';
    const operand = isAsWritten ? inner.tree : converted(inner, ONE, tree);
    const unit = /^a(sin|cos|tan)/.test(tree.op) ? readUnit('rad') : raised(inner.unit, POWERS[tree.op] ?? 0);
    return { tree: { ...tree, operand }, unit, level: isProduct ? inner.level && Number.NaN : 0 };
  }
  const [a, b] = [tree.left, tree.right].map((side) => worked(side, leaves, inSi));
  const sign = tree.op === 'subtract' || tree.op === 'divide' ? -1 : 1;
  const both = { ...tree, left: a.tree, right: b.tree };
  if (isSum(tree)) {
    // What has no unit takes that of the other term, as in 年份 − 2009, unless that is a ratio: 1 + 5% is 1.05.
    const [bare, other] = a.unit.size === 0 ? [a, b] : [b, a];
    const isRatio = other.unit.size > 1 || (other.unit.has('%') && constantOf(bare.tree) === 1);
    if (bare.unit.size > 0 || (isRatio && factorBetween(other.unit, ONE) !== null)) {
      const unit = bare.unit.size > 0 ? a.unit : ONE;
      const [left, right] = [a, b].map((side) => converted(side, unit, tree));
      return { tree: { ...tree, left, right }, unit, level: a.level + sign * b.level };
    }
    const isIce = isHeat(other.unit) && Math.abs(constantOf(bare.tree) - ICE_POINT) < 0.2;
    if (isIce && other.unit.has(CELSIUS) === sign > 0)
      return { tree: both, unit: sign > 0 ? KELVIN : readUnit(CELSIUS), level: 1 };
    return { tree: both, unit: other.unit, level: other.level && Number.NaN };
  }
  if (tree.op === 'power') {
    const power = constantOf(b.tree);
    if (!Number.isNaN(power)) return { tree: both, unit: raised(a.unit, power), level: a.level && Number.NaN };
    const [left, right] = [a, b].map((side) => converted(side, ONE, tree));
    return { tree: { ...tree, left, right }, unit: ONE, level: 0 };
  }
  const unit = product(a.unit, b.unit, sign);
  if (turn && unit.get(turn[0]) === 1)
    return { tree: both, unit: product(unit, readUnit(turn.join('/')), -1), level: 0 };
  const scale = isHeat(a.unit) ? constantOf(b.tree) ** sign * a.level : constantOf(a.tree) * b.level;
  return { tree: both, unit, level: isHeat(unit) ? scale : a.level === 0 && b.level === 0 ? 0 : Number.NaN };
}

/** The formula in the unit that is asked for, or else in its own. Among bare numbers a unit is a label. Throws a Problem. */
export function inUnit(tree: Tree, leaves: Leaves, asked: string, inSi = false): Quantity {
  const own = worked(tree, leaves);
  const unit = asked ? readUnit(asked) : tidied(own.unit);
  const isBare = formulaOfTree(tree).names.every((name) => leaves(name, tree).unit.size === 0);
  if (isBare && factorBetween(own.unit, unit) === null) return { ...own, unit };
  const plain = converted(own, unit);
  // L/100 of a length in cm, asked for in m, is either that length or a hundredth of it. Neither can be assumed.
  const factors = [factorBetween(own.unit, unit) as number, inBases(own.unit)[0]];
  const isByHand = (factor: number) => factor !== 1 && Math.abs(scaleOf(tree) / factor - 1) < 1e-9;
  if (plain !== own.tree && factors.some(isByHand))
    throw new Problem('twice', undefined, [unitText(own.unit) || '1', unitText(unit) || '1']);
  return { ...own, unit, tree: inSi && plain !== own.tree ? converted(worked(tree, leaves, true), unit) : plain };
}
