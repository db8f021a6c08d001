import { html, type LitElement, nothing } from 'lit';
import { spliced } from '../../common/lists.js';
import { DATA } from '../../i18n/data.js';
import { clamp } from '../../plot/scale.js';
import { rowCount } from '../../state/dataset.js';
import { holdsSeveral } from '../../table/block.js';
import { historyAction } from '../input/history-keys.js';
import { Panel } from '../panel.js';
import { computedColumns } from './computed.js';
import { rowsLeftOut } from './edits.js';
import { grid, HEAD, MOST_COLUMNS, shownColumns } from './grid.js';
import { spans } from './notices.js';
import { pasteAt } from './pasting.js';
import { type Origin, readingIn } from './rereading.js';
import { RowWindow } from './row-window.js';
import { columnBar, deleteRows, rowsBar } from './selection.js';
import { holdsTouch, sweep } from './sweep.js';
import { textEntry, tools } from './tools.js';

const PAGE_ROWS = 10;
const ROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS };

/** `at` counts the row's controls: the shown columns, then the checkbox and the delete button. */
function placeOf(control: Element): { row: number; at: number } {
  const cell = control.closest('td, th') as HTMLTableCellElement;
  return { row: Number(cell.parentElement?.getAttribute('aria-rowindex')) - 2, at: cell.cellIndex - 1 };
}

const isField = (target: unknown): target is HTMLInputElement => (target as HTMLInputElement).type === 'text';

/** How far each table was scrolled, for when the reader comes back to the tab. */
const scrolls = new WeakMap<object, number>();

/** The data tab: a table that is edited as a spreadsheet is. */
export class DataPanel extends Panel {
  readonly #window = new RowWindow();
  /** Where a run of Tabs began, which is where Enter starts the next row. */
  #home: number | null = null;
  #selected: number | null = null;
  /** The row where a choice of rows began, and the one that it has reached. */
  #chosen: [from: number, to: number] | null = null;
  /** The file or text that the table was read from. Another is shown from its top. */
  #source: Origin | undefined;
  #isTouched = false;
  /** The cell or heading that had the focus last. */
  #place = { row: 0, column: 0 };
  /** What the table was like when rows were chosen in it. */
  #shape = '';
  /** What had the focus before a render, which takes it away by moving a row. */
  #held: HTMLElement | null = null;

