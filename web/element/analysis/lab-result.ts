// The fields of an experiment's results and inputs.

import { html, nothing, type TemplateResult } from 'lit';
import { formulaTex, nameTex } from '../../format/formula.js';
import { orProblem, Problem } from '../../format/quantities.js';
import { chain } from '../../format/tex.js';
import { LAB } from '../../i18n/lab.js';
import { inputsOf, offeredNames, readList, readResult } from '../../lab/inputs.js';
import { withPreset } from '../../lab/presets.js';
import { limitName, sigmaNote } from '../../lab/report.js';
import { labResults } from '../../lab/result.js';
import type { View } from '../../lesson/view.js';
import {
  type Given,
  type LabSettings,
  LONGEST_FORMULA,
  MOST_INPUTS,
  MOST_RESULTS,
  type Wanted,
  wanted,
} from '../../state/lab-settings.js';
import { button, note, optionsOf, select } from '../controls.js';
import { numberField, textField } from '../fields.js';
import { formulaField, problemLine } from '../formula-field.js';
import { levelSelect } from './prediction.js';
import { section } from './sections.js';
import { statementOf, workingOf } from './statement.js';

const change = ({ store }: View, part: Partial<LabSettings>) => store.set({ lab: { ...store.state.lab, ...part } });

function resultFields(view: View, result: Wanted, index: number): TemplateResult {
  const { state, store } = view;
  const { results } = state.lab;
  const words = LAB[state.language];
  const field = (key: 'formula' | 'unit' | 'accepted') => ({
    place: `result ${key} ${index}`,
    value: result[key],
    write(text: string) {
      const edited = { ...result, [key]: text, ...(key !== 'accepted' && { trusted: false }) };
      change(view, { results: results.map((old) => (old === result ? edited : old)) });
    },
  });
  const read = orProblem(() => {
    if (!result.formula.trim()) return null;
    const { symbol, tree } = readResult(state, result);
    return 'name' in tree ? null : chain(symbol ? nameTex(symbol) : null, formulaTex(tree));
  });
  const outcome = labResults(view)[index];
  const names = offeredNames(state);
  const remove = () => store.edit({ lab: { ...state.lab, results: results.filter((old) => old !== result) } });
  const placeholder = outcome instanceof Problem ? '' : outcome.statement.unit;
  return html`<div class="entry">${formulaField(view, field('formula'), { names, placeholder: `q = 1/${names[names.length - 1]}`, read })}
    <div class="row short">${textField(view, words.unit, field('unit'), { placeholder })}
      ${numberField(view, words.accepted, { ...field('accepted'), optional: true }, { class: 'accepted' })}
      ${results.length > 1 ? button(words.remove, remove, { icon: 'close' }) : nothing}</div></div>`;
}

function inputFields(view: View, input: Given): TemplateResult {
  const words = LAB[view.state.language];
  const { name, value, zero, isStandard } = input;
  const set = (part: Partial<Given>) => {
    const others = view.state.lab.inputs.filter((own) => own.name !== name);
    change(view, { inputs: [...others.slice(1 - MOST_INPUTS), { ...input, ...part }] });
  };
  const field = (key: 'value' | 'unit' | 'error' | 'zero') => ({
    place: `input ${key} ${name}`,
    value: input[key],
    write: (text: string) => set({ [key]: text }),
  });
  const single = (text: string) => ({ invalid: (readList(text)?.length ?? 2) > 1 });
  const isRepeated = (readList(value)?.length ?? 0) > 1;
  const kinds = [[false, 'Δ'] as const, ...(isRepeated ? [] : [[true, 'u'] as const])];
  const look = {
    class: isRepeated || value.length > 7 ? 'wide' : 'number',
    longest: LONGEST_FORMULA,
    invalid: !readList(value),
  };
  return html`<div class="row short entry given" role="group" aria-label=${name}>
    ${textField(view, html`<i>${name}</i>`, field('value'), look)}
    ${textField(view, '', field('unit'), { label: words.unit, placeholder: words.unit })}
    ${select('Δ, u', kinds, isStandard && !isRepeated, (chosen) => set({ isStandard: chosen }), true)}
    ${textField(view, '', field('error'), { label: isStandard && !isRepeated ? 'u' : 'Δ', ...single(input.error) })}
    ${isRepeated || zero ? textField(view, words.zero, field('zero'), single(zero)) : nothing}</div>`;
}

function options(view: View): TemplateResult {
  const { lab, language } = view.state;
  const words = LAB[language];
  const name = limitName(view);
  const write = (instrumentLimit: string) =>
    change(view, { instrumentLimit, limitIsFitted: lab.limitIsFitted && instrumentLimit !== '' });
  const limit = () =>
    numberField(view, name, { place: 'instrumentLimit', value: lab.instrumentLimit, write, optional: true });
  return html`<div class="row">${name ? limit() : nothing}
    ${select(words.coverage, optionsOf(words.coverages), lab.coverage, (coverage) => change(view, { coverage }))}
    ${lab.coverage === 'expanded' ? levelSelect(view) : nothing}
    ${select(words.rounding, optionsOf(words.roundings), lab.rounding, (rounding) => change(view, { rounding }))}
  </div>${note(words.rule)}`;
}

export function labSection(view: View): TemplateResult {
  const fold = (name: string, title: string, content: () => unknown) => section(view, name, title, content, 'fold');
  const { state, store } = view;
  const { results } = state.lab;
  const words = LAB[state.language];
  const presets = [[null, words.preset] as const, ...optionsOf(words.presets)];
  const outcomes = labResults(view).map((outcome, index) => {
    if (!(outcome instanceof Problem))
      return [statementOf(outcome.statement), fold(`working ${index}`, words.working, () => workingOf(view, outcome))];
    // A fault in the text is shown at its field.
    const isRead = !(orProblem(() => readResult(state, results[index])) instanceof Problem);
    return isRead ? problemLine(view, outcome, results[index].formula) : nothing;
  });
  const add = () => change(view, { results: [...results, wanted()] });
  return html`<div class="row">${select(words.preset, presets, null, (name) => name && store.edit(withPreset(state, name)), true)}
      ${button(words.another, add, { disabled: results.length >= MOST_RESULTS || results.some(({ formula }) => !formula) })}</div>
    ${results.map((result, index) => resultFields(view, result, index))}
    ${inputsOf(state).map((input) => inputFields(view, input))}${note(inputsOf(state).length > 0 && words.inputs)}
    ${outcomes}${note(sigmaNote(view))}${fold('options', words.options, () => options(view))}`;
}
