import { type Analysis, analyse } from '../analysis/analysis.js';
import { exactOf, isExactInTime } from '../analysis/exact.js';
import { analysisIn } from '../analysis/preparing.js';
import { type Trial, tryLine } from '../bridge/lesson.js';
import { lazy } from '../common/lazy.js';
import { changed } from '../common/records.js';
import { inWords } from '../i18n/lab.js';
import { isLinearised, isStraight } from '../models/model.js';
import { EXAMPLES, type Example } from '../state/examples.js';
import type { LabSettings } from '../state/lab-settings.js';
import { fittedData } from '../state/open-row.js';
import type { MyLine, PlotState } from '../state/plot.js';
import { activeTab, type State } from '../state/state.js';
import type { Store } from '../state/store.js';
import { type Letters, lettersOf, Numbers } from './letters.js';
import { NOTATIONS, type Notation } from './notation.js';

/** An example's formula follows the language, until it is edited. */
function labOf({ lab, preset, language }: State): LabSettings {
  const { lab: brought }: Partial<Example> = preset ? EXAMPLES[preset] : {};
  const [first, ...others] = lab.results;
  if (!first || first.formula !== brought?.results?.[0].formula) return lab;
  return { ...lab, results: [{ ...first, formula: inWords(first.formula, language) }, ...others] };
}

/** Only a straight line is guessed: a curve has no button that would show it again. A step on its own has no opening. */
const settled = (state: State): State =>
  changed(state, {
    lab: labOf(state),
    guessing: state.guessing && isStraight(state.model),
    step: state.step || (state.parts.includes('step') ? 1 : 0),
  });

/** A state with all that follows from it. Every part of the page renders from one of these. */
export class View {
  readonly analysis: Analysis;
  readonly notation: Notation;
  readonly letters: Letters;

  constructor(
    readonly store: Store,
    readonly state: State = settled(store.state),
  ) {
    const { data, model, notation } = state;
    const isPresent = fittedData(state) === fittedData(store.state) && model === store.state.model;
    this.analysis = isPresent ? analysisIn(store) : analyse(fittedData(state), model);
    this.notation = NOTATIONS[notation];
    const form = {
      linearised: isLinearised(model),
      weighted: data.sigma !== null,
      origin: this.analysis.throughOrigin,
    };
    this.letters = lettersOf(this.notation, form);
  }

  /** Changes how the plot on show is looked at. */
  setPlot(change: Partial<PlotState>): void {
    this.store.set(change);
  }

  moveMyLine(myLine: MyLine): void {
    this.store.edit({ myLine });
  }

  /** Whether the reader is at one of the lesson's steps, which the plot then follows. Turning to another tab leaves it. */
  get isInStep(): boolean {
    const { step, parts } = this.state;
    const tab = activeTab(this.state);
    return step > 0 && tab !== 'practice' && (tab === 'lesson' || parts.includes('step') || !parts.includes('lesson'));
  }

  /** Whether the lesson is open at no step yet, and the plot shows its idea. */
  get isOpening(): boolean {
    return activeTab(this.state) === 'lesson' && this.state.step === 0;
  }

  get wantsSquares(): boolean {
    return this.state.squares ?? this.isOpening;
  }

  /** The school course has no calculus, matrices or t, unless the reader asks for them. */
  get isElementary(): boolean {
    return this.state.notation === 'school' && !this.state.advanced;
  }

  /** The reader's line, where the model is one that it can be compared with. */
  get myLine(): MyLine | null {
    const { myLine, model } = this.state;
    if (!myLine || !isStraight(model)) return null;
    return this.analysis.throughOrigin ? { ...myLine, intercept: '0' } : myLine;
  }

  /** Whether the working is of the decimals as typed. Otherwise the fit's own numbers are as good, and quicker. */
  isExact(): boolean {
    return isExactInTime(this.analysis, this.state.dragging);
  }

  /** The lesson's numbers, or null if there are no usable points. */
  readonly numbers = lazy((): Numbers | null => {
    const { dragging, digits, fractions, guessing } = this.state;
    const exact = exactOf(this.analysis, dragging);
    return exact && new Numbers(exact, { digits, fractions }, guessing, this.trial);
  });

  /** My line's S and its derivatives. */
  readonly trial = lazy((): Trial | null => {
    const exact = this.myLine && exactOf(this.analysis, this.state.dragging);
    return exact && this.myLine && tryLine(exact.sums, this.myLine.intercept, this.myLine.slope);
  });
}
