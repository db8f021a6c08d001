// A zip file, by PKWARE's APPNOTE, sections 4.3.7 to 4.3.16 and 4.5.3. fflate's own reader unpacks a part in one task.

import { Inflate } from 'fflate';
import type { TimeSlicer } from '../common/time-slicer.js';

/** Deflate packs 1,032 to 1 at best, so this much unpacks in a short task. */
const PIECE = 1 << 14;
/** Stands for a number that is in a Zip64 field. */
const ELSEWHERE = 2 ** 32 - 1;

export interface Part {
  readonly name: string;
  /** Once unpacked. */
  readonly size: number;
  unpack(slicer: TimeSlicer): Promise<Uint8Array>;
}

export function* partsOf(bytes: Uint8Array): Generator<Part> {
  const number = (at: number, length = 4) => {
    if (at < 0 || at + length > bytes.length) throw new Error('invalid zip data');
    return bytes.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
  };
  let end = bytes.length - 22;
  // A comment may follow.
  while (number(end) !== 0x06054b50) end = bytes.length - end > 1 << 17 ? -1 : end - 1;
  const isZip64 = number(end - 20) === 0x07064b50;
  let at = isZip64 ? number(number(end - 12, 8) + 48, 8) : number(end + 16);
  while (number(at) === 0x02014b50) {
    const extra = at + 46 + number(at + 28, 2);
    let field = extra;
    const next = extra + number(at + 30, 2);
    while (field < next && number(field, 2) !== 1) field += 4 + number(field + 2, 2);
    const [size, packed, head] = [24, 20, 42].map((place) => {
      if (number(at + place) !== ELSEWHERE) return number(at + place);
      field += 8;
      return number(field - 4, 8);
    });
    const method = number(at + 10, 2);
    const unpack = async (slicer: TimeSlicer) => {
      const start = head + 30 + number(head + 26, 2) + number(head + 28, 2);
      const data = bytes.subarray(start, start + packed);
      // A stored part must not get round the limit on size.
      if (method === 0) return data.subarray(0, size);
      const whole = new Uint8Array(size);
      let length = 0;
      const inflate = new Inflate((piece) => {
        whole.set(piece, length);
        length += piece.length;
      });
      for (let from = 0; from < data.length; from += PIECE) {
        inflate.push(data.subarray(from, from + PIECE), from + PIECE >= data.length);
        await slicer.step();
      }
      return whole.subarray(0, length);
    };
    yield { name: new TextDecoder().decode(bytes.subarray(at + 46, extra)), size, unpack };
    at = next + number(at + 32, 2);
  }
}
