import { html, type TemplateResult } from 'lit';
import { LESSON } from '../../i18n/lesson.js';
import { STEP_NAMES } from '../../lesson/steps/index.js';
import type { View } from '../../lesson/view.js';
import { clamp } from '../../plot/scale.js';
import type { Store } from '../../state/store.js';
import { button } from '../controls.js';

/** Presentation remotes send Page Up and Page Down. */
const DIRECTIONS: Readonly<Record<string, number | undefined>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** What lies below a step's last line, and is not worth a key press. */
const STEP_PADDING = 40;

const advance = (store: Store, by: number) => store.set({ step: clamp(store.state.step + by, 1, STEP_NAMES.length) });

export function presenterAction(store: Store, key: string, root: ParentNode): (() => void) | undefined {
  const direction = DIRECTIONS[key];
  if (key === 'Escape') return () => store.set({ presenting: false });
  // Going down shows the rest of a long step before the next.
  const pane = root.querySelector('.pane');
  if (key.endsWith('Down') && pane && pane.scrollTop + pane.clientHeight < pane.scrollHeight - STEP_PADDING) {
    return () => pane.scrollBy(0, pane.clientHeight * 0.7);
  }
  return direction ? () => advance(store, direction) : undefined;
}

export function presenterBar({ state, store }: View): TemplateResult {
  const words = LESSON[state.language];
  return html`<div class="row presenter">
    ${button(words.previous, () => advance(store, -1), { icon: 'previous', disabled: state.step <= 1 })}
    <span>${state.step} / ${STEP_NAMES.length}</span>
    ${button(words.next, () => advance(store, 1), { icon: 'next', disabled: state.step >= STEP_NAMES.length })}
    ${button(words.stopPresenting, () => store.set({ presenting: false }))}
  </div>`;
}

/** Where full screen is refused, as in a sandboxed frame or on an iPhone, the large type still applies. */
export function present(root: HTMLElement, presenting: boolean): void {
  root.focus({ preventScroll: true });
  if (presenting && document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
  if (!presenting && root.matches(':fullscreen')) void document.exitFullscreen();
}
