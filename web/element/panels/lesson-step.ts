import { html, nothing, type TemplateResult } from 'lit';
import { extentOf } from '../../analysis/extent.js';
import { LESSON } from '../../i18n/lesson.js';
import { STEP_TEXTS } from '../../i18n/steps.js';
import { textbookRounding } from '../../lesson/solve-step.js';
import { STEPS, type StepName } from '../../lesson/steps.js';
import type { View } from '../../lesson/view.js';
import { along, snap, snapStep } from '../../plot/scale.js';
import { columnOf } from '../../state/dataset.js';
import { spaceOf } from '../charts/space.js';
import { button } from '../controls.js';
import { equation, prose, worked } from '../math.js';
import { glossary, handTableOf } from './lesson-tables.js';
import { failureText } from './result.js';

/** An edit, so undo brings the data back. */
function makeXEqual(view: View): void {
  const { data } = view.state;
  const { viewport, x } = spaceOf(view, false);
  const middle = view.letters.origin ? 0 : snap(along(extentOf(x) ?? [0, 0], 0.5), snapStep(viewport.x, 10));
  const { name, unit } = data.columns[data.x];
  const equal = columnOf(Array(x.length).fill(middle), name, unit);
  const columns = data.columns.map((column, index) => (index === data.x ? equal : column));
  view.store.editData({ ...data, columns }, { viewport });
}

function textbookNote(view: View): TemplateResult | typeof nothing {
  const rounding = view.state.textbookRounding && textbookRounding(view.letters, view.numbers());
  if (!rounding) return nothing;
  const words = LESSON[view.state.language];
  const note = rounding.slope.exact
    ? words.textbookSame
    : words.textbookNote(rounding.intercept.text, rounding.unrounded.text);
  const equations = rounding.equations.map((pieces) => equation(pieces, view.state.dragging));
  return worked(words.textbook, html`${equations}<p class="note">${note}</p>`);
}

const mapOf = (view: View, equations: boolean) => html`<lsq-map .view=${view} ?equations=${equations}></lsq-map>`;

function extras(name: StepName, view: View): unknown {
  const { state, analysis } = view;
  const n = view.numbers();
  switch (name) {
    case 'derivatives':
      return mapOf(view, false);
    case 'normal':
      return mapOf(view, true);
    case 'solve':
      return html`${textbookNote(view)}${n ? handTableOf(view, n) : nothing}`;
    case 'condition':
      if (analysis.failure) {
        const isFlat = analysis.failure.code === 'CONSTANT_X';
        return html`<p class="problem">${failureText(view)}</p>${isFlat ? mapOf(view, true) : nothing}`;
      }
      return state.readonly
        ? nothing
        : button(LESSON[state.language].tryEqual, () => makeXEqual(view), { look: 'outlined' });
    case 'symbols':
      return glossary(view);
    default:
      return nothing;
  }
}

/** A step below its heading: a few sentences, the equations in symbols, and the same with the reader's numbers. */
export function stepBody(name: StepName, view: View): TemplateResult {
  const { state, letters } = view;
  const { symbols, numbers } = STEPS[name](letters, view.numbers(), state.selected);
  const substituted = numbers.map((pieces) => equation(pieces, state.dragging));
  return html`<p>${prose(STEP_TEXTS[state.language][name].body(letters))}</p>
    <div class="symbols">${symbols.map((pieces) => equation(pieces))}</div>
    ${numbers.length > 0 ? worked(LESSON[state.language].yourNumbers, substituted) : nothing}${extras(name, view)}`;
}
