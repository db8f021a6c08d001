// The units that a model's parameters must have, for it to turn the unit of x into that of y.

import { constantOf, type Tree } from '../bridge/formula.js';
import { isSum, POWERS } from './quantities.js';
import { ONE, product, raised, readUnit, type Unit, unitText } from './units.js';

const PASSES = 3;

/** What a function or a power acts on, and the power that its unit takes: none for a function, and NaN if it varies. */
function raising(tree: Tree): [base: Tree, power?: number] | null {
  if ('operand' in tree) return [tree.operand, POWERS[tree.op]];
  return tree.op === 'power' ? [tree.left, constantOf(tree.right)] : null;
}

/** A name whose unit does not follow, as that of a in a·x^b, is left out. */
export function inferUnits(whole: Tree, variable: string, x: string, y: string): Map<string, string> {
  const units = new Map([[variable, readUnit(x)]]);
  const sumOf = (...all: (Unit | undefined)[]) => all.find((unit) => unit?.size) ?? all.find(Boolean);

  function found(tree: Tree): Unit | undefined {
    const [base, power] = raising(tree) ?? [];
    const inner = base && found(base);
    if (base) return power ? inner && raised(inner, power) : power === undefined || inner?.size === 0 ? ONE : undefined;
    if (!('left' in tree)) return 'name' in tree ? units.get(tree.name) : ONE;
    const [a, b] = [found(tree.left), found(tree.right)];
    return isSum(tree) ? sumOf(a, b) : a && b && product(a, b, tree.op === 'divide' ? -1 : 1);
  }

  function impose(tree: Tree, unit?: Unit): void {
    const [base, power] = raising(tree) ?? [];
    if (base) impose(base, power ? unit && raised(unit, 1 / power) : ONE);
    if ('name' in tree && unit && !units.has(tree.name)) units.set(tree.name, unit);
    if (!('left' in tree)) return;
    const [a, b, sign] = [found(tree.left), found(tree.right), tree.op === 'divide' ? -1 : 1];
    const sum = isSum(tree) && [sumOf(unit, a, b)];
    if (!base) impose(tree.left, sum ? sum[0] : unit && b && product(unit, b, -sign));
    impose(tree.right, base ? ONE : sum ? sum[0] : unit && a && raised(product(unit, a, -1), sign));
  }

  for (let pass = 0; pass < PASSES; pass++) impose(whole, readUnit(y));
  return new Map([...units].map(([name, unit]) => [name, unitText(unit)]));
}
