import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { DATA } from '../../i18n/data.js';
import { clamp } from '../../plot/scale.js';
import { formatRange, type Rect } from '../../table/address.js';
import type { Note, TableOptions } from '../../table/index.js';
import { button } from '../controls.js';
import { Panel } from '../panel.js';
import { runJob } from './job.js';
import { GAPS, noteText } from './notices.js';
import { type Previewed, readingJob } from './reading.js';
import { isAsRead, type Reading, readingIn } from './rereading.js';
import { RowWindow } from './row-window.js';
import { holds, type Place, placeOf, rectOf, sheet } from './sheet.js';
import { holdsTouch, sweep } from './sweep.js';

/** As in preview.css. */
const COLUMN_WIDTH = 76;
const DRAWN_COLUMNS = 20;
const MOST_LISTED_TABLES = 30;
const STEPS: Record<string, Place | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

/** The source as it was saved, on which the reader chooses what is read. Only the cells in view are asked for. */
export class PreviewPanel extends Panel {
  #window = new RowWindow();
  #firstColumn = 0;
  /** The corner where a range began, and the one that it has reached. */
  #corners: [Place, Place] | undefined;
  /** The box that has been scrolled to its table. Each sheet gets another. */
  #placed: HTMLElement | undefined;
  #sheetName: unknown;
  #preview!: Previewed;

