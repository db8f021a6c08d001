import { readTable } from '../../../web/table/index.js';

/** The complete points of the suggested columns. */
export function pointsOf({ columns, x, y }) {
  return columns[x].values
    .map((value, row) => [value, columns[y].values[row]])
    .filter((point) => !point.includes(null));
}

export const readPoints = async (input, options) => pointsOf(await readTable(input, options));
export const notesOf = ({ notes }) => Object.fromEntries(notes.map(({ reason, lines }) => [reason, lines]));
export const labelsOf = ({ columns, x, y }) => [x, y].flatMap((index) => [columns[index].name, columns[index].unit]);

export const refusalOf = (input, options) =>
  readTable(input, options).then(
    (table) => Promise.reject(new Error(`Read ${JSON.stringify(pointsOf(table).slice(0, 5))} instead of refusing`)),
    (error) => error,
  );
