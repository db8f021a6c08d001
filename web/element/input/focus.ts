/** When the control with the focus is removed, the nearest thing around it takes over, so that the keys still work. */
export function keepFocus(root: HTMLElement): void {
  let path: EventTarget[] = [];
  const hasLostIt = () => path.length > 0 && !(path[0] as Node).isConnected;
  root.addEventListener('focusin', (event) => {
    path = event.composedPath();
  });
  root.addEventListener('focusout', ({ target }) =>
    // Some browsers send this for a removal too, just before it.
    queueMicrotask(() => {
      if (target === path[0] && !hasLostIt()) path = [];
    }),
  );
  new MutationObserver(() => {
    if (!hasLostIt()) return;
    const heir = path.find((one) => one instanceof HTMLElement && one.isConnected && one.hasAttribute('tabindex'));
    path = [];
    if (document.activeElement === document.body) (heir as HTMLElement | undefined)?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
