import { LINE, type Model } from '../models/model.js';
import type { Dataset } from './dataset.js';
import { EXAMPLES, type Example, type ExampleName } from './examples.js';
import { INITIAL_LAB, type LabSettings } from './lab-settings.js';
import { INITIAL_PLOT, type MyLine, type PlotState } from './plot.js';
import { INITIAL_PRACTICE, type Practice } from './practice.js';

type Language = 'zh-CN' | 'en';

export const NOTATION_NAMES = ['beta', 'school', 'statistics', 'lab'] as const;
export type NotationName = (typeof NOTATION_NAMES)[number];

export const TABS = ['lesson', 'data', 'analysis', 'practice'] as const;
export type Tab = (typeof TABS)[number];
export const PARTS = ['plot', 'equation', ...TABS] as const;
export type Part = (typeof PARTS)[number];

export interface Notice {
  readonly text: (language: Language) => string;
  readonly problem?: boolean;
  /** From 0 to 1. */
  readonly progress?: number;
  readonly actions?: readonly { readonly label: (language: Language) => string; readonly run: () => void }[];
}

/** All that the page shows is derived from one of these. */
export interface State extends PlotState {
  readonly data: Dataset;
  readonly model: Model;
  /** The example that the data are, until they are edited. */
  readonly example: ExampleName | null;

  readonly language: Language;
  readonly notation: NotationName;
  readonly fractions: boolean;
  readonly digits: number;
  readonly textbookRounding: boolean;
  readonly tableForm: 'products' | 'deviations';

  readonly parts: readonly Part[];
  readonly readonly: boolean;
  readonly tab: Tab;
  /** From 1; 0 before the reader has reached any. */
  readonly step: number;
  readonly presenting: boolean;

  readonly residuals: boolean;
  readonly squares: boolean;
  readonly myLine: MyLine | null;
  /** The best line, and every number that would give it away, is hidden. */
  readonly guessing: boolean;

  readonly level: number;
  readonly confidenceBand: boolean;
  readonly predictionBand: boolean;
  readonly predictAt: string;
  readonly solveAt: string;
  readonly lab: LabSettings;
  readonly practice: Practice;

  readonly dragging: boolean;
  readonly notice: Notice | null;
}

export const INITIAL_STATE: State = {
  data: EXAMPLES.basic.data,
  model: LINE,
  example: 'basic',
  ...INITIAL_PLOT,
  language: 'zh-CN',
  notation: 'beta',
  fractions: true,
  digits: 5,
  textbookRounding: false,
  tableForm: 'products',
  parts: PARTS,
  readonly: false,
  tab: 'lesson',
  step: 0,
  presenting: false,
  residuals: true,
  squares: false,
  myLine: null,
  guessing: false,
  level: 0.95,
  confidenceBand: false,
  predictionBand: false,
  predictAt: '',
  solveAt: '',
  lab: INITIAL_LAB,
  practice: INITIAL_PRACTICE,
  dragging: false,
  notice: null,
};

/** The tab on show, which is none if `parts` has none. */
export function activeTab({ parts, tab }: State): Tab | undefined {
  return parts.includes(tab) ? tab : TABS.find((other) => parts.includes(other));
}

/** The change that puts other data in place of the present ones. */
export function newData(data: Dataset): Partial<State> {
  return { data, example: null, viewport: null, selected: null, pointed: null, myLine: null, guessing: false };
}

export function exampleState(name: ExampleName): Partial<State> {
  const { data, model, lab }: Example = EXAMPLES[name];
  return { ...newData(data), model, example: name, lab: { ...INITIAL_STATE.lab, ...lab } };
}

/** The change that turns textbook rounding on or off. A worked example is rounded as its textbook does it. */
export function textbookState(on: boolean, example: ExampleName | null): Partial<State> {
  const { digits }: Partial<Example> = example ? EXAMPLES[example] : {};
  return { textbookRounding: on, ...(digits ? { digits: on ? digits : INITIAL_STATE.digits } : {}) };
}
