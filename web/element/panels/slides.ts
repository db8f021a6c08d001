// Cuts the step on show into slides that fit its pane, by trying what fits.

const OFF = 'data-off-slide';
const SMALLEST_SCALE = 0.5;
/** A table that would need smaller type than this takes the plot's room too. */
const SMALLEST_BESIDE_PLOT = 0.7;

/** What stays on every slide that has anything of its parent. */
const REPEATED = 'h2, .tag, thead, summary';
/** What is never cut. */
const WHOLE = 'p, figure, button, label, details:not([open]), .equation, .row, .scroller';

/** What goes on one slide if it can. A row of controls keeps with its table, and a lead-in with its equations. */
function groupsIn(parent: Element): HTMLElement[][] {
  const groups: HTMLElement[][] = [];
  for (const child of parent.children as HTMLCollectionOf<HTMLElement>) {
    if (child.matches(REPEATED) || child.getClientRects().length === 0) continue;
    if (child.matches('.row + .scroller, .text + .symbols')) groups[groups.length - 1].push(child);
    else groups.push([child]);
  }
  return groups;
}

function reset(pane: HTMLElement): void {
  for (const element of pane.querySelectorAll(`[${OFF}]`)) element.removeAttribute(OFF);
  for (const element of pane.querySelectorAll<HTMLElement>('[data-shrunk]')) {
    element.style.fontSize = '';
    element.removeAttribute('data-shrunk');
  }
}

/** Makes the type smaller until `fits`. */
function shrink(element: HTMLElement, fits: () => boolean): void {
  const size = Number.parseFloat(getComputedStyle(element).fontSize);
  for (let scale = 0.93; scale > SMALLEST_SCALE && !fits(); scale *= 0.93) {
    element.style.fontSize = `${size * scale}px`;
    element.toggleAttribute('data-shrunk', true);
  }
}

export class Slides {
  /** All that may be hidden: the slides' pieces, and what has been cut into pieces. */
  #parts: HTMLElement[] = [];
  #slides: HTMLElement[][] = [];
  #wide: HTMLElement[] = [];
  #body: Element | null = null;

  get count(): number {
    return Math.max(1, this.#slides.length);
  }

  /** With no step, the pane is as it was before any cutting. */
  cut(pane: HTMLElement, step: HTMLElement | null): void {
    reset(pane);
    [this.#parts, this.#slides, this.#wide, this.#body] = [[], [], [], pane.closest('.body')];
    this.#showOnly([]);
    if (!step) return;
    for (const box of step.querySelectorAll<HTMLElement>('.scroller, .equation')) {
      if (box.clientWidth < SMALLEST_BESIDE_PLOT * box.scrollWidth) this.#wide.push(box);
      this.#showOnly([box]);
      shrink(box, () => box.scrollWidth <= box.clientWidth + 1);
      this.#showOnly([]);
    }
    this.#place(groupsIn(step), pane);
  }

  #place(groups: HTMLElement[][], pane: HTMLElement): void {
    const fits = (slide: HTMLElement[]) => {
      this.#showOnly(slide);
      return pane.scrollHeight <= pane.clientHeight + 1;
    };
    this.#parts.push(...groups.flat());
    for (const group of groups) {
      const [last, piece] = [this.#slides[this.#slides.length - 1], group[group.length - 1]];
      if (last && !this.#isWide([...last, ...group]) && fits([...last, ...group])) last.push(...group);
      else if (!fits(group) && !piece.matches(WHOLE) && piece.childElementCount > 0) {
        this.#place(group.length > 1 ? group.map((one) => [one]) : groupsIn(piece), pane);
      } else {
        shrink(piece, () => fits(group));
        this.#slides.push(group);
      }
    }
  }

  show(index: number): void {
    this.#showOnly(this.#slides[index] ?? []);
  }

  #isWide(slide: HTMLElement[]): boolean {
    return this.#wide.some((box) => slide.some((shown) => shown.contains(box)));
  }

  #showOnly(slide: HTMLElement[]): void {
    this.#body?.toggleAttribute('data-wide-slide', this.#isWide(slide));
    for (const part of this.#parts) part.toggleAttribute(OFF, !slide.some((shown) => part.contains(shown)));
  }
}
