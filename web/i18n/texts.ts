export type Language = 'zh-CN' | 'en';

/** Both languages side by side. The English decides the shape, so a missing translation does not compile. */
export const texts = <T>(both: { en: T; 'zh-CN': NoInfer<T> }): Record<Language, T> => both;

export const languageOf = (tag: string): Language => (/^zh\b/i.test(tag) ? 'zh-CN' : 'en');
