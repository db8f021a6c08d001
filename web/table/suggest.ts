import type { TimeSlicer } from '../common/time-slicer.js';
import { count, gapsIn, isTime } from './cell.js';
import { readPeriod } from './time.js';
import { counts } from './trend.js';
import type { Column } from './types.js';

const ROW_NUMBER =
  /^(?:序号?|序號|.{0,2}编号|学号|组别|(?:实验|测量)次数|no\.?|nr\.?|[#№]|id|row|rownames|unnamed: 0)$/i;
const COUNTER = /^(?:|i|次数|[Ii]ndex|[Tt]rial|[Rr]un|[Oo]bs|[Ss]ample)$/;
const COUNTED_ROWS = 1000;

export const isCounterName = (name = ''): boolean => name !== '' && (ROW_NUMBER.test(name) || COUNTER.test(name));

/** "x", "x_i" or "年份代码x", but not "1/x" or "max". */
const says = (letter: string, name: string) => new RegExp(`(?:^|[一-鿿] ?)${letter}(?:_?[iᵢ])?$`, 'i').test(name);

/** A unit, or a symbol other than those used for counting, makes 1, 2, 3 a measurement. */
const isQuantity = ({ name, unit }: Column) =>
  unit !== '' || /(?:^|[^a-z])x(?![a-z])/i.test(name) || says('x', name) || /^(?![ijknN])[A-Za-zΑ-ω]$/.test(name);

/** Whether a column only identifies the rows. */
export function namesRows(column: Column, headed = true): boolean {
  const { name, values, cells } = column;
  if (ROW_NUMBER.test(name)) return true;
  if (headed && COUNTER.test(name) && (counts(values, 0) || counts(values))) return true;
  if (isTime(cells[0]) && readPeriod(cells[0])) return true;
  // Rows that were left out or never filled in leave holes in the count.
  if (values[0] !== 1 || isQuantity(column)) return false;
  const counted = values.slice(0, COUNTED_ROWS).filter((value) => value !== null);
  const steps = counted.slice(1).map((value, i) => value - counted[i]);
  const isWhole = steps.every((step) => Number.isInteger(step) && step > 0 && step <= 3);
  return steps.length > 1 && isWhole && count(steps, (step) => step === 1) >= 0.75 * steps.length;
}

/** The columns to fit: the first two well-filled variables, or those named x and y. Null if there are not two. */
export async function suggest(columns: Column[], slicer: TimeSlicer): Promise<[number, number] | null> {
  const filled = new Map<Column, number>();
  for (const column of columns) {
    await slicer.step();
    const { values, kind } = column;
    const total = kind === 'text' ? 0 : values.length - gapsIn(values).length;
    if (total) filled.set(column, total);
  }
  let candidates = [...filled.keys()];
  if (candidates.length < 2) return null;
  const prefer = (test: (column: Column) => boolean) => {
    const kept = candidates.length > 2 ? candidates.filter(test) : candidates;
    if (kept.length > 1) candidates = kept;
  };
  const most = Math.max(...filled.values());
  const headed = columns.some(({ name }) => name);
  const [namedX, namedY] = ['x', 'y'].map((letter) => candidates.find(({ name }) => says(letter, name)));
  prefer((column) => column === namedX || column === namedY);
  prefer((column) => (filled.get(column) as number) >= most / 2);
  prefer(({ name }) => !ROW_NUMBER.test(name));
  prefer(({ values }) => values.some((value) => value !== values[0]));
  // Of several columns that count, only the first numbers the rows.
  const counter = candidates.length > 2 && candidates.find((column) => namesRows(column, headed));
  prefer((column) => column !== counter);
  // A code such as 年份代码x stands in for the years before it.
  if (namedX && namedX.name.length > 1 && counts(namedX.values)) {
    prefer((column) => columns.indexOf(column) >= columns.indexOf(namedX));
  }

  const [first, second] = candidates;
  const y = first.kind === 'date' ? (candidates.find(({ kind }) => kind === 'number') ?? second) : second;
  const swapped = (y.kind === 'date' && first.kind !== 'date') || (first === namedY && y === namedX);
  return [columns.indexOf(swapped ? y : first), columns.indexOf(swapped ? first : y)];
}
