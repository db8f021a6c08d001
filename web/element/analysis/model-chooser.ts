import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../../analysis/analysis.js';
import { stepsOf } from '../../analysis/preparing.js';
import { variableOf } from '../../analysis/variables.js';
import { TRANSFORMS } from '../../bridge/options.js';
import { lazy, perObject } from '../../common/lazy.js';
import { formulaTex } from '../../format/formula.js';
import { Problem } from '../../format/quantities.js';
import { transformHeading } from '../../format/units.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { LAB } from '../../i18n/lab.js';
import { MODEL_TEXTS } from '../../i18n/models.js';
import { lackText } from '../../lab/problems.js';
import { showRss } from '../../lesson/headline.js';
import { spaceOf } from '../../lesson/space.js';
import type { View } from '../../lesson/view.js';
import { ALL_KINDS, DEGREES, isLinearised, LINE, MODEL_KINDS, type Model } from '../../models/model.js';
import { fitChart } from '../charts/fit-chart.js';
import { button, checkbox, note, scroller, select } from '../controls.js';
import { numberField } from '../fields.js';
import { formulaField } from '../formula-field.js';
import { math } from '../math.js';
import { pendingPart } from './sections.js';

/** The formula of a typed model, and its starting values. */
function formulaFields(view: View, change: (part: Partial<Model>) => void) {
  const { model, data, language } = view.state;
  const { read, parameters } = view.analysis.form;
  if (!read) return nothing;
  const words = LAB[language];
  const { name } = data.columns[data.x];
  const write = (formula: string) => change({ formula, variable: formula.includes(name) ? name.slice(0, 200) : '' });
  const outcome = {
    ...{ names: [name || 'x', 'exp(', '^'], placeholder: 'a·exp(−x/τ) + c' },
    read: !model.formula ? null : read instanceof Problem ? read : ['y', `= ${formulaTex(read).tex}`],
  };
  const names = parameters.map(({ symbol }) => symbol(view.letters).text);
  const start = new Map(Object.entries(model.start).filter(([own]) => names.includes(own)));
  const starts = names.map((own) =>
    numberField(view, html`<i>${own}</i> =`, {
      ...{ place: `start ${own}`, value: start.get(own) ?? '', optional: true },
      write: (value) => change({ start: Object.fromEntries([...start, [own, value]]) }),
    }),
  );
  return html`${formulaField(view, { place: 'model', value: model.formula, write }, outcome)}
    <details class="fold"><summary>${words.start}</summary><div class="row">${starts}</div></details>`;
}

export function modelChooser(view: View): TemplateResult {
  const { state, store } = view;
  const { model } = state;
  const words = ANALYSIS[state.language];
  const change = (part: Partial<Model>) => store.edit({ model: { ...model, ...part } });
  const transform = (axis: 'x' | 'y') => {
    const { name } = variableOf(view.analysis, axis, false);
    const options = TRANSFORMS.map(
      (kind) => [kind, transformHeading(view.analysis.sided(kind, axis), name, '').name] as const,
    );
    return select(words.against[axis], options, model[`${axis}Transform`], (kind) =>
      change({ [`${axis}Transform`]: kind }),
    );
  };
  const { offers, direct } = view.analysis.form;
  const lab = LAB[state.language];
  const directly =
    direct &&
    !view.analysis.isPerfect() &&
    html`${lab.throughLogs} ${button(lab.direct, () => change({ kind: 'typed', formula: direct }), { look: 'outlined' })}`;
  const kinds = ALL_KINDS.map((kind) => [kind, MODEL_TEXTS[state.language][kind].name] as const);
  const degrees = DEGREES.map((degree) => [degree, String(degree)] as const);
  const figure = () =>
    html`<figure><lsq-figure class="small" role="img" aria-label=${words.linearised} .chart=${fitChart(view, spaceOf(view, true))}></lsq-figure>
      <figcaption class="note">${words.linearised}</figcaption></figure>`;
  return html`<div class="row">
    ${select(words.model, kinds, model.kind, (kind) => change({ kind }))}
    ${offers.includes('degree') ? select(words.degree, degrees, model.degree, (degree) => change({ degree })) : nothing}
    ${offers.includes('transforms') ? [transform('x'), transform('y')] : nothing}
    ${state.data.sigma === null || view.isElementary ? nothing : checkbox(lab.byScatter, model.byScatter, (byScatter) => change({ byScatter }))}
  </div>${formulaFields(view, change)}${note(directly)}${isLinearised(model) && view.analysis.fit ? figure() : nothing}`;
}

const rivalsOf = perObject((analysis: Analysis) =>
  MODEL_KINDS.map((kind) => lazy(() => analysis.under({ ...LINE, kind, degree: analysis.model.degree }))),
);

/** The squared residuals in y of every model, and of the chosen one if it has transforms of its own. */
export function comparison(view: View): unknown {
  const { analysis, state } = view;
  const pending = pendingPart(view, 'compare', () => rivalsOf(analysis).flatMap(stepsOf));
  if (pending) return pending;
  const words = ANALYSIS[state.language];
  const { model } = state;
  const isCustom = analysis.form.read || (isLinearised(model) && analysis.form.offers.includes('transforms'));
  const row = (name: string, rival: Analysis, current: boolean) => {
    const lack = lackText(rival, view);
    return html`<tr class=${current ? 'chosen' : ''}><th scope="row">${name}</th><td class=${lack ? 'lack' : ''}>${lack ?? showRss(rival, state.digits).text}</td></tr>`;
  };
  const rows = rivalsOf(analysis).map((fitted) => {
    const rival = fitted();
    const { kind } = rival.model;
    const { name, title } = MODEL_TEXTS[state.language][kind];
    return row(title?.(rival.model) ?? name, rival, !isCustom && kind === model.kind);
  });
  const own = (['y', 'x'] as const).map((axis) => variableOf(analysis, axis, true).name).join(' – ');
  const sum = `\\textstyle\\sum(y_i-\\hat{y}_i)^2${analysis.sigma ? '/\\sigma_i^2' : ''}`;
  const table = html`<table><thead><tr><th scope="col">${words.model}</th><td>${math(sum)}</td></tr></thead>
    <tbody>${isCustom ? row(analysis.form.read ? model.formula : own, analysis, true) : nothing}${rows}</tbody></table>`;
  return html`${scroller(words.compare, table)}${note(words.compareNote(Boolean(analysis.sigma)))}`;
}
