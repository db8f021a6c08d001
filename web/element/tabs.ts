import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PAGE } from '../i18n/page.js';
import type { View } from '../lesson/view.js';
import { activeTab, type Tab, tabsOf } from '../state/state.js';
import { inTurn } from './turns.js';

const PANELS: Record<Tab, (view: View) => unknown> = {
  lesson: (view) => html`<lsq-lesson .view=${view}></lsq-lesson>`,
  data: (view) => inTurn(view, 'tab', () => html`<lsq-data .view=${view}></lsq-data>`),
  analysis: (view) => html`<lsq-analysis .view=${view}></lsq-analysis>`,
  report: (view) => html`<lsq-report .view=${view}></lsq-report>`,
  practice: (view) => html`<lsq-practice .view=${view}></lsq-practice>`,
};

export function tabs(view: View): TemplateResult | typeof nothing {
  const { state, store } = view;
  const active = activeTab(state);
  if (!active) return nothing;
  const names = PAGE[state.language].tabs;
  const shown = tabsOf(state.parts);

  // A remark has been read by the time the reader moves on. A problem, or work under way, stays.
  const { notice } = state;
  const isRemark = notice && !notice.problem && notice.progress === undefined && active === 'data';
  const open = (tab: Tab) => store.set({ tab, ...(isRemark && { notice: null, handover: null }) });

  const keydown = (event: KeyboardEvent) => {
    const at = shown.indexOf(active);
    const target = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    const index = (target + shown.length) % shown.length;
    open(shown[index]);
    (event.currentTarget as Element).querySelectorAll('button')[index].focus();
  };
  const list = html`<div class="tabs" part="tabs" role="tablist" @keydown=${keydown}>${shown.map(
    (tab) => html`<button type="button" role="tab" aria-selected=${tab === active} aria-controls="pane"
      tabindex=${tab === active ? 0 : -1} @click=${() => open(tab)}>${names[tab]}</button>`,
  )}</div>`;

  return html`<div class="side">${shown.length > 1 ? list : nothing}
    ${keyed(
      active,
      html`<div id="pane" class="pane" part="panel" role=${shown.length > 1 ? 'tabpanel' : 'group'}
      aria-label=${names[active]}>${PANELS[active](view)}</div>`,
    )}
  </div>`;
}
