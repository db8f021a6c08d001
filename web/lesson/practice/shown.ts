// While the practice tab is open, the exercise takes the place of the reader's data, which stay as they were.

import { hasEngine } from '../analysis.js';
import { perObject } from '../lazy.js';
import { isStraight } from '../model.js';
import { activeTab, type State } from '../state.js';
import { cloudOf, questionOf } from './generate.js';
import { plotOf } from './problem.js';
import { isRoundOver, type Mode, ROUNDS, type Task } from './state.js';

export const questionFor = perObject(({ own, level, seed }: Task) => own ?? questionOf(level, seed));
const cloudsFor = perObject(({ seed }: Task) => Array.from({ length: ROUNDS }, (_, round) => cloudOf(seed, round)));

/** There is nothing to guess from without a plot. */
export const modeOf = ({ practice: { mode }, parts }: State): Mode =>
  mode === 'guess' && !parts.includes('plot') ? 'solve' : mode;

export function shownState(state: State): State {
  if (activeTab(state) !== 'practice' || !hasEngine()) {
    // Only a straight line is guessed. A curve has no button that would show it again.
    return state.guessing && !isStraight(state.model) ? { ...state, guessing: false } : state;
  }
  const { practice } = state;
  const mode = modeOf(state);
  const isGame = mode === 'guess';
  const hidden = isGame ? !isRoundOver(practice) : mode === 'sums' || practice.outcome === null;
  // Sums have no points to plot, and the note in place of a hidden equation speaks of guessing.
  const absent = mode === 'sums' ? ['plot', 'equation'] : hidden && !isGame ? ['equation'] : [];
  return {
    ...state,
    ...plotOf(isGame ? cloudsFor(practice.task)[practice.round] : questionFor(practice.task)),
    ...practice.plot,
    ...{ example: null, readonly: true, guessing: hidden, digits: 5, textbookRounding: false },
    ...{ myLine: isGame ? practice.guess : null, squares: isGame, residuals: true },
    parts: state.parts.filter((part) => !absent.includes(part)),
  };
}

/** A change that only concerns the plot belongs to the exercise while that is on it. */
export function redirected(state: State, change: Partial<State>): Partial<State> {
  const { practice } = state;
  const { myLine, ...plot } = change;
  const keys = Object.keys(plot) as (keyof typeof practice.plot)[];
  if (activeTab(state) !== 'practice' || !keys.every((key) => key in practice.plot)) return change;
  const guess = myLine && !isRoundOver(practice) ? myLine : practice.guess;
  if (guess === practice.guess && keys.every((key) => plot[key] === practice.plot[key])) return {};
  return { practice: { ...practice, guess, plot: { ...practice.plot, ...plot } } };
}
