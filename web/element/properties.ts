// The element's properties, as hosts and frameworks set them.

import { FitError } from '../api/fit-error.js';
import { isList, toFinite, type Value } from '../api/values.js';
import { hasOwn } from '../common/records.js';
import { columnOf, type Dataset, datasetOf, pointRows } from '../state/dataset.js';
import { MIRRORS } from './attribute-list.js';

export type Pairs = readonly (readonly Value[])[];

export function mirror(element: Element, attribute: string, value: unknown): void {
  if (value === null || value === undefined) element.removeAttribute(attribute);
  else element.setAttribute(attribute, String(value));
}

export function defineMirrors(prototype: Element): void {
  for (const { attribute, property } of MIRRORS) {
    if (property in prototype) continue;
    Object.defineProperty(prototype, property, {
      configurable: true,
      get() {
        return this.getAttribute(attribute);
      },
      set(value) {
        mirror(this, attribute, value);
      },
    });
  }
}

/** What a host set before the element was defined would hide the accessors, so it is set again through them. */
export function adoptEarlyProperties(element: Element): void {
  for (const property of [...MIRRORS.map((one) => one.property), 'points']) {
    if (!hasOwn(element, property)) continue;
    const early = Reflect.get(element, property);
    Reflect.deleteProperty(element, property);
    Reflect.set(element, property, early);
  }
}

export function pairsOf(data: Dataset): [number, number][] {
  const [x, y] = [data.columns[data.x].values, data.columns[data.y].values];
  return Array.from(pointRows(x, y), (row) => [x[row], y[row]]);
}

export function checkPairs(pairs: Pairs): void {
  if (!Array.isArray(pairs) || !pairs.every((pair) => isList(pair) && pair.length === 2)) {
    throw new FitError('BAD_ARGUMENT', 'points must be an array of [x, y] pairs.');
  }
}

export function holdsPairs(data: Dataset, pairs: Pairs): boolean {
  const [x, y] = [data.columns[data.x].values, data.columns[data.y].values];
  const rows = pointRows(x, y);
  return rows.length === pairs.length && rows.every((row, at) => x[row] === pairs[at][0] && y[row] === pairs[at][1]);
}

/** A decimal string keeps its digits. Throws a FitError for a value that is no finite number. */
export function datasetOfPairs(pairs: Pairs): Dataset {
  const column = (index: number) =>
    columnOf(
      pairs.map((pair, row) => {
        const value = toFinite(pair[index], 'xy'[index], row);
        return typeof pair[index] === 'string' ? pair[index].trim() : value;
      }),
    );
  return datasetOf(column(0), column(1));
}
