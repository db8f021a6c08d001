// The fitted equation under the plot, or the reason why there is none.

import { html, nothing, type TemplateResult } from 'lit';
import { chain, coloured } from '../../format/tex.js';
import { DATA } from '../../i18n/data.js';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import { REPORT } from '../../i18n/report.js';
import { sentences } from '../../i18n/texts.js';
import { failureText } from '../../lab/problems.js';
import { headlineOf, rssSymbol } from '../../lesson/headline.js';
import type { View } from '../../lesson/view.js';
import { isStraight } from '../../models/model.js';
import { cellText } from '../../state/dataset.js';
import { note } from '../controls.js';
import { isWaiting } from '../data/importing.js';
import { equation } from '../math.js';

/** A σ that is still to be typed is no mistake. */
function isMistake({ analysis: { failure, data } }: View): boolean {
  const isAwaited = failure?.code === 'BAD_WEIGHT' && data.columns[data.sigma ?? 0].cells[failure.row ?? 0] === '';
  return failure !== null && failure.code !== 'PENDING' && !isAwaited;
}

/** What a date stands for in the equation. */
function days({ state: { data, language } }: View): unknown {
  const dated = (['x', 'y'] as const).filter((axis) => data.columns[data[axis]].dates);
  return note(dated.length > 0 && REPORT[language].since(dated.join(', '), '1970-01-01'));
}

export function result(view: View): TemplateResult {
  const headline = headlineOf(view);
  const waiting = isWaiting(view.state) && DATA[view.state.language].reading;
  const content = headline
    ? html`${equation(headline.equation)}${equation(chain(coloured('residual', rssSymbol(view)), headline.rss))}${days(view)}`
    : html`<p class=${!waiting && isMistake(view) ? 'problem' : 'note'}>${waiting || (failureText(view) ?? PLOT[view.state.language].hidden)}</p>`;
  return html`<div class="result ${view.state.dragging ? 'dragged' : ''}" part="equation">${content}</div>`;
}

/** The result in words, for the live region. It waits for a drag to end. */
export function spoken(view: View): string | typeof nothing {
  const { state, analysis } = view;
  if (state.dragging || isWaiting(state)) return nothing;
  const words = PAGE[state.language];
  const { selected, data } = state;
  const place = selected === null ? [] : [data.x, data.y].map((column) => cellText(data.columns[column], selected));
  const point = selected !== null && words.spokenPoint(selected + 1, place[0], place[1]);
  const headline = headlineOf(view);
  if (!headline) return sentences(state.language, point, failureText(view));
  const [intercept, slope] = headline.coefficients;
  const sum = headline.rss.text;
  const fit = isStraight(analysis.model) ? words.spoken(intercept.text, slope.text, sum) : words.spokenCurve(sum);
  return sentences(state.language, point, fit);
}
