import { readTable } from '../../../web/table/index.js';

/** The complete points of the suggested columns. */
export function pointsOf({ columns, x, y }) {
  return columns[x].values
    .map((value, row) => [value, columns[y].values[row]])
    .filter((point) => !point.includes(null));
}

export const readPoints = async (input, options) => pointsOf(await readTable(input, options));
export const notesOf = ({ notes }) =>
  Object.fromEntries(notes.map(({ reason, lines, columns }) => [reason, columns ?? lines]));
export const labelsOf = ({ columns, x, y }) => [x, y].flatMap((index) => [columns[index].name, columns[index].unit]);

export const refusalOf = (input, options) =>
  readTable(input, options).then(
    (table) => Promise.reject(new Error(`Read ${JSON.stringify(pointsOf(table).slice(0, 5))} instead of refusing`)),
    (error) => error,
  );

/** The rows of a sheet from text in which ";" ends a row and "|" a cell. */
export const rowsOf = (text) =>
  text.split(';').map((row) => row.split('|').map((cell) => (cell === '' ? null : Number.isNaN(+cell) ? cell : +cell)));
export const csvOf = (rows) => rows.map((row) => Array.from(row).join()).join('\n');

/** The points as "1,2 3,4". */
export const shortPoints = (table) => pointsOf(table).join(' ');

export function lineOf(points) {
  const mean = (term) => points.reduce((sum, point) => sum + term(point), 0) / points.length;
  const [meanX, meanY] = [mean(([x]) => x), mean(([, y]) => y)];
  const slope = mean(([x, y]) => (x - meanX) * (y - meanY)) / mean(([x]) => (x - meanX) ** 2);
  return { slope, intercept: meanY - slope * meanX };
}
