import { html, type TemplateResult } from 'lit';
import { button } from '../element/controls.js';
import { PAGE } from '../i18n/page.js';
import type { View } from '../lesson/view.js';

export function header({ state, store }: View): TemplateResult {
  const words = PAGE[state.language];
  const language = state.language === 'en' ? 'zh-CN' : 'en';
  return html`<header class="row"><h1>${words.title}</h1>
    <span class="row end"><span lang=${language}>${button(words.otherLanguage, () => store.set({ language }))}</span></span>
  </header>`;
}
