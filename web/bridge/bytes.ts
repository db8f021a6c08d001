// A module's bytes from their text: the length after each of cpp/wasm/unpack's two steps, and its input in base64.

import { binary } from '../engine/unpack.js';

interface Unpacker {
  memory: WebAssembly.Memory;
  expand(packed: number, out: number, end: number): void;
  merge(sorted: number, out: number, end: number): void;
}

/** Where the unpacker's own memory ends. */
const FREE = 65_536;

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  // Where there is none, the loop below is a tenth of a first fit.
  const native = (Uint8Array as { fromBase64?: typeof fromBase64 }).fromBase64?.(base64);
  if (native) return native;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const [sortedLength, length, packed] = text.split(':');
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(binary)));
  const { memory, expand, merge } = exports as unknown as Unpacker;
  const heap = new Uint8Array(memory.buffer);
  // The result takes the place of the input.
  const start = FREE + Number(sortedLength);
  const end = start + Number(length);
  heap.set(fromBase64(packed), start);
  expand(start, FREE, start);
  merge(FREE, start, end);
  return heap.subarray(start, end);
}
