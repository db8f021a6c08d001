// What a step's file must say. The page knows a step by this alone.

import type { LineFit } from '../../api/line.js';
import type { Equation } from '../../format/tex.js';
import type { Mark } from '../../plot/chart.js';
import type { Position } from '../../plot/hit.js';
import type { Letters, Numbers, StepEquations } from '../letters.js';
import type { Space } from '../space.js';
import type { View } from '../view.js';

/** What a step draws on. */
export interface Scene {
  readonly view: View;
  readonly space: Space;
  /** The straight line that the steps describe. */
  readonly line: LineFit;
  /** The point that the line must pass through. */
  readonly pivot: Position;
  /** The rows that are fitted, or none if they are too many to annotate. */
  readonly rows: readonly number[];
  /** The line's height in each of those rows, and NaN in the others. */
  readonly heights: ArrayLike<number>;
}

/** Something that stands below a step's equations. */
export type Block =
  | { readonly type: 'map'; readonly equations: boolean }
  | { readonly type: 'worked'; readonly tag: string; readonly equations: readonly Equation[]; readonly note: string }
  | { readonly type: 'button'; readonly label: string; readonly act: () => void }
  | { readonly type: 'failure' | 'handTable' | 'glossary' };

export interface Step {
  /** `focus` is the row whose own numbers serve as the instance. */
  equations(l: Letters, n: Numbers | null, focus: number | null): StepEquations;
  /** Whether the plot shows these during the step. If absent, the reader decides. */
  readonly residuals?: boolean;
  readonly squares?: boolean;
  /** Its numbers are the best line's residuals, so the plot shows those and not my line's. */
  readonly ofBestLine?: boolean;
  /** What the step adds to the plot. */
  marks?(scene: Scene): Mark[];
  marksWithoutLine?(view: View): Mark[];
  blocks?(view: View): Block[];
}
