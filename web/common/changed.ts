/** `whole` with the change made, which is `whole` itself if nothing differs. */
export function changed<T extends object>(whole: T, change: Partial<T>): T {
  const keys = Object.keys(change) as (keyof T)[];
  return keys.every((key) => change[key] === whole[key]) ? whole : { ...whole, ...change };
}
