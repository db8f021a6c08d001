// What a workbook's stored strings and numbers look like to the person who saved it.

import { formatDate, MS_PER_DAY } from './date.js';
import { formatClock } from './time.js';
import type { Cell } from './types.js';
import type { Attributes } from './xml.js';

export type Format = 'number' | 'date' | 'clock' | 'elapsed';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** The serial numbers of 1970-01-01. */
const EPOCHS = { 1900: 25_569, 1904: 24_107 };

/** Collects the runs of one string. Raised digits stay raised, and a phonetic guide is no part of it. */
export class RichText {
  private text = '';
  private raised = false;
  private phonetic = false;

  open(name: string, attributes: () => Attributes): void {
    if (name === 'rPh') this.phonetic = true;
    else if (name === 'vertAlign') this.raised = attributes().val === 'superscript';
  }

  close(name: string, text: string): void {
    if (name === 'rPh') this.phonetic = false;
    if (name !== 't' || this.phonetic) return;
    const raise = (sign: string) => RAISED[+sign] ?? (sign === '+' ? '⁺' : '⁻');
    this.text += this.raised ? text.replace(/[-−–+\d]/g, raise) : text;
    this.raised = false;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))).trim();
  }
}

/** The built-in formats are those of ECMA-376 part 1, 18.8.30, with the East Asian ones. */
export function formatOf(id: number, code: string | undefined): Format {
  const within = (from: number, to: number) => id >= from && id <= to;
  if (code === undefined) {
    if (id === 46) return 'elapsed';
    if (within(18, 21) || within(32, 35) || within(45, 47) || within(55, 56)) return 'clock';
    return within(14, 22) || within(27, 36) || within(50, 58) ? 'date' : 'number';
  }
  const bare = code.replace(/"[^"]*"|[\\_*]./g, '');
  if (/\[(?:h+|m+|s+)\]/i.test(bare)) return 'elapsed';
  const fields = bare.replace(/\[[^\]]*\]|general/gi, '').split(';')[0];
  // An unquoted unit, as in 0.0 m, is no field.
  if (/^[^dhmsy]*[0#?]/i.test(fields)) return 'number';
  if (/[dy]/i.test(fields)) return 'date';
  return /[hs]/i.test(fields) ? 'clock' : /m/i.test(fields) ? 'date' : 'number';
}

/** 1.6103609999999997 is the 1.610361 that Excel shows. A number that fills its 15 digits is left as it is. */
function withoutNoise(value: number): number {
  if (Number.isInteger(value)) return value;
  const shown = Number(value.toPrecision(15));
  return shown === Number(value.toPrecision(11)) ? shown : value;
}

export function storedNumber(text: string, format: Format | undefined, system: keyof typeof EPOCHS): Cell {
  const value = Number(text);
  if (!Number.isFinite(value)) return text;
  if (!format || format === 'number') return text.length > 15 ? withoutNoise(value) : value;
  const ms = Math.round(value * MS_PER_DAY);
  // A clock format may hide a date, and a date format may be given a bare time.
  if (format === 'elapsed' || (format === 'clock' ? value < 366 : value < 1 && value > 0)) return formatClock(ms);
  // Excel counts a 29 February 1900.
  const early = system === 1900 && value < 60 ? 1 : 0;
  return formatDate(ms / MS_PER_DAY - EPOCHS[system] + early) || value;
}
