import { isDecimal } from '../../api/values.js';
import { MAX_DERIVED_POINTS } from '../../bridge/layout.js';
import { TimeSlicer } from '../../common/time-slicer.js';
import type { DataColumn } from '../../state/dataset.js';
import { type Column, decimalText, type TableOptions } from '../../table/index.js';

/** The reader's columns as the page's. Where the working is exact, cells become plain decimals with every digit. */
export async function dataColumns(columns: Column[], { signal }: TableOptions): Promise<DataColumn[]> {
  const slicer = new TimeSlicer({ signal });
  const converted: DataColumn[] = [];
  for (const column of columns) {
    const { name, unit, kind, cells } = column;
    const exact = kind === 'number' && cells.length <= MAX_DERIVED_POINTS;
    const values = new Float64Array(cells.length);
    await slicer.blocks(cells.length, (from, to) => {
      for (let row = from; row < to; row++) {
        values[row] = column.values[row] ?? Number.NaN;
        if (!exact || (isDecimal(cells[row]) && Number(cells[row]) === values[row])) continue;
        cells[row] = decimalText(column, row) ?? cells[row];
      }
    });
    converted.push({ name, unit, dates: kind === 'date', cells, values });
  }
  return converted;
}
