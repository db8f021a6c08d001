// The table's markup. The panel moves the focus about in it.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { DATA } from '../../i18n/data.js';
import type { View } from '../../lesson/view.js';
import { type Dataset, rowCount, withoutRow } from '../../state/dataset.js';
import { button } from '../controls.js';
import { textInput } from '../fields.js';
import { toggleExclusion } from '../input/edits.js';
import { cellField, headingField } from './typing.js';

export const MOST_COLUMNS = 20;
export const LETTERS = { x: 'x', y: 'y', sigma: 'σ' };
export const ROLES = ['x', 'y', 'sigma'] as const;
/** The row of the headings. */
export const HEAD = -1;
const MEASURED_ROWS = 30;
const NARROWEST = 3;
const WIDEST = 24;

const letterOf = (data: Dataset, column: number) =>
  ROLES.filter((role) => data[role] === column)
    .map((role) => LETTERS[role])
    .join(', ');

export const shownColumns = (data: Dataset): number[] =>
  [...data.columns.keys()].filter((column) => column < MOST_COLUMNS || letterOf(data, column));

/** In characters, of which a Chinese one takes two. */
const widthOf = (texts: readonly string[]) =>
  Math.min(WIDEST, Math.max(NARROWEST, ...texts.map((text) => text.slice(0, WIDEST).replace(/[⺀-힣]/g, '..').length)));

export function grid(view: View, rows: number[]): TemplateResult {
  const { store } = view;
  const { data, language, readonly, pointed, selected } = view.state;
  const words = DATA[language];
  const columns = shownColumns(data);
  const count = rowCount(data);
  const names = columns.map((column) => letterOf(data, column) || words.column(column + 1));

  const field = (row: number, column: number, label: string) => {
    const typed = row === HEAD ? headingField(store, column) : cellField(store, row, column);
    const text = typed.value;
    const { cells, values } = data.columns[column];
    return textInput(view, typed, {
      ...{ label, readonly, enterKey: 'enter' },
      invalid: row !== HEAD && text !== '' && Number.isNaN(values[row]) && letterOf(data, column) !== '',
      placeholder: row === HEAD && !readonly ? words.headingHint : '',
      size: row === HEAD ? widthOf([text, ...cells.slice(0, MEASURED_ROWS), ...cells.slice(-1)]) : 1,
    });
  };
  const heading = (column: number, at: number) =>
    html`<th scope="col"><span><i>${letterOf(data, column)}</i>${field(HEAD, column, words.heading(names[at]))}</span></th>`;

  const controls = (row: number) => {
    if (row === count) return html`<td></td><td></td>`;
    const remove = () => store.editData(withoutRow(store.state.data, row), { selected: null, pointed: null });
    return html`<td class="narrow"><label class="check"><input type="checkbox" aria-label=${words.useRow(row + 1)}
      .checked=${live(!data.excluded.has(row))} @change=${() => toggleExclusion(view, row)} /></label></td>
      <td class="narrow">${button(words.removeRow(row + 1), remove, { icon: 'close' })}</td>`;
  };
  // Rows that scroll into view are lit here, as the element lights only those it finds after a change of state.
  const line = (row: number) => html`<tr aria-rowindex=${row + 2} data-row=${row < count ? row : nothing}
    class=${row === (pointed ?? selected) ? 'lit' : ''} ?data-excluded=${data.excluded.has(row)}>
    <th scope="row" class="narrow">${row < count ? row + 1 : '+'}</th>
    ${columns.map((column, at) => html`<td>${field(row, column, words.cell(names[at], row + 1))}</td>`)}
    ${readonly ? nothing : controls(row)}</tr>`;

  const unseen = (text: string) => html`<th scope="col" class="narrow"><span class="unseen">${text}</span></th>`;
  return html`<table aria-label=${words.table} aria-rowcount=${count + (readonly ? 1 : 2)}>
    <thead><tr aria-rowindex="1">${unseen(words.row)}${columns.map(heading)}
      ${readonly ? nothing : html`<th scope="col" class="narrow">${words.use}</th>${unseen(words.remove)}`}</tr></thead>
    <tbody>${repeat(rows, (row) => row, line)}</tbody>
  </table>`;
}
