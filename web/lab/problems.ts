import type { Problem } from '../format/quantities.js';
import { transformHeading } from '../format/units.js';
import { ANALYSIS } from '../i18n/analysis.js';
import { LAB } from '../i18n/lab.js';
import { MODEL_TEXTS } from '../i18n/models.js';
import { PAGE } from '../i18n/page.js';
import type { Language } from '../i18n/texts.js';
import type { View } from '../lesson/view.js';
import { transformOf } from '../models/model.js';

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

/** Why there is no fit, or null if there is one. */
export function failureText({ analysis, state }: View): string | null {
  const { failure } = analysis;
  if (!failure) return null;
  const words = PAGE[state.language].problems;
  const row = failure.row ?? 0;
  const x = transformHeading(transformOf(state.model, 'x'), 'x', '').name;
  const own = MODEL_TEXTS[state.language][state.model.kind].failures?.[failure.code];
  if (own) return own;
  switch (failure.code) {
    case 'TOO_FEW_POINTS':
    case 'RANK_DEFICIENT':
      return MODEL_TEXTS[state.language][state.model.kind].tooFew?.(state.model) ?? words.tooFew;
    case 'CONSTANT_X':
      return analysis.throughOrigin ? words.zeroX(x) : words.constantX(x);
    case 'OUT_OF_DOMAIN':
      return (Number.isNaN(analysis.linear().x[row] + analysis.linear().y[row]) ? words.domain : words.weight)(row + 1);
    case 'BAD_WEIGHT':
      return words.sigma(row + 1);
    case 'SIGMA_UNIT':
      return LAB[state.language].sigmaUnit;
    case 'NO_ENGINE':
      return words.engine;
    default:
      return words.range;
  }
}
