// Results as they are read on the page.

import { html, nothing, type TemplateResult } from 'lit';
import { LAB } from '../../i18n/lab.js';
import type { LabResult } from '../../lab/result.js';
import type { Statement } from '../../lab/statement.js';
import type { View } from '../../lesson/view.js';
import { scroller } from '../controls.js';
import { equation } from '../math.js';
import { numberTable } from './table.js';

export const statementOf = ({ symbol, text, unit, coverage, remarks }: Statement): TemplateResult =>
  html`<p class="statement"><i>${symbol}</i> = ${text} ${unit}</p><p class="note coverage">${[coverage, ...remarks].join(' · ')}</p>`;

export function workingOf({ state }: View, { working, budget }: LabResult): TemplateResult {
  const words = LAB[state.language];
  const equations = working.map(equation);
  return html`${scroller(words.working, html`<div class="worked substituted">${equations}</div>`)}
    ${budget.length > 0 ? numberTable(words.budget[2], [words.budget, ...budget]) : nothing}`;
}
