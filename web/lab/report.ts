// What the exports say of an experiment.

import { formulaTex, nameTex } from '../format/formula.js';
import { show } from '../format/numbers.js';
import { Problem } from '../format/quantities.js';
import { chain, type Equation, textSlot } from '../format/tex.js';
import { LAB } from '../i18n/lab.js';
import type { View } from '../lesson/view.js';
import { derivedOf } from '../state/computed.js';
import { statisticsOf } from './goodness.js';
import { type LabResult, labResults } from './result.js';
import type { Statement } from './statement.js';
import { unknownsOf } from './unknown.js';

export const finishedResults = (view: View): LabResult[] =>
  labResults(view).filter((result): result is LabResult => !(result instanceof Problem));

export const unknownStatements = (view: View): Statement[] => unknownsOf(view).flatMap((x) => x.statement ?? []);

/** How each computed column that has a name of its own is made. */
export const columnEquations = ({ state: { data } }: View): Equation[] =>
  derivedOf(data).flatMap((derived, index) => {
    const { name, computed } = data.columns[index];
    const isNamed = derived && !(derived instanceof Problem) && name && name !== computed?.formula;
    return isNamed ? [chain(nameTex(name), formulaTex(derived.read))] : [];
  });

const statementLine = ({ symbol, tex, unit, coverage }: Statement): Equation => [
  nameTex(symbol),
  `= ${tex}\\ ${textSlot(unit)}\\quad ${textSlot(`(${coverage})`)}`,
];

export const labEquations = (view: View): Equation[] => [
  ...finishedResults(view).flatMap(({ working, statement }) => [...working, statementLine(statement)]),
  ...unknownStatements(view).map(statementLine),
];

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
