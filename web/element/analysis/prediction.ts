import { html, nothing, type TemplateResult } from 'lit';
import { sharedDigits } from '../../analysis/extent.js';
import { solveForX } from '../../bridge/lesson.js';
import { evaluate } from '../../bridge/queries.js';
import type { Solution } from '../../bridge/solution.js';
import { showAbove } from '../../format/numbers.js';
import type { Shown } from '../../format/tex.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import type { View } from '../../lesson/view.js';
import { formatDate, readDate } from '../../table/date.js';
import { checkbox } from '../controls.js';
import { numberField } from '../fields.js';
import { reading } from '../math.js';

export const percent = (level: number): string => `${Number((level * 100).toPrecision(6))}%`;

const readDay = (text: string) => formatDate(readDate(text, 'ymd')) || null;

function extrapolation({ analysis, state }: View, ...x: number[]): TemplateResult | typeof nothing {
  const [low, high] = analysis.range(analysis.x);
  if (x.every((value) => value >= low && value <= high)) return nothing;
  return html`<p class="problem">${ANALYSIS[state.language].extrapolated}</p>`;
}

/** A value of x or y, which is a date to the minute if its column holds dates. */
function showOn({ analysis, state: { data, digits } }: View, axis: 'x' | 'y', value: number): Shown {
  const column = analysis[axis];
  const number = showAbove(value, analysis.size(column), { digits: digits + sharedDigits(analysis.range(column)) });
  const day = data.columns[data[axis]].dates && formatDate(Math.round(value * 1440) / 1440);
  return day ? { ...number, text: day.replace('T', ' ') } : number;
}

function predicted(view: View, solution: Solution, x: number): TemplateResult {
  const { analysis, state } = view;
  const words = ANALYSIS[state.language];
  const [y] = analysis.predict([x]);
  if (Number.isNaN(y)) return html`<span class="note">${words.noValue}</span>`;
  const shown = (value: number) => showOn(view, 'y', value);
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
  const { unit } = state.data.columns[state.data.x];
  const roots = solveForX(solution, y, ...analysis.range(analysis.x));
  if (roots.length === 0) return html`<span class="note">${ANALYSIS[state.language].noSolution}</span>`;
  return html`${roots.map((x) => html`<span>${reading('x', showOn(view, 'x', x))} ${unit}</span>`)}${extrapolation(view, ...roots)}`;
}

/** The bands, y at a typed x, and x at a typed y. */
export function prediction(view: View, solution: Solution): TemplateResult {
  const { state, store, analysis } = view;
  const { language, predictAt, solveAt, data } = state;
  const words = ANALYSIS[language];
  const field = (axis: 'x' | 'y', value: string, set: (text: string) => void) => {
    const { dates } = data.columns[data[axis]];
    const place = `asked ${axis}`;
    const days = {
      value: value && formatDate(Number(value)),
      read: readDay,
      write: (day: string) => set(day && String(readDate(day, 'ymd'))),
    };
    return numberField(view, html`<i>${axis}</i> =`, {
      place,
      optional: true,
      ...(dates ? days : { value, write: set }),
    });
  };
  return html`<div class="row">
      ${checkbox(words.confidenceBand, state.confidenceBand, (confidenceBand) => store.set({ confidenceBand }))}
      ${analysis.weights ? nothing : checkbox(words.predictionBand, state.predictionBand, (predictionBand) => store.set({ predictionBand }))}
    </div>
    <div class="row asked" aria-live=${state.dragging ? 'off' : 'polite'}>
      ${field('x', predictAt, (text) => store.set({ predictAt: text }))}
      ${predictAt ? predicted(view, solution, Number(predictAt)) : nothing}
    </div>
    <div class="row asked" aria-live=${state.dragging ? 'off' : 'polite'}>
      ${field('y', solveAt, (text) => store.set({ solveAt: text }))}
      ${solveAt ? solved(view, solution, Number(solveAt)) : nothing}
    </div>`;
}
