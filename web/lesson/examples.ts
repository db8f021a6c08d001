import { columnOf, type Dataset, datasetOf } from './dataset.js';
import { LINE, type Model } from './model.js';

export interface Example {
  readonly data: Dataset;
  readonly model: Model;
  /** The significant digits that its textbook keeps in the slope. */
  readonly digits?: number;
}

const column = (cells: string, name = '', unit = '') => columnOf(cells.split(' '), name, unit);

export const EXAMPLES = {
  basic: { data: datasetOf(column('3 4 5 6'), column('2.5 3 4 4.5')), model: LINE },
  yield: {
    data: datasetOf(
      column('100 110 120 130 140 150 160 170 180 190', 'x', '℃'),
      column('45 51 54 61 66 70 74 78 85 89', 'y', '%'),
    ),
    model: LINE,
    digits: 5,
  },
  scores: { data: datasetOf(column('88 76 73 66 63'), column('78 65 71 64 61')), model: LINE, digits: 3 },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
