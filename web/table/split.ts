import Papa from 'papaparse';
import { count, isData, isText, isValue } from './cell.js';
import { AmbiguousError } from './errors.js';
import type { Row } from './types.js';

/** Splits whole lines, the first of which has the number `line`. `rest` is a record whose quotes are still open. */
export type Splitter = (text: string, line: number, last: boolean) => { rows: Row[]; rest: string };

const LONGEST_RECORD = 1 << 16;
const GROUP = /[([{（]([^()[\]{}（）]*)[)\]}）]/g;
const WORD = /"[^"]*"|[^\s(（[]+(?:\s*[(（[][^()（）[\]\d]?[^()（）[\]]{0,30}[)）\]]\S*|\s\/\s(?![\d-])\S+)?|\S+/g;
const LOOK_ALIKES: Record<string, RegExp> = { '，': /[,、]/g, '；': /;/g };

export function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return lines;
}

const looseCells = (text: string) => text.split(/[\s,;，；、]+/).filter(Boolean);
const isPoint = (cells: string[]) => cells.length > 1 && cells.every(isValue);

/** A line typed with another separator than the rest is a point all the same. */
function rescue(cells: string[]): string[] {
  if (cells.length !== 1 || !cells[0]) return cells;
  const loose = looseCells(cells[0]);
  return loose.length === 2 && isPoint(loose) ? loose : cells;
}

function byLine(records: (line: string) => string[][], glue?: string): Splitter {
  return (text, first) => {
    const rows: Row[] = [];
    text.split('\n').forEach((line, index) => {
      for (const cells of records(line.trim())) rows.push({ cells: rescue(cells), line: first + index, glue });
    });
    return { rows, rest: '' };
  };
}

