// Chrome 91 has no `at`, `findLast` or `toSpliced`.

export const lastOf = <T>(list: ArrayLike<T>): T | undefined => list[list.length - 1];

export const lastWhere = <T>(list: readonly T[], test: (item: T) => boolean): T | undefined =>
  [...list].reverse().find(test);

export function spliced<T>(list: readonly T[], from: number, count: number): T[] {
  const copy = list.slice();
  copy.splice(from, count);
  return copy;
}
