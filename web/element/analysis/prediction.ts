import { html, nothing, type TemplateResult } from 'lit';
import { evaluate, type Solution, solveForX } from '../../api/solution.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { sharedDigits } from '../../lesson/extent.js';
import { showAbove } from '../../lesson/numbers.js';
import type { View } from '../../lesson/view.js';
import { formatDate, readDate } from '../../table/date.js';
import { checkbox, numberField } from '../controls.js';
import { reading } from '../math.js';

export const percent = (level: number): string => `${Number((level * 100).toPrecision(6))}%`;

function readDays(text: string): string | null {
  const days = readDate(text, 'ymd');
  return Number.isNaN(days) ? null : String(days);
}

function extrapolation({ analysis, state }: View, ...x: number[]): TemplateResult | typeof nothing {
  const [low, high] = analysis.range(analysis.x);
  if (x.every((value) => value >= low && value <= high)) return nothing;
  return html`<p class="problem">${ANALYSIS[state.language].extrapolated}</p>`;
}

function predicted(view: View, solution: Solution, x: number): TemplateResult {
  const { analysis, state } = view;
  const words = ANALYSIS[state.language];
  const [y] = analysis.predict([x]);
  if (Number.isNaN(y)) return html`<span class="note">${words.noValue}</span>`;
  const shown = (value: number) =>
    showAbove(value, analysis.size(analysis.y), { digits: state.digits + sharedDigits(analysis.range(analysis.y)) });
  const interval = (name: string, weights: number) => {
    const ends = evaluate(solution, 'interval', [[x]], { weights, level: state.level }).map(([end]) => end);
    if (ends.some(Number.isNaN)) return nothing;
    return html`<p class="note">${words.interval(percent(state.level), name, ends.map((end) => shown(end).text).join(', '))}</p>`;
  };
  return html`<span>${reading('\\hat{y}', shown(y))} ${state.data.columns[state.data.y].unit}</span>
    ${interval(words.confidence, Number.POSITIVE_INFINITY)}${analysis.weights ? nothing : interval(words.single, 1)}
    ${extrapolation(view, x)}`;
}

function solved(view: View, solution: Solution, y: number): TemplateResult {
  const { analysis, state } = view;
  const { dates, unit } = state.data.columns[state.data.x];
  const roots = solveForX(solution, y, ...analysis.range(analysis.x));
  if (roots.length === 0) return html`<span class="note">${ANALYSIS[state.language].noSolution}</span>`;
  const shown = (x: number) => {
    const number = showAbove(x, analysis.size(analysis.x), {
      digits: state.digits + sharedDigits(analysis.range(analysis.x)),
    });
    const day = dates && formatDate(Math.round(x * 1440) / 1440);
    return day ? { ...number, text: day.replace('T', ' ') } : number;
  };
  return html`${roots.map((x) => html`<span>${reading('x', shown(x))} ${unit}</span>`)}${extrapolation(view, ...roots)}`;
}

/** The bands, y at a typed x, and x at a typed y. */
export function prediction(view: View, solution: Solution): TemplateResult {
  const { state, store, analysis } = view;
  const { language, predictAt, solveAt, data } = state;
  const words = ANALYSIS[language];
  const options = { language, optional: true };
  const { dates } = data.columns[data.x];
  const xOptions = dates ? { ...options, read: readDays } : options;
  const xText = dates && predictAt ? formatDate(Number(predictAt)) : predictAt;
  return html`<div class="row">
      ${checkbox(words.confidenceBand, state.confidenceBand, (confidenceBand) => store.set({ confidenceBand }))}
      ${analysis.weights ? nothing : checkbox(words.predictionBand, state.predictionBand, (predictionBand) => store.set({ predictionBand }))}
    </div>
    <div class="row asked" aria-live=${state.dragging ? 'off' : 'polite'}>
      ${numberField(html`<i>x</i> =`, xText, (text) => store.set({ predictAt: text }), xOptions)}
      ${predictAt ? predicted(view, solution, Number(predictAt)) : nothing}
    </div>
    <div class="row asked" aria-live=${state.dragging ? 'off' : 'polite'}>
      ${numberField(html`<i>y</i> =`, solveAt, (text) => store.set({ solveAt: text }), options)}
      ${solveAt ? solved(view, solution, Number(solveAt)) : nothing}
    </div>`;
}
