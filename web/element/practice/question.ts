import { html, type TemplateResult } from 'lit';
import { showTyped, withTrueMinus } from '../../format/numbers.js';
import { PRACTICE } from '../../i18n/practice.js';
import { type Language, sentences } from '../../i18n/texts.js';
import { lineInSymbols } from '../../lesson/notation.js';
import type { Problem } from '../../practice/problem.js';
import { math, prose } from '../math.js';

export function statement({ question, letters: l }: Problem, language: Language): TemplateResult {
  const words = PRACTICE[language];
  const line = (x: string) => lineInSymbols(l, l.trueA, l.trueB + x).tex;
  const task = {
    line: words.fitLine,
    exponential: words.fitCurve(`y=\\mathrm{e}^{${line(' x')}}`, '{X=x,\\ Y=\\ln y}'),
    reciprocal: words.fitCurve(`y=${line('/x')}`, '{X=1/x,\\ Y=y}'),
  }[question.kind];
  const asked = task + words.predict(showTyped(Number(question.at)).tex);
  return html`<p>${prose(sentences(language, words.stories[question.story], asked))}</p>`;
}

/** Across the page, as a textbook sets it. */
export function dataTable({ question: { x, y, labels, kind, straightened } }: Problem): TemplateResult {
  const heading = (letter: string, name: string, unit: string) =>
    html`${name === letter ? '' : name} ${math(letter)}${unit && ` (${unit})`}`;
  const row = (head: unknown, cells: readonly string[]) =>
    html`<tr><th scope="row">${head}</th>${cells.map((cell) => html`<td>${withTrueMinus(cell)}</td>`)}</tr>`;
  const changed =
    straightened && (kind === 'exponential' ? row(math('Y'), straightened.y) : row(math('X'), straightened.x));
  return html`<table class="numbers given"><tbody>
    ${row(heading('x', labels[0], labels[1]), x)}${row(heading('y', labels[2], labels[3]), y)}${changed}
  </tbody></table>`;
}
