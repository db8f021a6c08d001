import type { Note, NoteReason } from './types.js';

const LINES_IN_MESSAGE = 10;
const EXPLANATIONS: Record<NoteReason, string> = {
  preamble: 'left out above the table',
  text: 'left out as a remark or for holding no numbers',
  summary: 'left out as a summary',
  'other-table': 'left out as part of another table',
  missing: 'with no value for x or y',
  'not-a-number': 'where x or y is not a number',
  'unit-in-cell': 'where a column was passed over because its unit is in the cells, not the header',
};

export class Notes {
  readonly #lines = new Map<NoteReason, number[]>();

  add(reason: NoteReason, line: number): void {
    const lines = this.#lines.get(reason);
    if (lines) lines.push(line);
    else this.#lines.set(reason, [line]);
  }

  list(): Note[] {
    return Array.from(this.#lines, ([reason, lines]) => {
      const count = lines.length;
      const plural = count > 1 ? 's' : '';
      const listed = lines.slice(0, LINES_IN_MESSAGE).join(', ') + (count > LINES_IN_MESSAGE ? ', …' : '');
      const message = `${count} row${plural} ${EXPLANATIONS[reason]} (line${plural} ${listed}).`;
      return { reason, count, lines, message };
    });
  }
}
