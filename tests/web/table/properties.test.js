import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FitError } from '../../../web/api/fit-error.js';
import { decimalText, formatDate, readTable } from '../../../web/table/index.js';
import { pointsOf, readPoints } from './helpers.js';
import { workbook } from './make-workbook.js';

const check = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 6, numRuns });
const double = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const decimal = fc.stringMatching(/^-?(0|[1-9]\d{0,20})(\.\d{1,20})?$/);
const pairs = (value) => fc.array(fc.tuple(value, value), { minLength: 2, maxLength: 12 });
const fullWidth = (text) => text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0));

test('every double survives text and a workbook', () =>
  check(100, pairs(double), async (points) => {
    expect(await readPoints(points.join('\n'))).toEqual(points);
    expect(await readPoints(workbook({ Data: points }))).toEqual(points);
  }));

test('the way a table is saved changes neither its values nor its digits', () => {
  const style = fc.record({
    delimiter: fc.constantFrom(',', ', ', ';', '\t', ' ', '   ', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    above: fc.constantFrom([], [['x', 'y']], [['Title'], ['t', 'v'], ['s', 'm']]),
    below: fc.constantFrom([], [['Total', '7']]),
    spelling: fc.constantFrom('plain', 'quoted', 'wide', 'minus', 'comma'),
    mark: fc.constantFrom('', '\ufeff'),
  });
  return check(1000, pairs(decimal), style, async (rows, { delimiter, newline, above, below, spelling, mark }) => {
    const spell = {
      plain: (cell) => cell,
      quoted: (cell) => `"${cell}"`,
      wide: fullWidth,
      minus: (cell) => cell.replace('-', '−'),
      comma: (cell) => `"${cell.replace('.', ',')}"`,
    }[spelling];
    const text =
      mark + [...above, ...rows.map((row) => row.map(spell)), ...below].map((row) => row.join(delimiter)).join(newline);
    const table = await readTable(Buffer.from(text), spelling === 'comma' ? { decimal: ',' } : {});
    expect(pointsOf(table)).toEqual(rows.map((row) => row.map(Number)));
    expect(rows.map((_, row) => table.columns.map((column) => decimalText(column, row)))).toEqual(rows);
  });
});

test('a percentage or a price is the double nearest to its decimal', () =>
  check(300, decimal, async (text) => {
    expect(await readPoints(`${text}%\t$${text}`)).toEqual([[Number(`${text}e-2`), Number(text)]]);
  }));

test('dates survive formatDate', () =>
  check(200, fc.integer({ min: -2e9, max: 2e9 }), async (seconds) => {
    expect(await readPoints(`${formatDate(seconds / 86_400)},1`)).toEqual([[seconds / 86_400, 1]]);
  }));

test('rows and lines do not depend on where the input is cut into pieces', () => {
  const rows = Array.from({ length: 5000 }, (_, i) => `${i},"甲\r\n乙",${i % 7}\r\n`).join('');
  return check(25, fc.nat(40), async (padding) => {
    const table = await readTable(Buffer.from(`x,note${'s'.repeat(padding)},y\r\n${rows}`));
    expect(table.lines.join()).toBe(Array.from({ length: 5000 }, (_, i) => 2 + 2 * i).join());
    expect(new Set(table.columns[1].cells)).toEqual(new Set(['甲\n乙']));
  });
});

test('long runs of plain numbers read as the same rows do among other lines', () => {
  const oddity = fc.constantFrom('', '# remark', '7,', '"8","9"', '1e1,2', ' 3 , 4 ');
  const oddities = fc.array(fc.tuple(fc.nat(8999), oddity), { maxLength: 4 });
  return check(15, oddities, async (changes) => {
    const lines = Array.from({ length: 9000 }, (_, i) => `${(i * 7) % 23},${i / 8}`);
    for (const [at, line] of changes) lines[at] = line;
    const table = await readTable(`x,y\n${lines.join('\n')}`, { range: 'A:B' });
    const rows = lines.map((line, i) => `${i + 2}:${line.replace(/[" ]/g, '')}`).filter((row) => row.includes(','));
    expect(table.lines.map((line, i) => `${line}:${table.columns.map(({ cells }) => cells[i])}`)).toEqual(rows);
    for (const { cells, values } of table.columns) expect(values).toEqual(cells.map((cell) => (cell ? +cell : null)));
  });
});

test('any text gives a well-formed table or a FitError', () => {
  const token = fc.constantFrom(
    ...'123,,;\t \n\n\n."()[]-#x:',
    '4.5',
    '1,234',
    '1/2/2024',
    'Total',
    'NaN',
    '\n6,7\n',
    ' 8 9',
  );
  return check(
    3000,
    fc.array(token, { maxLength: 40, size: 'max' }),
    fc.constantFrom(undefined, 'rows'),
    async (tokens, layout) => {
      const table = await readTable(tokens.join(''), { layout }).catch((error) => error);
      if (table instanceof FitError) return;
      if (table instanceof Error) throw table;
      expect(table.x).not.toBe(table.y);
      for (const { cells, values } of table.columns) {
        expect([cells.length, values.length]).toEqual([table.lines.length, table.lines.length]);
        expect(values.every((value, row) => value === null || (Number.isFinite(value) && cells[row] !== ''))).toBe(
          true,
        );
      }
    },
  );
});
