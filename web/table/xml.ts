import { decode, Parser } from 'saxen';
import { textPieces } from './text.js';

export type Attributes = Record<string, string | undefined>;

export interface Handlers {
  /** Names come without their prefix, and attributes are parsed only when asked for. */
  open(name: string, attributes: () => Attributes): void;
  /** `text` is what stood in an element that has no children. */
  close?(name: string, text: string): void;
}

const local = (name: string) => (name.length > 2 ? name.slice(name.indexOf(':') + 1) : name);

export const isTrue = (flag?: string): boolean => flag === '1' || flag === 'true';

/** Parses a part of a workbook, and awaits `step` between its pieces. */
export async function parseXml(
  part: Uint8Array,
  { open, close }: Handlers,
  step: (fraction: number) => Promise<void>,
): Promise<void> {
  let text = '';
  const parser = new Parser()
    .on('openTag', (name, attributes) => {
      text = '';
      open(local(name), attributes);
    })
    .on('text', (piece) => {
      text += decode(piece);
    })
    .on('cdata', (piece) => {
      text += piece;
    })
    .on('closeTag', (name) => close?.(local(name), text));
  for (const piece of textPieces(part)) {
    parser.write(piece.text);
    await step(piece.fraction);
  }
  parser.end();
}
