import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from 'fflate';
import readWorkbook, { readSheet } from 'read-excel-file/universal';
import { FitError } from '../api/fit-error.js';
import type { TimeSlicer } from '../common/time-slicer.js';
import { formatDate, MS_PER_DAY } from './date.js';
import { checkLimit } from './errors.js';
import { textPieces } from './text.js';
import type { Cell, Row } from './types.js';
import { SPLIT_SHARE } from './types.js';

// read-excel-file inflates a large part in a blob Worker, which a strict CSP blocks, and parses a sheet in one task.
// So it is handed uncompressed copies of the workbook, each of which holds one page of rows.

const PAGE_LENGTH = 1 << 17;
const SHARED_PART = /(?:workbook\.xml(?:\.rels)?|styles\d*\.xml|sharedStrings\d*\.xml)$/i;
const ROW_OR_CELL = /<((?:\w+:)?(?:row|c))(?=[\s/>])([^<>]*)>/g;
const ADDRESS = /\sr=["']([A-Z]*)(\d+)["']/;

export interface Sheet {
  name: string;
  rows(): AsyncGenerator<Row[]>;
}

const sheetPart = (rows: string) => strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
const pack = (parts: Zippable) => zipSync(parts, { level: 0 }).buffer as ArrayBuffer;

async function orRefuse<T>(read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof FitError) throw error;
    const cause = (error as Error).message;
    throw new FitError(
      'BAD_ARGUMENT',
      `The file is damaged or is no .xlsx workbook (${cause}). Save it as .xlsx or CSV.`,
    );
  }
}

function toCell(value: unknown): Cell {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  // Serial dates carry rounding error, which the library floors to the millisecond before.
  if (value instanceof Date) return formatDate((Math.round(value.getTime() / 10) * 10) / MS_PER_DAY);
  return String(value ?? '');
}

/** Numbers a page's rows from 1, since the library fills in every row above the first. `lines` keeps the true ones. */
function renumber(xml: string, previousLine: number) {
  const lines: number[] = [];
  const page = xml.replace(ROW_OR_CELL, (tag, name: string, attributes: string) => {
    const address = ADDRESS.exec(attributes);
    if (name.endsWith('row')) lines.push(address ? Number(address[2]) : (lines.at(-1) ?? previousLine) + 1);
    if (address && address[1].length > 2) checkLimit('cells', 26 ** address[1].length * lines.length);
    return address ? tag.replace(address[0], ` r="${address[1]}${lines.length}"`) : tag;
  });
  return { page, lines };
}

/** The contents of <sheetData> in pages of whole rows, each at least `length` long but the last. */
function* pages(part: Uint8Array, length: number) {
  let pending = '';
  for (const { text, last, fraction } of textPieces(part)) {
    pending += text;
    if (pending.length < length && !last) continue;
    const start = pending.search(/<(?:\w+:)?row[\s>]/);
    const closing = /<\/(?:\w+:)?row>/.exec(pending)?.[0];
    if (start < 0 || !closing) {
      length *= 2;
      continue;
    }
    const end = pending.lastIndexOf(closing) + closing.length;
    yield { xml: pending.slice(start, end), fraction };
    pending = pending.slice(end);
  }
}

export async function openWorkbook(bytes: Uint8Array, slicer: TimeSlicer): Promise<Sheet[]> {
  const unzip = (wanted: (path: string) => boolean) => unzipSync(bytes, { filter: ({ name }) => wanted(name) });
  const parts: Record<string, Uint8Array> = {};
  let sharedLength = 0;

  // Every other part is first replaced by a sheet that holds its own path, which tells where each name leads.
  const sheets = await orRefuse(() => {
    let unpacked = 0;
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        unpacked += originalSize;
        checkLimit('bytes', unpacked);
        if (/^xl\/[\w/ .-]+\.xml$/.test(name))
          parts[name] = sheetPart(`<row><c r="A1" t="str"><v>${name}</v></c></row>`);
        return false;
      },
    });
    for (const [path, part] of Object.entries(unzip((name) => SHARED_PART.test(name)))) {
      parts[path] = part;
      sharedLength += part.length;
    }
    return readWorkbook(pack(parts));
  });
  const workbook = strFromU8(parts['xl/workbook.xml']);
  const hidden = Array.from(workbook.matchAll(/<(?:\w+:)?sheet\s[^<]*/g), ([tag]) =>
    /state="(?:veryH|h)idden"/.test(tag),
  );

  async function* rows(name: string, path: string): AsyncGenerator<Row[]> {
    const part = await orRefuse(() => unzip((entry) => entry === path)[path]);
    let line = 0;
    // Each page has the shared parts parsed again, so pages no shorter than those keep the time linear.
    for (const { xml, fraction } of pages(part, Math.max(PAGE_LENGTH, sharedLength))) {
      await slicer.step(fraction * SPLIT_SHARE);
      const { page, lines } = renumber(xml, line);
      line = lines[lines.length - 1];
      const data = await orRefuse(() => readSheet(pack({ ...parts, [path]: sheetPart(page) }), name));
      yield data.map((cells, index) => ({ cells: cells.map(toCell), line: lines[index] }));
    }
  }
  // A chart sheet has no data.
  return sheets
    .filter(({ data }, index) => data && !hidden[index])
    .map(({ sheet, data }) => ({ name: sheet, rows: () => rows(sheet, String(data[0][0])) }));
}
