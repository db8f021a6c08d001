import type { TimeSlicer } from '../common/time-slicer.js';
import type { Column } from './types.js';

const ROW_NUMBER =
  /^(?:序号?|序號|.{0,2}编号|学号|组别|(?:实验|测量)次数|no\.?|nr\.?|[#№]|id|row|rownames|unnamed: 0)$/i;
const COUNTER = /^(?:|i|次数|[Ii]ndex|[Tt]rial|[Rr]un|[Oo]bs|[Ss]ample)$/;

/** Whether a column of this name only identifies the rows. */
export const namesRows = (name = ''): boolean => ROW_NUMBER.test(name);

function countsRows({ name, values }: Column): boolean {
  const [first] = values;
  return COUNTER.test(name) && (first === 0 || first === 1) && values.every((value, row) => value === first + row);
}

/** The columns to fit: the first two well-filled variables, or those named x and y. Null if there are not two. */
export async function suggest(columns: Column[], slicer: TimeSlicer): Promise<[number, number] | null> {
  const filled = new Map<Column, number>();
  for (const column of columns) {
    let total = 0;
    await slicer.blocks(column.values.length, (from, to) => {
      for (let i = from; i < to; i++) if (column.values[i] !== null) total++;
    });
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
  prefer(({ name }) => /^[xy]$/i.test(name));
  prefer((column) => (filled.get(column) as number) >= most / 2);
  prefer((column) => !namesRows(column.name) && !(headed && countsRows(column)));
  prefer(({ values }) => values.some((value) => value !== values[0]));

  const [first, second] = candidates;
  const y = first.kind === 'date' ? (candidates.find(({ kind }) => kind === 'number') ?? second) : second;
  const swapped = (y.kind === 'date' && first.kind !== 'date') || `${first.name},${y.name}`.toLowerCase() === 'y,x';
  return [columns.indexOf(swapped ? y : first), columns.indexOf(swapped ? first : y)];
}
