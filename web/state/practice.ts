import { INITIAL_PLOT, type MyLine, type PlotState } from './plot.js';
import type { Level, Question } from './question.js';

export const MODES = ['solve', 'sums', 'guess'] as const;
export type Mode = (typeof MODES)[number];

export const ROUNDS = 5;
const LONGEST_FIELD = 60;

export interface Task {
  readonly level: Level;
  readonly seed: string;
  /** A teacher's own data, in place of the seed's. */
  readonly own: Question | null;
  /** The reader's table as it stands is the question. It is never copied, so nothing she deletes lingers here. */
  readonly fromTable: boolean;
}

type Fields = Readonly<Record<string, string | undefined>>;

export interface Practice {
  readonly mode: Mode;
  readonly task: Task;
  /** The exercise's own view of the plot. */
  readonly plot: PlotState;

  /** The student's answers as typed, and how many steps, from the first, are unchanged since they were checked. */
  readonly entries: Fields;
  readonly checked: number;
  /** For each step: 1 once its hint is shown, and 2 once its answer is. */
  readonly help: Readonly<Record<number, number | undefined>>;
  readonly attempts: number;
  /** Why the solution is on show, if it is. */
  readonly outcome: 'solved' | 'revealed' | null;

  /** The sums that an exam gives, as typed. */
  readonly given: Fields;
  readonly centred: boolean;

  readonly guess: MyLine;
  /** From 0. */
  readonly round: number;
  readonly scores: readonly number[];
}

export const INITIAL_PRACTICE: Practice = {
  mode: 'solve',
  task: { level: 1, seed: '1', own: null, fromTable: false },
  plot: INITIAL_PLOT,
  entries: {},
  checked: 0,
  help: {},
  attempts: 0,
  outcome: null,
  given: {},
  centred: false,
  guess: { intercept: '7.5', slope: '0' },
  round: 0,
  scores: [],
};

export const isRoundOver = ({ round, scores }: Practice): boolean => scores.length > round;

/** A fresh start on another task. */
export function withTask({ mode, task, given, centred }: Practice, change: Partial<Task>): Practice {
  return { ...INITIAL_PRACTICE, mode, given, centred, task: { ...task, own: null, fromTable: false, ...change } };
}

/** Reads "4817", or "2:4817" with its level. A Chinese keyboard's full-width characters count as the plain ones. */
export function readSeed(text: string): Partial<Task> {
  const [, level, seed] = /^(?:([123]):)?(.*)$/s.exec(text.normalize('NFKC').trim()) as string[];
  return { ...(level && { level: Number(level) as Level }), seed: seed.trim().slice(0, LONGEST_FIELD) || '1' };
}

/** The change that the `seed` attribute asks for. */
export const seedState = (seed: string | null, { practice }: { practice: Practice }) => ({
  practice: withTask(practice, { level: 1, ...readSeed(seed ?? '') }),
});

/** Whether the student has put anything into the present task. */
export const hasAnswers = ({ entries, scores }: Practice): boolean =>
  scores.length > 0 || Object.values(entries).some(Boolean);
