import { html, noChange, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { FIGURE } from '../../i18n/figure.js';
import type { View } from '../../lesson/view.js';
import { isLinearised } from '../../models/model.js';
import type { Picture } from '../../plot/sheet.js';
import { type FigureSettings, MARKERS } from '../../state/figure.js';
import { savedHead } from '../../state/saved/saved.js';
import { readDay } from '../analysis/prediction.js';
import { section } from '../analysis/sections.js';
import { checkbox, note, select } from '../controls.js';
import { numberField, textField } from '../fields.js';
import { deliveries } from './deliver.js';
import { isShownLinearised, planOf } from './figure-axes.js';
import { figureOf, residualsOf } from './figure-sheets.js';
import { canvasOf, svgOf } from './picture.js';

const change = ({ store }: View, part: Partial<FigureSettings>) =>
  store.set({ figure: { ...store.state.figure, ...part } });

function rangeFields(view: View, name: 'x' | 'y'): TemplateResult {
  const { language } = view.state;
  const words = FIGURE[language];
  const { key, ends, dates, isReversed } = planOf(view)[name];
  const fields = (['from', 'to'] as const).map((end, at) => {
    const write = (text: string) => change(view, { [name]: { ...ends, of: key, [end]: text } });
    const field = { place: `figure ${name} ${end} ${key}`, value: ends[end], optional: true, write };
    return numberField(
      view,
      words.ends[at],
      { ...field, ...(dates && { read: readDay }) },
      { invalid: isReversed, ...(dates && { class: '', placeholder: 'yyyy-mm-dd' }) },
    );
  });
  const label = ANALYSIS[language].against[name];
  return html`<div class="row short" role="group" aria-label=${label}><span class="note">${label}</span>${fields}</div>
    ${note(isReversed && words.reversed, 'problem')}`;
}

function settings(view: View): TemplateResult {
  const { figure, language } = view.state;
  const words = FIGURE[language];
  const markers = MARKERS.map((marker) => [marker, marker] as const);
  return html`${rangeFields(view, 'x')}${rangeFields(view, 'y')}
    <div class="row">${select(words.marker, markers, figure.marker, (marker) => change(view, { marker }))}</div>`;
}

/** A picture as it will be, and the ways to take it away. */
function offered(view: View, pictureOf: (view: View) => Picture, label: string, name: string): TemplateResult {
  const { analysis, state } = view;
  const picture = () => svgOf(pictureOf(view));
  // Neither a pointer that passes over the points nor a drag is worth another drawing.
  const preview = view.store.isMoving ? noChange : guard([analysis, savedHead(state)], picture);
  const make = () => canvasOf(pictureOf(view));
  const svg = () => new Blob([new XMLSerializer().serializeToString(picture())], { type: 'image/svg+xml' });
  return html`<div class="picture" role="img" aria-label=${label}>${preview}</div>
    <div class="row" role="group" aria-label=${label}>${deliveries(
      view,
      { label: FIGURE[state.language].copy, make },
      { label: 'PNG', name: `${name}.png`, make },
      { label: 'SVG', name: `${name}.svg`, make: svg },
    )}</div>`;
}

/** The figure that is handed in, with its settings, and the residual plot. Needs a fit. */
export function figureSection(view: View): TemplateResult {
  const { figure, language, model } = view.state;
  const words = FIGURE[language];
  const { residualPlot } = ANALYSIS[language];
  const placeholder = planOf(view).title;
  const title = { place: 'figure title', value: figure.title, write: (text: string) => change(view, { title: text }) };
  const residuals = () => offered(view, residualsOf, residualPlot, 'residuals');
  return html`<div class="row named">${textField(view, words.title, title, { longest: 200, placeholder })}
      ${isLinearised(model) ? checkbox(words.linearised, isShownLinearised(view), (linearised) => change(view, { linearised })) : nothing}</div>
    ${offered(view, figureOf, figure.title.trim() || placeholder, 'least-squares')}
    ${section(view, 'axes', words.settings, () => settings(view), 'fold')}
    ${section(view, 'residual figure', residualPlot, residuals, 'fold')}`;
}
