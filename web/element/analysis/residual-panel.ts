import { html, nothing } from 'lit';
import { ANALYSIS } from '../../i18n/analysis.js';
import { sentences } from '../../i18n/texts.js';
import { influentialRows, residualNote } from '../../lab/goodness.js';
import { headlineOf } from '../../lesson/headline.js';
import { spaceOf } from '../../lesson/space.js';
import { View } from '../../lesson/view.js';
import type { Chart } from '../../plot/chart.js';
import { nearestRow, type Position } from '../../plot/hit.js';
import { straight } from '../../plot/marks/curves.js';
import { arrows } from '../../plot/marks/markers.js';
import { MOST_DRAWN, points, rings } from '../../plot/marks/points.js';
import { residuals } from '../../plot/marks/residuals.js';
import { clamp } from '../../plot/scale.js';
import { headingOf } from '../../state/dataset.js';
import { framed, residualRange } from '../charts/framing.js';
import { note } from '../controls.js';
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
    const rowAt = (at: Position | null, touch: boolean) => {
      const { frame } = figure;
      if (!at || !frame) return null;
      // A point off the scale is found at its arrow.
      const { excluded } = this.view.state.data;
      const [x, y] = (['x', 'y'] as const).map((axis) => {
        const values = excluded.size > 0 ? this.#cloud[axis].slice() : this.#cloud[axis];
        for (const row of excluded) values[row] = clamp(values[row], ...frame[axis].domain);
        return values;
      });
      return nearestRow(frame, { x, y }, at, reachOf(touch));
    };
    listenForGestures(figure, {
      holds: () => false,
      press: (at, touch) => ({ tap: () => store.set({ selected: rowAt(at, touch) }) }),
      hover: (at) => store.set({ pointed: rowAt(at, false) }),
    });
  }

  #chart(): Chart {
    const { view } = this;
    const { analysis } = view;
    const { data, pointed, selected } = view.state;
    const cloud = this.#cloud;
    const few = cloud.x.length <= MOST_DRAWN;
    const marks = [
      rings(cloud, [pointed ?? selected], { colour: 'highlight', radius: 12, filled: true }),
      ...(few ? [residuals(cloud, analysis.withoutExcluded(cloud.x.map(() => 0)), 'residual')] : []),
      straight([0, 0], [1, 0], { stroke: 'fit', width: 1.5 }),
      points(cloud, data.excluded),
      arrows(cloud, data.excluded),
      rings(cloud, few ? influentialRows(view) : [], { colour: 'residual', radius: 10, dashed: true }),
    ];
    const { x } = spaceOf(view, false).axes;
    const { unit, dates } = data.columns[data.y];
    return {
      x: view.state.viewport ? x : { ...x, range: framed(analysis, cloud.x) },
      y: {
        range: residualRange(analysis, cloud.y, analysis.y),
        title: headingOf({ name: 'e', unit: dates ? 'd' : unit }, ''),
      },
      marks,
    };
  }

  protected override render() {
    const { analysis, state, store } = this.view;
    const { language } = state;
    const words = ANALYSIS[language];
    const whole = analysis.unexcluded();
    const excluded = whole ? whole.rows().length - analysis.count() : 0;
    const withAll = whole && excluded > 0 && headlineOf(new View(store, { ...state, data: whole.data }));
    return html`<lsq-figure class="small" role="img" aria-label=${words.residualPlot} .chart=${this.#chart()}></lsq-figure>
      ${note(residualNote(this.view, analysis.x.length <= MOST_DRAWN))}
      ${note(sentences(language, excluded > 0 && words.excluded(excluded), withAll && words.withAll(state.parts.includes('plot'))))}
      ${withAll ? equation(withAll.equation) : nothing}`;
  }
}
