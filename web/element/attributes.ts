// What each attribute does to the state.

import { hasOwn, pick } from '../common/records.js';
import { PAGE } from '../i18n/page.js';
import { type Language, sentences } from '../i18n/texts.js';
import { STEP_NAMES, stepAttribute } from '../lesson/steps/index.js';
import { parseModel } from '../models/model.js';
import { columnOf, type Dataset, datasetOf, haveSameCells, withHeading } from '../state/dataset.js';
import { EXAMPLES, type ExampleName } from '../state/examples.js';
import { kindState, seedState } from '../state/practice.js';
import { SavedError } from '../state/saved/checks.js';
import { ALL_PARTS, NOTATION_NAMES, PARTS, type State, TABS } from '../state/state.js';
import type { Store } from '../state/store.js';
import { newTable, openExample, withHostModel } from '../state/table-changes.js';
import { TABLE_SETTING_NAMES } from '../state/table-settings.js';
import { readDecimal, splitHeader } from '../table/index.js';
import { ATTRIBUTE_NAMES, type AttributeName } from './attribute-list.js';
import { isSnapshot, readToken } from './saved-link.js';

/** The value of any attribute. */
type Given = (name: AttributeName) => string | null;

/** The change that a value asks for, or the part of it that cannot be read. Null is an absent attribute. */
type Reader = (value: string | null, state: State, given: Given) => Partial<State> | string;

function readPairs(text: string): Dataset | string {
  const pairs = text
    .split(/[;；\n]/)
    .map((pair) => pair.trim())
    .filter(Boolean)
    .map((pair) => ({ pair, cells: pair.split(/\s*[,，]\s*|\s+/).map((cell) => readDecimal(cell)) }));
  const bad = pairs.find(({ cells }) => cells.length !== 2 || cells.includes(null));
  const column = (index: number) => columnOf(pairs.map(({ cells }) => cells[index] as string));
  return bad ? bad.pair : datasetOf(column(0), column(1));
}

/** The language is left to `lang`. */
function readSaved(token: string, state: State, given: Given): Partial<State> | string {
  try {
    const { language, ...saved } = readToken(token.trim(), true);
    if (!saved.data) return { ...saved, example: state.example, preset: null };
    withTable.set(given, token);
    // Each member of a group may bring the same work back, and must not start the others afresh.
    const { tableId, data } = state;
    const isBack = tableId > 0 && isSnapshot(token) && haveSameCells(data, saved.data);
    return { ...newTable(state, saved.data), ...saved, handover: null, ...(isBack && { tableId }) };
  } catch (error) {
    if (error instanceof SavedError) return token;
    throw error;
  }
}

const labelled = (data: Dataset, axis: 'x' | 'y', label: string | null) =>
  withHeading(data, data[axis], splitHeader(label ?? ''));

/** Each host's `state` that was found to have a table, which may be long, and need not be read again for its settings. */
const withTable = new WeakMap<Given, string>();

/** A `state` with no table of its own is meant for the host's. */
function hostSettings(state: State, given: Given): Partial<State> {
  if (withTable.get(given) === given('state')) return {};
  const saved = readAttribute('state', state, given);
  if (typeof saved === 'string' || !saved.model || saved.data) return {};
  const settings = pick(saved, [...TABLE_SETTING_NAMES, 'viewport', 'myLine', 'guessing']);
  return { ...settings, model: state.hostModel ?? saved.model, handover: null };
}

/** New data from the host, under the labels that its attributes give. Only a kept model is worth a word to the reader. */
function hostTable(state: State, bare: Dataset, given: Given): Partial<State> {
  const data = (['x', 'y'] as const).reduce((table, axis) => {
    const label = given(`${axis}-label`);
    return label === null ? table : labelled(table, axis, label);
  }, bare);
  const change = newTable(state, data, 'host');
  return { ...change, handover: change.handover?.kept ? change.handover : null, ...hostSettings(state, given) };
}

const READERS = {
  dataset: (name, state) =>
    name === null ? {} : hasOwn(EXAMPLES, name) ? openExample(state, name as ExampleName) : name,
  data: (text, state, given) => {
    const data = text === null ? null : readPairs(text);
    return typeof data === 'string' ? data : data ? hostTable(state, data, given) : {};
  },
  state: (token, state, given) => (token === null ? {} : readSaved(token, state, given)),
  'x-label': (label, { data }) => ({ data: labelled(data, 'x', label) }),
  'y-label': (label, { data }) => ({ data: labelled(data, 'y', label) }),
  model: (text, state) => {
    const model = text === null ? null : parseModel(text);
    return text !== null && !model ? text : withHostModel(state, model);
  },
  notation: (text) => {
    const notation = NOTATION_NAMES.find((name) => name === (text ?? 'beta'));
    return notation ? { notation } : (text as string);
  },
  show: (text) => {
    const names = text?.split(/[\s,]+/).filter(Boolean) ?? [];
    const unknown = names.find((name) => !ALL_PARTS.some((part) => part === name));
    return unknown ?? { parts: names.length > 0 ? ALL_PARTS.filter((part) => names.includes(part)) : PARTS };
  },
  seed: seedState,
  kind: kindState,
  tab: (text) => {
    const tab = TABS.find((name) => name === (text ?? 'lesson'));
    return tab ? { tab } : (text as string);
  },
  step: (text) => {
    const wanted = /^\d*$/.test(text ?? '') ? `${Number(text)}` : text;
    const step = STEP_NAMES.findIndex((_, index) => stepAttribute(index + 1) === wanted) + 1;
    return step > 0 || wanted === '0' ? { step } : `${text}`;
  },
  readonly: (value) => ({ readonly: value !== null }),
  theme: (text) => (/^(light|dark|auto|)$/.test(text ?? '') ? {} : (text as string)),
} satisfies { [Name in AttributeName]?: Reader };

