// Version 2 of the saved head, which is the one that is written. Its defaults are its own, not the live state's.

import { TRANSFORMS } from '../../bridge/options.js';
import { isSame, pick } from '../../common/records.js';
import { subscript } from '../../format/numbers.js';
import { ALL_KINDS, DEGREES } from '../../models/model.js';
import { EXAMPLES, type ExampleName } from '../examples.js';
import { MOST_MOVES, MOST_SAMPLES, RATES } from '../further.js';
import { COVERAGES, EXTRAS, LONGEST_FORMULA, MOST_INPUTS, MOST_RESULTS } from '../lab-settings.js';
import type { MyLine, Viewport } from '../plot.js';
import { ALL_PARTS, NOTATION_NAMES, type State, TABS } from '../state.js';
import { between, type Check, isText, listOf, oneOf, orNull, recordOf, shaped, textUpTo } from './checks.js';
import { choice, cleanLine, flag, isLine, MOST_FIELDS, text, typedFields } from './fields.js';
import { FIGURE } from './figure.js';
import { PRACTICE, practiceFromVersion1 } from './practice.js';
import { field, group, list } from './schema.js';
import { VERSION_1 } from './version-1.js';

type Passing =
  | 'selected'
  | 'pointed'
  | 'awaited'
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

/** An example that this release does not have leaves only its data. */
const exampleName = field<ExampleName | null>(
  () => true,
  null,
  (saved) => (Object.keys(EXAMPLES) as ExampleName[]).find((name) => name === saved) ?? null,
);

/** One that doubles can divide into pixels. */
const isRange: Check = (saved) => {
  const [low, high, more] = listOf(Number.isFinite)(saved) ? (saved as number[]) : [];
  return more === undefined && Number.isFinite(high - low) && high - low > Math.max(Math.abs(low) * 1e-15, 1e-300);
};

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
    (saved) => listOf(oneOf(ALL_PARTS))(saved) && (saved as unknown[]).length > 0,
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
  viewport: field<Viewport | null>(
    orNull(shaped({ x: isRange, y: isRange })),
    null,
    (saved) => saved && pick(saved, ['x', 'y']),
  ),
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
  sections: field(
    (saved) => listOf(textUpTo(60))(saved) && (saved as unknown[]).length <= MOST_FIELDS,
    ['goodness', 'coefficients', 'residuals'],
  ),
  author: text(),
  extras: field(listOf(oneOf(EXTRAS)), []),
  lab: group({
    title: text(),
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
    limitIsFitted: flag(false),
    readingSigma: text(),
    coverage: choice(COVERAGES, 'standard'),
    rounding: choice(['auto', 'one', 'two'], 'auto'),
  }),
  figure: FIGURE,
  practice: PRACTICE,
  tableText: field(isText, ''),
  drafts: field(recordOf(shaped({ text: isText, value: isText }), MOST_FIELDS), {}),
});

type Version1 = ReturnType<typeof VERSION_1.read>;

/** Its choice of a coefficient, or of a constant times or over the last one, is a formula now. */
function labFromVersion1({ lab, model }: Version1, isOwn: boolean) {
  const { quantity, symbol, unit, useTFactor, instrumentLimit, rounding } = lab;
  const isPolynomial = /^poly/.test(model.kind);
  const last = isPolynomial ? `a${subscript(model.degree)}` : 'slope';
  const first = { polynomial: 'a₀', exponential: 'a', power: 'a', origin: '' }[model.kind] ?? 'intercept';
  const constant = lab.constant.replace(/\s/g, '').replace(/(π|pi)\^?[2２²]/i, 'π²');
  const formula = `${symbol || 'q'} = ${constant}${quantity === 'over' ? '/' : '×'}${last}`;
  // Any other constant may hold a unit or a conversion, which version 1 left to its reader.
  const trusted = !/^(1|[24]?[*×·]?(π²?|pi))$/.test(constant);
  const result = { slope: { formula: isOwn ? last : '' }, intercept: { formula: first } }[quantity] ?? {
    formula,
    unit,
    trusted,
  };
  const coverage = useTFactor ? 'expanded' : 'standard';
  return { results: [result], coverage, instrumentLimit, limitIsFitted: instrumentLimit !== '', rounding };
}

/** A version 2 head that means what this version 1 head meant. */
export function fromVersion1(head: Version1): unknown {
  const { practice, ...settings } = head;
  // Version 1 showed every course all of the analysis, so a link that opens on some of it has asked for it.
  const advanced =
    settings.notation === 'school' &&
    (settings.tab === 'analysis' || settings.confidenceBand || settings.predictionBand);
  const hadResult = !isSame(settings.lab, VERSION_1.read({}).lab);
  return {
    ...settings,
    advanced,
    // Version 1 drew a step's picture only beside the lesson.
    step: (settings.parts as string[]).includes('lesson') ? settings.step : 0,
    // Version 1 had its lab result in the analysis.
    tab: hadResult && settings.tab === 'analysis' ? 'report' : settings.tab,
    lab: labFromVersion1(head, hadResult),
    preset: settings.example,
    practice: practiceFromVersion1(practice),
  };
}
