import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../element/controls.js';
import { PAGE } from '../i18n/page.js';
import { SHARE } from '../i18n/share.js';
import type { View } from '../lesson/view.js';
import { activeTab } from '../state/state.js';
import { isFramed } from './frame.js';
import type { Work } from './work.js';

function titleRow(view: View): TemplateResult {
  const { state, store } = view;
  const words = PAGE[state.language];
  const language = state.language === 'en' ? 'zh-CN' : 'en';
  return html`<header class="row"><h1>${words.title}</h1>
    <div class="row end"><span lang=${language}>${button(words.otherLanguage, () => store.set({ language }))}</span>
      <lsq-share .view=${view}></lsq-share></div>
  </header>`;
}

/** A framed figure belongs to the article around it, and has no title of its own. */
export function header(view: View, work: Work): TemplateResult {
  const { language } = view.state;
  const unsaved = html`<div class="row notice problem"><p>${SHARE[language].unsaved}</p>
    ${button(PAGE[language].dismiss, () => work.tell(false), { icon: 'close' })}</div>`;
  return html`${isFramed && !activeTab(view.state) ? nothing : titleRow(view)}
    <div class="notices" aria-live="polite">${work.unsaved ? unsaved : nothing}</div>`;
}
