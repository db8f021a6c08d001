import { html, nothing, type TemplateResult } from 'lit';
import { hasEngine } from '../analysis/engine.js';
import { LESSON } from '../i18n/lesson.js';
import { PAGE } from '../i18n/page.js';
import { SPACE } from '../i18n/texts.js';
import type { View } from '../lesson/view.js';
import { activeTab, type Notice } from '../state/state.js';
import type { Store } from '../state/store.js';
import { button } from './controls.js';
import { excerpt, isAboutMyLine } from './panels/lesson-step.js';
import { myLinePanel } from './panels/my-line.js';
import { layerRow, pointRow, toolbar } from './panels/plot-controls.js';
import { result, spoken } from './panels/result.js';
import { tabs } from './tabs.js';
import { inTurn } from './turns.js';

/** What became of the model when the table changed, with the other choice one tap away. */
function handoverNotice({ state: { handover }, store }: View): Notice | null {
  if (!handover) return null;
  const { kept, other } = handover;
  return {
    text: (language) => PAGE[language].handover[kept ? 'kept' : 'reset'],
    actions: [{ label: (language) => PAGE[language].handover[kept ? 'drop' : 'keep'], run: () => store.edit(other) }],
  };
}

/** An import's own words and those on its model stand in one box. */
function notice(view: View): TemplateResult {
  const { store } = view;
  const { notice, language, preview } = view.state;
  const all = [notice, notice?.problem ? null : handoverNotice(view)].filter((one) => one !== null);
  const [text, more] = all.map((one) => one.text(language));
  const dismiss = () => store.set({ notice: null, handover: null, preview: null });
  const look = notice?.look && !preview ? button(notice.look.label(language), notice.look.run) : nothing;
  const content = html`<div class="row notice ${notice?.problem ? 'problem' : ''}"><div class="row"><p>${text}${look}${more && SPACE[language] + more}</p>
    ${notice?.progress === undefined ? nothing : html`<progress aria-label=${text} .value=${notice.progress}></progress>`}
    ${all.flatMap(({ actions = [] }) => actions).map(({ label, run }) => button(label(language), run, { look: 'outlined' }))}
    </div>${button(PAGE[language].dismiss, dismiss, { icon: 'close' })}</div>`;
  return html`<div class="news"><div class="notices" role="status">${all.length > 0 ? content : nothing}</div>
    ${preview ? html`<lsq-preview .view=${view}></lsq-preview>` : nothing}</div>`;
}

/** Has the pinned plot make room for the notice. In a frame as tall as its content nothing sticks, so the host scrolls. */
export function keepNoticeInView(root: HTMLElement, store: Store): void {
  const box = root.querySelector('.news > .notices') as HTMLElement;
  new ResizeObserver(() => {
    // Even a first 0px would restyle all that is inside.
    root.style.setProperty('--notice-height', box.offsetHeight ? `${box.offsetHeight}px` : '');
    if (store.state.notice && root.matches(':focus-within')) box.scrollIntoView({ block: 'nearest' });
  }).observe(box);
}

function stage(view: View, isPlain: boolean): TemplateResult | typeof nothing {
  const { parts, readonly } = view.state;
  const [withPlot, withEquation] = [parts.includes('plot'), parts.includes('equation')];
  const pieces = inTurn(view, 'excerpt', () => excerpt(view, isPlain));
  if (!withPlot && !withEquation && pieces === nothing) return nothing;
  // With no tab beside it, the plot is a figure in someone's article and keeps its controls to itself.
  const tab = activeTab(view.state);
  const withControls = withPlot && tab !== undefined && tab !== 'practice';
  return html`<div class="stage">
    ${inTurn(view, 'controls', () => (withControls && !readonly ? toolbar(view) : nothing))}
    <div class="pinned">
      ${withPlot ? html`<lsq-plot .view=${view}></lsq-plot>` : nothing}${withEquation ? result(view) : nothing}
    </div>
    ${inTurn(view, 'controls', () => [withPlot ? pointRow(view, withControls) : nothing, withControls ? layerRow(view) : nothing])}${pieces}
    ${inTurn(view, 'controls', () => (isAboutMyLine(view) ? myLinePanel(view) : nothing))}
  </div>`;
}

/** The whole element. Only the standalone page has a header. A plain one has its step's text, but not typeset. */
export function layout(view: View, header: TemplateResult | undefined, isPlain: boolean): TemplateResult {
  const { state } = view;
  const tab = activeTab(state);
  const split = tab && state.parts.includes('plot');
  return html`<div class="lab ${split ? 'split' : ''} ${state.presenting ? 'presenting' : ''}" data-tab=${tab ?? nothing}>
    ${header}${state.parts.includes('lesson') ? html`<p class="summary">${LESSON[state.language].summary}</p>` : nothing}${notice(view)}
    ${hasEngine() || state.parts.includes('equation') ? nothing : html`<p class="problem">${PAGE[state.language].problems.engine}</p>`}
    <div class="body">${stage(view, isPlain)}${tabs(view)}</div>
    ${state.presenting ? html`<lsq-presenter .view=${view}></lsq-presenter>` : nothing}
    <div class="unseen" aria-live="polite">${spoken(view)}</div>
  </div><div class="strut"></div>`;
}
