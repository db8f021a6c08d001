// The table's markup. The panel moves the focus about in it.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { DATA } from '../../i18n/data.js';
import type { View } from '../../lesson/view.js';
import { cellText, type Dataset, rowCount, withoutRow } from '../../state/dataset.js';
import { button } from '../controls.js';
import { textInput } from '../fields.js';
import { toggleExclusion } from '../input/edits.js';
import { cellField, headingField } from './typing.js';

export const MOST_COLUMNS = 20;
export const LETTERS = { x: 'x', y: 'y', sigma: 'σ' };
export const ROLES = ['x', 'y', 'sigma'] as const;
/** The row of the headings. */
export const HEAD = -1;
/** Up to so many columns, the headings give way so that the table fits a phone. */
const FITTED_COLUMNS = 3;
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

/** What the panel knows of the table beyond the state. */
export interface Marks {
  /** The first and last of the chosen rows. */
  readonly range: readonly number[] | null;
  /** The column that has the focus in the open row. */
  readonly column: number;
  readonly choose: (row: number, event: MouseEvent) => void;
}

export function grid(view: View, rows: number[], { range, column: openColumn, choose }: Marks): TemplateResult {
  const { store } = view;
  const { data, language, readonly, pointed, selected, openRow } = view.state;
  const words = DATA[language];
  const columns = shownColumns(data);
  const count = rowCount(data);
  const names = columns.map((column) => letterOf(data, column) || words.column(column + 1));

  // Those at the ends keep most columns at one width all the way down.
  const measured = [...Array(MEASURED_ROWS).keys(), count - 1, ...rows];
  const widths = columns.map((column) => widthOf(measured.map((row) => cellText(data.columns[column], row))));

  const field = (row: number, column: number, label: string) => {
    const typed = row === HEAD ? headingField(store, column) : cellField(store, row, column);
    const text = typed.value;
    const isOpen = row === openRow && column === openColumn;
    const isUnread = row !== HEAD && text !== '' && Number.isNaN(data.columns[column].values[row]);
    return textInput(view, typed, {
      ...{ label, readonly: readonly || !!data.columns[column].computed, enterKey: 'enter' },
      invalid: isUnread && !isOpen && letterOf(data, column) !== '',
      placeholder: row === HEAD && !readonly ? words.headingHint : '',
      size: row === HEAD ? widthOf([text]) : widths[columns.indexOf(column)],
    });
  };
  const heading = (column: number, at: number) =>
    html`<th scope="col"><span><i>${letterOf(data, column)}</i>${field(HEAD, column, words.heading(names[at]))}</span></th>`;

  const controls = (row: number) => {
    if (row === count) return html`<td></td><td class="remove"></td>`;
    const remove = () => store.editData(withoutRow(store.state.data, row), { selected: null, pointed: null });
    return html`<td class="narrow"><label class="check"><input type="checkbox" aria-label=${words.useRow(row + 1)}
      .checked=${live(!data.excluded.has(row))} @change=${() => toggleExclusion(view, row)} /></label></td>
      <td class="narrow remove">${button(words.removeRow(row + 1), remove, { icon: 'close' })}</td>`;
  };
  const isChosen = (row: number) => range !== null && row >= range[0] && row <= range[1];
  const number = (row: number) =>
    row === count
      ? '+'
      : readonly
        ? row + 1
        : html`<button type="button" tabindex="-1" aria-label=${words.chooseRow(row + 1)}
      aria-pressed=${isChosen(row)} @click=${(event: MouseEvent) => choose(row, event)}>${row + 1}</button>`;
  // Rows that scroll into view are lit here, as the element lights only those it finds after a change of state.
  const line = (row: number) => html`<tr aria-rowindex=${row + 2} data-row=${row < count ? row : nothing}
    class=${row === (pointed ?? selected) ? 'lit' : ''} ?data-excluded=${data.excluded.has(row)} ?data-chosen=${isChosen(row)}>
    <th scope="row" class="narrow">${number(row)}</th>
    ${columns.map((column, at) => html`<td>${field(row, column, words.cell(names[at], row + 1))}</td>`)}
    ${readonly ? nothing : controls(row)}</tr>`;

  const unseen = (text: string, look = '') =>
    html`<th scope="col" class="narrow ${look}"><span class="unseen">${text}</span></th>`;
  return html`<table class=${columns.length <= FITTED_COLUMNS ? 'few' : ''} aria-label=${words.table} aria-rowcount=${count + (readonly ? 1 : 2)}>
    <thead><tr aria-rowindex="1">${unseen(words.row)}${columns.map(heading)}
      ${readonly ? nothing : html`<th scope="col" class="narrow">${words.use}</th>${unseen(words.remove, 'remove')}`}</tr></thead>
    <tbody>${repeat(rows, (row) => row, line)}</tbody>
  </table>`;
}
