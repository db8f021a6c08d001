// What both the page and its report say of a fit and an experiment.

import type { Reading } from '../analysis/readings.js';
import { variableOf } from '../analysis/variables.js';
import { percent, ROUGH_ZERO, show, showTyped } from '../format/numbers.js';
import { Problem } from '../format/quantities.js';
import type { Shown } from '../format/tex.js';
import { ANALYSIS } from '../i18n/analysis.js';
import { LAB } from '../i18n/lab.js';
import { PAGE } from '../i18n/page.js';
import { type Language, listed } from '../i18n/texts.js';
import type { View } from '../lesson/view.js';
import type { Parameter } from '../models/form.js';
import { handlesOf } from '../state/computed.js';
import { headingOf } from '../state/dataset.js';
import { formatDate } from '../table/index.js';
import { type Statistics, statisticsOf } from './goodness.js';
import { measuredColumns } from './inputs.js';
import { type LabResult, labResults } from './result.js';

export const TEST_DIGITS = 3;
/** A p that underflows is not zero. */
const SMALLEST_P = 1e-300;

export const finishedResults = (view: View): LabResult[] =>
  labResults(view).filter((result): result is LabResult => !(result instanceof Problem));

export function parameterName({ name }: Parameter, language: Language): string {
  if (typeof name !== 'string') return name.text;
  return name === 'constant' ? ANALYSIS[language].constant : PAGE[language][name];
}

/** A coefficient's t and p. */
export function testsOf({ t, p }: { t: number; p: number }, isZero: boolean): string[] {
  const short = (number: number) => show(number, { digits: TEST_DIGITS }).text;
  return [short(isZero ? 0 : t), p < SMALLEST_P ? `< ${showTyped(SMALLEST_P).text}` : short(p)];
}

/** F, where there is one. */
export const ratioOf = ({ analysis, state }: View, { perfect, ssr, f }: Statistics): Shown | null =>
  perfect || analysis.typed ? null : ssr.sign ? show(f, { digits: state.digits }) : ROUGH_ZERO;

/** What Δ of the fitted readings is called. Empty where none applies. */
export function limitName({ state, letters, analysis }: View): string {
  const { data, language } = state;
  const measured = measuredColumns(state);
  if (letters.weighted || measured.length === 0) return '';
  const names = measured.map((index) => handlesOf(data)[index]);
  const { name, unit } = state.lab.limitIsFitted
    ? variableOf(analysis, 'y', true)
    : { name: listed(names, language), unit: data.columns[measured[0]].unit };
  return headingOf({ name: LAB[language].limit(name), unit }, '');
}

/** A value of x or y, which is a date to the minute if its column holds dates. */
export function showOn({ state: { data } }: View, axis: 'x' | 'y', { value, shown }: Reading): Shown {
  const day = data.columns[data[axis]].dates && formatDate(Math.round(value * 1440) / 1440);
  return day ? { ...shown, text: day.replace('T', ' ') } : shown;
}

/** The warning, if any x is outside the data. */
export function extrapolation({ analysis, state }: View, ...x: number[]): string | false {
  const [low, high] = analysis.range(analysis.x);
  return !x.every((value) => value >= low && value <= high) && ANALYSIS[state.language].extrapolated;
}

/** The intervals of a prediction, in words. */
export function intervalsOf(view: View, endsFor: (weight: number) => Reading[]): string[] {
  const { language, level } = view.state;
  const words = ANALYSIS[language];
  const interval = (name: string, weight: number) => {
    const ends = endsFor(weight).map((end) => showOn(view, 'y', end).text);
    return view.isElementary || ends.length === 0 ? [] : [words.interval(percent(level), name, ends.join(', '))];
  };
  const ofFit = view.analysis.form.transforms.y === 'none' ? words.confidence : words.ofCurve;
  return [...interval(ofFit, Infinity), ...(view.analysis.weights ? [] : interval(words.single, 1))];
}

/** Which of σ and the scatter sets the errors, and how well the two agree. Empty without σ. */
export function sigmaNote(view: View): string {
  const { analysis, state } = view;
  const statistics = statisticsOf(view);
  if (!analysis.sigma || !statistics) return '';
  const words = LAB[state.language];
  if (!analysis.knowsSigma) return words.scaled;
  const { reducedChiSquared, perfect, df } = statistics;
  return words.known(df > 0 ? show(perfect ? 0 : reducedChiSquared, { digits: 3 }).text : '', df);
}
