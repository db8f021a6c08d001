import { FitError } from '../api/fit-error.js';
import { type FormulaFit, fitModel } from '../api/formula-fit.js';
import { type Tree, treeOf } from '../bridge/formula.js';
import { formulaTex, nameTex, understood } from '../format/formula.js';
import { inferUnits } from '../format/inferred-units.js';
import { Problem } from '../format/quantities.js';
import type { Shown } from '../format/tex.js';
import type { Form, Settings } from './form.js';

const X: Shown = { tex: 'x', text: 'x', exact: true, sign: 1, compound: false };

/** The variable is x, or else the name of its column, or else t. All other names are parameters. */
function readModel({ formula: text, variable: named }: Settings) {
  try {
    for (const variable of ['x', named || 't', 't']) {
      const formula = understood(text, [variable]);
      const names = formula.names.filter((name) => name !== variable);
      if (names.length > 0 && names.length < formula.names.length) return { tree: treeOf(formula), variable, names };
    }
  } catch (error) {
    // Any other is that of a browser without the engine, which the analysis reports.
    if (error instanceof Problem) return error;
  }
  return new Problem('noModel');
}

const isSmallWhole = (tree: Tree) => tree.op === 'number' && Number.isInteger(tree.value) && tree.value <= 10;

/** As in sin θ, cos 2θ and cos(θ − φ). A ° makes it degrees, and any other factor may be the conversion. */
function hasAngle(tree: Tree, variable: string, isAngle = false): boolean {
  if ('name' in tree) return isAngle && tree.name === variable;
  if ('operand' in tree) {
    return hasAngle(tree.operand, variable, /^(sin|cos|tan)$/.test(tree.op) || (isAngle && tree.op === 'negate'));
  }
  if (!('left' in tree)) return false;
  const sides = [tree.left, tree.right];
  const keepsIt = isAngle && (tree.op === 'add' || tree.op === 'subtract' || sides.some(isSmallWhole));
  return sides.some((side) => hasAngle(side, variable, keepsIt));
}

/** The reader's own formula. */
export function typed(settings: Settings): Form<FormulaFit> {
  const read = readModel(settings);
  const { tree, variable, names } =
    read instanceof Problem ? { tree: null, variable: '', names: [] as string[] } : read;
  const start = Object.entries(settings.start).filter(([name, value]) => value && names.includes(name));
  return {
    offers: ['formula'],
    transforms: { x: 'none', y: 'none' },
    isLine: false,
    throughOrigin: false,
    read: read instanceof Problem ? read : read.tree,
    hasAngle: tree !== null && hasAngle(tree, variable),
    parameters: names.map((text) => ({
      name: { text },
      symbol: () => ({ tex: nameTex(text), text }),
      unit: (x, y) => inferUnits(tree as Tree, variable, x, y).get(text) ?? null,
    })),
    fit(x, y, options) {
      if (!tree) throw new FitError('BAD_FORMULA', '');
      return fitModel(x, y, settings.formula, { ...options, variable, start: Object.fromEntries(start) });
    },
    equation: ({ values, y }) => [y, formulaTex(tree as Tree, (name) => values[names.indexOf(name)] ?? X)],
  };
}
