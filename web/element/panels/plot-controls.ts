// The rows above and below the plot.

import { html, nothing, type TemplateResult } from 'lit';
import { EXAMPLE_TEXTS } from '../../i18n/examples.js';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import { mainSpace, spaceOf } from '../../lesson/space.js';
import { pictureOf } from '../../lesson/steps/index.js';
import type { View } from '../../lesson/view.js';
import { isStraight } from '../../models/model.js';
import { viewOf } from '../../practice/shown.js';
import { columnOf, datasetOf, rowCount } from '../../state/dataset.js';
import { EXAMPLES, type ExampleName } from '../../state/examples.js';
import { activeTab } from '../../state/state.js';
import { newTable, openExample } from '../../state/table-changes.js';
import { firstGuess } from '../charts/my-line.js';
import { button, checkbox, historyButtons, select } from '../controls.js';
import { cellField } from '../data/typing.js';
import { textField } from '../fields.js';
import { canEdit, removePoint, toggleExclusion, ZOOM_STEP, zoom } from '../input/edits.js';

export function toolbar(view: View): TemplateResult {
  const { state, store } = view;
  const words = PAGE[state.language];
  const examples = EXAMPLE_TEXTS[state.language];
  const names = Object.keys(EXAMPLES) as ExampleName[];
  const options = [[null, examples.examples] as const, ...names.map((name) => [name, examples[name].name] as const)];
  const open = (name: ExampleName | null) => {
    if (name) store.edit(openExample(store.state, name));
    else store.set({ example: null });
  };
  const clear = () =>
    store.edit({ ...newTable(store.state, datasetOf(columnOf([]), columnOf([]))), handover: null, tableText: '' });
  return html`<div class="row toolbar" part="toolbar">
    ${select(examples.examples, options, state.example, open, true)}
    ${historyButtons(view)}
    ${button(words.clear, clear, { disabled: rowCount(state.data) === 0 })}
  </div>`;
}

function selection(view: View, row: number): TemplateResult {
  const { state, store } = view;
  const { data, language } = state;
  const words = PLOT[language];
  const field = (axis: 'x' | 'y') => {
    const cell = cellField(store, row, data[axis]);
    const invalid = cell.value !== '' && row !== state.openRow && Number.isNaN(view.analysis[axis][row]);
    return textField(view, html`<i>${axis}</i>`, cell, {
      class: 'number',
      invalid,
      readonly: !!data.columns[data[axis]].computed,
    });
  };
  return html`<div class="row selection" role="group" aria-label=${words.point(row + 1)}>
    ${field('x')}${field('y')}
    ${button(words.remove, () => removePoint(view, row))}
    ${button(data.excluded.has(row) ? words.include : words.exclude, () => toggleExclusion(view, row))}
    ${button(PAGE[language].dismiss, () => store.set({ selected: null }), { icon: 'close' })}
  </div>`;
}

function zoomButtons(view: View): TemplateResult {
  const { state, store } = view;
  const words = PLOT[state.language];
  const disabled = mainSpace(view).linearised;
  return html`<span class="row end zoom">
    ${button(words.zoomOut, () => zoom(view, ZOOM_STEP), { icon: 'minus', disabled })}
    ${button(words.zoomIn, () => zoom(view, 1 / ZOOM_STEP), { icon: 'plus', disabled })}
    ${button(words.fit, () => store.set({ viewport: null }), { icon: 'frame', disabled: disabled || !state.viewport })}
  </span>`;
}

/** The chosen point's fields, or else a hint. Both are one row high, so that choosing a point moves nothing. */
export function pointRow(view: View, withZoom: boolean): TemplateResult | typeof nothing {
  const { selected, language, example, readonly } = view.state;
  const editor = selected !== null && !readonly ? selection(view, selected) : null;
  if (!withZoom) return editor ?? nothing;
  const about = example && example !== 'basic' ? EXAMPLE_TEXTS[language][example].about : null;
  const hint = html`<p class="note">${about ?? (canEdit(view) ? PLOT[language].hint : nothing)}</p>`;
  return html`<div class="row point">${editor ?? hint}${zoomButtons(view)}</div>`;
}

/** Starts my line. For a `guess`, the best line is hidden meanwhile. */
export function invitation(view: View, guess: boolean): TemplateResult | typeof nothing {
  const { state, store, analysis } = view;
  if (state.myLine || !isStraight(state.model) || !analysis.fit || !state.parts.includes('plot')) return nothing;
  const words = PLOT[state.language];
  const start = () =>
    store.set({
      myLine: firstGuess(view, spaceOf(viewOf(store), false).viewport),
      ...(guess && { guessing: true, squares: true }),
    });
  return button(guess ? words.invite : words.compare, start, { look: guess ? 'primary' : 'outlined' });
}

export function layerRow(view: View): TemplateResult {
  const { state, store } = view;
  const words = PLOT[state.language];
  const toggleMine = (on: boolean) =>
    store.set({ myLine: on ? firstGuess(view, spaceOf(view, false).viewport) : null, guessing: false });
  // A step's picture may decide for itself, and the box then says what it has decided.
  const layer = (name: 'residuals' | 'squares', wanted: boolean) => {
    const fixed = pictureOf(view)?.[name];
    const set = (on: boolean) => store.set({ [name]: on });
    return checkbox(words[name], fixed ?? wanted, fixed === undefined ? set : undefined, 'residual');
  };
  // With an example it stays in every tab, so that on a phone the tabs do not move under the finger.
  const invites = activeTab(state) === 'lesson' || (state.preset !== null && state.parts.includes('lesson'));
  return html`<div class="row layers">
    ${layer('residuals', state.residuals)}${layer('squares', view.wantsSquares)}
    ${isStraight(state.model) ? checkbox(words.myLine, state.myLine !== null, toggleMine, 'mine') : nothing}
    ${invites && !state.presenting ? invitation(view, true) : nothing}
  </div>`;
}
