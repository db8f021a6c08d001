// The field for any formula: keys for what a phone lacks, the formula as it was understood, or the place of its fault.

import { html, nothing, type TemplateResult } from 'lit';
import { Problem } from '../format/quantities.js';
import type { Equation } from '../format/tex.js';
import { LAB } from '../i18n/lab.js';
import { problemText } from '../lab/problems.js';
import type { View } from '../lesson/view.js';
import { LONGEST_FORMULA } from '../state/lab-settings.js';
import { type Field, textInput } from './fields.js';
import { equation } from './math.js';

const SIGNS = [...'()²√π'];
const MOST_NAMES = 12;

interface Outcome {
  /** Offered as keys. */
  readonly names: readonly string[];
  readonly placeholder: string;
  readonly read: Equation | Problem | null;
}

export function problemLine({ state }: View, problem: Problem, text = ''): TemplateResult {
  const { start = 0, end = 0 } = problem.span ?? {};
  const place = html`<code>${text.slice(0, start)}<mark>${text.slice(start, end) || '\u2002'}</mark>${text.slice(end)}</code> `;
  return html`<p class=${problem.cause === 'noInput' ? 'note' : 'problem'} role="status">${problem.span && text ? place : nothing}${problemText(problem, state.language)}</p>`;
}

export function formulaField(view: View, field: Field, { names, placeholder, read }: Outcome): TemplateResult {
  const press = (key: string) => (event: Event) => {
    const input = (event.target as Element).closest('.formula')?.querySelector('input') as HTMLInputElement;
    input.focus();
    input.setRangeText(key, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    input.dispatchEvent(new Event('input'));
  };
  const keys = [...names.slice(0, MOST_NAMES), ...SIGNS].map(
    (key) => html`<button type="button" class="quiet" tabindex="-1" @click=${press(key)}>${key}</button>`,
  );
  const isFaulty = read instanceof Problem;
  const look = { label: LAB[view.state.language].formula, longest: LONGEST_FORMULA, placeholder, invalid: isFaulty };
  // The keys leave the focus, and so the phone's keyboard, where it is.
  return html`<div class="formula">${textInput(view, field, look)}
    <div class="signs" @mousedown=${(event: Event) => event.preventDefault()}>${keys}</div>
    ${isFaulty ? problemLine(view, read, field.value) : read && equation(read)}</div>`;
}
