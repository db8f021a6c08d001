import fc from 'fast-check';
import { expect, test } from 'vitest';
import { propagate } from '../../../web/api/index.js';
import { evaluateFormula, readFormula, treeOf } from '../../../web/bridge/formula.js';
import { expectDigits, expectRefusal } from './helpers.js';

const SIGNS = { add: '+', subtract: '-', multiply: '*', juxtapose: '*', divide: '/', power: '^' };

function written(tree) {
  if (tree.op in SIGNS) return `(${written(tree.left)}${SIGNS[tree.op]}${written(tree.right)})`;
  if (tree.operand)
    return tree.op === 'negate' ? `(-${written(tree.operand)})` : `${tree.op}(${written(tree.operand)})`;
  return tree.op === 'pi'
    ? 'pi'
    : tree.value < 0 || Object.is(tree.value, -0)
      ? `(-${-tree.value})`
      : String(tree.name ?? tree.value);
}

test.each([
  ['4π²/k', '', '((4*(pi^2))/k)'],
  ['1.602×10^-19', '', '1.602e-19'],
  ['1.602 × 10⁻¹⁹ V', '', '(1.602e-19*V)'],
  ['h/1.602×10^(-19)', '', '(h/1.602e-19)'],
  ['h/2*10^3', '', '((h/2)*(10^3))'],
  ['x^2×10^3', '', '((x^2)*(10^3))'],
  ['2×10^x', '', '(2*(10^x))'],
  ['2×10^0.5', '', '(2*(10^0.5))'],
  ['2×100', '', '(2*100)'],
  ['1E-3+.5', '', '(0.001+0.5)'],
  ['2e', '', '(2*e)'],
  ['-x²', '', '(-(x^2))'],
  ['2^3^2', '', '(2^(3^2))'],
  ['x**-2', '', '(x^(-2))'],
  ['a-b-c/d/f', '', '((a-b)-((c/d)/f))'],
  ['s/√n', '', '(s/sqrt(n))'],
  ['2π√(L/g)', '', '((2*pi)*sqrt((L/g)))'],
  ['√3/2', '', '(sqrt(3)/2)'],
  ['ln2/λ', '', '(ln(2)/λ)'],
  ['lg x²', '', 'lg((x^2))'],
  ['log₁₀(x)+log2(x)', '', '(lg(x)+log2(x))'],
  ['sin 2x cos x', 'x', '(sin((2*x))*cos(x))'],
  ['dsinθ', '', '(d*sin(θ))'],
  ['sin²x+cos^2(x)', '', '((sin(x)^2)+(cos(x)^2))'],
  ['SIN(30°)*PI', '', '(sin(degrees(30))*pi)'],
  ['arctan(k)', '', 'atan(k)'],
  ['2|x-1|', '', '(2*abs((x-1)))'],
  ['（ｎ₊＋n₋）÷２', 'n₊ n₋', '((n₊+n₋)/2)'],
  ['n₊n₋', '', '(n₊*n₋)'],
  ['x₁−x1', '', '(x₁-x₁)'],
  ['x₁−x1', 'x1 x₁', '(x₁-x1)'],
  ['年份 − 2009', '年份 2009', '(年份-2009)'],
  ['质量速度²', '质量 速度', '(质量*(速度^2))'],
  ['初速度', '速度', '初速度'],
  ['2*T/s+2020年', 'T/s 2020年 T', '((2*T/s)+2020年)'],
  ['T/sin(x)', 'T/s T', '(T/sin(x))'],
  ['8gLD/(πd²b·slope)', 'g L D d b slope', '((((8*g)*L)*D)/(((pi*(d^2))*b)*slope))'],
  ['mgh', 'm g h mg', '(mg*h)'],
  ['y = ax²+bx+c', 'x', '(((a*(x^2))+(b*x))+c)'],
  ['Vmax*x/(Km+x)', 'x', '((Vmax*x)/(Km+x))'],
  ['Asin(ωt+φ)', 't', '(A*sin(((ω*t)+φ)))'],
  ['ae^(-kx)+x0', 'x', '((a*exp(((-k)*x)))+x0)'],
  ['a·exp(−t/tau)', 't a', '(a*exp(((-t)/tau)))'],
  ['ΔT/λmax', '', '(ΔT/λmax)'],
  ['−e·slope', 'e slope', '((-e)*slope)'],
  ['e²/e^-1', 'e', '((e^2)/(e^(-1)))'],
  ['πd^2h', '', '((pi*(d^2))*h)'],
])('%s, knowing "%s", reads as %s', (text, known, expected) => {
  const formula = readFormula(text, known.split(' '));
  expect(formula).not.toHaveProperty('fault');
  expect(written(treeOf(formula))).toBe(expected);
});

