import { html, type LitElement, nothing } from 'lit';
import { DATA } from '../../i18n/data.js';
import { listed } from '../../i18n/texts.js';
import { clamp } from '../../plot/scale.js';
import { rowCount } from '../../state/dataset.js';
import { holdsSeveral } from '../../table/block.js';
import { historyAction } from '../input/history-keys.js';
import { Panel } from '../panel.js';
import { rowsLeftOut } from './edits.js';
import { grid, HEAD, MOST_COLUMNS, shownColumns } from './grid.js';
import { pasteAt } from './importing.js';
import { RowWindow } from './row-window.js';
import { textEntry, tools } from './tools.js';

const PAGE_ROWS = 10;
const ROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -PAGE_ROWS, PageDown: PAGE_ROWS };

/** `at` counts the row's controls: the shown columns, then the checkbox and the delete button. */
function placeOf(control: Element): { row: number; at: number } {
  const cell = control.closest('td, th') as HTMLTableCellElement;
  return { row: Number(cell.parentElement?.getAttribute('aria-rowindex')) - 2, at: cell.cellIndex - 1 };
}

const isField = (target: unknown): target is HTMLInputElement => (target as HTMLInputElement).type === 'text';

/** The data tab: a table that is edited as a spreadsheet is. */
export class DataPanel extends Panel {
  readonly #window = new RowWindow();
  /** Where a run of Tabs began, which is where Enter starts the next row. */
  #home: number | null = null;
  #selected: number | null = null;

  get #box(): HTMLElement {
    return this.querySelector('.grid') as HTMLElement;
  }

  get #rows(): number {
    const { data, readonly } = this.view.store.state;
    return rowCount(data) + (readonly ? 0 : 1);
  }

  async #go(wanted: number, at: number): Promise<void> {
    // The row may be one that typing has only just made.
    await ((this.getRootNode() as ShadowRoot).host as LitElement).updateComplete;
    await this.updateComplete;
    const row = clamp(wanted, HEAD, this.#rows - 1);
    if (row !== HEAD) this.#window.reveal(this.#box, row);
    this.requestUpdate();
    await this.updateComplete;
    const controls = this.querySelectorAll<HTMLElement>(`[aria-rowindex="${row + 2}"] :is(input, button)`);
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
    if (event.altKey || !target.closest('tr')) return;
    const key = event.key.toLowerCase();
    const destination = this.#destination(event);
    const travel = historyAction(store, event);
    if (destination) {
      const { row, at } = placeOf(target);
      this.#home = key === 'tab' && destination[0] === row ? Math.min(this.#home ?? at, destination[1]) : null;
      void this.#go(...destination);
    } else if (key === 'escape') {
      this.querySelector<HTMLElement>('.grid-notes')?.focus();
    } else if (travel) {
      travel();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #focused({ target }: Event): void {
    if (!(target as Element).closest('tbody')) return;
    const { row } = placeOf(target as Element);
    this.view.store.set({ selected: row });
    this.#selected = this.view.store.state.selected;
  }

  #paste(event: ClipboardEvent): void {
    const { store, state } = this.view;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isBlock = /[\t\r\n]/.test(text.trim()) || holdsSeveral(text);
    if (state.readonly || !isField(event.target) || !isBlock) return;
    event.preventDefault();
    const { row, at } = placeOf(event.target);
    pasteAt(store, text, Math.max(0, row), shownColumns(state.data)[at]);
  }

  #scrolled(): void {
    this.#window.scrolled(this.#box);
    this.requestUpdate();
  }

  #clicked(): void {
    this.#home = null;
  }

  protected override render() {
    const { data, language, readonly } = this.view.state;
    const words = DATA[language];
    const leftOut = rowsLeftOut(data);
    const rows = this.#window.rows(this.#rows);
    // A row that is about to go hands the focus to the table.
    const focused = this.querySelector('tbody :focus');
    if (focused && !rows.includes(placeOf(focused).row)) this.#box.focus({ preventScroll: true });
    return html`${readonly ? nothing : tools(this.view)}
      <div class="grid" tabindex="-1" @scroll=${this.#scrolled} @keydown=${this.#keydown}
        @focusin=${this.#focused} @paste=${this.#paste} @pointerdown=${this.#clicked}>
        <div>${grid(this.view, rows)}</div>
      </div>
      <div class="grid-notes" tabindex="-1">
        ${leftOut.length > 0 ? html`<p class="problem">${words.leftOut(leftOut.length, listed(leftOut, language))}</p>` : nothing}
        ${data.columns.length > MOST_COLUMNS ? html`<p class="note">${words.someColumns(MOST_COLUMNS)}</p>` : nothing}
        ${readonly ? nothing : html`<p class="note">${words.hint}</p>`}
      </div>
      ${readonly ? nothing : textEntry(this.view)}`;
  }

  protected override updated(): void {
    const { selected } = this.view.state;
    this.#window.place(this.#box);
    const isNew = selected !== null && selected !== this.#selected;
    this.#selected = selected;
    if (!isNew) return;
    this.#window.reveal(this.#box, selected);
    this.requestUpdate();
  }
}
