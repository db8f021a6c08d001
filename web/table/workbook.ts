import { decode } from 'saxen';
import { FitError } from '../api/fit-error.js';
import type { TimeSlicer } from '../common/time-slicer.js';
import { checkLimit } from './errors.js';
import type { Grid } from './grid.js';
import { formatOf, RichText } from './stored.js';
import { SPLIT_SHARE } from './types.js';
import { type Shared, worksheet } from './worksheet.js';
import { type Attributes, type Handlers, isTrue, parseXml } from './xml.js';
import { type Part, partsOf } from './zip.js';

/** The parts of a zip file, unpacked one at a time. */
class Package {
  readonly #parts = new Map<string, Part>();
  readonly #slicer: TimeSlicer;
  #total = 0;
  #done = 0;

  constructor(bytes: Uint8Array, slicer: TimeSlicer) {
    this.#slicer = slicer;
    for (const part of partsOf(bytes)) {
      this.#parts.set(part.name.toLowerCase(), part);
      this.#total += part.size;
      checkLimit('bytes', this.#total);
    }
  }

  has(path = ''): boolean {
    return this.#parts.has(path.toLowerCase());
  }

  async parse(path: string, handlers: Handlers): Promise<void> {
    const part = await this.#parts.get(path.toLowerCase())?.unpack(this.#slicer);
    if (!part) throw new Error(`${path} is missing`);
    const step = (fraction: number) =>
      this.#slicer.step((SPLIT_SHARE * (this.#done + fraction * part.length)) / this.#total);
    await parseXml(part, handlers, step);
    this.#done += part.length;
  }

  /** The name and attributes of every element of a small part. */
  async elements(path: string): Promise<[string, Attributes][]> {
    const elements: [string, Attributes][] = [];
    await this.parse(path, { open: (name, attributes) => elements.push([name, attributes()]) });
    return elements;
  }
}

async function readFormats(parts: Package, path: string): Promise<Shared['formats']> {
  const codes = new Map<string | undefined, string>();
  const formats: Shared['formats'] = [];
  let list = '';
  for (const [name, { numFmtId, formatCode = '' }] of await parts.elements(path)) {
    if (/^(?:numFmts|cellXfs|cellStyleXfs|dxfs)$/.test(name)) list = name;
    else if (name === 'numFmt' && list === 'numFmts') codes.set(numFmtId, decode(formatCode));
    else if (name === 'xf' && list === 'cellXfs') formats.push(formatOf(Number(numFmtId), codes.get(numFmtId)));
  }
  return formats;
}

async function readStrings(parts: Package, path: string): Promise<string[]> {
  const strings: string[] = [];
  const text = new RichText();
  await parts.parse(path, {
    open: (name, attributes) => text.open(name, attributes),
    close: (name, content) => (name === 'si' ? strings.push(text.take()) : text.close(name, content)),
  });
  return strings;
}

async function readSheets(parts: Package): Promise<Map<string, Grid>> {
  const book = await parts.elements('xl/workbook.xml');
  const links = (await parts.elements('xl/_rels/workbook.xml.rels')).map(([, { Id, Type = '', Target = '' }]) => ({
    id: Id,
    type: Type.slice(Type.lastIndexOf('/') + 1),
    path: decode(Target).replace(/^\/|^\.\.\/|^(?:\.\/)?/, (start) => (/^\/|^\.\./.test(start) ? '' : 'xl/')),
  }));
  const [strings, styles] = ['sharedStrings', 'styles'].map(
    (wanted) => links.find(({ type, path }) => type === wanted && parts.has(path))?.path,
  );
  const shared: Shared = {
    strings: strings ? await readStrings(parts, strings) : [],
    formats: styles ? await readFormats(parts, styles) : [],
    dateSystem: book.some(([name, { date1904 }]) => name === 'workbookPr' && isTrue(date1904)) ? 1904 : 1900,
  };

  const sheets = new Map<string, Grid>();
  const seen = new Set<string>();
  for (const [element, { name = '', state = 'visible', ...others }] of book) {
    if (element !== 'sheet' || state !== 'visible') continue;
    const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1];
    const link = links.find((link) => link.id === id);
    // A chart sheet has no cells, and a part that is named twice would get round the limit on size.
    if (link?.type !== 'worksheet' || seen.has(link.path.toLowerCase())) continue;
    seen.add(link.path.toLowerCase());
    const sheet = worksheet(shared);
    await parts.parse(link.path, sheet);
    sheets.set(decode(name), sheet.grid);
  }
  if (!sheets.size) throw new Error('no sheet is visible');
  return sheets;
}

/** The visible sheets by name. */
export async function readWorkbook(bytes: Uint8Array, slicer: TimeSlicer): Promise<Map<string, Grid>> {
  try {
    return await readSheets(new Package(bytes, slicer));
  } catch (error) {
    // A cancellation is no damage.
    await slicer.step();
    if (error instanceof FitError && error.code === 'TOO_LARGE') throw error;
    const cause = (error as Error).message;
    throw new FitError(
      'BAD_ARGUMENT',
      `The file is damaged or is no .xlsx workbook (${cause}). Save it as .xlsx or CSV.`,
    );
  }
}
