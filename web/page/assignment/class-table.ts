// From a pile of slips to one row for each student.

import { perKey, perObject } from '../../common/lazy.js';
import { csvText } from '../../element/export/csv.js';
import { ASSIGNMENT, TEACHER } from '../../i18n/assignment.js';
import { PRACTICE } from '../../i18n/practice.js';
import { type Language, listed, sentences } from '../../i18n/texts.js';
import { problemFor } from '../../practice/shown.js';
import type { Issued } from './assignment.js';
import { nameKey, nameOf, numberKey, sameStudent } from './identity.js';
import { type Fragment, readPile, type Slip } from './slip.js';

export interface Row {
  /** The latest, which counts. */
  readonly slip: Slip;
  readonly earlier: readonly Slip[];
}

export interface ClassTable {
  /** For each problem, the names of its steps. */
  readonly steps: readonly (readonly string[])[];
  readonly rows: readonly Row[];
  /** Slips of other assignments. */
  readonly strays: readonly Slip[];
  readonly fragments: readonly Fragment[];
}

/** Slips with any of these in common are of one student. A corrected name or number is the same work under half of the same identity. */
function identitiesOf({ name, number, paper }: Slip): string[] {
  const [who, seat] = [nameKey(name), numberKey(number)];
  return [`${who}|${seat}|`, `${who}||${paper}`, `|${seat}|${paper}`];
}

/** The slips of each student, the latest first. */
function byStudent(slips: Slip[]): Slip[][] {
  const groups = new Set<Slip[]>();
  const groupOf = new Map<string, Slip[]>();
  for (const slip of slips.sort((a, b) => a.time - b.time)) {
    const own = identitiesOf(slip)
      .map((identity) => groupOf.get(identity) ?? [])
      .filter((group) => groups.delete(group));
    const group = [slip, ...own.sort(([a], [b]) => a.time - b.time).flat()];
    groups.add(group);
    for (const identity of group.flatMap(identitiesOf)) groupOf.set(identity, group);
  }
  return [...groups];
}

/** The slips that count, by their number and by their paper. */
const indexOf = perObject((rows: readonly Row[]) => {
  const [numbers, papers] = [0, 1].map(() => perKey((_key: string): Slip[] => []));
  for (const { slip } of rows) {
    numbers(numberKey(slip.number)).push(slip);
    papers(slip.paper).push(slip);
  }
  return { numbers, papers };
});

const distinct = (slips: Slip[]) => [...new Map(slips.map((slip) => [JSON.stringify(slip), slip])).values()];

export function classTable({ id, tasks, notation }: Issued, pile: string): ClassTable {
  const { slips, fragments } = readPile(pile);
  const isOurs = ({ assignment, problems }: Slip) => assignment === id && problems.length === tasks.length;
  const groups = byStudent(distinct(slips.filter(isOurs)));
  const { compare } = new Intl.Collator('zh', { numeric: true });
  return {
    steps: tasks.map((task) => problemFor(task, notation).steps.map(({ name }) => name)),
    rows: groups.map(([slip, ...earlier]) => ({ slip, earlier })).sort((a, b) => compare(a.slip.number, b.slip.number)),
    strays: distinct(slips.filter((slip) => !isOurs(slip))),
    fragments,
  };
}

export const stepName = (name: string | undefined, language: Language): string =>
  (PRACTICE[language].quantities as Record<string, string>)[name ?? ''] ?? '';

/** The steps at which most students first went wrong in a problem, and how many did at each. */
export function commonestMistake({ rows, steps }: ClassTable, problem: number): { names: string[]; count: number } {
  const counts = steps[problem].map(
    (_, step) => rows.filter(({ slip }) => slip.problems[problem].firstWrong === step).length,
  );
  const count = Math.max(...counts);
  return { names: steps[problem].filter((_, step) => count > 0 && counts[step] === count), count };
}

/** Whatever the teacher should know before she takes a row's score as it stands. */
export function remarksOn({ slip, earlier }: Row, { rows }: ClassTable, language: Language): string {
  const words = TEACHER[language].remarks;
  const { numbers, papers } = indexOf(rows);
  const others = (slips: Slip[]) => slips.filter((other) => other !== slip);
  const remark = (say: (list: string) => string, items: (string | number)[]) =>
    items.length > 0 && say(listed([...new Set(items)], language));
  const scores = (slips: Slip[]) => slips.map(({ score }) => score);
  return sentences(
    language,
    remark(
      words.revealed,
      slip.problems.flatMap(({ revealed }, at) => (revealed ? [at + 1] : [])),
    ),
    remark(words.earlier, scores(earlier.filter(({ paper, score }) => paper === slip.paper && score !== slip.score))),
    remark(words.restarted, scores(earlier.filter(({ paper }) => paper !== slip.paper))),
    remark(words.formerly, earlier.filter((other) => !sameStudent(slip, other)).map(nameOf)),
    slip.drawnFor && words.drawnFor(slip.drawnFor),
    remark(
      words.sameNumber,
      others(numbers(numberKey(slip.number))).map(({ name }) => name),
    ),
    remark(words.samePaper, others(papers(slip.paper)).map(nameOf)),
  );
}

/** By the teacher's clock: 2027-01-02 14:05. */
export function timeText(seconds: number): string {
  const local = seconds - new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date(local * 1000).toISOString().slice(0, 16).replace('T', ' ');
}

/**
 * Excel drops leading zeros, rounds long numbers and reads 3-12 as a date, in quotes or not. Only a formula of one
 * string keeps them as they are, and the pattern lets nothing into it that could end that string.
 */
const textCell = (text: string) =>
  /^\d[\dE.:/ -]*$/i.test(text) && !/^[1-9]\d{0,10}$/.test(text) ? `"=""${text}"""` : csvText(text);

/** Excel needs the byte order mark to read UTF-8. */
export function csvOf(table: ClassTable, language: Language): string {
  const words = TEACHER[language];
  const { name, number, score } = ASSIGNMENT[language];
  const headings = table.steps.flatMap((steps, at) => words.csvHeadings(at + 1, steps.length));
  const lines = table.rows.map((row) => {
    const { slip } = row;
    const problems = slip.problems.flatMap(({ earned, firstWrong, checks }, at) => [
      earned,
      csvText(stepName(table.steps[at][firstWrong], language)),
      checks,
    ]);
    const remarks = csvText(remarksOn(row, table, language));
    return [textCell(slip.number), textCell(slip.name), slip.score, ...problems, timeText(slip.time), remarks];
  });
  const head = [number, name, score, ...headings, words.time, words.remark].map(csvText);
  return `\ufeff${[head, ...lines].map((cells) => `${cells.join()}\r\n`).join('')}`;
}
