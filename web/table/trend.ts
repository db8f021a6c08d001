/** How a value follows those before it. With no order among them, only a leap tells. */
export type Sequel = 'on' | 'far' | 'back' | 'unknown';

const LOOK_BACK = 100;

/** Whether `next` carries on values that only rise or only fall, leaps ahead of them, or goes back. */
export function sequel(before: number[], next: number): Sequel {
  const values = before.slice(-LOOK_BACK).filter(Number.isFinite);
  const last = values[values.length - 1];
  if (!values.length || Number.isNaN(next)) return 'unknown';
  if (values.length === 1) return next > last ? 'on' : 'unknown';
  const direction = directionOf(values);
  if (!direction) {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return high > low && Math.abs(next - (low + high) / 2) > 4 * (high - low) ? 'far' : 'unknown';
  }
  const step = (next - last) * direction;
  if (step < 0) return values.length > 2 || next === values[0] ? 'back' : 'unknown';
  const reach = Math.max(3 * Math.abs(last - values[values.length - 2]), Math.abs(last - values[0]));
  return step <= reach ? 'on' : 'far';
}

/** As `sequel` for x, but a leap carries on if y leaps with it, along the line through the first and last points. */
export function sequelOfPoints(before: number[][], [x, y]: number[]): Sequel {
  const trend = sequel(
    before.map(([x]) => x),
    x,
  );
  if (trend !== 'far') return trend;
  const [[x0, y0], [x1, y1]] = [before[0], before[before.length - 1]];
  const rise = ((x - x1) * (y1 - y0)) / (x1 - x0);
  return Math.abs(y - y1 - rise) <= Math.abs(rise) / 4 ? 'on' : 'far';
}

/** 1 for values that never fall, -1 for those that never rise, and 0 for the rest and for constants. */
export function directionOf(values: number[]): number {
  const direction = Math.sign(values[values.length - 1] - values[0]);
  return values.every((value, i) => i === 0 || (value - values[i - 1]) * direction >= 0) ? direction || 0 : 0;
}

/** Whether the values count 1, 2, 3 and so on from `first`. */
export const counts = (values: (number | null)[], first = 1): boolean =>
  values.every((value, i) => value === first + i);
