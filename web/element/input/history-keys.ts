import { viewOf } from '../../practice/shown.js';
import type { Store } from '../../state/store.js';

/** Undo or redo, if that is what the key asks for and the data on show may be changed. */
export function historyAction(store: Store, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const isHistory = (event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y');
  if (!isHistory || viewOf(store).state.readonly) return undefined;
  return key === 'y' || event.shiftKey ? () => store.redo() : () => store.undo();
}
