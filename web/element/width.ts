// Styles that depend on the element's width select on marks of its root, since container queries are too new.

/** The plot stands beside the tabs; a phone's width; too little for the controls, which then scroll sideways. */
const marksOf = (width: number) => ({ wide: width >= 760, narrow: width <= 480, cramped: width < 260 });

/** The most that a scrollbar takes. Only so close to the wide layout can it matter that the content brings one. */
const SCROLLBAR = 20;

/** Marks the root now, and whenever its width changes, before the browser paints. */
export function followWidth(root: HTMLElement): void {
  const strut = root.querySelector('.strut') as HTMLElement;
  const { style } = root;
  const changes = () => Object.entries(marksOf(strut.offsetWidth)).filter(([name, on]) => on !== name in root.dataset);
  const mark = () => {
    for (const [name] of changes()) root.toggleAttribute(`data-${name}`);
  };
  let settled = 0;
  const settle = () => {
    mark();
    style.minHeight = style.maxHeight = style.overflow = '';
    // The new layout may bring or take the host's scrollbar. To answer that change of width could go on for ever.
    settled = strut.offsetWidth;
  };
  new ResizeObserver(() => {
    if (!strut.offsetWidth || strut.offsetWidth === settled) return;
    settled = 0;
    if (changes().length === 0) return;
    // The outside keeps its size for this frame, or a host that observes it would be sent a resize-loop error.
    style.minHeight = style.maxHeight = `${root.getBoundingClientRect().height}px`;
    style.overflow = 'hidden';
    mark();
    requestAnimationFrame(settle);
  }).observe(strut);
  // The content asks for no width, and would otherwise be laid out for the wrong marks first.
  const content = (root.firstElementChild as HTMLElement).style;
  content.display = 'none';
  mark();
  const isClose = 'wide' in root.dataset && !marksOf(strut.offsetWidth - SCROLLBAR).wide;
  content.display = '';
  if (isClose) settled = strut.offsetWidth;
}
