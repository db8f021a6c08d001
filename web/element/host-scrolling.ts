// Living with the host's scrolling: the plot is pinned below its bars, and its text holds still when a figure grows.

/** How far below the edge, or the bar above, a bar is looked for. Some float with a gap over them. */
const PROBE = 20;

/** What scrolls the element, and where its top is on the screen. */
function scrollerOf({ parentElement: parent }: Element): [scroller: Element | Window, edge: number] {
  if (!parent || parent === document.body) return [window, 0];
  const scrolls = /auto|scroll/.test(getComputedStyle(parent).overflowY) && parent.scrollHeight > parent.clientHeight;
  return scrolls ? [parent, Math.max(0, parent.getBoundingClientRect().top)] : scrollerOf(parent);
}

/** Safari has none. */
export const hasScrollAnchoring = (): boolean => CSS.supports('overflow-anchor', 'auto');

/** Without scroll anchoring, a figure that grew above the reader's place would push her text away. */
export function holdTextStill(root: HTMLElement, host: Element): void {
  if (hasScrollAnchoring()) return;
  let before: DOMRect | undefined;
  new ResizeObserver(() => {
    const box = root.getBoundingClientRect();
    const grown = box.width === before?.width ? box.height - before.height : 0;
    before = box;
    const [scroller, edge] = scrollerOf(host);
    const isAbove = box.top < edge && box.bottom - grown < edge + innerHeight / 3;
    if (grown && isAbove) scroller.scrollBy({ top: grown, behavior: 'instant' });
  }).observe(root);
}

/** Sets `--covered` to the height of those bars, for as long as the element is in sight. */
export function keepUnderHeader(root: HTMLElement, host: Element): void {
  const measure = () => {
    const { left, top, width } = root.getBoundingClientRect();
    const [, edge] = scrollerOf(host);
    let bottom = edge;
    let isBehind = false;
    for (let probed = -1; probed < bottom && !document.fullscreenElement; ) {
      probed = bottom;
      for (const hit of document.elementsFromPoint(left + width / 2, bottom + PROBE)) {
        // They come front to back, and what is behind an ancestor, such as a dialog, covers nothing.
        if (hit !== host && hit.contains(host)) break;
        const { position, zIndex } = getComputedStyle(hit);
        const end = hit.getBoundingClientRect().bottom;
        if (!/fixed|sticky/.test(position) || end > edge + innerHeight / 3) continue;
        bottom = Math.max(bottom, end);
        isBehind ||= !(Number(zIndex) > 0);
      }
    }
    root.style.setProperty('--covered', bottom > edge ? `${bottom - edge}px` : '');
    // Whatever is positioned paints over an earlier bar with no z-index, unless it is cut off there.
    root.style.clipPath = isBehind && top < bottom ? `inset(${bottom - top}px -99em -99em)` : '';
  };
  new IntersectionObserver((entries) => {
    const listen = entries.pop()?.isIntersecting ? addEventListener : removeEventListener;
    for (const type of ['scroll', 'resize', 'transitionend', 'fullscreenchange']) listen(type, measure, true);
    measure();
  }).observe(root);
}
