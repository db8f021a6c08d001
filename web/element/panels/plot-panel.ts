import { html, nothing, type PropertyValues } from 'lit';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import { mainSpace } from '../../lesson/space.js';
import type { View } from '../../lesson/view.js';
import type { Position } from '../../plot/hit.js';
import { rings } from '../../plot/marks/points.js';
import { along } from '../../plot/scale.js';
import { viewOf } from '../../practice/shown.js';
import { activeTab } from '../../state/state.js';
import { fitChart } from '../charts/fit-chart.js';
import { button } from '../controls.js';
import type { Figure } from '../figure.js';
import { addPoint, canEdit } from '../input/edits.js';
import { plotAction } from '../input/plot-keys.js';
import { listenToPlot } from '../input/plot-pointer.js';
import { Panel } from '../panel.js';
import { inTurn } from '../turns.js';
import { mySumLabel } from './my-line.js';

/** The main plot, and its input. */
export class PlotPanel extends Panel {
  /** Where a finger has tapped, and a point may be added. */
  #proposed: Position | null = null;
  /** My line's S follows my line in every frame, but a point only in turn. */
  #isNewData = false;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.view.store.endDrag();
  }

  protected override firstUpdated(): void {
    listenToPlot(this.querySelector('lsq-figure') as Figure, this.view.store, (at) => {
      this.#proposed = at;
      this.requestUpdate();
    });
  }

  /** The offer lapses as the reader goes on to anything else. */
  protected override willUpdate(changed: PropertyValues): void {
    const before = (changed.get('view') as View | undefined)?.state;
    const { data, step, tab } = this.view.state;
    this.#isNewData = before?.data !== data;
    if (before && (this.#isNewData || before.step !== step || before.tab !== tab)) this.#proposed = null;
  }

  /** The button stands away from the finger, so that a double tap does not reach it. */
  #offer(at: Position) {
    const { view } = this;
    const side = at.x > along(mainSpace(view).viewport.x, 0.5) ? 'left' : 'right';
    const add = () => addPoint(view, at);
    return html`<span class="offer ${side}">${button(PAGE[view.state.language].addPoint, add, { look: 'primary' })}</span>`;
  }

  #keydown(event: KeyboardEvent): void {
    const action = plotAction(viewOf(this.view.store), event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  protected override render() {
    const { view } = this;
    const words = PLOT[view.state.language];
    const { store, state } = view;
    const chart = fitChart(view, mainSpace(view));
    const at = canEdit(view) ? this.#proposed : null;
    const ghost = at && rings({ x: [at.x], y: [at.y] }, [0], { colour: 'text', radius: 7, dashed: true });
    // A figure has no toolbar, so this button must also take back a whole table.
    const canUndo = activeTab(state) ? store.canUndoEdit : store.canUndo;
    const undo = button(PAGE[state.language].undoEdit, () => store.undo(), { icon: 'undo' });
    return html`
      <lsq-figure part="plot" role="application" tabindex="0" aria-label=${words.name(view.analysis.count())} aria-describedby="keys"
        .chart=${ghost ? { ...chart, marks: [...chart.marks, ghost] } : chart} @keydown=${this.#keydown}></lsq-figure>
      ${this.#isNewData ? inTurn(view, 'controls', () => mySumLabel(view)) : mySumLabel(view)}${at ? this.#offer(at) : nothing}
      ${canUndo && !state.readonly ? html`<span class="undo">${undo}</span>` : nothing}
      <p id="keys" class="keys ${view.state.selected === null ? 'wanted' : ''}">${words.keys}</p>`;
  }
}
