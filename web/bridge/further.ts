// The calls of the module `lesson` for the further steps. The headers in cpp/lesson explain the terms.

import type { Descent, DescentPlan, Draw, Points, Rivals, Samples, Sums } from '../engine/lesson.js';
import { lessonEngine } from './lesson.js';

export type { Line, Points, Samples } from '../engine/lesson.js';

export const correlationOf = (sums: Sums): number => lessonEngine.run(({ wasm }) => wasm.correlation(sums));

export const rivalsOf = (points: Points): Rivals => lessonEngine.run(({ wasm }) => wasm.rivals(points));

export const drawSamples = (points: Points, draw: Draw, earlier?: Samples): Samples =>
  lessonEngine.run(({ wasm }) => wasm.drawSamples(points, draw, earlier ?? wasm.noSamples()));

export const descend = (sums: Sums, x0: number, plan: Omit<DescentPlan, 'x0'>): Descent =>
  lessonEngine.run(({ wasm }) => wasm.descend(sums, { ...plan, x0: wasm.readDecimal(String(x0)) }));
