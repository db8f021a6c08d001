// What a saved lesson may hold. It comes from links and files, so nothing in it is trusted.

export type SavedProblem = 'broken' | 'newer' | 'oversized';

export class SavedError extends Error {
  constructor(readonly problem: SavedProblem) {
    super(problem);
  }
}

export function demand(condition: unknown, problem: SavedProblem = 'broken'): asserts condition {
  if (!condition) throw new SavedError(problem);
}

export type Check = (value: unknown) => boolean;

export const isFlag: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string';
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const between =
  (low: number, high: number): Check =>
  (value) =>
    Number.isInteger(value) && (value as number) >= low && (value as number) <= high;
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
export const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
export const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(fields).every(([name, check]) => check(value[name]));
export const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

export const textUpTo =
  (longest: number): Check =>
  (value) =>
    typeof value === 'string' && value.length <= longest;
export const recordOf =
  (check: Check, most: number): Check =>
  (value) =>
    isRecord(value) && Object.keys(value).length <= most && Object.values(value).every(check);

export function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new SavedError('broken');
  }
}
