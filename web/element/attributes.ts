// What each attribute does to the state.

import { PAGE } from '../i18n/page.js';
import { columnOf, type Dataset, datasetOf, withHeading } from '../lesson/dataset.js';
import { EXAMPLES, type ExampleName } from '../lesson/examples.js';
import { LINE, parseModel } from '../lesson/model.js';
import { NOTATION_NAMES } from '../lesson/notation.js';
import { seedState } from '../lesson/practice/state.js';
import { exampleState, newData, PARTS, type State } from '../lesson/state.js';
import type { Store } from '../lesson/store.js';
import { readDecimal, splitHeader } from '../table/index.js';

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

const labelled = (data: Dataset, axis: 'x' | 'y', label: string | null) =>
  withHeading(data, data[axis], splitHeader(label ?? ''));

const READERS = {
  dataset: (name) => (name === null ? {} : Object.hasOwn(EXAMPLES, name) ? exampleState(name as ExampleName) : name),
  data: (text) => (text === null ? {} : readPairs(text)),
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
  'x-label': (label, { data }) => ({ data: labelled(data, 'x', label) }),
  'y-label': (label, { data }) => ({ data: labelled(data, 'y', label) }),
  seed: seedState,
  readonly: (value) => ({ readonly: value !== null }),
} satisfies Record<string, Reader>;

export type StateAttribute = keyof typeof READERS;
export const STATE_ATTRIBUTES = Object.keys(READERS) as StateAttribute[];

function apply(store: Store, name: StateAttribute, value: string | null): void {
  const change: ReturnType<Reader> = (READERS[name] as Reader)(value, store.state);
  if (typeof change !== 'string') store.set(change);
  else
    store.set({
      notice: { problem: true, text: (language) => PAGE[language].badAttribute(name, change.slice(0, 40)) },
    });
}

/** New data from the host keep the labels and the model that its attributes give, in whatever order they came. */
export function reapplyLabels(host: Element, store: Store): void {
  for (const name of ['x-label', 'y-label', 'model'] as const) {
    if (host.hasAttribute(name)) apply(store, name, host.getAttribute(name));
  }
}

export function applyAttribute(host: Element, store: Store, name: StateAttribute): void {
  apply(store, name, host.getAttribute(name));
  if (name === 'data' || name === 'dataset') reapplyLabels(host, store);
}
