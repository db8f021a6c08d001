import { type Language, languageOf } from '../i18n/texts.js';

export const browserLanguage = (): Language =>
  navigator.languages.some((tag) => languageOf(tag) === 'zh-CN') ? 'zh-CN' : 'en';

/** From the nearest `lang`, through shadow roots, or else the browser's. */
export function inheritedLanguage(element: Element): Language {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  if (tag) return languageOf(tag);
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? inheritedLanguage(root.host) : browserLanguage();
}
