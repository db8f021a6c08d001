// A saved lesson as one word, for a URL's fragment and the `state` attribute: v2.<deflated, in base64url>.<checksum>

import { deflateSync, inflateSync } from 'fflate';
import { hashOf } from '../common/hash.js';
import { demand, SavedError } from '../state/saved/checks.js';
import { type Restored, restore, VERSION } from '../state/saved/saved.js';

/** Deflate packs 1,032 to 1 at best, so this also bounds the time that unpacking takes. */
const LONGEST_TOKEN = 16_000;
const MOST_UNPACKED = 1_000_000;

/** Deflate has no check of its own, and a mistyped link must not open with other numbers. */
export const checksum = (text: string): string => hashOf(text).toString(16).padStart(8, '0');

/** Null if the lesson is too big for a link, which is found without writing all of it out. */
export function tokenOf(lines: Iterable<string>): string | null {
  let text = '';
  for (const line of lines) {
    text += text ? `\n${line}` : line;
    if (text.length > MOST_UNPACKED) return null;
  }
  const bytes = new TextEncoder().encode(text);
  const packed = deflateSync(bytes);
  if (bytes.length > MOST_UNPACKED || packed.length > LONGEST_TOKEN) return null;
  const payload = btoa(String.fromCharCode(...packed))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const token = `v${VERSION}.${payload}.${checksum(payload)}`;
  return token.length > LONGEST_TOKEN ? null : token;
}

function unpacked(payload: string): Uint8Array {
  try {
    const packed = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    // What does not fit in `out` is dropped.
    return inflateSync(packed, { out: new Uint8Array(MOST_UNPACKED + 1) });
  } catch {
    throw new SavedError('broken');
  }
}

/** Throws a SavedError. Whatever follows the checksum, such as a sentence's full stop, is passed over. */
export function readToken(token: string): Restored {
  const version = Number(/^v(\d+)\./.exec(token)?.[1]);
  demand(version >= 1);
  demand(version <= VERSION, 'newer');
  demand(token.length <= LONGEST_TOKEN, 'oversized');
  const [, payload = '', check] = /^v\d+\.([\w-]+)\.([\da-f]{8})/.exec(token) ?? [];
  demand(check === checksum(payload));
  const bytes = unpacked(payload);
  demand(bytes.length <= MOST_UNPACKED, 'oversized');
  return restore(new TextDecoder().decode(bytes).split('\n'));
}
