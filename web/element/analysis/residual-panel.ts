import { html, nothing } from 'lit';
import { extentOf, magnitudeOf } from '../../analysis/extent.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { listed, sentences } from '../../i18n/texts.js';
import { influentialRows, statisticsOf } from '../../lab/goodness.js';
import { headlineOf } from '../../lesson/headline.js';
import { spaceOf } from '../../lesson/space.js';
import { View } from '../../lesson/view.js';
import type { Chart } from '../../plot/chart.js';
import { nearestRow, type Position } from '../../plot/hit.js';
import { straight } from '../../plot/marks/curves.js';
import { MOST_DRAWN, points, rings } from '../../plot/marks/points.js';
import { residuals } from '../../plot/marks/residuals.js';
import { isUsable } from '../../plot/scale.js';
import { headingOf } from '../../state/dataset.js';
import type { Figure } from '../figure.js';
import { listenForGestures, reachOf } from '../input/drag.js';
import { equation } from '../math.js';
import { Panel } from '../panel.js';

/** The residuals against x, linked to the points of the main plot. */
export class ResidualPanel extends Panel {
  get #cloud() {
    return { x: this.view.analysis.x, y: this.view.analysis.residuals() };
  }

  protected override firstUpdated(): void {
    const figure = this.querySelector('lsq-figure') as Figure;
    const { store } = this.view;
    const rowAt = (at: Position | null, touch: boolean) =>
      at && figure.frame ? nearestRow(figure.frame, this.#cloud, at, reachOf(touch)) : null;
    listenForGestures(figure, {
      holds: () => false,
      press: (at, touch) => ({ tap: () => store.set({ selected: rowAt(at, touch) }) }),
      hover: (at) => store.set({ pointed: rowAt(at, false) }),
    });
  }

  #chart(): Chart {
    const { view } = this;
    const { data, pointed, selected } = view.state;
    const cloud = this.#cloud;
    // Rounding noise is not magnified into a pattern.
    const isNoise = statisticsOf(view)?.perfect && data.excluded.size === 0;
    const size = 1.25 * (isNoise ? view.analysis.size(view.analysis.y) / 10 : magnitudeOf(extentOf(cloud.y) ?? [0, 0]));
    const reach = isUsable([-size, size]) ? size : 1;
    const few = cloud.x.length <= MOST_DRAWN;
    const marks = [
      rings(cloud, [pointed ?? selected], { colour: 'highlight', radius: 12, filled: true }),
      ...(few ? [residuals(cloud, new Float64Array(cloud.x.length), 'residual')] : []),
      straight([0, 0], [1, 0], { stroke: 'fit', width: 1.5 }),
      points(cloud, data.excluded),
    ];
    const title = headingOf({ name: 'e', unit: data.columns[data.y].unit }, '');
    return { x: spaceOf(view, false).axes.x, y: { range: [-reach, reach], title }, marks };
  }

  protected override render() {
    const { analysis, state, store } = this.view;
    const { data, language } = state;
    const words = ANALYSIS[language];
    const influential = analysis.x.length <= MOST_DRAWN ? influentialRows(this.view) : [];
    const whole = analysis.unexcluded();
    const withAll = whole && headlineOf(new View(store, { ...state, data: whole.data }));
    const rows = listed(
      influential.map((row) => row + 1),
      language,
    );
    return html`<lsq-figure class="small" role="img" aria-label=${words.residualPlot} .chart=${this.#chart()}></lsq-figure>
      <p class="note">${sentences(language, words.residualNote, rows && words.influential(rows))}</p>
      ${withAll ? html`<p class="note">${words.excluded(data.excluded.size)}</p>${equation(withAll.equation, state.dragging)}` : nothing}`;
  }
}
