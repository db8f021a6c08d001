// Version 2 of the saved head, which is the one that is written. Its defaults are its own, not the live state's.

import { isDecimal } from '../../api/values.js';
import { TRANSFORMS } from '../../bridge/options.js';
import { pick } from '../../common/records.js';
import { subscript } from '../../format/numbers.js';
import { ALL_KINDS, DEGREES } from '../../models/model.js';
import { EXAMPLES, type ExampleName } from '../examples.js';
import { MOST_MOVES, MOST_SAMPLES, RATES } from '../further.js';
import { COVERAGES, LONGEST_FORMULA, MOST_INPUTS, MOST_RESULTS } from '../lab-settings.js';
import { INITIAL_PLOT, type MyLine, type PlotState } from '../plot.js';
import { MODES, type Practice, ROUNDS } from '../practice.js';
import { LEVELS, ownQuestion, type Question } from '../question.js';
import { NOTATION_NAMES, PARTS, type State, TABS } from '../state.js';
import {
  between,
  type Check,
  isFlag,
  isRecord,
  isText,
  listOf,
  oneOf,
  orNull,
  recordOf,
  shaped,
  textUpTo,
} from './checks.js';
import { type Field, field, group, list } from './schema.js';
import type { VERSION_1 } from './version-1.js';

type Passing =
  | keyof PlotState
  | 'tableId'
  | 'hostModel'
  | 'presenting'
  | 'dragging'
  | 'notice'
  | 'handover'
  | 'reading'
  | 'preview'
  | 'openRow';

/** All of the state that is saved, but for the table. */
export type Settings = Omit<State, 'data' | Passing>;

const isField = textUpTo(200);
const MOST_FIELDS = 100;

const flag = (fallback: boolean) => field(isFlag, fallback);
const text = (fallback = '', longest = 200) => field(textUpTo(longest), fallback);
const choice = <const T>(values: readonly T[], fallback: NoInfer<T>) => field(oneOf(values), fallback);
const typedFields = () => field(recordOf(textUpTo(60), MOST_FIELDS), {});

/** The exact working would spell out a longer exponent digit by digit. */
const isCoefficient: Check = (value) =>
  isField(value) &&
  isDecimal(`${value}`) &&
  Number.isFinite(Number(value)) &&
  !/e[+-]?(\d{4}|[4-9]\d\d)/i.test(`${value}`);
const isLine = shaped({ intercept: isCoefficient, slope: isCoefficient });
const cleanLine = (line: MyLine) => pick(line, ['intercept', 'slope']);

/** An example that this release does not have leaves only its data. */
const exampleName = field<ExampleName | null>(
  () => true,
  null,
  (saved) => (Object.keys(EXAMPLES) as ExampleName[]).find((name) => name === saved) ?? null,
);

const unsaved = <T>(value: T): Field<T> => ({ read: () => value, write: () => undefined });

const PRACTICE = group<Practice>({
  mode: choice(MODES, 'solve'),
  task: group({
    level: choice(LEVELS, 1),
    seed: field(textUpTo(60), '1'),
    own: field<Question | null>(
      orNull((saved) => isRecord(saved) && ownQuestion(saved) !== null),
      null,
      (saved) => saved && ownQuestion(saved),
    ),
    fromTable: flag(false),
  }),
  plot: unsaved(INITIAL_PLOT),
  entries: typedFields(),
  checked: field(between(0, MOST_FIELDS), 0),
  help: field(recordOf(between(1, 2), MOST_FIELDS), {}),
  attempts: field(between(0, Number.MAX_SAFE_INTEGER), 0),
  outcome: choice(['solved', 'revealed', null], null),
  given: typedFields(),
  centred: flag(false),
  guess: field(isLine, { intercept: '7.5', slope: '0' }, cleanLine),
  round: field(between(0, ROUNDS - 1), 0),
  scores: field((saved) => listOf(between(0, 100))(saved) && (saved as unknown[]).length <= ROUNDS, []),
});

