// One piece of work, as the browser's storage holds it.

import { pick } from '../../common/records.js';
import { isRecord } from '../../state/saved/checks.js';
import { TABLE_SETTING_NAMES } from '../../state/table-settings.js';
import type { TableKey } from './block-store.js';

/** The fields of the state that are the reader's work, and not just her way of looking at it. */
export const WORK = [...TABLE_SETTING_NAMES, 'practice', 'myLine', 'tableText', 'drafts'] as const;

/** The most that it holds: the reader's own table, her answers or text, an example that she has played with, or nothing. */
export type Worth = 'own' | 'typed' | 'example' | 'none';

export interface Entry {
  readonly head: string;
  /** Where a block is null, or all are left out, it is that of `table`, or without one that of the lesson as shared. */
  readonly blocks?: readonly (string | null)[];
  readonly table?: TableKey;
  /** When the work last changed. */
  readonly time: number;
  readonly worth: Worth;
  /** The frame that it was done in. */
  readonly seat?: string;
}

export function jsonOf(text: string | null): Record<string, unknown> {
  try {
    const value = JSON.parse(text || '{}');
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

/** Version 1 kept one entry for each lesson, with no time and no worth. A damaged one keeps its place, unreadable. */
export const entryOf = (text: string): Entry => ({ head: '', time: 1, worth: 'own', ...jsonOf(text) });

/** Equal for two entries that hold the same work, wherever each has been scrolled to. */
export const workIn = ({ head, blocks, table }: Entry): string =>
  JSON.stringify([pick(jsonOf(head), ['table', ...WORK]), blocks, table]);