/** Cells between white space. "t (s)", "t / s" and a date with its time each stay one cell. */
function words(line: string): string[] {
  if (!/["(（[/:]/.test(line)) return line.split(/\s+/);
  const cells: string[] = [];
  for (const word of line.match(WORD) ?? []) {
    const joined = `${cells.at(-1)} ${word}`;
    if (/^(?:\d\d?:|[ap]m$)/i.test(word) && isValue(joined)) cells[cells.length - 1] = joined;
    else if (/^\S+\s+[(（[]/.test(word) && isValue(word.split(/\s/)[0])) cells.push(...word.split(/\s+(?=[(（[])/));
    else cells.push(word.replace(/^"(.*)"$/, '$1').trim());
  }
  return cells;
}

/** A line among points that holds none may be their header. */
const otherLine = (line: string) => (/\d/.test(line) ? [line] : line.split(/[,，;；\t]/).map((cell) => cell.trim()));

/** "(1, 2), (3, 4)", "[[1, 2], [3, 4]]" and "x = [1, 2, 3]". */
function bracketed(line: string): string[][] {
  const outside = line.replace(GROUP, '');
  const groups = Array.from(line.matchAll(GROUP), ([, inside]) => {
    const separator = [/[;；]/, /[,，、]/].find((mark) => mark.test(inside)) ?? /\s+/;
    const spaced = inside.trim().split(/,\s+/);
    return (spaced.length === 2 && isPoint(spaced) ? spaced : inside.trim().split(separator)).map((cell) =>
      cell.trim(),
    );
  }).filter((cells) => cells.length > 1);
  if (!groups.length || /(?:^|[^\p{L}\d])\d/u.test(outside)) return [otherLine(line)];
  const label = /^(.+?)\s*[=:：]/.exec(outside.slice(0, 100));
  return label && groups.length === 1 ? [[label[1], ...groups[0]]] : groups;
}

/** Several points on a line: "1,2; 3,4", "1,2 3,4" or "1 2, 3 4". */
function listed(line: string): string[][] {
  for (const separator of [/[;；]/, /\s+/, /[,，]/]) {
    const points = line.split(separator).filter(Boolean).map(looseCells);
    const isList = /[;；]/.test(line) ? separator.test(';') : points.length > 1 && points.every((p) => p.length === 2);
    if (isList && count(points, isPoint) > points.length / 2) return points;
  }
  return [otherLine(line)];
}

function delimited(delimiter: string): Splitter {
  if (delimiter === ' ') return byLine((line) => [words(line)], ' ');
  const glue = delimiter === ',' ? ',' : undefined;
  const parse = (text: string, keepOpen: boolean): Papa.ParseResult<string[]> =>
    new Papa.Parser({ delimiter, newline: '\n', fastMode: false }).parse(text, 0, keepOpen);

  return (source, first, last) => {
    const quoted = source.includes('"');
    let text = delimiter in LOOK_ALIKES ? source.replace(LOOK_ALIKES[delimiter], delimiter) : source;
    if (quoted) text = text.replaceAll(`${delimiter} "`, `${delimiter}"`);
    let { data, errors, meta } = parse(text, !last);
    let rest = last ? '' : text.slice(meta.cursor);
    if (errors.length || rest.length > LONGEST_RECORD) {
      // A stray quote would swallow the lines after it. Parsed apart, it spoils only its own.
      data = text.split('\n').map((line) => parse(line, false).data[0] ?? []);
      rest = '';
    }
    const spansLines = quoted && countLines(text) + Number(last) > data.length;
    let line = first;
    const rows = data.map((cells) => {
      const start = line++;
      for (let i = 0; i < cells.length; i++) {
        if (spansLines) line += countLines(cells[i]);
        cells[i] = cells[i].trim();
      }
      return { cells: rescue(cells), line: start, glue };
    });
    return { rows, rest };
  };
}

/** Lines from both ends of the text, which gets past a long preamble. Long lines are cut after a whole point. */
function sampleLines(text: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim());
  if (lines.length > 60) lines.splice(40, lines.length - 60);
  return lines.map((line) => (line.length > 1000 ? line.slice(0, 1000).replace(/([)\];])[^)\];]*$/, '$1') : line));
}

/** A cell such as "5;2" or "5 2" is the sign of a wrong delimiter. */
const isMiscut = (cell: string) => /^[^\p{L}]*\d[\s,;，；]+[-+]?\d[^\p{L}]*$|^[,;，；]$/u.test(cell) && isText(cell);

/** The splitter that finds points on the most lines. Of those that come close, the least ambiguous wins. */
export function chooseSplitter(text: string, delimiter?: string): Splitter {
  if (delimiter !== undefined) return delimited(delimiter);
  const lines = sampleLines(text);
  const sample = lines.join('\n');
  const attempt = (split: Splitter, mark = '') => {
    // A line that only `rescue` splits says nothing for this delimiter.
    const own = (row: Row) => (mark === ' ' ? /\s/ : new RegExp(`[${mark}]`)).test(lines[row.line]?.trim() ?? '');
    const rows = split(sample, 0, true).rows.filter(own);
    const points = rows.filter(isData);
    const miscut = count(points, ({ cells }) => (cells as string[]).some(isMiscut));
    return { split, rows, points, score: new Set(points.map((row) => row.line)).size - 0.6 * miscut };
  };
  const marks = ['\t', ';', '；', '|', ',', '，', '、', ' '];
  const [tab, semicolon, wideSemicolon, bar, comma, ...others] = marks.map((mark) => attempt(delimited(mark), mark));
  const space = others[others.length - 1];
  const list = attempt(byLine(listed), ';；\\s');
  const candidates = [attempt(byLine(bracketed), '([{（'), tab, semicolon, wideSemicolon, bar, comma, ...others, list];
  if (lines.length === 1 && !tab.score) candidates.splice(1, 0, list);
  // Where tabs or semicolons set off a number on most lines, the commas are decimal marks even if no point is found.
  const framing = [tab, semicolon].find(
    ({ rows }) => count(rows, ({ cells }) => cells.some(isValue)) > lines.length / 2,
  );
  if (framing) comma.score = 0;
  const best = Math.max(...candidates.map(({ score }) => score));
  const chosen = candidates.find(({ score }) => score > best / 2) ?? framing ?? comma;

  const distinct = (measure: (row: Row) => number) => new Set(tab.rows.map(measure)).size;
  // Tabs typed to line up the columns vary in number, while the cells between them do not.
  const padded = distinct(({ cells }) => cells.length) > 1 && distinct(({ cells }) => count(cells, Boolean)) === 1;
  if (chosen === tab && padded && space.score >= tab.score) return space.split;
  const spaced = space.points.find(({ line }) => line === comma.points[0]?.line);
  if (chosen === comma && spaced && space.score >= comma.score) {
    const value = lines[spaced.line];
    throw new AmbiguousError(value, text.split('\n').indexOf(value) + 1, 'delimiter', [
      [',', comma.points[0].cells.join(' | ')],
      [' ', spaced.cells.join(' | ')],
    ]);
  }
  return chosen.split;
}
