import { clamp } from '../../plot/scale.js';

/** Browsers cut off, or round positions in, elements much taller than this. */
const TALLEST = 8_000_000;
/** A longer step of the scroll position is a drag of the scroll bar. */
const LONGEST_STEP = 3000;
const SPARE_ROWS = 6;
/** The window moves by so many rows at a time, so most frames of a scroll change no cell. */
const STRIDE = 4;
/** More than the spare rows and the most that data.css lets the box show. */
const DRAWN_ROWS = 36;

/**
 * Which rows of a scrolling table exist. `box` holds a spacer, which holds the table. When the rows are taller than
 * the spacer may be, the scroll bar spans them all in proportion, while a wheel or a finger still moves them one to one.
 */
export class RowWindow {
  /** How far down the rows the view is, in pixels. */
  #offset = 0;
  /** The box's, which it forgets when it leaves the page. */
  scrollTop = 0;
  #rowHeight = 34;
  #rows = 0;

  get #first(): number {
    return Math.max(0, Math.floor(this.#offset / this.#rowHeight / STRIDE) * STRIDE - SPARE_ROWS);
  }

  /** With the heading. */
  get #height(): number {
    return (this.#rows + 1) * this.#rowHeight;
  }

  /** The rows to draw, out of so many. */
  rows(count: number): number[] {
    this.#rows = count;
    this.#offset = Math.min(this.#offset, count * this.#rowHeight);
    return Array.from({ length: Math.min(DRAWN_ROWS, count - this.#first) }, (_, index) => this.#first + index);
  }

  /** Puts the drawn rows where they belong. */
  place(box: HTMLElement): void {
    const spacer = box.firstElementChild as HTMLElement;
    const table = spacer.firstElementChild as HTMLTableElement;
    const rowHeight = table.rows[0].offsetHeight || this.#rowHeight;
    const first = this.#first;
    this.#rowHeight = rowHeight;
    spacer.style.height = `${Math.min(TALLEST, this.#height)}px`;
    table.style.marginTop = `${this.scrollTop - this.#offset + first * rowHeight}px`;
  }

  scrolled({ scrollTop, clientHeight }: HTMLElement): void {
    const step = scrollTop - this.scrollTop;
    if (step === 0) return;
    const [travel, reach] = [TALLEST - clientHeight, this.#height - clientHeight];
    const isStep = Math.abs(step) < LONGEST_STEP && scrollTop > 0 && scrollTop < travel - 1;
    const offset = isStep ? this.#offset + step : (scrollTop * reach) / travel;
    const atEnd = scrollTop >= travel - 1;
    this.#offset = reach <= travel ? scrollTop : atEnd ? reach : clamp(offset, 0, reach);
    this.scrollTop = scrollTop;
  }

  /** Scrolls the box, and nothing around it, until the row is in view. One from far below comes up to the middle. */
  reveal(box: HTMLElement, row: number): void {
    const { clientHeight } = box;
    const top = row * this.#rowHeight;
    const least = top + 2 * this.#rowHeight - clientHeight;
    const isFar = least > this.#offset + clientHeight;
    const wanted = isFar ? Math.min(least + clientHeight / 2, this.#height - clientHeight) : least;
    const offset = clamp(Math.max(this.#offset, wanted), 0, top);
    if (offset === this.#offset) return;
    const scale = this.#height > TALLEST ? (TALLEST - clientHeight) / (this.#height - clientHeight) : 1;
    box.scrollTop = Math.ceil(offset * scale);
    this.scrollTop = box.scrollTop;
    this.#offset = scale < 1 ? offset : box.scrollTop;
  }
}