  get #box(): HTMLElement {
    return this.querySelector('.grid') as HTMLElement;
  }

  get #rows(): number {
    const { data, readonly } = this.view.store.state;
    return rowCount(data) + (readonly ? 0 : 1);
  }

  get #range(): number[] | null {
    return this.#chosen && [Math.min(...this.#chosen), Math.max(...this.#chosen)];
  }

  #choose(from?: number, to = from): void {
    const within = (row = 0) => clamp(row, 0, this.#rows - 2);
    this.#chosen = from === undefined || this.#rows < 2 ? null : [within(from), within(to)];
    this.requestUpdate();
  }

  /** A second tap stands in for Shift. */
  #numberClicked(row: number, { shiftKey }: MouseEvent): void {
    const [from, to] = this.#chosen ?? [];
    if (from === row && to === row) this.#choose();
    else this.#choose(shiftKey || (this.#isTouched && from === to) ? (from ?? row) : row, row);
  }

  /** Tells whether the key was one for choosing rows, or for those chosen. */
  #rangeKey({ key, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
    const range = this.#range;
    if (shiftKey && key in ROW_STEPS && !this.view.state.readonly && (range || (target as Element).closest('tbody'))) {
      const [from, to] = this.#chosen ?? [this.#place.row, this.#place.row];
      this.#choose(from, to + ROW_STEPS[key] * (ctrlKey || metaKey ? this.#rows : 1));
      if (this.#chosen) this.#window.reveal(this.#box, this.#chosen[1]);
    } else if (!range) return false;
    else if (key === 'Delete' || key === 'Backspace') deleteRows(this.view.store, range);
    else if (key === 'Tab' && !shiftKey) this.querySelector<HTMLElement>('.range-bar button')?.focus();
    else if (key === 'Escape') this.#choose();
    else return false;
    return true;
  }

  async #go(wanted: number, at: number): Promise<void> {
    // The row may be one that typing has only just made.
    await ((this.getRootNode() as ShadowRoot).host as LitElement).updateComplete;
    await this.updateComplete;
    const row = clamp(wanted, HEAD, this.#rows - 1);
    if (row !== HEAD) this.#window.reveal(this.#box, row);
    this.requestUpdate();
    await this.updateComplete;
    const controls = this.querySelectorAll<HTMLElement>(`[aria-rowindex="${row + 2}"] :is(input, td button)`);
    const control = controls[clamp(at, 0, controls.length - 1)];
    control.focus();
    if (isField(control)) control.select();
  }

  /** Where a key leads, if anywhere. */
  #destination({ key, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent): [row: number, at: number] | null {
    const { row, at } = placeOf(target as Element);
    const width = shownColumns(this.view.state.data).length;
    const direction = shiftKey ? -1 : 1;
    const field = isField(target) ? target : null;
    if (ctrlKey || metaKey) return key === 'Home' ? [0, 0] : key === 'End' ? [this.#rows - 1, 0] : null;
    if (key === 'Enter' && field) return [row + direction, this.#home ?? at];
    if (key === 'Tab' && field) {
      const next = row * width + at + direction;
      const nextRow = Math.floor(next / width);
      return nextRow < HEAD || nextRow >= this.#rows ? null : [nextRow, next - nextRow * width];
    }
    if (shiftKey) return null;
    if (key in ROW_STEPS) return [row + ROW_STEPS[key], at];
    // Left and right move the caret until it reaches an end of the text.
    if (key === 'ArrowLeft' && !field?.selectionStart) return [row, at - 1];
    return key === 'ArrowRight' && (!field || field.selectionEnd === field.value.length) ? [row, at + 1] : null;
  }

  #keydown(event: KeyboardEvent): void {
    const { store } = this.view;
    const target = event.target as Element;
    if (event.altKey) return;
    const key = event.key.toLowerCase();
    const destination = target.closest('tr') && this.#destination(event);
    const travel = historyAction(store, event);
    if (this.#rangeKey(event)) {
      this.#home = null;
    } else if (destination) {
      const { row, at } = placeOf(target);
      this.#home = key === 'tab' && destination[0] === row ? Math.min(this.#home ?? at, destination[1]) : null;
      void this.#go(...destination);
    } else if (key === 'escape') {
      this.querySelector<HTMLElement>('.range-bar, .grid-notes')?.focus();
    } else if (travel) {
      travel();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #focused({ target }: Event): void {
    if (!(target as Element).closest('tr')) return;
    const { store, state } = this.view;
    const { row, at } = placeOf(target as Element);
    this.#place = { row, column: shownColumns(state.data)[at] };
    if (at >= 0) this.#choose();
    if (row === HEAD) return;
    store.set({ selected: row, openRow: isField(target) ? row : null });
    this.#selected = store.state.selected;
  }

  /** A row is finished when the focus leaves it, and not on the way from one of its cells to the next. */
  #left({ relatedTarget }: FocusEvent): void {
    if (!(relatedTarget as Element | null)?.closest('.grid tbody')) this.view.store.set({ openRow: null });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    scrolls.set(this.view.state.data.columns, this.#window.scrollTop);
    this.view.store.set({ openRow: null });
  }

  #paste(event: ClipboardEvent): void {
    const { store, state } = this.view;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isBlock = /[\t\r\n]/.test(text.trim()) || holdsSeveral(text);
    if (state.readonly || !isField(event.target) || !isBlock) return;
    event.preventDefault();
    const { row, at } = placeOf(event.target);
    // A phone's keyboard would hide what came of the paste.
    if (this.#isTouched) this.#box.focus({ preventScroll: true });
    pasteAt(store, text, Math.max(0, row), shownColumns(state.data)[at]);
  }

  #typed(): void {
    const { openRow } = this.view.store.state;
    if (openRow !== null) this.#window.reveal(this.#box, openRow);
    this.#choose();
  }

  #scrolled(): void {
    this.#window.scrolled(this.#box);
    this.requestUpdate();
  }

  #pressed(event: PointerEvent): void {
    this.#home = null;
    this.#isTouched = event.pointerType !== 'mouse';
    if (!(event.target as Element).closest('th button')) return;
    const rowOf = (element: Element) => (element.closest('.grid tbody tr') ? placeOf(element).row : undefined);
    sweep(event, rowOf, (from, to) => this.#choose(from, to));
  }

  protected override willUpdate(): void {
    const { data, tableId, readonly } = this.view.state;
    const shape = [tableId, rowCount(data), readonly].join();
    if (shape === this.#shape) return;
    [this.#shape, this.#chosen] = [shape, null];
    this.#place.row = Math.max(0, this.#place.row);
  }

  #bar() {
    const { row, column } = this.#place;
    const range = this.#range;
    const close = () => {
      this.#place = { row: 0, column };
      this.#choose();
    };
    if (range) return rowsBar(this.view, range, close);
    return row === HEAD && this.view.state.data.columns[column] ? columnBar(this.view, column, close) : nothing;
  }

  protected override render() {
    const { data, language, readonly, openRow } = this.view.state;
    const words = DATA[language];
    const leftOut = (kind: 'unreadable' | 'unfinished', look: string) => {
      const all = rowsLeftOut(data)[kind];
      const open = all.indexOf((openRow ?? -1) + 1);
      const rows = open < 0 ? all : spliced(all, open, 1);
      const text = words[kind](words.places(rows.length, spans(rows, language), false));
      return rows.length > 0 ? html`<p class=${look}>${text}</p>` : nothing;
    };
    const marks = { range: this.#range, column: this.#place.column, choose: this.#numberClicked.bind(this) };
    const rows = this.#window.rows(this.#rows);
    const focused = this.querySelector<HTMLElement>('tbody :focus');
    const row = focused && placeOf(focused).row;
    if (row !== null && !rows.includes(row)) {
      // A cell that is being typed in stays, as a spare row out of sight. Anything else hands the focus to the table.
      if (isField(focused) && row < this.#rows) rows[row < rows[0] ? 0 : rows.length - 1] = row;
      else this.#box.focus({ preventScroll: true });
    }
    this.#held = focused;
    return html`${readonly ? nothing : tools(this.view)}
      <div class="grid" tabindex="-1" @scroll=${this.#scrolled} @keydown=${this.#keydown}
        @focusin=${this.#focused} @focusout=${this.#left} @input=${this.#typed} @paste=${this.#paste}
        @pointerdown=${this.#pressed} @touchmove=${holdsTouch}>
        <div>${grid(this.view, rows, marks)}</div>
      </div>
      ${readonly ? nothing : this.#bar()}
      <div class="grid-notes" tabindex="-1">
        ${leftOut('unreadable', 'problem')}${leftOut('unfinished', 'note')}
        ${data.columns.length > MOST_COLUMNS ? html`<p class="note">${words.someColumns(MOST_COLUMNS)}</p>` : nothing}
        ${readonly ? nothing : html`<p class="note">${words.hint}</p>`}
      </div>
      ${readonly ? nothing : [computedColumns(this.view), textEntry(this.view)]}`;
  }

  protected override firstUpdated(): void {
    this.#window.place(this.#box);
    this.#source = readingIn(this.view.state)?.origin;
    this.#box.scrollTop = scrolls.get(this.view.state.data.columns) ?? 0;
    this.#scrolled();
  }

  protected override updated(): void {
    // The view may be behind, and its row would take the table away from the one that was just clicked.
    const { state } = this.view.store;
    const { selected } = state;
    this.#window.place(this.#box);
    this.#held?.focus({ preventScroll: true });
    const isNew = selected !== null && selected !== this.#selected;
    const source = readingIn(state)?.origin;
    const isImported = source !== this.#source;
    [this.#selected, this.#source] = [selected, source];
    if (!isNew && !isImported) return;
    this.#window.reveal(this.#box, selected ?? 0);
    this.requestUpdate();
  }
}