  get #box(): HTMLElement {
    return this.querySelector('.cells') as HTMLElement;
  }

  get #sheet(): string | null {
    const { options, source } = this.#preview;
    return (options.sheet as string | undefined) ?? source.sheets[0] ?? null;
  }

  get #size() {
    return this.#preview.source.preview('A1', this.#sheet).size;
  }

  get #reading(): Reading | undefined {
    const reading = readingIn(this.view.store.state);
    return reading?.origin === this.#preview.origin && reading.table.sheet === this.#sheet ? reading : undefined;
  }

  get #tables() {
    return this.#preview.source.tables.filter((table) => table.sheet === this.#sheet);
  }

  get #chosen(): Rect | undefined {
    if (!this.#corners) return undefined;
    const [[top, bottom], [left, right]] = [0, 1].map((axis) =>
      (this.#corners as Place[]).map((corner) => corner[axis]).sort((a, b) => a - b),
    );
    return { top, bottom, left, right };
  }

  #choose(from?: Place, to = from): void {
    this.#corners = from && to && [from, to];
    this.requestUpdate();
  }

  #read(options: TableOptions): void {
    const { store } = this.view;
    this.#choose();
    void runJob(store, readingJob(store, this.#preview.origin), options);
  }

  /** Other cells of this sheet, for which what she has said of its notation still holds. */
  #readRange(range: string, layout?: TableOptions['layout']): void {
    this.#read({ ...this.#preview.options, sheet: this.#sheet, range, layout, include: undefined });
  }

  #include(places: (number | string)[], isWanted: boolean): void {
    const { options } = this.#reading as Reading;
    const others = (options.include ?? []).filter((place) => !places.includes(place));
    this.#read({ ...options, include: isWanted ? others.concat(places) : others });
  }

  /** Takes a range of several cells, or else the other table that a lone cell lies in. */
  #take(): void {
    const chosen = this.#chosen;
    if (!chosen) return;
    const isLone = chosen.top === chosen.bottom && chosen.left === chosen.right;
    const isAt = ({ range }: { range: string }) => holds(rectOf(range), [chosen.top, chosen.left]);
    const present = this.#reading?.table;
    const other = present && !isAt(present) && this.#tables.find(isAt);
    if (isLone && other) this.#readRange(other.range);
    else if (!isLone && !this.view.store.state.readonly) this.#readRange(formatRange(chosen));
  }

  /** Two taps are two corners, with any amount of scrolling between them. */
  #clicked({ target }: MouseEvent): void {
    const place = placeOf(target as Element);
    if (!place) return;
    const [from] = this.#corners ?? [];
    if (`${from}` === `${place}`) this.#choose();
    else this.#choose(from ?? place, place);
    this.#take();
  }

  #pressed(event: PointerEvent): void {
    const end = (isCancelled: boolean) => (isCancelled ? this.#choose() : this.#take());
    sweep(event, placeOf, (from, to) => this.#choose(from, to), end);
  }

  #reveal([line, column]: Place): void {
    const box = this.#box;
    const left = column * COLUMN_WIDTH;
    this.#window.reveal(box, line - 1);
    box.scrollLeft = clamp(box.scrollLeft, Math.min(left, left + 2 * COLUMN_WIDTH - box.clientWidth), left);
    this.requestUpdate();
  }

  #revealTable(range: string): void {
    const { top, bottom, left, right } = rectOf(range);
    this.#reveal([bottom, right]);
    this.#reveal([Math.max(1, top - 1), left]);
  }

  #keydown(event: KeyboardEvent): void {
    const step = event.target === this.#box && STEPS[event.key];
    if (step) {
      const { lines, columns } = this.#size;
      const { top, left } = rectOf(this.#reading?.table.range ?? 'A1');
      const [from, [line, column]] = this.#corners ?? [[top, left] as Place, [top, left]];
      // The first key without Shift only shows where the cursor is.
      const reach = event.ctrlKey || event.metaKey ? lines + columns : Number(Boolean(this.#corners) || event.shiftKey);
      const to: Place = [clamp(line + step[0] * reach, 1, lines), clamp(column + step[1] * reach, 0, columns - 1)];
      this.#choose(event.shiftKey ? from : to, to);
      this.#reveal(to);
    } else if (event.key === 'Enter' && event.target === this.#box) this.#take();
    else if (event.key !== 'Escape') return;
    else if (this.#corners) this.#choose();
    else this.#close();
    event.preventDefault();
    event.stopPropagation();
  }

  #close(): void {
    this.view.store.set({ preview: null });
  }

  #scrolled(): void {
    this.#window.scrolled(this.#box);
    this.#firstColumn = Math.max(0, Math.floor(this.#box.scrollLeft / COLUMN_WIDTH) - 1);
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    this.#preview = (this.view.state.preview as Previewed | null) ?? this.#preview;
    if (this.#sheet === this.#sheetName) return;
    [this.#sheetName, this.#window, this.#firstColumn, this.#corners] = [this.#sheet, new RowWindow(), 0, undefined];
  }

  #choices() {
    const { source, options } = this.#preview;
    const { encoding, delimiter } = options;
    const chip = (name: string, isPresent: boolean, choose: () => void) =>
      html`<button type="button" class="outlined" aria-pressed=${isPresent} @click=${choose}>${name}</button>`;
    const sheets = source.sheets.map((sheet) =>
      chip(sheet, sheet === this.#sheet, () => this.#read({ encoding, delimiter, sheet })),
    );
    const present = this.#reading?.table.range;
    const tables = this.#tables.slice(0, MOST_LISTED_TABLES).map(({ range, title }) =>
      chip(`${title.slice(0, 20)} ${range}`, range === present, () => {
        this.#revealTable(range);
        this.#readRange(range);
      }),
    );
    const isOnlyTable = tables.length === 1 && this.#tables[0].range === present;
    return [sheets.length > 1 ? sheets : [], isOnlyTable ? [] : tables].map((chips) =>
      chips.length > 0 ? html`<div class="chips">${chips}</div>` : nothing,
    );
  }

  protected override render() {
    const { language, readonly, data } = this.view.store.state;
    const words = DATA[language];
    const [reading, chosen] = [this.#reading, this.#chosen];
    const [first = 0, ...rest] = this.#window.rows(this.#size.lines);
    const [top, left] = [first + 1, this.#firstColumn];
    const range = formatRange({ top, bottom: top + rest.length, left, right: left + DRAWN_COLUMNS - 1 });
    const toggle = (place: number | string) => this.#include([place], !reading?.options.include?.includes(place));
    const tables = this.#tables.map((table) => rectOf(table.range));
    const marks = { reading, chosen, tables, toggle: readonly ? undefined : toggle };
    const cells = sheet(this.#preview.source.preview(range, this.#sheet), marks, language);

    const table = reading?.table;
    // The rows without an x or a y are those of the columns that were suggested.
    const isTrue = ({ reason }: Note) => !GAPS.includes(reason) || (data.x === table?.x && data.y === table.y);
    const note = (one: Note) => {
      const isOffered = !readonly && (one.reason === 'hidden' || one.reason === 'summary');
      const bringBack = () => this.#include(one.columns ?? one.lines, true);
      return html`<p class="note">${noteText(one, language)}${isOffered ? button(words.bringAllBack, bringBack) : nothing}</p>`;
    };
    const turn = () => table && this.#readRange(table.range, table.layout === 'rows' ? 'columns' : 'rows');
    const last = readingIn(this.view.store.state);
    const isEdited = last?.origin === this.#preview.origin && !isAsRead(data, last);
    return html`<section class="preview" aria-label=${words.source} @keydown=${this.#keydown}>
      ${this.#choices()}
      ${keyed(
        this.#sheet,
        html`<div class="cells" tabindex="0" role="group" aria-label=${words.cellKeys} @scroll=${this.#scrolled}
          @click=${this.#clicked} @pointerdown=${this.#pressed} @touchmove=${holdsTouch}><div>${cells}</div></div>`,
      )}
      <div class="row">
        <p class="note" aria-live="polite">${readonly ? nothing : chosen ? words.corner(formatRange(chosen)) : words.howToChoose}</p>
        ${table && !readonly ? button(words.turn[table.layout], turn, { look: 'outlined' }) : nothing}
        ${button(words.close, () => this.#close(), { look: 'primary' })}
      </div>
      ${isEdited ? html`<p class="note">${words.edited}</p>` : nothing}${table?.notes.filter(isTrue).map(note)}
    </section>`;
  }

  protected override updated(): void {
    const box = this.#box;
    const spacer = box.firstElementChild as HTMLElement;
    spacer.style.width = `${(this.#size.columns + 1) * COLUMN_WIDTH}px`;
    spacer.style.paddingLeft = `${this.#firstColumn * COLUMN_WIDTH}px`;
    this.#window.place(box);
    if (box === this.#placed) return;
    if (!this.#placed) box.focus({ preventScroll: true });
    this.#placed = box;
    if (this.#reading) this.#revealTable(this.#reading.table.range);
  }
}
