import { html, nothing, type TemplateResult } from 'lit';
import { LESSON } from '../../i18n/lesson.js';
import { STEP_TEXTS } from '../../i18n/steps.js';
import { STEPS, type StepName } from '../../lesson/steps/index.js';
import type { Block } from '../../lesson/steps/step.js';
import type { View } from '../../lesson/view.js';
import { button } from '../controls.js';
import { equation, prose, worked } from '../math.js';
import { glossary, handTableOf } from './lesson-tables.js';
import { failureText } from './result.js';

function blockOf(block: Block, view: View): TemplateResult | typeof nothing {
  switch (block.type) {
    case 'map':
      return html`<lsq-map .view=${view} ?equations=${block.equations}></lsq-map>`;
    case 'worked': {
      const equations = block.equations.map((pieces) => equation(pieces, view.state.dragging));
      return worked(block.tag, html`${equations}<p class="note">${block.note}</p>`);
    }
    case 'button':
      return button(block.label, block.act, { look: 'outlined' });
    case 'failure':
      return html`<p class="problem">${failureText(view)}</p>`;
    case 'handTable': {
      const n = view.numbers();
      return n ? handTableOf(view, n) : nothing;
    }
    case 'glossary':
      return glossary(view);
  }
}

/** A step below its heading: a few sentences, the equations in symbols, and the same with the reader's numbers. */
export function stepBody(name: StepName, view: View): TemplateResult {
  const { state, letters } = view;
  const { symbols, numbers } = STEPS[name].equations(letters, view.numbers(), state.selected);
  const blocks = STEPS[name].blocks?.(view).map((block) => blockOf(block, view));
  const substituted = numbers.map((pieces) => equation(pieces, state.dragging));
  return html`<p>${prose(STEP_TEXTS[state.language][name].body(letters))}</p>
    <div class="symbols">${symbols.map((pieces) => equation(pieces))}</div>
    ${numbers.length > 0 ? worked(LESSON[state.language].yourNumbers, substituted) : nothing}${blocks}`;
}
