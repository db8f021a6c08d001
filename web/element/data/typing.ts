// The fields of cells and headings, and the reading of what is typed in them.

import { cellText, type DataColumn, type Dataset, headingOf, withCells, withHeading } from '../../state/dataset.js';
import type { Store } from '../../state/store.js';
import { isDate } from '../../table/cell.js';
import { DATE_ORDERS, readDate } from '../../table/date.js';
import { formatDate, readDecimal, splitHeader } from '../../table/index.js';
import type { Field } from '../fields.js';
import { action, problem, remark } from './notices.js';

/** Every way to read a cell, each in a form that reads one way only. */
function readingsOf(text: string, dates: boolean): string[] {
  const readings = dates
    ? DATE_ORDERS.map((order) => formatDate(readDate(text, order)))
    : [readDecimal(text), /[,，]/.test(text) && readDecimal(text, ',')];
  return [...new Set(readings)].filter((reading): reading is string => Boolean(reading));
}

/** A column's first value decides whether it holds dates. */
function readCell({ columns }: Dataset, row: number, index: number, text: string) {
  const column = columns[index];
  const dates = column.values.some((value, at) => at !== row && !Number.isNaN(value)) ? column.dates : isDate(text);
  return { dates, readings: readingsOf(text, dates) };
}

/** The text is kept whatever it is. One that reads two ways has no value until the reader picks one. */
function typeCell(store: Store, row: number, index: number, text: string): void {
  const { data } = store.state;
  if (text === cellText(data.columns[index], row)) return;
  const { dates, readings } = readCell(data, row, index, text);
  const value = readings.length !== 1 ? Number.NaN : dates ? readDate(readings[0], 'ymd') : Number(readings[0]);
  const { columns } = withCells(data, row, { [index]: { text, value } });
  store.editData(
    { ...data, columns: columns.map((other, at) => (at === index ? { ...other, dates } : other)) },
    { viewport: null },
  );
}

function askIfAmbiguous(store: Store, row: number, index: number): void {
  const { data } = store.state;
  const text = data.columns[index].cells[row];
  const { dates, readings } = readCell(data, row, index, text);
  if (readings.length < 2) return;
  const choices = readings.map((reading) =>
    action(
      (words) => words.readAs(reading),
      () => typeCell(store, row, index, reading),
    ),
  );
  remark(
    store,
    problem((words) => words.which(text, words.ambiguous[dates ? 'dateOrder' : 'decimal']), choices),
  );
}

/** One cell, in the table or under the plot. */
export const cellField = (store: Store, row: number, index: number): Field => ({
  place: `cell ${row} ${index}`,
  value: cellText(store.state.data.columns[index], row),
  write: (text) => typeCell(store, row, index, text),
  finish: () => askIfAmbiguous(store, row, index),
});

const headingText = (heading: Pick<DataColumn, 'name' | 'unit'>) => headingOf(heading, '').trim();

export function headingField(store: Store, index: number): Field {
  const present = () => headingText(store.state.data.columns[index]);
  const write = (text: string) => {
    if (text !== present()) store.editData(withHeading(store.state.data, index, splitHeader(text)));
  };
  return { place: `heading ${index}`, value: present(), read: (text) => headingText(splitHeader(text)), write };
}
