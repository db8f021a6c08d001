import { html } from 'lit';
import { PLOT } from '../../i18n/plot.js';
import { mainSpace } from '../../lesson/space.js';
import { viewOf } from '../../practice/shown.js';
import { fitChart } from '../charts/fit-chart.js';
import type { Figure } from '../figure.js';
import { plotAction } from '../input/plot-keys.js';
import { listenToPlot } from '../input/plot-pointer.js';
import { Panel } from '../panel.js';

/** The main plot, and its input. */
export class PlotPanel extends Panel {
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.view.store.endDrag();
  }

  protected override firstUpdated(): void {
    listenToPlot(this.querySelector('lsq-figure') as Figure, this.view.store);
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
    return html`
      <lsq-figure part="plot" role="application" tabindex="0" aria-label=${words.name(view.analysis.count())} aria-describedby="keys"
        .chart=${fitChart(view, mainSpace(view))} @keydown=${this.#keydown}></lsq-figure>
      <p id="keys" class="keys ${view.state.selected === null ? 'wanted' : ''}">${words.keys}</p>`;
  }
}
