// Local and session storage, where even naming them throws if they are blocked.

type Area = 'localStorage' | 'sessionStorage';

function attempt<T>(area: Area, act: (storage: Storage) => T, otherwise: T): T {
  try {
    return act(window[area]);
  } catch {
    return otherwise;
  }
}

export const readItem = (area: Area, key: string): string | null =>
  attempt(area, (storage) => storage.getItem(key), null);

/** False if storage is blocked or full. */
export const writeItem = (area: Area, key: string, text: string): boolean =>
  attempt(area, (storage) => storage.setItem(key, text) === undefined, false);

export const removeItem = (area: Area, key: string): void =>
  attempt(area, (storage) => storage.removeItem(key), undefined);

/** The keys that start in this way, each with its text. */
export const itemsFrom = (area: Area, prefix: string): [key: string, text: string][] =>
  attempt(area, Object.keys, [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => [key, readItem(area, key) ?? '']);
