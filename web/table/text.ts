import { FitError, quote } from '../api/fit-error.js';
import type { TimeSlicer } from '../common/time-slicer.js';
import { chooseSplitter } from './delimiter.js';
import { Grid } from './grid.js';
import type { Splitter } from './split.js';
import type { TableOptions } from './types.js';
import { SPLIT_SHARE } from './types.js';

const PIECE = 1 << 16;

function strictDecoder(encoding = 'utf-8'): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new FitError('BAD_ARGUMENT', `${quote(encoding)} is not a known encoding.`);
  }
}

/** The input as text, a piece at a time. */
export function* textPieces(input: string | Uint8Array, encoding?: string) {
  const decoder = strictDecoder(encoding);
  for (let end = PIECE; end - PIECE < input.length; end += PIECE) {
    const last = end >= input.length;
    let text: string;
    try {
      const piece = input.slice(end - PIECE, end);
      text = typeof piece === 'string' ? piece : decoder.decode(piece, { stream: !last });
    } catch {
      const fix = 'Set encoding to the one it was saved in, such as "gb18030" for Chinese Excel or "utf-16le".';
      throw new FitError('ENCODING', `The file is not ${decoder.encoding} text. ${fix}`);
    }
    yield { text, last, fraction: last ? 1 : end / input.length };
  }
}

export async function readText(input: string | Uint8Array, options: TableOptions, slicer: TimeSlicer): Promise<Grid> {
  const grid = new Grid();
  let split: Splitter | undefined;
  let pending = '';
  let line = 1;
  let afterReturn = false;
  for (const piece of textPieces(input, options.encoding)) {
    await slicer.step(piece.fraction * SPLIT_SHARE);
    // A piece may end between the two characters of a Windows line end.
    const text: string = piece.text.slice(afterReturn && piece.text[0] === '\n' ? 1 : 0);
    afterReturn = text.endsWith('\r');
    const unix = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    const end = piece.last ? unix.length : unix.lastIndexOf('\n') + 1;
    if (end === 0 && !piece.last) {
      pending += unix;
      continue;
    }
    let lines = pending + unix.slice(0, end);
    if (piece.last && /\d/.test(lines.slice(-1))) lines += '\n';
    if (!split) {
      if (lines.includes('\0') && /\0[^\0]\0[^\0]\0/.test(lines)) {
        throw new FitError('ENCODING', 'The file is binary, or text that needs encoding set to "utf-16le".');
      }
      lines = lines.replace(/^\ufeff/, '');
      split = chooseSplitter(lines, options.delimiter);
    }
    const done = split(lines, line, piece.last, grid);
    line = done.line;
    pending = done.rest + unix.slice(end);
  }
  return grid;
}
