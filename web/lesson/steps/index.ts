// The registry of the lesson's steps. Their words are in web/i18n/steps.ts.

import type { View } from '../view.js';
import { condition } from './condition.js';
import { derivatives } from './derivatives.js';
import { fitted } from './fitted.js';
import { normal } from './normal.js';
import { properties } from './properties.js';
import { relation } from './relation.js';
import { residual } from './residual.js';
import { solve } from './solve.js';
import { squares } from './squares.js';
import type { Step } from './step.js';
import { symbols } from './symbols.js';

/** In order. Users store a step's number, so a new one goes last. */
export const STEPS = {
  relation,
  fitted,
  residual,
  squares,
  derivatives,
  normal,
  solve,
  condition,
  properties,
  symbols,
};

export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

/** The step whose picture the plot shows. */
export const stepOf = (view: View): Step | undefined =>
  view.isInStep ? STEPS[STEP_NAMES[view.state.step - 1]] : undefined;
