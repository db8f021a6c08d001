// What an import has to say.

import { FitError } from '../../api/fit-error.js';
import { DATA } from '../../i18n/data.js';
import { type Language, listed, sentences } from '../../i18n/texts.js';
import type { Notice } from '../../state/state.js';
import type { Store } from '../../state/store.js';
import { AmbiguousError, type Table, type TableOptions, UnstoredFormulasError } from '../../table/index.js';

type Wording = (words: (typeof DATA)[Language]) => string;
/** Reads the same source again with more options. */
export type Again = (options: TableOptions) => void;

const LONGEST_QUOTE = 60;
const ENCODINGS = {
  GBK: 'gb18030',
  Big5: 'big5',
  'UTF-16': 'utf-16le',
  Shift_JIS: 'shift_jis',
  'Windows-1252': 'windows-1252',
};

export const worded = (wording: Wording) => (language: Language) => wording(DATA[language]);
export const action = (label: Wording, run: () => void) => ({ label: worded(label), run });
export const problem = (text: Wording, actions?: Notice['actions']): Notice => ({
  problem: true,
  text: worded(text),
  actions,
});

/** Shows a notice about the present data, for as long as they stay the same. */
export function remark(store: Store, notice: Notice): void {
  const { data } = store.state;
  store.set({ notice });
  const stop = store.subscribe(() => {
    const { state } = store;
    // Taking it away in a drag would move the plot under the pointer.
    if (state.notice === notice && (state.data === data || state.dragging)) return;
    stop();
    if (state.notice === notice) store.set({ notice: null });
  });
}

export const otherSheets = (sheets: string[], present: unknown, again: Again) =>
  sheets
    .filter((sheet) => sheet !== present)
    .map((sheet) =>
      action(
        (words) => words.sheet(sheet),
        () => again({ sheet }),
      ),
    );

export function summary({ lines, notes, sheet }: Table): Notice['text'] {
  const count = lines.length;
  return (language) => {
    const words = DATA[language];
    const gaps = notes.map((note) =>
      words[note.columns ? 'columnNote' : 'note'](
        words.reasons[note.reason],
        note.count,
        listed(note.columns ?? note.lines, language),
      ),
    );
    return sentences(language, words.done(count, sheet), ...gaps);
  };
}

export function refusal(error: unknown, { encoding }: TableOptions, again: Again): Notice {
  if (error instanceof AmbiguousError) {
    const { value, option, line, choices } = error;
    return problem(
      (words) => words.which(value.slice(0, LONGEST_QUOTE), words.ambiguous[option], line),
      choices.map(({ reading, options }) =>
        action(
          (words) => words.readAs(reading.slice(0, LONGEST_QUOTE)),
          () => again(options),
        ),
      ),
    );
  }
  if (error instanceof UnstoredFormulasError) return problem((words) => words.unstored(error.address));
  if (error instanceof DOMException) return problem((words) => words.unreadable);
  if (!(error instanceof FitError)) throw error;
  if (error.code === 'TOO_LARGE') return problem((words) => words.tooLarge);
  if (error.code === 'BAD_ARGUMENT') return problem((words) => words.format);
  if (error.code === 'NO_NUMBERS') return problem((words) => words.noNumbers, otherEncodings(encoding, again));
  const tried = Object.entries(ENCODINGS).find(([, label]) => label === encoding)?.[0] ?? 'UTF-8';
  return problem((words) => words.encoding(tried), otherEncodings(encoding ?? 'utf-8', again));
}

/** A wrong encoding can decode without an error, so the others stay on offer once one has been chosen. */
export const otherEncodings = (present: string | undefined, again: Again) =>
  Object.entries(ENCODINGS)
    .filter(([, encoding]) => present && encoding !== present)
    .map(([name, encoding]) => ({ label: () => name, run: () => again({ encoding }) }));
