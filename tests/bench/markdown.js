export const verdict = (met) => (met ? 'met' : '**missed**');

export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

/** `rows` are objects, whose keys head the columns. */
export function printTable(title, rows, note) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const text = (cell = '') => (typeof cell === 'number' ? cell.toLocaleString('en') : cell);
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((key) => text(row[key])))];
  console.log(`## ${title}\n\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
  if (note) console.log(`${note}\n`);
}
