// The fields of one version of the saved head, each with the value that it has when it is left out.

import { isSame } from '../../common/records.js';
import { type Check, demand, isRecord } from './checks.js';

export interface Field<T> {
  /** Throws a SavedError for a wrong value. */
  read(saved: unknown): T;
  /** Undefined for the default, and for a value that could not be read back, which spares the rest. */
  write(value: T): unknown;
}

/** `clean` rebuilds a checked value without whatever else was in it. */
export function field<T>(check: Check, fallback: T, clean = (saved: T) => saved): Field<T> {
  return {
    read(saved) {
      demand(saved === undefined || check(saved));
      return saved === undefined ? fallback : clean(saved as T);
    },
    write: (value) => (isSame(value, fallback) || !check(value) ? undefined : value),
  };
}

/** Each member may be left out by itself, so one that is added later breaks nothing. Unknown ones are passed over. */
export function group<T>(fields: { [Name in keyof T]: Field<T[Name]> }): Field<T> & { names: (keyof T)[] } {
  const names = Object.keys(fields) as (keyof T & string)[];
  return {
    names,
    read(saved = {}) {
      demand(isRecord(saved));
      return Object.fromEntries(names.map((name) => [name, fields[name].read(saved[name])])) as T;
    },
    write(value) {
      const written = names.map((name) => [name, fields[name].write(value[name])]);
      return written.some(([, saved]) => saved !== undefined) ? Object.fromEntries(written) : undefined;
    },
  };
}

/** Up to `most` groups. */
export function list<T>(
  fields: { [Name in keyof T]: Field<T[Name]> },
  most: number,
  fallback: NoInfer<T>[],
): Field<readonly T[]> {
  const item = group(fields);
  const whole = field<readonly T[]>(
    (saved) => Array.isArray(saved) && saved.length <= most,
    fallback,
    (saved) => saved.map(item.read),
  );
  return { ...whole, write: (value) => whole.write(value) && value.map((member) => item.write(member) ?? {}) };
}
