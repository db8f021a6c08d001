import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { portable } from '../../format/tex.js';
import { LESSON } from '../../i18n/lesson.js';
import { MODEL_TEXTS } from '../../i18n/models.js';
import { PAGE } from '../../i18n/page.js';
import { failureText } from '../../lab/problems.js';
import { STEP_NAMES, type StepName, stepIn } from '../../lesson/steps/index.js';
import type { Block, Caption } from '../../lesson/steps/step.js';
import { working } from '../../lesson/steps/writing.js';
import type { View } from '../../lesson/view.js';
import { isLinearised, substitutionTex } from '../../models/model.js';
import { activeTab } from '../../state/state.js';
import { button, checkbox, note, scroller } from '../controls.js';
import { isWaiting } from '../data/importing.js';
import { canEdit } from '../input/edits.js';
import { equation, prose, worked } from '../math.js';
import { glossary, handTableOf } from './lesson-tables.js';
import { guessButton } from './my-line.js';
import { invitation } from './plot-controls.js';

type Of<Type> = Extract<Block, { type: Type }>;

const blocksOf = (blocks: readonly Block[], view: View): unknown[] => blocks.map((block) => blockOf(block, view));

/** A closed one costs nothing. */
function folded({ name, title, blocks }: Of<'fold'>, view: View): TemplateResult {
  const { state, store } = view;
  const open = state.unfolded.includes(name);
  const toggled = ({ target }: Event) => {
    const isOpen = (target as HTMLDetailsElement).open;
    const others = store.state.unfolded.filter((other) => other !== name);
    if (isOpen !== open) store.set({ unfolded: isOpen ? [...others, name] : others });
  };
  return html`<details class="argument" ?open=${open} @toggle=${toggled}><summary>${title}</summary>
    ${open ? blocksOf(blocks(), view) : nothing}</details>`;
}

function caption({ controls, status }: Caption, view: View, busy = false): TemplateResult {
  return html`${controls ? html`<div class="row controls">${blocksOf(controls, view)}</div>` : nothing}
    ${status ? html`<p class="note" aria-live=${busy || view.state.dragging ? 'off' : 'polite'}>${prose(status)}</p>` : nothing}`;
}

function figure(block: Of<'figure'>, view: View): TemplateResult {
  const { store } = view;
  // Any later view asks for itself.
  if (block.unfinished) {
    requestAnimationFrame(
      () => store.state.further === view.state.further && store.set({ further: { ...view.state.further } }),
    );
  }
  return html`<figure><lsq-figure class=${block.chart.bare ? 'diagram' : 'chart'} role="img" aria-label=${block.label}
    .chart=${block.chart}></lsq-figure>${caption(block, view, block.unfinished)}</figure>`;
}

function legend({ headings, keys }: Of<'legend'>): TemplateResult {
  const table = html`<table>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${keys.map(
      ({ paint: { stroke, dash }, text, value }) => html`<tr>
        <td><span class="key ${stroke} ${dash ? (dash[0] > dash[1] ? 'dashes' : 'dots') : ''}"></span>${text}</td><td>${value}</td></tr>`,
    )}</tbody></table>`;
  return scroller(headings[0], table);
}

function blockOf(block: Block, view: View): unknown {
  switch (block.type) {
    case 'text':
    case 'note':
      return note(prose(block.text), block.type);
    case 'symbols':
      return html`<div class="symbols">${block.equations.map(equation)}</div>`;
    case 'worked': {
      const equations = block.equations.map(equation);
      return worked(
        block.tag ?? LESSON[view.state.language].withData,
        html`${equations}${note(block.note && prose(block.note))}`,
      );
    }
    case 'fold':
      return folded(block, view);
    case 'map': {
      const { overlay } = block;
      return html`<lsq-map class=${overlay ? 'steered' : nothing} .view=${view} ?equations=${block.equations} .overlay=${overlay}
        .footer=${overlay && caption(overlay, view)}></lsq-map>`;
    }
    case 'figure':
      return figure(block, view);
    case 'legend':
      return legend(block);
    case 'button':
      return button(block.label, block.act, { look: 'outlined', disabled: block.disabled });
    case 'check':
      return checkbox(block.label, block.value, block.set);
    case 'slider':
      return html`<label class="field">${block.label}<input type="range" min=${block.range[0]} max=${block.range[1]} step="5"
        .value=${live(`${block.value}`)} @input=${({ target }: Event) => block.set(Number((target as HTMLInputElement).value))} /></label>`;
    case 'invitation':
      return invitation(view, false);
    case 'failure':
      return view.state.guessing && view.analysis.fit
        ? guessButton(view)
        : note(failureText(view), view.analysis.failure?.code === 'PENDING' ? 'note' : 'problem');
    case 'handTable': {
      const n = view.numbers();
      return n ? handTableOf(view, n) : nothing;
    }
    case 'glossary':
      return glossary(view);
  }
}

