// The controls above and below the table.

import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { DATA } from '../../i18n/data.js';
import type { View } from '../../lesson/view.js';
import { type Dataset, headingOf, rowCount } from '../../state/dataset.js';
import { newTable, withColumnsInUse } from '../../state/table-changes.js';
import { button, select } from '../controls.js';
import { MOST_TRANSPOSED, transposed, withRole, withSigmaColumn } from './edits.js';
import { LETTERS, ROLES } from './grid.js';
import { importTable } from './importing.js';
import { problem, remark } from './notices.js';
import { showSource } from './reading.js';
import { readingIn } from './rereading.js';

type Role = (typeof ROLES)[number];

export function tools({ state, store }: View): TemplateResult {
  const { data, language } = state;
  const words = DATA[language];
  const reading = readingIn(state);
  const replot = (chosen: Dataset) => store.edit(withColumnsInUse(store.state, chosen));
  const columns = data.columns.map((column, index) => [index, headingOf(column, words.column(index + 1))] as const);
  const picker = (role: Role) => {
    const options: readonly (readonly [number | 'new' | null, string])[] =
      role === 'sigma' ? [[null, words.none], ...columns, ['new', words.newColumn]] : columns;
    const pick = (column: number | 'new' | null) =>
      replot(column === 'new' ? withSigmaColumn(data) : withRole(data, role, column));
    return html`<span><i>${LETTERS[role]}</i>${select(words.columnFor(LETTERS[role]), options, data[role], pick, true)}</span>`;
  };

  const transpose = () => {
    if (rowCount(data) >= 2 && rowCount(data) <= MOST_TRANSPOSED) store.edit(newTable(store.state, transposed(data)));
    else
      remark(
        store,
        problem((words) => words.cannotTranspose(MOST_TRANSPOSED)),
      );
  };
  const chosen = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) importTable(store, file);
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  };
  return html`<div class="row data-tools">
      <label class="outlined">${words.open}<input type="file" @change=${chosen} /></label>
      ${button(words.swap, () => replot(withRole(data, 'x', data.y)))}${button(words.transpose, transpose)}
      ${reading ? button(words.source, () => showSource(store, reading)) : nothing}
    </div>
    <div class="row pickers">${ROLES.map(picker)}</div>`;
}

export function textEntry({ state: { language, tableText }, store }: View): TemplateResult {
  const words = DATA[language];
  const input = ({ target }: Event) => store.set({ tableText: (target as HTMLTextAreaElement).value });
  return html`<details class="text-entry" open=${tableText ? '' : noChange}><summary>${words.typeText}</summary>
    <textarea rows="5" spellcheck="false" autocapitalize="off" aria-label=${words.typeText}
      placeholder="${words.textHint}${'\n3  2.5\n4  3\n5  4'}" .value=${live(tableText)} @input=${input}></textarea>
    ${button(words.read, () => importTable(store, tableText), { look: 'primary' })}
  </details>`;
}