export const VERSION_2 = group<Settings>({
  example: exampleName,
  preset: exampleName,
  model: group({
    kind: choice(ALL_KINDS, 'line'),
    degree: choice(DEGREES, 2),
    xTransform: choice(TRANSFORMS, 'none'),
    yTransform: choice(TRANSFORMS, 'none'),
    formula: text('', LONGEST_FORMULA),
    variable: text(),
    start: typedFields(),
    byScatter: flag(false),
  }),
  language: choice(['zh-CN', 'en'], 'zh-CN'),
  notation: choice(NOTATION_NAMES, 'beta'),
  advanced: flag(false),
  fractions: flag(true),
  digits: field(between(1, 16), 5),
  textbookRounding: flag(false),
  tableForm: choice(['products', 'deviations'], 'products'),
  parts: field<State['parts']>(
    (saved) => listOf(oneOf(PARTS))(saved) && (saved as unknown[]).length > 0,
    ['plot', 'equation', 'lesson', 'data', 'analysis', 'practice'],
  ),
  readonly: flag(false),
  tab: choice(TABS, 'lesson'),
  step: field(between(0, 15), 0),
  unfolded: field((saved) => listOf(textUpTo(60))(saved) && (saved as unknown[]).length <= MOST_FIELDS, []),
  further: group({
    seed: field(between(0, 2 ** 32 - 1), 1),
    samples: field(between(0, MOST_SAMPLES), 0),
    rate: field(between(...RATES), 80),
    moves: field(between(0, MOST_MOVES), 0),
    centred: flag(false),
  }),
  residuals: flag(true),
  squares: choice([true, false, null], null),
  myLine: field<MyLine | null>(orNull(isLine), null, (line) => line && cleanLine(line)),
  mapShifted: flag(false),
  guessing: flag(false),
  level: field((saved) => typeof saved === 'number' && saved > 0 && saved < 1, 0.95),
  confidenceBand: flag(false),
  predictionBand: flag(false),
  predictAt: text(),
  solveAt: text(),
  lab: group({
    results: list(
      { formula: text('', LONGEST_FORMULA), unit: text(), accepted: text(), trusted: flag(false) },
      MOST_RESULTS,
      [{ formula: '', unit: '', accepted: '', trusted: false }],
    ),
    inputs: list(
      {
        name: text('', LONGEST_FORMULA),
        value: text('', LONGEST_FORMULA),
        unit: text(),
        error: text(),
        isStandard: flag(false),
        zero: text(),
      },
      MOST_INPUTS,
      [],
    ),
    instrumentLimit: text(),
    readingSigma: text(),
    coverage: choice(COVERAGES, 'standard'),
    rounding: choice(['auto', 'one', 'two'], 'auto'),
  }),
  practice: PRACTICE,
  tableText: field(isText, ''),
  drafts: field(recordOf(shaped({ text: isText, value: isText }), MOST_FIELDS), {}),
});

type Version1 = ReturnType<typeof VERSION_1.read>;

/** Its choice of a coefficient, or of a constant times or over the last one, is a formula now. */
function labFromVersion1({ lab, model }: Version1) {
  const { quantity, symbol, unit, useTFactor, instrumentLimit, rounding } = lab;
  const isPolynomial = /^poly/.test(model.kind);
  const last = isPolynomial ? `a${subscript(model.degree)}` : 'slope';
  const first = { polynomial: 'a₀', exponential: 'a', power: 'a', origin: '' }[model.kind] ?? 'intercept';
  const constant = lab.constant.replace(/\s/g, '').replace(/(π|pi)\^?[2２²]/i, 'π²');
  const formula = `${symbol || 'q'} = ${constant}${quantity === 'over' ? '/' : '×'}${last}`;
  // Any other constant may hold a unit or a conversion, which version 1 left to its reader.
  const trusted = !/^(1|[24]?[*×·]?(π²?|pi))$/.test(constant);
  const result = { slope: {}, intercept: { formula: first } }[quantity] ?? { formula, unit, trusted };
  return { results: [result], coverage: useTFactor ? 'expanded' : 'standard', instrumentLimit, rounding };
}

/** A version 2 head that means what this version 1 head meant. */
export function fromVersion1(head: Version1): unknown {
  const { practice, ...settings } = head;
  const { mode, level, seed, own, entries, given, centred } = practice;
  const [x, y, at, labels] = own ?? [];
  const task = { level, seed, own: own && { x, y, at, labels } };
  // Version 1 showed every course all of the analysis, so a link that opens on some of it has asked for it.
  const advanced =
    settings.notation === 'school' &&
    (settings.tab === 'analysis' || settings.confidenceBand || settings.predictionBand);
  return {
    ...settings,
    advanced,
    lab: labFromVersion1(head),
    preset: settings.example,
    practice: { mode, task, entries, given, centred: centred === true },
  };
}