/** A block's words, with its equations left as TeX: enough to search and to read, at a fraction of the cost. */
const plain = (block: Block): unknown =>
  note(
    'text' in block
      ? block.text
      : 'equations' in block && block.type !== 'map' && block.equations.map(portable).join('; '),
    'plain',
  );

/** A step below its heading: a few sentences, the equations in symbols, and the same with the reader's numbers. */
export function stepBody(name: StepName, view: View, isPlain = false): TemplateResult {
  const { state, letters } = view;
  const step = stepIn(view, name);
  const opening = working(
    step.body({ ...letters, movable: canEdit(view) }),
    step.equations(letters, view.numbers(), state.selected),
  );
  // Apart, so that a map keeps its place, and the pointer on it, while numbers come and go.
  return html`${[opening, step.blocks?.(view) ?? []].map((blocks) => (isPlain ? blocks.map(plain) : blocksOf(blocks, view)))}`;
}

/** What the steps are about, where that is not the model itself. */
export function scopeNote({ state: { model, language }, analysis }: View): unknown {
  const { steps } = MODEL_TEXTS[language][model.kind];
  const text = steps || (isLinearised(model) && LESSON[language].linearised(`{${substitutionTex(analysis.form)}}`));
  return note(text && prose(text), 'aside');
}

/** Whether my line's fields belong here. A figure of a step that is about something else only draws the line. */
export function isAboutMyLine(view: View): boolean {
  const { parts, step, guessing } = view.state;
  const tab = activeTab(view.state);
  if (tab === 'practice' || !view.myLine) return false;
  if (parts.includes('map')) return true;
  if (tab || !view.isInStep || !(parts.includes('step') || parts.includes('plot'))) return parts.includes('plot');
  const { squares, blocks } = stepIn(view, STEP_NAMES[step - 1]);
  return guessing || !!squares || !!blocks?.(view).some(({ type }) => type === 'map' || type === 'invitation');
}

const PICTURES: Block['type'][] = ['map', 'figure', 'legend'];

/** The lesson's pieces that stand without it: one step, the map of S, and what of a step's picture is not on the plot. */
export function excerpt(view: View, isPlain: boolean): unknown {
  const { store } = view;
  const { parts, step, readonly, language } = view.state;
  const [withText, withMap] = [parts.includes('step'), parts.includes('map')];
  const withPicture = view.isInStep && parts.includes('plot') && !parts.includes('lesson');
  if (!(withText || withMap || withPicture) || activeTab(view.state) === 'practice') return nothing;
  const name = STEP_NAMES[step - 1];
  const current = name && stepIn(view, name);
  const all = current?.blocks?.(view) ?? [];
  const own = all.filter(({ type }) => (withPicture ? PICTURES.includes(type) : type === 'map'));
  const blocks: Block[] = withText ? [] : [...own];
  if (withMap && !own.some(({ type }) => type === 'map')) blocks.push({ type: 'map', equations: false });
  // Without a line the working stops short, and something must say why.
  const isTold = parts.includes('equation') || (withText && all.some(({ type }) => type === 'failure'));
  if ((withText || withMap) && !view.analysis.line() && !isTold && !isWaiting(view.state))
    blocks.push({ type: 'failure' });
  // Squares are there to be made smaller, and a figure has no row of controls.
  if (current?.squares && !activeTab(view.state)) blocks.push({ type: 'invitation' });
  // A step's button may edit the data, and the way back is on the plot.
  const mayEdit = withText && all.some(({ type }) => type === 'button' || type === 'failure');
  if (mayEdit && !parts.includes('plot') && store.canUndo && !readonly) {
    blocks.push({ type: 'button', label: PAGE[language].undo, act: () => store.undo() });
  }
  return html`<div class="excerpt">${scopeNote(view)}${
    withText
      ? html`<section class="step" part="step"><h2>${current.title}</h2>${stepBody(name, view, isPlain)}</section>`
      : nothing
  }${blocksOf(blocks, view)}</div>`;
}
