import { columnName } from './address.js';
import type { Note, NoteReason } from './types.js';

const PLACES_IN_MESSAGE = 10;
const EXPLANATIONS: Record<NoteReason, string> = {
  preamble: 'left out above the table',
  text: 'left out as a remark or for holding no numbers',
  summary: 'left out as a summary',
  'other-table': 'left out as part of another table',
  hidden: 'left out as hidden',
  missing: 'with no value for x or y',
  'not-a-number': 'where x or y is not a number',
  'unit-in-cell': 'where a column was passed over because its unit is in the cells, not the header',
  'short-row': 'with too few cells, taken to lack the last ones',
  'unstored-formula': 'with a formula that was saved without its value',
  'time-unit': 'where times such as 0:30 begin, which may be minutes or hours: check the unit that was taken',
  'unused-time': 'of dates or times, which may be the x that was meant',
};

function describe(reason: NoteReason, places: unknown[], [thing, place]: string[]): string {
  const plural = places.length > 1 ? 's' : '';
  const listed = places.slice(0, PLACES_IN_MESSAGE).join(', ') + (places.length > PLACES_IN_MESSAGE ? ', …' : '');
  return `${places.length} ${thing}${plural} ${EXPLANATIONS[reason]} (${place}${plural} ${listed}).`;
}

function add(places: Map<NoteReason, number[]>, reason: NoteReason, place: number): void {
  if (!places.get(reason)?.push(place)) places.set(reason, [place]);
}

const ordered = (places: number[]) => places.sort((a, b) => a - b);

export class Notes {
  readonly #lines = new Map<NoteReason, number[]>();
  readonly #columns = new Map<NoteReason, number[]>();

  addRow(reason: NoteReason, line: number): void {
    add(this.#lines, reason, line);
  }

  addColumn(reason: NoteReason, column: number): void {
    add(this.#columns, reason, column);
  }

  /** What was left out comes first. */
  list(): Note[] {
    const onRows = Array.from(this.#lines, ([reason, places]) => {
      const lines = ordered(places);
      return { reason, count: lines.length, lines, message: describe(reason, lines, ['row', 'line']) };
    });
    const onColumns = Array.from(this.#columns, ([reason, places]) => {
      const columns = ordered(places).map(columnName);
      return {
        reason,
        count: columns.length,
        lines: [],
        columns,
        message: describe(reason, columns, ['column', 'column']),
      };
    });
    const reasons = Object.keys(EXPLANATIONS);
    return [...onRows, ...onColumns].sort((a, b) => reasons.indexOf(a.reason) - reasons.indexOf(b.reason));
  }
}
