import { html, noChange, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { LESSON } from '../../i18n/lesson.js';
import { STEP_NAMES, STEPS, type StepName, stepIn, stepsOffered } from '../../lesson/steps/index.js';
import { textbookState } from '../../state/table-changes.js';
import { advancedCheck, button, checkbox, notationSelect, select } from '../controls.js';
import { canEdit } from '../input/edits.js';
import { Panel } from '../panel.js';
import { afterPaint, inTurn } from '../turns.js';
import { scopeNote, stepBody } from './lesson-step.js';

const DIGITS = [2, 3, 4, 5, 6, 8, 10];

/** What a page adds that has the lesson as one long text, in which scrolling chooses the step. */
export interface Scrolling {
  /** Brings the present step into view. */
  reveal(): void;
  /** The step that a click in this one leads to. */
  choose(step: number, target: Element): number;
}

/** In a host's page or frame the scrolling is the host's, so the reader turns from step to step. */
export class LessonPanel extends Panel {
  declare scrolling: Scrolling | undefined;
  sections: HTMLElement[] = [];
  /** The further steps that are open. One opens when it becomes current, and stays so until its heading is pressed. */
  readonly open = new Set<number>();
  /** Any other step that becomes current is brought into view. */
  shownStep = 0;

  /** Typesetting takes longer than all else, so after the plot's frame these steps come one a frame. */
  #coming = STEP_NAMES.map((_, index) => index + 1);
  readonly #inSight = new Set<Element>();
  readonly #watching = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.#inSight[isIntersecting ? 'add' : 'delete'](target);
  });
  /** Whether the next step to be shown takes the focus. */
  #isFocusDue = false;
  #wasPresenting = false;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const section of this.sections) this.#watching.observe(section);
    addEventListener('beforeprint', this.#bringAll);
    // A hidden page gets no frames.
    if (document.hidden) this.#coming = [];
    else afterPaint(this.#bringNext);
  }

  get isComing(): boolean {
    return this.#coming.length > 0;
  }

  get #hasBegun(): boolean {
    return this.#coming.length < STEP_NAMES.length;
  }

  /** From the present step on, and then those before it. One that is scrolled to needs a screenful below it. */
  readonly #bringNext = (): void => {
    if (!this.isConnected) return;
    const { step } = this.view.state;
    const coming = this.#coming.sort((a, b) => Number(a < step) - Number(b < step) || a - b);
    coming.splice(0, this.scrolling && step > 1 && !this.#hasBegun ? 3 : 1);
    while (this.isComing && this.isFolded(coming[0])) coming.shift();
    this.requestUpdate();
    if (this.isComing) afterPaint(this.#bringNext);
  };

  readonly #bringAll = (): void => {
    this.#coming = [];
    this.requestUpdate();
    this.performUpdate();
  };

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching.disconnect();
    removeEventListener('beforeprint', this.#bringAll);
  }

  protected override firstUpdated(): void {
    this.sections = [...this.querySelectorAll<HTMLElement>('.step')];
    for (const section of this.sections) this.#watching.observe(section);
  }

  protected override async updated(): Promise<void> {
    const { step, presenting } = this.view.state;
    this.setAttribute('aria-busy', `${this.isComing}`);
    const isMissing = this.#coming.includes(step || 1);
    if (isMissing || (step === this.shownStep && presenting === this.#wasPresenting)) return;
    [this.shownStep, this.#wasPresenting] = [step, presenting];
    await Promise.all([...this.querySelectorAll<Panel>('lsq-map')].map((map) => map.updateComplete));
    // A host's page is never scrolled, but by the browser for the focus.
    const pane = this.parentElement as HTMLElement;
    if (this.scrolling) this.scrolling.reveal();
    else pane.scrollTop = 0;
    const preventScroll = !!this.scrolling || pane.scrollHeight > pane.clientHeight + 1;
    if (this.#isFocusDue) this.sections[step - 1].querySelector('button')?.focus({ preventScroll });
    this.#isFocusDue = false;
  }

  #choose(step: number, target: Element): void {
    // Rendering between a checkbox's click and its change event would put the tick back.
    if (target.matches('input')) return;
    this.shownStep = step;
    this.view.store.set({ step: this.scrolling?.choose(step, target) ?? step });
    this.requestUpdate();
  }

  isFolded(step: number): boolean {
    return STEPS[STEP_NAMES[step - 1]].further === true && !this.open.has(step);
  }

  #keydown(event: KeyboardEvent): void {
    const direction = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    const { store } = this.view;
    const isOnStep = (event.target as Element).matches('.step, h2 button');
    if (!direction || !isOnStep || event.altKey || store.state.presenting) return;
    event.preventDefault();
    event.stopPropagation();
    const from = this.sections.findIndex((section) => section.contains(event.target as Node)) + 1;
    this.#turn(this.#beside(direction, from), true);
  }

  /** The step that is offered after or before another, if any is. */
  #beside(direction: number, from = this.view.state.step || 1): number | undefined {
    const offered = stepsOffered(this.view);
    return offered[offered.indexOf(from) + direction];
  }

  #turn(step: number | undefined, withFocus = false): void {
    if (!step) return;
    this.#isFocusDue = withFocus;
    this.shownStep = -1;
    this.view.store.set({ step });
    this.requestUpdate();
  }

  /** Above the step, where it stays under the finger as steps of any length go by. */
  #pager(): TemplateResult {
    const { view } = this;
    const words = LESSON[view.state.language];
    const titles = stepsOffered(view).map((step) => {
      const { further, title } = stepIn(view, STEP_NAMES[step - 1]);
      return [step, `${further ? words.further : step} · ${title}`] as const;
    });
    const arrow = (icon: 'previous' | 'next', step?: number) =>
      button(words[icon], () => this.#turn(step), { icon, disabled: !step });
    return html`<div class="row pager">${arrow('previous', this.#beside(-1))}
      ${select(words.step, titles, view.state.step || 1, (step) => this.#turn(step), true)}${arrow('next', this.#beside(1))}</div>`;
  }

  #settings(): TemplateResult {
    const { state, store } = this.view;
    const words = LESSON[state.language];
    const digits = [...new Set([...DIGITS, state.digits])].map((count) => [count, String(count)] as const);
    const present = () => store.set({ presenting: true, step: state.step || 1 });
    return html`<div class="lesson-bar">${notationSelect(this.view)}
      <details class="settings"><summary>${words.settings}</summary><div class="row">
        ${select(words.digits, digits, state.digits, (count) => store.set({ digits: count }))}
        ${checkbox(words.fractions, state.fractions, (fractions) => store.set({ fractions }))}
        ${checkbox(words.textbook, state.textbookRounding, (on) => store.set(textbookState(on, state.example)))}
      </div></details>
      ${button(words.present, present)}
    </div>`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { step } = this.view.state;
    if (changed.has('view') && step > 0 && this.isFolded(step)) this.open.add(step);
  }

  /** Scrolling, zooming, pointing, samples and the descent change no numbered step. */
  #body(name: StepName): unknown {
    const { view } = this;
    const basis = Object.values({ ...view.state, step: canEdit(view), viewport: 0, pointed: 0, lab: 0, further: 0 });
    return guard([...basis, STEPS[name].further ? view : view.analysis], () => stepBody(name, view));
  }

  #step(name: StepName, index: number): TemplateResult {
    const { state } = this.view;
    const waiting = state.dragging && !this.#inSight.has(this.sections[index]);
    const number = index + 1;
    const { further, title } = stepIn(this.view, name);
    const isComing = this.#coming.includes(number);
    const hidden = isComing || !stepsOffered(this.view).includes(number);
    const folded = hidden || this.isFolded(number);
    const isFirstFurther = further && !isComing && !STEPS[STEP_NAMES[index - 1]].further;
    return html`${isFirstFurther ? html`<p class="further-title">${LESSON[state.language].further}</p>` : nothing}
    <section class="step ${waiting ? 'waiting' : ''} ${folded ? 'folded' : ''}" part="step" tabindex="-1" ?hidden=${hidden}
      aria-current=${(state.step || 1) === number ? 'step' : nothing} @click=${(event: Event) => this.#choose(number, event.target as Element)}>
      <h2><button type="button" aria-expanded=${further ? !folded : nothing}><span class="index" aria-hidden=${further ?? nothing}>${further ? (folded ? '+' : '−') : number}</span> ${title}</button></h2>
      ${folded ? nothing : waiting ? noChange : inTurn(this.view, name, () => this.#body(name))}
    </section>`;
  }

  protected override render() {
    const next = !this.scrolling && this.#hasBegun && this.#beside(1);
    return html`${inTurn(this.view, 'controls', () => this.#settings())}${this.scrolling ? nothing : this.#pager()}${scopeNote(this.view)}
      <div class=${this.scrolling ? '' : 'paged'} @keydown=${this.#keydown}>${STEP_NAMES.map((name, index) => this.#step(name, index))}</div>
      ${next ? html`<div class="row pager">${button(LESSON[this.view.state.language].readOn, () => this.#turn(next, true), { look: 'outlined' })}</div>` : nothing}
      <div class="course" ?hidden=${this.scrolling ? this.#coming.includes(STEP_NAMES.length) : !this.#hasBegun}>${advancedCheck(this.view)}</div>`;
  }
}
