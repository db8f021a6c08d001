import { html, nothing, type PropertyValues } from 'lit';
import { changed as withChange } from '../../common/records.js';
import { LESSON } from '../../i18n/lesson.js';
import { stepsOffered } from '../../lesson/steps/index.js';
import type { View } from '../../lesson/view.js';
import { button, historyButtons } from '../controls.js';
import { Panel } from '../panel.js';
import { Slides } from './slides.js';

/** Presentation remotes send Page Up and Page Down. */
const DIRECTIONS: Readonly<Record<string, number | undefined>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** The bar of Present mode, which turns the slides. */
export class PresenterPanel extends Panel {
  readonly #slides = new Slides();
  /** Within the step. Going back into a step asks for its last, whichever that turns out to be. */
  #slide = 0;
  #step = 0;
  #backwards = false;
  #frame = 0;
  readonly #resizing = new ResizeObserver(() => this.#recut());
  readonly #rendering = new MutationObserver(() => this.#recut());
  #root!: HTMLElement;
  #connection: AbortController | undefined;

  get #pane(): HTMLElement | null {
    return this.#root.querySelector('.pane');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#root = this.closest('.root') as HTMLElement;
    this.#connection = new AbortController();
    const options = { capture: true, signal: this.#connection.signal };
    this.#root.addEventListener('keydown', (event) => this.#keydown(event), options);
    this.#root.addEventListener('toggle', () => this.#recut(), options);
    this.#resizing.observe(this.#pane ?? this);
    this.#rendering.observe(this.#pane ?? this, { childList: true, subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#resizing.disconnect();
    this.#rendering.disconnect();
    cancelAnimationFrame(this.#frame);
    if (this.#pane) this.#slides.cut(this.#pane, null);
  }

  /** Before the plot and the map hear of it, since a remote has no other keys. A text field keeps its arrows. */
  #keydown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey, shiftKey, target } = event;
    const isTyping = (target as Element).matches('input[type="text"], textarea') && !key.startsWith('Page');
    const direction = DIRECTIONS[key];
    if (isTyping || altKey || ctrlKey || metaKey || shiftKey || this.view.state.dragging) return;
    if (direction) this.#advance(direction);
    else if (key === 'Escape') this.view.store.set({ presenting: false });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #advance(by: number): void {
    const { store } = this.view;
    this.#cut();
    const slide = this.#slide + by;
    // What has the focus may be about to be hidden.
    if (!this.matches(':focus-within')) this.#root.focus({ preventScroll: true });
    if (slide >= 0 && slide < this.#slides.count) {
      this.#slide = slide;
      this.#slides.show(slide);
      this.requestUpdate();
    } else {
      const offered = stepsOffered(this.view);
      const step = offered[offered.indexOf(this.view.state.step) + by] ?? store.state.step;
      this.#backwards = step < store.state.step;
      store.set({ step, selected: null });
    }
  }

  /** Before the next paint, when the step has been rendered. */
  #recut(): void {
    this.#frame ||= requestAnimationFrame(() => this.#cut());
  }

  #cut(): void {
    const pane = this.#pane;
    const { step, dragging } = this.view.state;
    if (!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (!pane || dragging) return;
    const focused = pane.querySelector<HTMLElement>(':focus');
    // Where the lesson flows with the page, as on a phone, the pane is as tall as its step.
    this.#slides.cut(pane, pane.querySelector('.step[aria-current]'));
    const last = this.#slides.count - 1;
    this.#slide = step === this.#step ? Math.min(this.#slide, last) : this.#backwards ? last : 0;
    [this.#step, this.#backwards] = [step, false];
    this.#slides.show(this.#slide);
    if (focused) (focused.getClientRects().length > 0 ? focused : this.#root).focus({ preventScroll: true });
    this.requestUpdate();
  }

  protected override updated(changed: PropertyValues): void {
    const before: View | undefined = changed.get('view');
    const { state } = this.view;
    const isPointing = before && withChange(state, { ...before.state, pointed: state.pointed }) === state;
    if (changed.has('view') && !isPointing) this.#recut();
  }

  protected override render() {
    const { state, store } = this.view;
    const words = LESSON[state.language];
    const { count } = this.#slides;
    const isFirst = state.step <= 1 && this.#slide === 0;
    const offered = stepsOffered(this.view);
    const place = offered.indexOf(state.step) + 1;
    const isLast = place === offered.length && this.#slide === count - 1;
    const dots = Array.from({ length: count }, (_, slide) => (slide === this.#slide ? '●' : '○')).join('');
    return html`<div class="row presenter">${state.readonly ? nothing : historyButtons(this.view)}
      <span class="end dots" aria-hidden="true">${count > 1 ? dots : nothing}</span>
      ${button(words.previous, () => this.#advance(-1), { icon: 'previous', disabled: isFirst })}
      <span>${place} / ${offered.length}</span>
      ${button(words.next, () => this.#advance(1), { icon: 'next', disabled: isLast })}
      ${button(words.stopPresenting, () => store.set({ presenting: false }))}
    </div>`;
  }
}

/** Where full screen is refused, as in a sandboxed frame or on an iPhone, the large type still applies. */
export function present(root: HTMLElement, presenting: boolean): void {
  root.focus({ preventScroll: true });
  if (presenting && document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
  if (!presenting && root.matches(':fullscreen')) void document.exitFullscreen();
}
