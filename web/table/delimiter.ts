// Chooses how to cut a text into cells.

import { count, isData, isText, isValue, sequence } from './cell.js';
import { AmbiguousError } from './errors.js';
import { Grid } from './grid.js';
import { bracketed, byLine, delimited, listed, type Splitter, tabular } from './split.js';

/** What the Arduino serial monitor puts before each line. */
const STAMP = /^\d\d:\d\d:\d\d\.\d{3} -> /gm;
/** After a heading, 40 lines of plain numbers with one kind of delimiter between them leave nothing to weigh. */
const PLAIN_START = /^.*\n-?[\d.]+([,;\t])(?:[-\d.]+\1)*[-\d.]+\n(?:(?:[-\d.]+\1)+[-\d.]+\n){40}/;

interface Row {
  cells: string[];
  line: number;
}

function rowsOf(split: Splitter, text: string): Row[] {
  const grid = new Grid();
  split(text, 0, true, grid);
  return sequence(0, grid.rows - 1).map((row) => {
    const cells = grid.slice(row, 0, Infinity) as string[];
    while (cells.length < (grid.trailing.get(grid.lines[row]) ?? 0)) cells.push('');
    return { cells, line: grid.lines[row] };
  });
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
  const plain = PLAIN_START.exec(text.slice(0, 20_000));
  if (plain) return delimited(plain[1]);
  const lines = sampleLines(text);
  const sample = lines.join('\n');
  if (count(lines, (line) => line.includes('&') && line.includes('\\\\'))) {
    const split = byLine(tabular);
    if (rowsOf(split, sample).some(({ cells }) => isData(cells))) return split;
  }
  const unstamped = sample.replace(STAMP, '');
  if (unstamped !== sample) {
    // The stamps are x only where the lines hold no pairs of their own.
    const split = chooseSplitter(unstamped);
    if (count(rowsOf(split, unstamped), ({ cells }) => isData(cells)) > lines.length / 2) {
      return (piece, ...rest) => split(piece.replace(STAMP, ''), ...rest);
    }
  }
  const attempt = (split: Splitter, mark = '') => {
    // A line that only `tidy` splits says nothing for this delimiter.
    const marked = mark === ' ' ? /\s/ : new RegExp(`[${mark}]`);
    const own = (row: Row) => marked.test(lines[row.line]?.trim() ?? '');
    const rows = !marked.test(sample) ? [] : rowsOf(split, sample).filter(own);
    const points = rows.filter(({ cells }) => isData(cells));
    const miscut = count(points, ({ cells }) => cells.some(isMiscut));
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
  const isPlausible = spaced?.cells.every((cell) => !cell.includes(',') || isValue(cell));
  if (chosen === comma && spaced && isPlausible && space.score >= comma.score) {
    const value = lines[spaced.line];
    throw new AmbiguousError(value, text.split('\n').indexOf(value) + 1, 'delimiter', [
      [',', comma.points[0].cells.join(' | ')],
      [' ', spaced.cells.join(' | ')],
    ]);
  }
  return chosen.split;
}
