// A question made ready for the page: its points on the plot, its sums, and its working in a notation.

import { fitExactly } from '../api/exact-fit.js';
import type { DecimalPoint } from '../bridge/models.js';
import { lazy, perObject } from '../common/lazy.js';
import { rationalOf } from '../format/decimal.js';
import { formulaTex } from '../format/formula.js';
import { show } from '../format/numbers.js';
import { chain, coloured, type Equation, type Shown, type Tex, tex } from '../format/tex.js';
import { type Letters, lettersOf, Numbers } from '../lesson/letters.js';
import { lineInNumbers, lineInSymbols, NOTATIONS } from '../lesson/notation.js';
import { formOf, substitutionTex, transformOf } from '../models/model.js';
import { slopeTermTex } from '../models/transforms.js';
import { columnOf, datasetOf } from '../state/dataset.js';
import type { Range } from '../state/plot.js';
import { hasLevels, type Kind, type Question } from '../state/question.js';
import type { NotationName } from '../state/state.js';
import { formulaOf } from './calculator.js';
import { symbolsOf } from './exam/symbols.js';
import { sumsOf } from './generate.js';
import { commonValues, isLogarithmic, modelOf, type Quantity, RECIPES, type Recipe, type SumForm } from './kinds.js';
import { Exercise } from './steps.js';

const STYLE = { digits: 5 };

const FORMS: Record<NotationName, SumForm> = { beta: 'centred', school: 'plain', statistics: 'centred', lab: 'mean' };

export const plotOf = perObject((question: Question) => {
  const { x, y, labels } = question;
  return {
    data: datasetOf(columnOf(x, labels[0], labels[1]), columnOf(y, labels[2], labels[3])),
    model: modelOf(question),
  };
});

/** A symbol where a number would stand. */
const standIn = (tex: string): Shown => ({ tex, text: '', exact: true, sign: 1, compound: false });

export class Problem {
  readonly recipe: Recipe;
  readonly letters: Letters;
  readonly exercise: Exercise;
  /** Whether the student is to change the variables. */
  readonly isCurve: boolean;
  /** `key` names the entry. A sum is another quantity in another notation, so each form keeps its own. */
  readonly steps: readonly { name: Quantity; key: string; symbol: string }[];
  /** TeX for each name in the formulas. A choice has none. */
  readonly #symbols: Record<string, string>;
  /** For the table of products and the equation. */
  readonly numbers: () => Numbers;

  constructor(
    readonly question: Question,
    notation: NotationName,
    readonly kind: Kind = 'line',
  ) {
    const points = question.straightened ?? question;
    const [sums, form] = [sumsOf(points), hasLevels(kind) ? FORMS[notation] : 'centred'];
    this.recipe = RECIPES[kind];
    const steps = this.recipe.steps(question, form);
    this.isCurve = points !== question && steps.some(({ name }) => name === 'slope');
    const l = lettersOf(NOTATIONS[notation], { linearised: this.isCurve, weighted: false, origin: false });
    this.letters = l;
    const rows = points.x.map((x, row): DecimalPoint => [x, points.y[row], '1']);
    this.exercise = new Exercise(
      steps,
      { ...commonValues(sums, question), ...this.recipe.given?.(question) },
      rows.map(([x, y]) => ({ x: rationalOf(x), y: rationalOf(y) })),
    );
    this.numbers = lazy(() => {
      const summary = lazy(() => fitExactly(sums, false, rows));
      const [x, y] = [points.x, points.y].map(
        (column): Range => [Math.min(...column.map(Number)), Math.max(...column.map(Number))],
      );
      const exact = {
        count: rows.length,
        sums,
        approximate: false,
        summary,
        shownRows: [...rows.keys()],
        gapAfter: null,
      };
      return new Numbers({ ...exact, ranges: { x, y }, table: () => summary().rows }, STYLE);
    });

    const usual = symbolsOf(l.x, l.y, l);
    const symbols: Record<string, string> = {
      ...usual,
      ...{ at: 'x', slope: l.b, intercept: l.a, residual: 'e', observed: 'y', missing: 'm' },
      prediction: `\\hat{y}(${this.#shown('at').tex})`,
      others: `(${question.y.filter((_, row) => question.x[row] !== question.at).join('+')})`,
    };
    for (const name of ['xx', 'xy', 'yy'] as const) {
      const upper = name.toUpperCase() as Uppercase<typeof name>;
      const centred = notation === 'statistics' ? `S_{${name}}` : usual[`s${name}`];
      symbols[`sum${upper}`] = usual[name];
      symbols[`S${name}`] = centred;
      symbols[name] = { plain: usual[name], mean: usual[`mean${upper}`], centred }[form];
    }
    for (const model of [1, 2]) {
      symbols[`rSquared${model}`] = `R_${model}^2`;
      symbols[`rss${model}`] = usual.rss.replace(')', `^{(${model})})`);
    }
    this.#symbols = symbols;
    this.steps = steps.map(({ name }) => ({
      name,
      key: name === 'xx' || name === 'xy' ? `${name} ${form}` : name,
      symbol: this.#symbols[name] ?? '',
    }));
  }

