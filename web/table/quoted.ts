// Records whose cells may be in quotes, as in RFC 4180.

const INSIDE = '[^"]*(?:""[^"]*)*';
const LONGEST_RECORD = 1 << 16;

/**
 * Calls `add` with each record's cells and the number of line ends inside them. A quote that does not wrap a whole
 * cell is text, so a stray one cannot swallow the lines after it. Returns a last record whose quotes may yet close.
 */
export function quotedRecords(
  text: string,
  delimiter: string,
  isLast: boolean,
  add: (cells: string[], breaks: number) => void,
): string {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const field = new RegExp(` *"(${INSIDE})" *(?![^${mark}\\n])|[^${mark}\\n]*`, 'y');
  const unclosed = new RegExp(` *"${INSIDE}$`, 'y');
  for (let at = 0; at < text.length; ) {
    const [start, cells] = [at, [] as string[]];
    let breaks = 0;
    do {
      field.lastIndex = at;
      unclosed.lastIndex = at;
      const [whole, inside] = field.exec(text) as RegExpExecArray;
      const mayClose = !isLast && inside === undefined && text.length - start <= LONGEST_RECORD;
      if (mayClose && unclosed.test(text)) return text.slice(start);
      if (inside?.includes('\n')) breaks += inside.split('\n').length - 1;
      cells.push((inside?.replaceAll('""', '"') ?? whole).trim());
      at += whole.length + 1;
    } while (text[at - 1] === delimiter);
    add(cells, breaks);
  }
  return '';
}
