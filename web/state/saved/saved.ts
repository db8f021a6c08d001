// A saved lesson is lines of JSON: a head, and then the table's blocks. docs/saved-work.md specifies it.

import type { State } from '../state.js';
import { between, demand, isRecord, parsed } from './checks.js';
import { checkedOutline, type Outline, outlineOf, restoringTable, savedBlocks } from './table.js';
import { VERSION_1 } from './version-1.js';
import { fromVersion1, type Settings, VERSION_2 } from './version-2.js';

/** Each reads a head of one version, from 1 up, and gives one of the next. */
const MIGRATIONS = [(head: unknown) => fromVersion1(VERSION_1.read(head))];
const LATEST = VERSION_2;

export const VERSION = MIGRATIONS.length + 1;
export const SETTING_NAMES = LATEST.names;

export type { Settings };
/** What a saved lesson restores. One that leaves the table to its host has no `data`. */
export type Restored = Settings & Partial<Pick<State, 'data'>>;

/** Only what differs from the defaults is written. */
export function savedHead(state: Restored): string {
  return JSON.stringify({
    version: VERSION,
    table: state.data && outlineOf(state.data),
    ...Object(LATEST.write(state)),
  });
}

export function* savedLines(state: State): Generator<string> {
  yield savedHead(state);
  yield* savedBlocks(state.data);
}

/** Of any version up to the latest. Throws a SavedError. */
export function readHead(line: string): { settings: Settings; outline: Outline | undefined } {
  const head = parsed(line);
  demand(isRecord(head) && between(1, Infinity)(head.version));
  const version = head.version as number;
  demand(version <= VERSION, 'newer');
  const migrated = MIGRATIONS.slice(version - 1).reduce<unknown>((older, migrate) => migrate(older), head);
  return {
    settings: LATEST.read(migrated),
    outline: head.table === undefined ? undefined : checkedOutline(head.table),
  };
}

/** Pauses after each block, and throws a SavedError. */
export function* restoring([head = '', ...blocks]: readonly string[]): Generator<void, Restored> {
  const { settings, outline } = readHead(head);
  return outline ? { ...settings, data: yield* restoringTable(outline, blocks) } : settings;
}

/** All at once, for what is known to be short. */
export function restore(lines: readonly string[]): Restored {
  const steps = restoring(lines);
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