export type StateAttribute = keyof typeof READERS;
export const STATE_ATTRIBUTES = ATTRIBUTE_NAMES.filter((name) => name in READERS) as StateAttribute[];

export const readAttribute = (name: StateAttribute, state: State, given: Given): ReturnType<Reader> =>
  (READERS[name] as Reader)(given(name), state, given);

/** The attributes whose effect each of these would wipe out. */
const OVERWRITES: Partial<Record<StateAttribute, readonly StateAttribute[]>> = {
  dataset: ['x-label', 'y-label'],
  state: STATE_ATTRIBUTES.slice(STATE_ATTRIBUTES.indexOf('state') + 1),
};

/** Keeps a store in step with an element's attributes. */
export class Attributes {
  readonly #applied = new Map<StateAttribute, string | null>();
  /** What cannot be read of each attribute, and the notice that says so. */
  readonly #faults = new Map<StateAttribute, string>();
  #complaint: State['notice'] | undefined;

  #keptModel: State['model'] | undefined;
  #tableBefore: Dataset | undefined;
  /** The table that the host has given in this run of changes. */
  #hostTableId: number | undefined;
  /** The table is the group's, so any of its members may label it. */
  readonly #given: Given = (name) =>
    [this.host, ...(name.endsWith('-label') ? this.group() : [])]
      .find((one) => one.getAttribute(name) !== null)
      ?.getAttribute(name) ?? null;

  constructor(
    readonly host: Element,
    readonly store: Store,
    readonly group = (): Element[] => [],
  ) {}

  /** Applies all that have changed, and `again` even if it has not, which is how a host takes back the reader's edits. */
  follow(...again: (string | undefined)[]): void {
    const due = new Set(again);
    let work: State | undefined;
    for (const name of STATE_ATTRIBUTES) {
      const value = this.host.getAttribute(name);
      if (value === (this.#applied.get(name) ?? null) && !(due.has(name) && this.#given(name) !== null)) continue;
      this.#apply(name);
      for (const other of OVERWRITES[name] ?? []) due.add(other);
      if (name === 'state' && isSnapshot(value)) work = this.store.state;
    }
    // The host's labels and model are where the reader started.
    if (work) this.store.set(pick(work, ['data', ...TABLE_SETTING_NAMES]));
  }

  hostSettings(): Partial<State> {
    return hostSettings(this.store.state, this.#given);
  }

  /** The change for data that the host gives in some other way than by `data`. */
  tableChange(data: Dataset): Partial<State> {
    const change = hostTable(this.#earlier, data, this.#given);
    this.#hostTableId = change.tableId;
    return this.#toldOnce(change);
  }

  /**
   * The state with the table that it had when the host began its present run of changes. A host sets labels and data
   * one by one, in any order, and the headings that count are those before and after them all.
   */
  get #earlier(): State {
    if (!this.#tableBefore) {
      this.#tableBefore = this.store.state.data;
      queueMicrotask(() => {
        this.#tableBefore = this.#hostTableId = undefined;
      });
    }
    return { ...this.store.state, data: this.#tableBefore };
  }

  /** A host may send new points every second, and the reader need hear only once that her model stays. */
  #toldOnce(change: Partial<State>): Partial<State> {
    if (!change.handover) return change;
    const isNews = change.model !== this.#keptModel;
    this.#keptModel = change.model;
    return isNews ? change : { ...change, handover: this.store.state.handover };
  }

  #complain(): void {
    const faults = [...this.#faults];
    const text = (language: Language) =>
      sentences(language, ...faults.map((fault) => PAGE[language].badAttribute(...fault)));
    this.#complaint = faults.length > 0 ? { problem: true, text } : null;
    this.store.set({ notice: this.#complaint });
  }

  #apply(name: StateAttribute): void {
    const { store } = this;
    const value = this.host.getAttribute(name);
    this.#applied.set(name, value);
    const earlier = this.#earlier;
    const change = readAttribute(name, name === 'data' ? earlier : store.state, this.#given);
    if (typeof change === 'string') {
      this.#faults.set(name, change.slice(0, 40));
      this.#complain();
      return;
    }
    if (this.#faults.delete(name) && store.state.notice === this.#complaint) this.#complain();
    store.set(this.#toldOnce(change));
    if (name === 'data') this.#hostTableId = change.tableId;
    if (name.endsWith('-label') && earlier.tableId === this.#hostTableId) {
      const anew = hostTable(earlier, store.state.data, this.#given);
      if (!anew.handover) store.set(pick(anew, [...TABLE_SETTING_NAMES, 'handover']));
    }
  }
}