test.each([
  ['', 'missingOperand', ''],
  ['a+*b', 'missingOperand', '*'],
  ['x 2', 'missingOperator', '2'],
  ['(x 2)', 'missingOperator', '2'],
  ['2*(a+b', 'unclosed', '('],
  ['a+b)', 'unopened', ')'],
  ['1,5', 'badCharacter', ','],
  ['(1,5)', 'badCharacter', ','],
  ['ln y = x', 'badCharacter', '='],
  ['lny = x', 'badCharacter', '='],
  ['1.2.3', 'badNumber', '1.2.3'],
  ['1e999', 'badNumber', '1e999'],
  ['1e-350', 'badNumber', '1e-350'],
  ['cot(x)', 'unknownFunction', 'cot'],
  ['1/2x', 'ambiguousDivision', '/2x'],
  ['h/2π', 'ambiguousDivision', '/2π'],
  ['x/2×10³', 'ambiguousDivision', '/2×10³'],
  ['e^2x', 'ambiguousPower', '^2x'],
  ['e^-kx', 'ambiguousPower', '^-kx'],
  ['e^-k(x-1)', 'ambiguousPower', '^-k('],
  ['e^-x/k', 'ambiguousPower', '^-x/'],
  ['sinω(x-1)', 'ambiguousArgument', 'sinω('],
  ['√2x', 'ambiguousArgument', '√2x'],
  ['ln 2 x', 'ambiguousArgument', 'ln 2 x'],
  ['sin⁻¹x', 'ambiguousInverse', 'sin⁻¹'],
  ['log(x)', 'ambiguousLog', 'log'],
  ['log100', 'ambiguousLog', 'log'],
  ['e*e^x', 'ambiguousE', 'e'],
  ['abc', 'ambiguousNames', 'abc'],
  [`${'('.repeat(33)}x${')'.repeat(33)}`, 'tooDeep', 'x'],
  [`${'x+'.repeat(250)}y`, 'tooLong', 'y'],
])('%s is refused as %s at "%s"', (text, fault, place) => {
  const read = readFormula(text, ['x', 'a', 'c', 'ab', 'bc']);
  expect([read.fault, text.slice(read.start, read.end)]).toEqual([fault, place]);
});

test('the library names the cause and the place', () => {
  expectRefusal(() => propagate('1/2x', { x: 1 }), 'BAD_FORMULA', 'At "/2x", character 2 of the formula: the divisor');
  expectRefusal(() => propagate('2*e', {}), 'BAD_FORMULA', '"e", character 3 of the formula: this name has no value');
  expectRefusal(() => propagate('e^x', { e: 1, x: 1 }), 'BAD_FORMULA', 'exp(x)');
  expectRefusal(() => propagate('constructor'), 'BAD_FORMULA', 'no value');
  expectRefusal(() => propagate('1+'.repeat(1e6)), 'TOO_LARGE', '500 characters');
  expectRefusal(() => propagate('1+ln(x-2)', { x: 1 }), 'OUT_OF_DOMAIN', '"ln(x-2)"');
  expect(() => propagate('1 + $')).toThrow(expect.objectContaining({ position: 4 }));
  expect(propagate(`${'('.repeat(32)}2${')'.repeat(32)}`).value).toBe(2);
});

test.each(
  Object.entries({
    ...Object.fromEntries(
      'abs sqrt cbrt exp log2 sin cos tan asin acos atan sinh cosh tanh'
        .split(' ')
        .map((name) => [`${name}(x)`, Math[name]]),
    ),
    'ln x': Math.log,
    'lg x': Math.log10,
    'x°': (x) => (x * Math.PI) / 180,
    'x^x': (x) => x ** x,
    '-x/(1-x)*x': (x) => (-x / (1 - x)) * x,
  }),
)('%s has its value and its derivative', (text, f) => {
  const { value, budget } = propagate(text, { x: { value: 0.3, u: 1 } });
  expectDigits(value, f(0.3), 15);
  expectDigits(budget[0].sensitivity, (f(0.3 + 1e-6) - f(0.3 - 1e-6)) / 2e-6, 8);
});

test('columns are worked out row by row, with their σ, and a gap stays a gap', () => {
  const a = Float64Array.from({ length: 20000 }, (_, i) => i);
  const [values, sigmas] = evaluateFormula(readFormula('k/a²'), a.length, [3, a], [0, 0.5]);
  expect(values).toEqual(a.map((value) => (value ? 3 / value ** 2 : Number.NaN)));
  expectDigits(sigmas[19999], 3 / 19999 ** 3, 14);
  expect(sigmas[0]).toBeNaN();
  expect(evaluateFormula(readFormula('a^0'), 2, [[Number.NaN, 2]])).toEqual([Float64Array.of(Number.NaN, 1)]);
});

test('any text gives a tree that reads back as itself, or a fault within the text', () => {
  const pieces = [...'0123456789.eExabπθ年₊₁²⁻+-−*×/^()|（√= _,\0\ud835', 'sin', 'ln', 'log', '×10', 'T/s'];
  let trees = 0;
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const text = parts.join('');
      const read = readFormula(text, ['x', 'T/s', '']);
      if (read.fault) return read.start <= read.end && read.end <= text.length;
      trees++;
      const plain = written(treeOf(read));
      return read.names.includes('e') || written(treeOf(readFormula(plain, read.names))) === plain;
    }),
    { seed: 16, numRuns: 10000 },
  );
  expect(trees).toBeGreaterThan(500);
});
