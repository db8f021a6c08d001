// The formulas of the computed columns, under the table.

import { html, noChange, nothing, type TemplateResult } from 'lit';
import { formulaTex } from '../../format/formula.js';
import { Problem } from '../../format/quantities.js';
import { LAB } from '../../i18n/lab.js';
import type { View } from '../../lesson/view.js';
import { derivedOf, namesFor, withComputedColumn, withFormula } from '../../state/computed.js';
import type { DataColumn } from '../../state/dataset.js';
import { withColumnsInUse } from '../../state/table-changes.js';
import { button } from '../controls.js';
import { textField } from '../fields.js';
import { formulaField } from '../formula-field.js';
import { withRole } from './edits.js';

function editor(view: View, index: number) {
  const { state, store } = view;
  const { name, unit, computed } = state.data.columns[index];
  const derived = derivedOf(state.data)[index];
  if (!computed || !derived) return nothing;
  const words = LAB[state.language];
  const field = (part: string, value: string, change: (column: DataColumn, text: string) => DataColumn) => ({
    place: `column ${part} ${index}`,
    value,
    write(text: string) {
      const { data } = store.state;
      const columns = data.columns.map((column, at) => (at === index ? change(column, text) : column));
      store.editData({ ...data, columns }, { viewport: null });
    },
  });
  const formula = field('formula', computed.formula, (column, text) => withFormula(column, { formula: text }));
  const naming = field('name', name === computed.formula ? '' : name, (column, text) => ({
    ...column,
    name: text || computed.formula,
  }));
  const asking = field('unit', computed.unit, (column, text) => withFormula(column, { unit: text }));
  const read = derived instanceof Problem ? derived : [formulaTex(derived.read).tex];
  const names = namesFor(state.data, index);
  const use = (axis: 'x' | 'y') =>
    button(
      words.useAs(axis),
      () => store.edit(withColumnsInUse(store.state, withRole(store.state.data, axis, index))),
      {
        look: 'outlined',
        disabled: state.data[axis] === index,
      },
    );
  return html`<div class="entry">${formulaField(view, formula, { names, placeholder: `${names[1] ?? 'y'}²`, read: computed.formula ? read : null })}
    <div class="row short">${textField(view, words.name, naming)}${textField(view, words.unit, asking, { placeholder: unit })}
      <span>${use('x')} ${use('y')}</span></div></div>`;
}

export function computedColumns(view: View): TemplateResult {
  const { state, store } = view;
  const words = LAB[state.language];
  const hasSome = state.data.columns.some(({ computed }) => computed);
  return html`<details class="computed" open=${hasSome ? '' : noChange}><summary>${words.columns}</summary>
    ${hasSome ? state.data.columns.map((_, index) => editor(view, index)) : nothing}
    ${button(words.addColumn, () => store.editData(withComputedColumn(store.state.data)), { look: 'outlined' })}</details>`;
}
