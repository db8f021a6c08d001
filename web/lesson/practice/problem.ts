// A question made ready for the page: its points on the plot, its sums, and its working in a notation.

import type { Exercise, SumForm } from '../../api/practice.js';
import { mapValues } from '../../api/solution.js';
import { type DecimalPoint, type SumsText, work } from '../../api/working.js';
import { columnOf, datasetOf } from '../dataset.js';
import { rationalOf } from '../decimal.js';
import { lazy, perObject } from '../lazy.js';
import { LINE } from '../model.js';
import { lineInNumbers, lineInSymbols, NOTATIONS, type NotationName } from '../notation.js';
import { show, showTyped } from '../numbers.js';
import { type Letters, lettersOf, Numbers } from '../sheet.js';
import { solveStep } from '../solve-step.js';
import { chain, coloured, type Equation, frac, operand, tex, times } from '../tex.js';
import { type Question, sumsOf } from './generate.js';
import { answersOf } from './marking.js';

export const STYLE = { digits: 5 };

const FORMS: Record<NotationName, SumForm> = { beta: 'centred', school: 'plain', statistics: 'centred', lab: 'mean' };

/** The lesson's numbers for some sums. Without `points` there are no table rows. */
export function numbersOf(sums: SumsText, points: readonly DecimalPoint[] = []): Numbers {
  const summary = lazy(() => work(sums, false, points));
  const shownRows = points.map((_, row) => row);
  const exact = { count: points.length, sums, approximate: false, summary, shownRows, gapAfter: null };
  return new Numbers({ ...exact, table: () => summary().rows }, STYLE, 0, false);
}

export const plotOf = perObject(({ x, y, labels, kind, straightened }: Question) => {
  const measured = columnOf(y, labels[2], labels[3]);
  // The curve on the plot must be the student's, which comes from the logarithms as printed.
  const logs = kind === 'exponential' && straightened?.y.map(Number);
  const values = logs ? mapValues('invert', 'log', logs) : measured.values;
  return { data: datasetOf(columnOf(x, labels[0], labels[1]), { ...measured, values }), model: { ...LINE, kind } };
});

/** The symbols of the sums of x², xy and y². */
export function sumSymbols(l: Letters, form: SumForm): string[] {
  const [dx, dy] = [`(${l.xi}-${l.meanX})`, `(${l.yi}-${l.meanY})`];
  if (form === 'mean') return [`${l.x}^2`, l.x + l.y, `${l.y}^2`].map((term) => `\\overline{${term}}`);
  if (form === 'centred' && l.name === 'statistics') return ['S_{xx}', 'S_{xy}', 'S_{yy}'];
  const terms = form === 'plain' ? [`${l.xi}^2`, l.xi + l.yi, `${l.yi}^2`] : [`${dx}^2`, dx + dy, `${dy}^2`];
  return terms.map((term) => l.sum + term);
}

export function lineOf(l: Letters, n: Numbers): Equation {
  return chain(coloured('fit', l.fitted), n.line && lineInNumbers(l, n.of(n.line.intercept), n.of(n.line.slope), l.x));
}

export class Problem {
  readonly letters: Letters;
  readonly exercise: Exercise;
  readonly numbers: Numbers;
  /** TeX for each quantity that is asked for. */
  readonly symbols: readonly string[];
  readonly answers = lazy(() => answersOf(this.exercise));

  constructor(
    readonly question: Question,
    notation: NotationName,
  ) {
    const points = question.straightened ?? question;
    const l = lettersOf(NOTATIONS[notation], { linearised: points !== question, weighted: false, origin: false });
    const [sums, form] = [sumsOf(points), FORMS[notation]];
    this.letters = l;
    this.exercise = { sums, form, at: rationalOf(Number(points.at)), logarithmic: question.kind === 'exponential' };
    this.numbers = numbersOf(
      sums,
      points.x.map((x, row) => [x, points.y[row], '1']),
    );
    const prediction = `\\hat{y}(${showTyped(Number(question.at)).tex})`;
    this.symbols = [l.meanX, l.meanY, ...sumSymbols(l, form).slice(0, 2), l.b, l.a, prediction];
  }

  /** The formula of a step, with no number that gives it away. */
  hint(step: number): Equation {
    const { letters: l, exercise, symbols } = this;
    const lesson = solveStep(l, null).symbols;
    const sum = (second: string, mean: string) => {
      const term =
        second === l.x
          ? (index: string) => `${l.x}_${index}^2`
          : (index: string) => `${l.x}_${index}${second}_${index}`;
      if (exercise.form === 'plain') return `${term('1')}+${term('2')}+\\cdots+${term('n')}`;
      if (exercise.form === 'mean') return frac(l.sum + term('i'), 'n');
      return `${l.sum}${term('i')}-n${l.meanX}${second === l.x ? '^2' : mean}`;
    };
    const height = lineInSymbols(l, l.a, tex`${l.b}\times ${operand(show(exercise.at, STYLE))}`);
    const hints = [
      lesson[0],
      lesson[1],
      chain(symbols[2], sum(l.x, l.meanX)),
      chain(symbols[3], sum(l.y, l.meanY)),
      ...lesson.slice(-2),
      chain(symbols[6], exercise.logarithmic ? tex`\mathrm{e}^{${height}}` : height),
    ];
    return hints[step];
  }

  answer(step: number) {
    const approximate = this.exercise.logarithmic && step === 6;
    return show(this.answers()[step], { ...STYLE, approximate });
  }

  /** The fitted line, and for a curve the same in the variables as measured. */
  equations(): Equation[] {
    const line = lineOf(this.letters, this.numbers);
    const [slope, intercept] = [this.answer(4), this.answer(5)];
    const straight = (x: string) => lineInNumbers(this.letters, intercept, slope, x);
    const curve = { line: null, exponential: tex`\mathrm{e}^{${straight('x')}}`, reciprocal: straight('/x') };
    const measured = curve[this.question.kind];
    return measured ? [line, chain(coloured('fit', '\\hat{y}'), measured)] : [line];
  }

  working(): Equation[] {
    const { letters: l, exercise } = this;
    const height = lineInSymbols(l, operand(this.answer(5)), times(this.answer(4), show(exercise.at, STYLE)));
    const prediction = chain(
      this.symbols[6],
      exercise.logarithmic ? tex`\mathrm{e}^{${height}}` : height,
      this.answer(6),
    );
    return [...solveStep(l, this.numbers).numbers, ...this.equations(), prediction];
  }
}
