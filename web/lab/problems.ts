import type { Problem } from '../format/quantities.js';
import { ANALYSIS } from '../i18n/analysis.js';
import { LAB } from '../i18n/lab.js';
import type { Language } from '../i18n/texts.js';

/** The causes that share their words with others. Any that is left is ambiguous. */
const SHARED = {
  tooLong: 'long',
  tooDeep: 'long',
  badNumber: 'badCharacter',
  unclosed: 'bracket',
  unopened: 'bracket',
};

export function problemText({ cause, about }: Problem, language: Language): string {
  const words: Record<string, string> = { ...LAB[language].problems, noFreedom: ANALYSIS[language].noFreedom };
  const text = words[SHARED[cause as 'tooLong'] ?? cause] ?? words.ambiguous;
  return text.replace(/\$(\d)/g, (_, place) => about[place - 1]);
}
