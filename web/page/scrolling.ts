// On a page of its own the lesson is one long text: scrolling chooses the step, and a chosen step is scrolled to.

import type { ReactiveController } from 'lit';
import { LessonPanel, type Scrolling } from '../element/panels/lesson-panel.js';
import { afterPaint } from '../element/turns.js';
import { stepsOffered } from '../lesson/steps/index.js';

/** How far down the visible part of the lesson a step becomes the present one. */
const READING_LINE = 0.4;
/** How much of that part a chosen step may move before the reader counts as having scrolled on. */
const DRIFT = 0.15;

class LongText implements Scrolling, ReactiveController {
  /** Where a chosen step stood. Our own scrolling, or numbers that grow above it, must not unchoose it. */
  #chosenAt: number | undefined;
  /** Text that is wrapped anew moves the step away, and it is brought back. */
  readonly #resizing = new ResizeObserver(() => afterPaint(() => this.#isRewrapped && this.reveal()));
  /** The step that was brought into view while others were coming, and how far down the lesson it was. */
  #anchor: [section: HTMLElement, top: number] | undefined;
  #width = 0;
  #connection: AbortController | undefined;

  constructor(readonly lesson: LessonPanel) {
    lesson.scrolling = this;
    lesson.addController(this);
  }

  hostConnected(): void {
    this.#connection = new AbortController();
    const options = { capture: true, signal: this.#connection.signal };
    // Scroll events neither bubble nor leave a shadow root, so both places are listened to.
    for (const place of [this.lesson.getRootNode(), document])
      place.addEventListener('scroll', this.#scrolled, options);
    this.#resizing.observe(this.lesson);
  }

  /** While its steps are coming it holds the page's length, and has the scrollbar that they will need. */
  hostUpdated(): void {
    const { isComing, view, style } = this.lesson;
    style.minHeight = isComing && !view.state.presenting ? '100vh' : '';
    style.overflowAnchor = isComing || this.#anchor ? 'none' : '';
    if (this.#anchor) requestAnimationFrame(() => this.#holdStill());
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#resizing.disconnect();
  }

  reveal(): void {
    const { step, presenting } = this.lesson.view.state;
    const section = this.lesson.sections[step - 1];
    const isFarDown = step > 1 && !presenting;
    if (this.#pane) this.#pane.scrollTo(0, isFarDown ? section.offsetTop : 0);
    else if (isFarDown) section?.querySelector('button')?.scrollIntoView();
    this.#width = this.lesson.offsetWidth;
    this.#anchor = isFarDown && this.lesson.isComing && !section.hidden ? [section, section.offsetTop] : undefined;
    this.#hold(step);
  }

  choose(step: number, target: Element): number {
    const { lesson } = this;
    const folds = !lesson.view.state.presenting && target.closest('h2') && lesson.open.delete(step);
    const next = folds ? Math.max(...this.#unfolded.filter((one) => one < step)) : step;
    // A step that unfolds below the edge of the pane is scrolled to.
    lesson.shownStep = !folds && lesson.isFolded(step) ? -1 : next;
    this.#hold(next);
    return next;
  }

  get #isRewrapped(): boolean {
    return this.#width !== this.lesson.offsetWidth;
  }

  get #unfolded(): number[] {
    return stepsOffered(this.lesson.view).filter((step) => !this.lesson.isFolded(step));
  }

  /** The pane that scrolls the lesson beside the plot, or null where the lesson flows with the page. */
  get #pane(): HTMLElement | null {
    const pane = this.lesson.parentElement;
    return pane && pane.scrollHeight > pane.clientHeight + 1 ? pane : null;
  }

  /** Steps that come in above would push it away. Safari has no scroll anchoring, and Chromium's holds the pinned plot. */
  #holdStill(): void {
    if (!this.#anchor) return;
    const { isComing, view } = this.lesson;
    const [section, top] = this.#anchor;
    (this.#pane ?? window).scrollBy(0, section.offsetTop - top);
    this.#anchor = isComing ? [section, section.offsetTop] : undefined;
    this.#hold(view.state.step);
  }

  #hold(step: number): void {
    this.#chosenAt = this.lesson.sections[step - 1]?.getBoundingClientRect().top;
  }

  readonly #scrolled = ({ target }: Event): void => {
    const { lesson } = this;
    const { store } = lesson.view;
    if (lesson.isComing || this.#anchor) return;
    const pane = this.#pane;
    if (target !== (pane ?? document) || this.#isRewrapped || store.state.presenting || store.state.dragging) return;
    const tops = lesson.sections.map((section) => section.getBoundingClientRect().top);
    const pinned = (lesson.getRootNode() as ShadowRoot).querySelector('.pinned')?.getBoundingClientRect();
    const { top, bottom } = pane?.getBoundingClientRect() ?? {
      top: Math.max(pinned?.bottom ?? 0, 0),
      bottom: innerHeight,
    };
    if (Math.abs(tops[store.state.step - 1] - (this.#chosenAt ?? NaN)) < (bottom - top) * DRIFT) return;
    const atEnd = pane
      ? pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2
      : lesson.getBoundingClientRect().bottom <= bottom;
    const line = atEnd ? bottom : top + (bottom - top) * READING_LINE;
    const step = Math.max(0, ...this.#unfolded.filter((one) => tops[one - 1] <= line));
    this.#chosenAt = undefined;
    lesson.shownStep = step;
    store.set({ step });
  };
}

export const scrollThroughSteps = (): void =>
  LessonPanel.addInitializer((lesson) => new LongText(lesson as LessonPanel));
