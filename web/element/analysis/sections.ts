// What the Analysis and Report tabs share.

import { html, nothing } from 'lit';
import { isPrepared, type Steps } from '../../analysis/preparing.js';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import { statisticsOf } from '../../lab/goodness.js';
import { failureText } from '../../lab/problems.js';
import type { View } from '../../lesson/view.js';
import { MOST_DRAWN } from '../../plot/marks/points.js';
import { note } from '../controls.js';
import { Panel } from '../panel.js';
import { inTurn } from '../turns.js';

/** A part that folds, and stays as the reader left it. A closed one costs nothing. */
export function section(view: View, name: string, title: string, content: () => unknown, look = 'section') {
  const { state, store } = view;
  const open = state.sections.includes(name);
  const toggled = ({ target }: Event) => {
    const { sections } = store.state;
    const isOpen = (target as HTMLDetailsElement).open;
    if (isOpen !== sections.includes(name))
      store.set({ sections: isOpen ? [...sections, name] : sections.filter((other) => other !== name) });
  };
  return html`<details class=${look} ?open=${open} @toggle=${toggled}><summary>${title}</summary>${open ? inTurn(view, name, content) : nothing}</details>`;
}

/** Why there is no fit to show, or null if there is one. */
export const withoutFit = (view: View): unknown =>
  statisticsOf(view) ? null : note(failureText(view) ?? PLOT[view.state.language].hidden, 'aside');

/** What stands in for a part until its steps are done, and null from then on. */
export const pendingPart = ({ store, state }: View, name: string, steps: () => Steps): unknown =>
  isPrepared(store, name, steps) ? null : note(PAGE[state.language].problems.pending, 'aside');

export class SectionPanel extends Panel {
  /** While a note stands in for what is being worked out, the tab keeps its height, and so the reader her place. */
  protected holdHeight(isWaiting?: unknown): void {
    this.style.minHeight = isWaiting || this.view.analysis.failure?.code === 'PENDING' ? `${this.offsetHeight}px` : '';
  }

  /** A residual for each of many points does not fit in a frame. */
  protected override shouldUpdate(): boolean {
    return !(this.view.store.isMoving && this.view.analysis.x.length > MOST_DRAWN);
  }
}
