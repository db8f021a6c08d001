import type { MainModule as LineModule } from '../engine/line.js';
import type { Model as FormulaModel, Solution as Model, MainModule as ModelsModule } from '../engine/models.js';
import type { Engine, Instance, Wasm } from './engine.js';
import { type Options, type Transform, transformOf, withTransforms } from './options.js';

/** The module `line` is never asked about another model, and cannot open one. */
type Opening = Wasm & Pick<LineModule, 'openLine' | 'close'>;

interface Solved {
  /** The one that made it. Asking that one, a fit's methods need no other module. */
  readonly engine: Engine<Opening & Pick<LineModule, 'evaluate' | 'summarise' | 'solve' | 'factorsAbout' | '_line_at'>>;
  readonly options: Options;
  /** What has been done to x since its range was taken. */
  readonly transformed?: Transform;
}

export type LineSolution = Solved & { readonly line: readonly number[] };
export type ModelSolution = Solved & Readonly<Model & { formula?: FormulaModel }>;

/** All that the engine needs to take a fit up again. */
export type Solution = LineSolution | ModelSolution;

/** The same model as a function of the transformed variables. */
export const linearised = <Kind extends Solution>(solution: Kind): Kind => ({
  ...solution,
  transformed: transformOf(solution.options, 'x'),
  options: {
    ...withTransforms(solution.options, 'none', 'none'),
    sigma: transformOf(solution.options, 'y') === 'none' ? solution.options.sigma : undefined,
    dates: solution.options.dates && transformOf(solution.options, 'x') === 'none',
  },
});

/** The name by which this instance knows a solution, until it is asked for another. */
export function handleOf(instance: Instance<Opening>, solution: Solution): number {
  const { wasm, buffer, opened } = instance;
  if (opened?.solution === solution) return opened.handle;
  if (opened) wasm.close(opened.handle);
  if ('line' in solution) wasm.HEAPF64.set(solution.line, buffer);
  const handle = 'line' in solution ? wasm.openLine(solution.options) : (wasm as ModelsModule).openModel(solution);
  if ('formula' in solution && solution.formula) (wasm as ModelsModule).attachModel(handle, solution.formula);
  instance.opened = { solution, handle };
  return handle;
}
