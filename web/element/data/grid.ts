// The table's markup. Every control names its place, and the panel handles their events.

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { DATA } from '../../i18n/data.js';
import type { View } from '../../lesson/view.js';
import { type Dataset, headingOf, rowCount, withoutRow } from '../../state/dataset.js';
import { button } from '../controls.js';
import { toggleExclusion } from '../input/edits.js';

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

export const textAt = ({ columns }: Dataset, row: number, column: number): string =>
  row === HEAD ? headingOf(columns[column], '').trim() : (columns[column].cells[row] ?? '');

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
    const text = textAt(data, row, column);
    const { cells, values } = data.columns[column];
    const invalid = row !== HEAD && text !== '' && Number.isNaN(values[row]) && letterOf(data, column) !== '';
    const hint = row === HEAD && !readonly ? words.headingHint : '';
    const size = row === HEAD ? widthOf([text, ...cells.slice(0, MEASURED_ROWS), ...cells.slice(-1)]) : 1;
    return html`<input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="enter"
      size=${size} placeholder=${hint || nothing} aria-label=${label} aria-invalid=${invalid} ?readonly=${readonly}
      .value=${text} />`;
  };
  const heading = (column: number, at: number) =>
    html`<th scope="col"><span><i>${letterOf(data, column)}</i>${field(HEAD, column, words.heading(names[at]))}</span></th>`;

  const controls = (row: number) => {
    if (row === count) return html`<td></td><td></td>`;
    const remove = () => store.editData(withoutRow(store.state.data, row), { selected: null, pointed: null });
    return html`<td class="narrow"><label class="check"><input type="checkbox" aria-label=${words.useRow(row + 1)}
      .checked=${!data.excluded.has(row)} @change=${() => toggleExclusion(view, row)} /></label></td>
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
