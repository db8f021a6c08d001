import { html, nothing, type TemplateResult } from 'lit';
import { fittedUnit } from '../../analysis/variables.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { MODEL_TEXTS } from '../../i18n/models.js';
import { statisticsOf } from '../../lab/goodness.js';
import { isDerived, type LabResult, labResult, readConstant } from '../../lab/result.js';
import type { View } from '../../lesson/view.js';
import { headingOf } from '../../state/dataset.js';
import type { LabSettings } from '../../state/lab-settings.js';
import { checkbox, optionsOf, select } from '../controls.js';
import { numberField, textField } from '../fields.js';
import { equation } from '../math.js';
import { parameterName } from './coefficients.js';
import { percent } from './prediction.js';

export const statementOf = ({ symbol, text, unit }: LabResult['statement']): TemplateResult =>
  html`<p class="statement"><i>${symbol}</i> = ${text} ${unit}</p>`;

export function labSection(view: View): TemplateResult {
  const { state, store, letters } = view;
  const { lab, language } = state;
  const words = ANALYSIS[language].lab;
  const set =
    <Key extends keyof LabSettings>(key: Key) =>
    (value: LabSettings[Key]) =>
      store.set({ lab: { ...lab, [key]: value } });
  const field = (key: 'constant' | 'symbol' | 'unit' | 'instrumentLimit') => ({
    place: key,
    value: lab[key],
    write: set(key),
  });
  const { parameters } = view.analysis.form;
  const [first, last] = [0, parameters.length - 1].map((term) => parameterName(parameters[term], language));
  const names = words.quantities(MODEL_TEXTS[language][state.model.kind].last ?? last, first);
  const quantities = optionsOf(names).filter(([name]) => !(parameters[0].fixed && name === 'intercept'));
  const derived = html`${textField(view, html`<i>k</i> =`, field('constant'))}
    ${textField(view, words.symbol, field('symbol'))}${textField(view, words.unit, field('unit'))}`;
  const limitLabel = headingOf({ name: words.limit, unit: fittedUnit(state, 'y') }, '');
  const result = labResult(view);
  const noResult = statisticsOf(view)?.df ? words.noValue : ANALYSIS[language].noFreedom;
  const reason = isDerived(lab) && !readConstant(lab.constant) ? words.badConstant : noResult;
  return html`<div class="row short">${select(words.quantity, quantities, lab.quantity, set('quantity'))}${isDerived(lab) ? derived : nothing}</div>
    <div class="row">
      ${letters.weighted ? nothing : numberField(view, limitLabel, { ...field('instrumentLimit'), optional: true })}
      ${checkbox(words.tFactor(percent(state.level)), lab.useTFactor, set('useTFactor'))}
      ${select(words.rounding, optionsOf(words.roundings), lab.rounding, set('rounding'))}
    </div>
    ${
      result
        ? html`<div class="worked">${result.working.map((pieces) => equation(pieces, state.dragging))}</div>
          ${statementOf(result.statement)}<p class="note">${words.rule}</p>`
        : html`<p class="note">${reason}</p>`
    }`;
}
