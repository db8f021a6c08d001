// The registry of the lesson's steps. Their words are in web/i18n/steps.ts.

import { STEP_TEXTS } from '../../i18n/steps.js';
import type { View } from '../view.js';
import { completing } from './completing.js';
import { condition } from './condition.js';
import { correlation } from './correlation.js';
import { derivatives } from './derivatives.js';
import { descent } from './descent.js';
import { fitted } from './fitted.js';
import { opening } from './labels.js';
import { matrix } from './matrix.js';
import { normal } from './normal.js';
import { properties } from './properties.js';
import { relation } from './relation.js';
import { residual } from './residual.js';
import { sampling } from './sampling.js';
import { solve } from './solve.js';
import { squares } from './squares.js';
import type { Picture } from './step.js';
import { symbols } from './symbols.js';
import { whySquares } from './why-squares.js';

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
  correlation,
  'why-squares': whySquares,
  sampling,
  matrix,
  descent,
};

export type StepName = keyof typeof STEPS;
export const STEP_NAMES = Object.keys(STEPS) as StepName[];

/** A step as the reader's course has it, with its words. At school the minimum is found by completing the square. */
export function stepIn({ state }: View, name: StepName) {
  const texts = STEP_TEXTS[state.language];
  const isCompleting = name === 'derivatives' && state.notation === 'school';
  return isCompleting ? { ...completing, ...texts.completing } : { ...STEPS[name], ...texts[name] };
}

/** The numbers of the steps in the reader's course. To be sent to any other is to ask for it. */
export const stepsOffered = (view: View): number[] =>
  STEP_NAMES.flatMap((name, index) =>
    STEPS[name].advanced && view.isElementary && view.state.step !== index + 1 ? [] : index + 1,
  );

/** The step's number, or a further step's name. */
export function stepAttribute(step: number): string {
  const name = STEP_NAMES[step - 1];
  return STEPS[name].further ? name : `${step}`;
}

/** What the plot shows of the lesson. */
export function pictureOf(view: View): Picture | undefined {
  if (view.isInStep) return STEPS[STEP_NAMES[view.state.step - 1]];
  return view.isOpening ? opening : undefined;
}
