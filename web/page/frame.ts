// What the page tells the page that frames it.

import type { LeastSquaresLabElement } from '../element/index.js';
import { checksum } from '../element/saved-link.js';

export const isFramed = parent !== window;

/** Tells this frame from others with the same link: the page that it is in, and its name or else its place there. */
export function frameSeat(): string {
  const path: number[] = [];
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    const { parent: outer } = frame;
    path.unshift(Array.from({ length: outer.length }, (_, index) => outer[index]).indexOf(frame));
  }
  return isFramed ? checksum(`${document.referrer.replace(/[?;#].*/, '')} ${window.name || path}`) : '';
}

/** Side by side, the plot and the tabs fill a frame of any height, so they ask for this one. */
export const WIDE_HEIGHT = 700;

/** The parent chose the content of its frame, and the page's own saved work is never opened in one. */
const post = (message: object) => parent.postMessage({ source: 'least-squares-lab', ...message }, '*');

export function reportToParent(lab: LeastSquaresLabElement): void {
  document.documentElement.classList.add('framed');
  let reported = 0;
  new ResizeObserver(() => {
    const body = lab.shadowRoot?.querySelector('.body');
    if (!body || lab.offsetWidth === 0) return;
    const fillsFrame = getComputedStyle(body).display === 'grid';
    const height = fillsFrame ? WIDE_HEIGHT : Math.ceil(lab.getBoundingClientRect().height);
    if (height !== reported) post({ type: 'height', height });
    reported = height;
  }).observe(lab);
  lab.addEventListener('fit-change', ({ detail }) =>
    post({ type: 'fit', fit: JSON.parse(JSON.stringify(detail.fit)) }),
  );
  lab.addEventListener('practice-result', (event) => post({ type: 'practice', result: (event as CustomEvent).detail }));
}
