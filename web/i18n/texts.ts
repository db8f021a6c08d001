export type Language = 'zh-CN' | 'en';

/** Both languages side by side. The English decides the shape, so a missing translation does not compile. */
export const texts = <T>(both: { en: T; 'zh-CN': NoInfer<T> }): Record<Language, T> => both;

export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh-CN' : 'en');

/** Between sentences. Chinese punctuation brings its own space. */
export const SPACE = texts({ en: ' ', 'zh-CN': '' });

export const sentences = (language: Language, ...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(SPACE[language]);

const MOST_LISTED = 10;

export function listed(places: readonly (number | string)[], language: Language): string {
  const items = [...places.slice(0, MOST_LISTED), ...(places.length > MOST_LISTED ? ['…'] : [])];
  return items.join(language === 'en' ? ', ' : '、');
}
