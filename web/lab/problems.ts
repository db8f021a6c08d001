import type { Analysis } from '../analysis/analysis.js';
import type { Problem } from '../format/quantities.js';
import { transformHeading } from '../format/units.js';
import { ANALYSIS } from '../i18n/analysis.js';
import { LAB } from '../i18n/lab.js';
import { MODEL_TEXTS } from '../i18n/models.js';
import { PAGE } from '../i18n/page.js';
import type { Language } from '../i18n/texts.js';
import type { View } from '../lesson/view.js';
import { isStraight, transformOf } from '../models/model.js';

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

/** The transformed variable that the row at fault does not have, if there is one. */
function undefinedIn(analysis: Analysis): string {
  const axis = (['x', 'y'] as const).find((name) => Number.isNaN(analysis.linear()[name][analysis.failure?.row ?? -1]));
  return axis ? transformHeading(analysis.form.transforms[axis], axis, '').name : '';
}

/** Why there is no fit, or null if there is one. */
export function failureText({ analysis, state }: Pick<View, 'analysis' | 'state'>): string | null {
  const { failure, model } = analysis;
  if (!failure) return null;
  const words = PAGE[state.language].problems;
  const row = failure.row ?? 0;
  const x = transformHeading(transformOf(model, 'x'), 'x', '').name;
  const own = MODEL_TEXTS[state.language][model.kind].failures?.[failure.code];
  if (own) return own;
  switch (failure.code) {
    case 'TOO_FEW_POINTS':
    case 'RANK_DEFICIENT':
      return (
        MODEL_TEXTS[state.language][model.kind].tooFew?.(model) ??
        (isStraight(model) ? words : ANALYSIS[state.language]).tooFew
      );
    case 'CONSTANT_X':
      return analysis.throughOrigin ? words.zeroX(x) : words.constantX(x);
    case 'OUT_OF_DOMAIN':
      return undefinedIn(analysis) ? words.domain(row + 1, undefinedIn(analysis)) : words.weight(row + 1);
    case 'BAD_WEIGHT':
      return words.sigma(row + 1);
    case 'SIGMA_UNIT':
      return LAB[state.language].sigmaUnit;
    case 'PENDING':
      return words.pending;
    case 'NO_ENGINE':
      return words.engine;
    default:
      return words.range;
  }
}

/** Why a model has no sum of squares to compare, in few words, or null if it has one. */
export function lackText(analysis: Analysis, { state }: View): string | null {
  const { failure } = analysis;
  const { undefinedAt } = ANALYSIS[state.language];
  if (analysis.rss()) return null;
  if (!failure) {
    const row = analysis.rows().find((at) => !Number.isFinite(analysis.heights()[at]));
    return row === undefined ? PAGE[state.language].problems.range : undefinedAt(row + 1, 'ŷ');
  }
  const name = undefinedIn(analysis);
  return name ? undefinedAt((failure.row ?? 0) + 1, name) : failureText({ analysis, state });
}
