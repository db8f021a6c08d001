import base64 from '../engine/binary.js';

/** The WebAssembly module. The classic scripts hold it deflated: see scripts/bundling/trim.js. */
export function engineBytes(): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const decoded = new Uint8Array(binary.length);
  for (let i = 0; i < decoded.length; i++) decoded[i] = binary.charCodeAt(i);
  return decoded;
}
