// What a saved lesson may hold. It comes from links and files, so nothing in it is trusted.

import { isDecimal } from '../../api/values.js';
import { TRANSFORMS } from '../../bridge/options.js';
import { DEGREES, MODEL_KINDS } from '../../models/model.js';
import type { LabSettings } from '../lab-settings.js';
import { NOTATION_NAMES, PARTS, type State, TABS } from '../state.js';

export type SavedProblem = 'broken' | 'newer' | 'oversized';

export class SavedError extends Error {
  constructor(readonly problem: SavedProblem) {
    super(problem);
  }
}

export function demand(condition: unknown, problem: SavedProblem = 'broken'): asserts condition {
  if (!condition) throw new SavedError(problem);
}

export type Check = (value: unknown) => boolean;

export const isFlag: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string';
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const between =
  (low: number, high: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= low && (value as number) <= high;
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

const LONGEST_FIELD = 200;
const isField = (value: unknown): value is string => typeof value === 'string' && value.length <= LONGEST_FIELD;
/** The exact working would spell out a longer exponent digit by digit. */
const isCoefficient: Check = (value) =>
  isField(value) && isDecimal(value) && Number.isFinite(Number(value)) && !/e[+-]?(\d{4}|[4-9]\d\d)/i.test(value);

const LAB: Record<keyof LabSettings, Check> = {
  useTFactor: isFlag,
  instrumentLimit: isField,
  rounding: oneOf(['auto', 'one', 'two']),
  quantity: oneOf(['slope', 'intercept', 'times', 'over']),
  constant: isField,
  symbol: isField,
  unit: isField,
};

/** The fields of the state that are saved as they are. */
export const SETTINGS = {
  model: shaped({
    kind: oneOf(MODEL_KINDS),
    degree: oneOf(DEGREES),
    xTransform: oneOf(TRANSFORMS),
    yTransform: oneOf(TRANSFORMS),
  }),
  language: oneOf(['zh-CN', 'en']),
  notation: oneOf(NOTATION_NAMES),
  fractions: isFlag,
  digits: between(1, 16),
  textbookRounding: isFlag,
  tableForm: oneOf(['products', 'deviations']),
  parts: (value) => listOf(oneOf(PARTS))(value) && (value as unknown[]).length > 0,
  readonly: isFlag,
  tab: oneOf(TABS),
  step: between(0, 10),
  residuals: isFlag,
  squares: isFlag,
  myLine: orNull(shaped({ intercept: isCoefficient, slope: isCoefficient })),
  guessing: isFlag,
  level: (value) => typeof value === 'number' && value > 0 && value < 1,
  confidenceBand: isFlag,
  predictionBand: isFlag,
  predictAt: isField,
  solveAt: isField,
  lab: shaped(LAB),
} satisfies { [Name in keyof State]?: Check };

export type SettingName = keyof typeof SETTINGS;
export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
