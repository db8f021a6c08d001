// Version 1 of the saved head, as release 0.1.0 wrote it. It is frozen, and so takes nothing from the live state.

import { between, type Check, isFlag, listOf, oneOf, orNull, recordOf, shaped, textUpTo } from './checks.js';
import { field, group } from './schema.js';

const TABS = ['lesson', 'data', 'analysis', 'practice'];
const PARTS = ['plot', 'equation', ...TABS];

const [isField, isShort] = [textUpTo(200), textUpTo(60)];
const isTransform = oneOf(['none', 'square', 'root', 'reciprocal', 'log']);
const isDecimal: Check = (value) => /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(`${value}`);
const optional = (check: Check) => (value: unknown) => value === undefined || check(value);

export const VERSION_1 = group({
  example: field<unknown>(() => true, null),
  model: field(
    shaped({
      kind: oneOf(['line', 'origin', 'exponential', 'logarithmic', 'power', 'reciprocal', 'polynomial']),
      degree: between(2, 10),
      xTransform: isTransform,
      yTransform: isTransform,
    }),
    { kind: 'line', degree: 2, xTransform: 'none', yTransform: 'none' },
  ),
  language: field(oneOf(['zh-CN', 'en']), 'zh-CN'),
  notation: field(oneOf(['beta', 'school', 'statistics', 'lab']), 'beta'),
  fractions: field(isFlag, true),
  digits: field(between(1, 16), 5),
  textbookRounding: field(isFlag, false),
  tableForm: field(oneOf(['products', 'deviations']), 'products'),
  parts: field(listOf(oneOf(PARTS)), PARTS),
  readonly: field(isFlag, false),
  tab: field(oneOf(TABS), 'lesson'),
  step: field(between(0, 10), 0),
  residuals: field(isFlag, true),
  squares: field(isFlag, false),
  myLine: field(orNull(shaped({ intercept: isDecimal, slope: isDecimal })), null),
  guessing: field(isFlag, false),
  level: field((value) => typeof value === 'number' && value > 0 && value < 1, 0.95),
  confidenceBand: field(isFlag, false),
  predictionBand: field(isFlag, false),
  predictAt: field(isField, ''),
  solveAt: field(isField, ''),
  lab: field(
    shaped({
      useTFactor: isFlag,
      instrumentLimit: isField,
      rounding: oneOf(['auto', 'one', 'two']),
      quantity: oneOf(['slope', 'intercept', 'times', 'over']),
      constant: isField,
      symbol: isField,
      unit: isField,
    }),
    {
      useTFactor: false,
      instrumentLimit: '',
      rounding: 'auto',
      quantity: 'slope',
      constant: '1',
      symbol: '',
      unit: '',
    },
  ),
  practice: field<{ mode: string; level: number; seed: string; own?: unknown[] } & Record<string, unknown>>(
    shaped({
      mode: oneOf(['solve', 'sums', 'guess']),
      level: between(1, 3),
      seed: isShort,
      /** The x, the y, the x to predict at, and the names and units. */
      own: optional(Array.isArray),
      entries: optional(recordOf(isShort, 30)),
      given: optional(recordOf(isShort, 30)),
    }),
    { mode: 'solve', level: 1, seed: '1' },
  ),
});
