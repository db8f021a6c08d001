import { html, nothing } from 'lit';
import { showTyped } from '../../format/numbers.js';
import { LESSON } from '../../i18n/lesson.js';
import { PLOT } from '../../i18n/plot.js';
import { sentences } from '../../i18n/texts.js';
import type { Overlay } from '../../lesson/steps/step.js';
import { View } from '../../lesson/view.js';
import { isStraight } from '../../models/model.js';
import type { Position } from '../../plot/hit.js';
import { along, clamp, snapStep } from '../../plot/scale.js';
import { type MapChart, mapChart, mapOrigin, nearOrigin } from '../charts/map-chart.js';
import { lineThrough } from '../charts/my-line.js';
import { checkbox } from '../controls.js';
import type { Figure } from '../figure.js';
import { distance, listenForGestures, reachOf } from '../input/drag.js';
import { ARROWS } from '../input/plot-keys.js';
import { prose } from '../math.js';
import { Panel } from '../panel.js';

const POINTER_STEPS = 200;
const KEY_STEPS = 50;

/** The map of S, on which my line is a marker. */
export class MapPanel extends Panel {
  static override properties = {
    ...Panel.properties,
    equations: { type: Boolean },
    overlay: { attribute: false },
    footer: { attribute: false },
  };

  declare equations: boolean;
  declare overlay: Overlay | undefined;
  /** What stands between the map and its caption. */
  declare footer: unknown;
  #map: MapChart | null = null;

  protected override firstUpdated(): void {
    const figure = this.querySelector('lsq-figure') as Figure;
    const { store } = this.view;
    const move = ({ x, y }: Position) =>
      figure.frame && this.#place({ x: figure.frame.x.valueAt(x), y: figure.frame.y.valueAt(y) }, POINTER_STEPS);
    const holds = (at: Position) => {
      const { frame } = figure;
      const marker = this.#map?.marker;
      return !!frame && !!marker && distance(at, { x: frame.x.at(marker.x), y: frame.y.at(marker.y) }) <= reachOf(true);
    };
    const drag = { start: () => store.startDrag(), move, end: (cancelled: boolean) => store.endDrag(cancelled) };
    listenForGestures(figure, {
      holds,
      press: (at, touch) => ({ ...(!touch || holds(at) ? drag : {}), tap: () => move(at) }),
    });
  }

  #place(place: Position, count: number): void {
    if (!this.#map || !isStraight(this.view.state.model)) return;
    const { chart, x0 } = this.#map;
    const [x, y] = [clamp(place.x, ...chart.x.range), clamp(place.y, ...chart.y.range)];
    const steps = { intercept: snapStep(chart.x.range, count), slope: snapStep(chart.y.range, count) };
    // With x measured from x0, the intercept needs the slope's finer places too.
    if (x0 !== 0) steps.intercept = snapStep(chart.x.range, 10 * count);
    this.view.moveMyLine(lineThrough({ x: x0, y: x }, y, steps));
    // Under the pointer the map does not wait for its step's turn.
    this.view = new View(this.view.store);
  }

  #keydown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow || !this.#map) return;
    event.preventDefault();
    event.stopPropagation();
    const { x, y } = this.#map.chart;
    const from = this.#map.marker ?? { x: along(x.range, 0.7), y: along(y.range, 0.5) };
    const to = {
      x: from.x + arrow.x * snapStep(x.range, KEY_STEPS),
      y: from.y + arrow.y * snapStep(y.range, KEY_STEPS),
    };
    this.#place(to, POINTER_STEPS);
  }

  protected override render() {
    const { view } = this;
    const { language, guessing, model, mapShifted } = view.state;
    const numbers = view.numbers();
    const { x0, needed } = nearOrigin(view);
    const from = this.overlay?.x0 || mapOrigin(view);
    const map = numbers && mapChart(view, numbers, from, this.equations, this.overlay?.marks(from));
    this.#map = map;
    const words = LESSON[language];
    const notes = [
      words.mapCaption(view.letters.S),
      isStraight(model) && words.mapDrag,
      needed && !this.overlay && words.mapShifted(showTyped(x0).text),
      view.letters.origin && words.mapOrigin,
    ];
    const legend = view.letters.origin
      ? html`<span class="key dashed">${words.equation(1)}</span>`
      : html`<span class="key mean">${words.equation(1)}</span><span class="key dashed">${words.equation(2)}</span>`;
    const shift = (shifted: boolean) => view.store.set({ mapShifted: shifted });
    const offer = (this.equations || mapShifted) && x0 !== 0 && !needed;
    return html`<figure ?hidden=${!map}>
      <lsq-figure class="map" role="application" tabindex="0" aria-label=${PLOT[language].map(view.notation.plain.S)}
        .chart=${map?.chart} @keydown=${this.#keydown}></lsq-figure>${this.footer}
      <figcaption class="note">${this.equations && !guessing ? legend : nothing}${prose(sentences(language, ...notes))}
        ${offer ? checkbox(words.mapShift(showTyped(x0).text), mapShifted, shift) : nothing}</figcaption>
    </figure>`;
  }
}
