// What each attribute does to the state.

import { PAGE } from '../i18n/page.js';
import { STEP_NAMES } from '../lesson/steps/index.js';
import { LINE, parseModel } from '../models/model.js';
import { columnOf, type Dataset, datasetOf, withHeading } from '../state/dataset.js';
import { EXAMPLES, type ExampleName } from '../state/examples.js';
import { seedState } from '../state/practice.js';
import { SavedError } from '../state/saved/checks.js';
import { exampleState, NOTATION_NAMES, newData, PARTS, type State, TABS } from '../state/state.js';
import type { Store } from '../state/store.js';
import { readDecimal, splitHeader } from '../table/index.js';
import { readToken } from './saved-link.js';

/** The change that a value asks for, or the part of it that cannot be read. Null is an absent attribute. */
type Reader = (value: string | null, state: State) => Partial<State> | string;

function readPairs(text: string): Partial<State> | string {
  const pairs = text
    .split(/[;；\n]/)
    .map((pair) => pair.trim())
    .filter(Boolean)
    .map((pair) => ({ pair, cells: pair.split(/\s*[,，]\s*|\s+/).map((cell) => readDecimal(cell)) }));
  const bad = pairs.find(({ cells }) => cells.length !== 2 || cells.includes(null));
  const column = (index: number) => columnOf(pairs.map(({ cells }) => cells[index] as string));
  return bad ? bad.pair : newData(datasetOf(column(0), column(1)));
}

/** The language is left to `lang`. */
function readSaved(token: string, { language }: State): Partial<State> | string {
  try {
    const saved = readToken(token.trim());
    return { ...(saved.data && newData(saved.data)), ...saved, language };
  } catch (error) {
    if (error instanceof SavedError) return token;
    throw error;
  }
}

const labelled = (data: Dataset, axis: 'x' | 'y', label: string | null) =>
  withHeading(data, data[axis], splitHeader(label ?? ''));

/** In the order in which they apply, whatever their order in the markup. */
const READERS = {
  dataset: (name) => (name === null ? {} : Object.hasOwn(EXAMPLES, name) ? exampleState(name as ExampleName) : name),
  data: (text) => (text === null ? {} : readPairs(text)),
  state: (token, state) => (token === null ? {} : readSaved(token, state)),
  'x-label': (label, { data }) => ({ data: labelled(data, 'x', label) }),
  'y-label': (label, { data }) => ({ data: labelled(data, 'y', label) }),
  model: (text) => {
    const model = text === null ? LINE : parseModel(text);
    return model ? { model } : (text as string);
  },
  notation: (text) => {
    const notation = NOTATION_NAMES.find((name) => name === (text ?? 'beta'));
    return notation ? { notation } : (text as string);
  },
  show: (text) => {
    const names = text?.split(/[\s,]+/).filter(Boolean) ?? [];
    const unknown = names.find((name) => !PARTS.some((part) => part === name));
    return unknown ?? { parts: names.length > 0 ? PARTS.filter((part) => names.includes(part)) : PARTS };
  },
  seed: seedState,
  tab: (text) => {
    const tab = TABS.find((name) => name === (text ?? 'lesson'));
    return tab ? { tab } : (text as string);
  },
  step: (text) => (/^\d*$/.test(text ?? '') && Number(text) <= STEP_NAMES.length ? { step: Number(text) } : `${text}`),
  readonly: (value) => ({ readonly: value !== null }),
} satisfies Record<string, Reader>;

export type StateAttribute = keyof typeof READERS;
export const STATE_ATTRIBUTES = Object.keys(READERS) as StateAttribute[];

export const readAttribute = (name: StateAttribute, value: string | null, state: State): ReturnType<Reader> =>
  (READERS[name] as Reader)(value, state);

const LABELS: readonly StateAttribute[] = ['x-label', 'y-label', 'model'];
/** The attributes whose effect each of these would wipe out. */
const OVERWRITES: Partial<Record<StateAttribute, readonly StateAttribute[]>> = {
  dataset: LABELS,
  data: LABELS,
  state: STATE_ATTRIBUTES.slice(STATE_ATTRIBUTES.indexOf('state') + 1),
};

/** Keeps a store in step with an element's attributes. */
export class Attributes {
  readonly #applied = new Map<StateAttribute, string | null>();
  readonly #complaints = new Map<StateAttribute, State['notice']>();

  constructor(
    readonly host: Element,
    readonly store: Store,
  ) {}

  /** Applies all that have changed, and `again` even if it has not, which is how a host takes back the reader's edits. */
  follow(again?: string): void {
    const due = new Set([again]);
    for (const name of STATE_ATTRIBUTES) {
      const value = this.host.getAttribute(name);
      if (value === (this.#applied.get(name) ?? null) && !(due.has(name) && value !== null)) continue;
      this.#apply(name);
      for (const other of OVERWRITES[name] ?? []) due.add(other);
    }
  }

  /** New data from the host keep the labels and the model that its attributes give. */
  relabel(): void {
    for (const name of LABELS) if (this.host.hasAttribute(name)) this.#apply(name);
  }

  #apply(name: StateAttribute): void {
    const { store } = this;
    const value = this.host.getAttribute(name);
    this.#applied.set(name, value);
    const change = readAttribute(name, value, store.state);
    if (typeof change === 'string') {
      store.set({
        notice: { problem: true, text: (language) => PAGE[language].badAttribute(name, change.slice(0, 40)) },
      });
      this.#complaints.set(name, store.state.notice);
    } else {
      store.set(store.state.notice === this.#complaints.get(name) ? { notice: null, ...change } : change);
    }
  }
}
