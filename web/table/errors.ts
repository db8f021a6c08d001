import { FitError, quote } from '../api/fit-error.js';
import type { TableOptions } from './types.js';

export type AmbiguousOption = 'decimal' | 'dateOrder' | 'delimiter';

export interface Choice {
  /** To be merged into the options of the next call. */
  options: Pick<TableOptions, AmbiguousOption>;
  /** How the value would then read. */
  reading: string;
}

export class AmbiguousError extends FitError {
  readonly value: string;
  readonly line: number;
  readonly option: AmbiguousOption;
  readonly choices: Choice[];

  constructor(value: string, line: number, option: AmbiguousOption, readings: [string, string][], cause?: string) {
    const fixes = readings.map(([setting, reading]) => `${quote(setting)} to read ${reading}`).join(', or to ');
    const problem = cause ?? 'can be read in more than one way';
    super('AMBIGUOUS', `${quote(value)} on line ${line} ${problem}. Set ${option} to ${fixes}.`);
    this.value = value;
    this.line = line;
    this.option = option;
    this.choices = readings.map(([setting, reading]) => ({ options: { [option]: setting }, reading }));
  }
}

export class UnstoredFormulasError extends FitError {
  /** The first such cell, such as "B2". */
  readonly address: string;

  constructor(address: string) {
    const fix = 'Open the workbook in a spreadsheet program and save it again.';
    super('NO_NUMBERS', `The formulas, such as the one in ${address}, have no stored values. ${fix}`);
    this.address = address;
  }
}

const LIMITS = { bytes: 100_000_000, rows: 2_000_000, columns: 16_384, cells: 50_000_000 };

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  const limit = what === 'bytes' ? '100 MB (unpacked, for a workbook)' : `${LIMITS[what].toLocaleString('en')} ${what}`;
  throw new FitError('TOO_LARGE', `The table is over the limit of ${limit}.`);
}
