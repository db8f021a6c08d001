// What can be done with the chosen rows or column.

import { html, type TemplateResult } from 'lit';
import { DATA } from '../../i18n/data.js';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import type { View } from '../../lesson/view.js';
import { recomputed } from '../../state/computed.js';
import { headingOf, withExclusionToggled, withoutRow } from '../../state/dataset.js';
import type { Store } from '../../state/store.js';
import { newTable } from '../../state/table-changes.js';
import { button } from '../controls.js';
import { withoutColumn } from './edits.js';
import { readingIn } from './rereading.js';

export function deleteRows(store: Store, [from, to]: number[]): void {
  store.overwriteData(withoutRow(store.state.data, from, to), { selected: null, pointed: null, viewport: null });
}

export function deleteColumn(store: Store, index: number): void {
  const { state } = store;
  const data = withoutColumn(state.data, index);
  const last = readingIn(state);
  // The source can still be read again, but its columns are no longer the table's.
  const reading = last && { ...last, table: { ...last.table, columns: [] } };
  if (index === state.data.x || index === state.data.y)
    store.edit({ ...newTable(state, recomputed(state.data, data)), reading });
  else store.overwriteData(data, { reading });
}

const bar = ({ state }: View, name: string, buttons: TemplateResult[], close: () => void, look = '') =>
  html`<div class="row range-bar ${look}" tabindex="-1"><span role="status">${name}</span>${buttons}
    ${button(PAGE[state.language].dismiss, close, { icon: 'close' })}</div>`;

export function rowsBar(view: View, [from, to]: number[], close: () => void): TemplateResult {
  const { store } = view;
  const { data, language } = view.state;
  const words = DATA[language];
  const toggle = () => store.edit({ data: withExclusionToggled(store.state.data, from, to) });
  const buttons = [
    button(PLOT[language][data.excluded.has(from, to) ? 'include' : 'exclude'], toggle, { look: 'outlined' }),
    button(words.remove, () => deleteRows(store, [from, to]), { look: 'outlined' }),
  ];
  return bar(view, words.rowRange(from + 1, to + 1), buttons, close, 'rows');
}

export function columnBar(view: View, index: number, close: () => void): TemplateResult {
  const { data, language } = view.state;
  const words = DATA[language];
  const remove = () => {
    close();
    deleteColumn(view.store, index);
  };
  const name = headingOf(data.columns[index], words.column(index + 1));
  return bar(view, name, [button(words.removeColumn, remove, { look: 'outlined' })], close);
}
