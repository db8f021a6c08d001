/** How a value follows those before it. With no order among them, there is nothing to tell by. */
export type Sequel = 'on' | 'far' | 'back' | 'unknown';

/** Whether `next` carries on values that only rise or only fall, leaps ahead of them, or goes back. */
export function sequel(before: number[], next: number): Sequel {
  const values = before.filter(Number.isFinite);
  const last = values[values.length - 1];
  if (!values.length || Number.isNaN(next)) return 'unknown';
  if (values.length === 1) return next > last ? 'on' : 'unknown';
  const direction = directionOf(values);
  if (!direction) return 'unknown';
  const step = (next - last) * direction;
  if (step < 0) return values.length > 2 || next === values[0] ? 'back' : 'unknown';
  const reach = Math.max(3 * Math.abs(last - values[values.length - 2]), Math.abs(last - values[0]));
  return step <= reach ? 'on' : 'far';
}

/** 1 for values that never fall, -1 for those that never rise, and 0 for the rest and for constants. */
export function directionOf(values: number[]): number {
  const direction = Math.sign(values[values.length - 1] - values[0]);
  return values.every((value, i) => i === 0 || (value - values[i - 1]) * direction >= 0) ? direction || 0 : 0;
}

/** Whether the values count 1, 2, 3 and so on from `first`. */
export const counts = (values: (number | null)[], first = 1): boolean =>
  values.every((value, i) => value === first + i);
