import { LINE, type Model } from '../models/model.js';
import { columnOf, type Dataset, datasetOf } from './dataset.js';
import { type LabSettings, wanted } from './lab-settings.js';

export interface Example {
  readonly data: Dataset;
  readonly model: Model;
  /** The significant digits that its textbook keeps in the slope. */
  readonly digits?: number;
  /** What the experiment reports. */
  readonly lab?: Partial<LabSettings>;
}

const column = (cells: string, name = '', unit = '') => columnOf(cells.split(' '), name, unit);

const anscombe = (y: string, x = '10 8 13 9 11 14 6 4 12 7 5') => ({
  data: datasetOf(column(x), column(y)),
  model: LINE,
});

export const EXAMPLES = {
  // Made up: ŷ = 3 + 2x with whole residuals, each large enough to see on a phone.
  seedlings: { data: datasetOf(column('1 3 4 6 7 9', 'x', 'h'), column('8 7 8 18 14 23', 'y', 'cm')), model: LINE },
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

  // Simulated with normal noise, from k = 25 N/m, R = 47 Ω, g = 9.8 m/s² and a time constant of 22 min.
  spring: {
    data: datasetOf(
      column('0.019 0.039 0.058 0.080 0.098 0.117 0.138 0.158', 'x', 'm'),
      column('0.49 0.98 1.47 1.96 2.45 2.94 3.43 3.92', 'F', 'N'),
    ),
    model: { ...LINE, kind: 'origin' },
  },
  ohm: {
    data: datasetOf(
      column('0.020 0.040 0.060 0.080 0.100 0.120 0.140 0.160', 'I', 'A'),
      column('0.97 1.86 2.91 3.78 4.66 5.51 6.65 7.52', 'U', 'V'),
    ),
    model: LINE,
  },
  pendulum: {
    data: datasetOf(
      column('0.400 0.500 0.600 0.700 0.800 0.900 1.000 1.100', 'L', 'm'),
      column('1.269 1.423 1.558 1.682 1.799 1.907 2.007 2.097', 'T', 's'),
    ),
    model: { ...LINE, yTransform: 'square' },
    lab: { results: [wanted('g = 4π²/slope', 'm/s²')] },
  },
  cooling: {
    data: datasetOf(
      column('0 5 10 15 20 25 30 35 40 45', 't', 'min'),
      column('62.2 49.4 39.3 30.8 24.8 20.1 16.4 12.6 10.2 8.0', 'ΔT', '℃'),
    ),
    model: { ...LINE, kind: 'exponential' },
  },

  // The rest are R's datasets of the same names. Anscombe, F. J. (1973), The American Statistician 27, 17–21.
  'anscombe-1': anscombe('8.04 6.95 7.58 8.81 8.33 9.96 7.24 4.26 10.84 4.82 5.68'),
  'anscombe-2': anscombe('9.14 8.14 8.74 8.77 9.26 8.10 6.13 3.10 9.13 7.26 4.74'),
  'anscombe-3': anscombe('7.46 6.77 12.74 7.11 7.81 8.84 6.08 5.39 8.15 6.42 5.73'),
  'anscombe-4': anscombe('6.58 5.76 7.71 8.84 8.47 7.04 5.25 12.50 5.56 7.91 6.89', '8 8 8 8 8 8 8 19 8 8 8'),
  // Ezekiel, M. (1930), Methods of Correlation Analysis.
  cars: {
    data: datasetOf(
      column(
        '4 4 7 7 8 9 10 10 10 11 11 12 12 12 12 13 13 13 13 14 14 14 14 15 15 15 16 16 17 17 17 18 18 18 18 19 19 19 20 20 20 20 20 22 23 24 24 24 24 25',
        'v',
        'mph',
      ),
      column(
        '2 10 4 22 16 10 18 26 34 17 28 14 20 24 28 26 34 34 46 26 36 60 80 20 26 54 32 40 32 40 50 42 56 76 84 36 46 68 32 48 52 56 64 66 54 70 92 93 120 85',
        'd',
        'ft',
      ),
    ),
    model: LINE,
  },
  // The World Almanac and Book of Facts (1975).
  women: {
    data: datasetOf(
      column('58 59 60 61 62 63 64 65 66 67 68 69 70 71 72', 'h', 'in'),
      column('115 117 120 123 126 129 132 135 139 142 146 150 154 159 164', 'w', 'lb'),
    ),
    model: LINE,
  },
  // Weast, R. C., ed. (1973), Handbook of Chemistry and Physics. Its 0 to 360 ℃ are given here in kelvins.
  pressure: {
    data: datasetOf(
      columnOf(
        Array.from({ length: 19 }, (_, row) => `${273 + 20 * row}.15`),
        'T',
        'K',
      ),
      column('0.0002 0.0012 0.006 0.03 0.09 0.27 0.75 1.85 4.2 8.8 17.3 32.1 57 96 157 247 376 558 806', 'p', 'mmHg'),
    ),
    model: { ...LINE, xTransform: 'reciprocal', yTransform: 'log' },
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;
