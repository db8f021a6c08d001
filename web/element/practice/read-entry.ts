import { entryOf } from '../../practice/entry.js';
import type { Written } from '../../practice/marking.js';
import { readDecimal } from '../../table/index.js';

/** A decimal or a fraction, however a keyboard types it. */
export function readEntry(text = ''): Written {
  if (!text.trim()) return undefined;
  const parts = text.split(/[/／÷]/).map((part) => readDecimal(part.trim()));
  return parts.length > 2 || parts.includes(null) ? null : entryOf(...(parts as [string, string?]));
}
