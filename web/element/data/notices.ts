// What an import has to say.

import { FitError } from '../../api/fit-error.js';
import { DATA } from '../../i18n/data.js';
import { type Language, listed, sentences } from '../../i18n/texts.js';
import { type Dataset, headingOf } from '../../state/dataset.js';
import type { Notice } from '../../state/state.js';
import type { Store } from '../../state/store.js';
import { columnIndex, columnName } from '../../table/address.js';
import { AmbiguousError, type Note, type Table, type TableOptions, UnstoredFormulasError } from '../../table/index.js';

type Wording = (words: (typeof DATA)[Language]) => string;
/** Reads the same source again with more options. */
export type Again = (options: TableOptions) => void;

const LONGEST_QUOTE = 60;
const MOST_SPANS = 3;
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

/** Notes that leave their rows in the table, and those of them that say a row is no point. */
export const WARNINGS = ['unit-in-cell', 'short-row', 'unstored-formula', 'time-unit', 'unused-time'];
export const GAPS = ['missing', 'not-a-number'];
export const leavesOut = ({ reason }: Note): boolean => !WARNINGS.includes(reason) && !GAPS.includes(reason);

/** "1–3, 7" for rising row numbers or column letters. */
export function spans(places: ArrayLike<number | string>, language: Language): string {
  const runs: string[] = [];
  const indexAt = (at: number) => Number(places[at]) || columnIndex(String(places[at]));
  for (let from = 0, to = 0; from < places.length && runs.length < MOST_SPANS; from = ++to) {
    while (to + 1 < places.length && indexAt(to + 1) - indexAt(to) <= 1) to++;
    runs.push(places[from] + (places[to] === places[from] ? '' : `–${places[to]}`));
    if (runs.length === MOST_SPANS && to + 1 < places.length) runs.push('…');
  }
  return listed(runs, language);
}

export const noteText = ({ reason, count, lines, columns }: Note, language: Language): string =>
  DATA[language].note(
    DATA[language].reasons[reason],
    DATA[language].places(count, spans(columns ?? lines, language), Boolean(columns)),
  );

/** The one line on a reading: x, y, what was taken and what was not. */
export function summary(table: Table, data: Dataset, { encoding }: TableOptions): Notice['text'] {
  const { notes, source, range, sheet, sheets, tables } = table;
  const [x, y] = [data.x, data.y].map((index) => data.columns[index].values);
  const gaps = source.points.filter((_, row) => Number.isNaN(x[row] + y[row]));
  const places = gaps.concat(...notes.filter(leavesOut).map((note) => note.columns ?? note.lines));
  const lines = Int32Array.from(places.filter((place) => typeof place === 'number')).sort();
  const columns = Int32Array.from(
    places.filter((place) => typeof place === 'string'),
    columnIndex,
  ).sort();
  const warnings = notes.filter(({ reason }) => WARNINGS.includes(reason));
  return (language) => {
    const words = DATA[language];
    const [xName, yName] = [data.x, data.y].map((index) =>
      headingOf(data.columns[index], words.variable(source.variables[index])).slice(0, LONGEST_QUOTE),
    );
    const leftOut = [lines, Array.from(columns, columnName)].flatMap((some, across) =>
      some.length ? words.places(some.length, spans(some, language), across > 0) : [],
    );
    return sentences(
      language,
      words.done(xName, yName, x.length - gaps.length, sheets.length > 1 ? `${sheet}!${range}` : range),
      leftOut.length > 0 && words.skipped(leftOut),
      tables.length > 1 && words.tables(tables.length),
      ...warnings.map((note) => noteText(note, language)),
      encoding && words.garbled,
    );
  };
}

export function refusal(error: unknown, { encoding, range }: TableOptions, again: Again): Notice {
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
  if (error instanceof DOMException) return problem((words) => words.lostFile);
  if (!(error instanceof FitError)) throw error;
  if (error.code === 'TOO_LARGE') return problem((words) => words.tooLarge);
  if (error.code === 'BAD_ARGUMENT') return problem((words) => words.format);
  if (error.code === 'NO_NUMBERS' && range) return problem((words) => words.emptyRange(range));
  if (error.code === 'NO_NUMBERS') return problem((words) => words.noNumbers, otherEncodings(encoding, again));
  const tried = Object.entries(ENCODINGS).find(([, label]) => label === encoding)?.[0] ?? 'UTF-8';
  return problem((words) => words.encoding(tried), otherEncodings(encoding ?? 'utf-8', again));
}

/** A wrong encoding can decode without an error, so the others stay on offer once one has been chosen. */
export const otherEncodings = (present: string | undefined, again: Again) =>
  Object.entries(ENCODINGS)
    .filter(([, encoding]) => present && encoding !== present)
    .map(([name, encoding]) => ({ label: () => name, run: () => again({ encoding }) }));