  /** With the digits that the problem asks for, so that a student can go on from it. */
  #shown(name: string): Shown {
    const { values, digits } = this.exercise;
    const approximate = name === 'r' || (name === 'prediction' && isLogarithmic(this.question));
    return show(values[name], { digits: Math.max(STYLE.digits, digits), approximate });
  }

  /** A step's usual route, with something in the place of each name. */
  #route(step: number, shown: (name: string) => Shown): Tex {
    return formulaTex(formulaOf(this.exercise.steps[step].routes[0]).tree, shown);
  }

  /** An item of 参考数据. */
  given(name: string): Equation {
    return chain(this.#symbols[name], this.#shown(name));
  }

  /** TeX for what the wording of a question may speak of. */
  terms() {
    const { letters: l, question } = this;
    const model = modelOf(question);
    const curve = this.#curve((x) => lineInSymbols(l, l.trueA, `${l.trueB} ${x}`));
    const number = (name: string) => this.#shown(name).tex;
    const line = (intercept: string, slope: string, x = 'x') =>
      `${l.fitted}=${lineInNumbers(l, [intercept ? this.#shown(intercept) : standIn(l.a), this.#shown(slope)], x).tex}`;
    return { a: l.a, number, line, curve: curve && `y=${curve.tex}`, change: `{${substitutionTex(formOf(model))}}` };
  }

  /** The formula of a step, with no number that gives it away. Null if that would give another step away. */
  hint(step: number): Equation | null {
    const { routes, choose } = this.exercise.steps[step];
    const { names } = formulaOf(routes[0]);
    const { symbol } = this.steps[step];
    if (choose || names.some((name) => !this.#symbols[name])) return null;
    const formula = this.#route(step, (name) => standIn(this.#symbols[name])).tex.replaceAll('\\times ', '\\,');
    const term = (index: string) => symbol.replace(this.letters.sum, '').replaceAll('_i', index);
    return chain(symbol, names.length > 1 ? formula : `${term('_1')}+\\cdots+${term('_n')}`);
  }

  answer(step: number): Shown {
    return this.#shown(this.steps[step].name);
  }

  /** Why a choice falls as it does. */
  reason(step: number): string {
    return this.exercise.steps[step].reasons?.[this.exercise.answers[step].value - 1] ?? '';
  }

  /** A step with the numbers in its formula. */
  worked(step: number): Equation {
    return chain(
      this.steps[step].symbol,
      this.#route(step, (name) => this.#shown(name)),
      this.answer(step),
    );
  }

  /** y in the variables as measured, from a line that is written with what follows its slope. Null if that is the line. */
  #curve(line: (x: string) => Tex): Tex | null {
    if (!this.isCurve) return null;
    const height = line(slopeTermTex(transformOf(modelOf(this.question), 'x')));
    return isLogarithmic(this.question) ? tex`\mathrm{e}^{${height}}` : height;
  }

  /** The fitted line, if the student is to find it, and for a curve the same in the variables as measured. */
  equations(): Equation[] {
    if (!this.steps.some(({ name }) => name === 'intercept')) return [];
    const [l, numbers] = [this.letters, this.numbers()];
    const line = chain(coloured('fit', l.fitted), lineInNumbers(l, numbers.best(), l.x));
    // An error in an exponent is a relative error in y, which can cost y a digit.
    const coefficients = numbers.best(STYLE.digits + Number(isLogarithmic(this.question)));
    const measured = this.#curve((x) => lineInNumbers(l, coefficients, x));
    return measured ? [line, chain(coloured('fit', '\\hat{y}'), measured)] : [line];
  }
}
