import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable, UnstoredFormulasError } from '../../../web/table/index.js';
import { labelsOf, notesOf, pointsOf, readPoints, refusalOf, rowsOf, shortPoints } from './helpers.js';
import { workbook } from './make-workbook.js';

const SHEETS = {
  Notes: [['Read me']],
  Old: [[9, 9]],
  数据: [
    ['x', 'y'],
    [1, 2],
  ],
  More: [[3, 4]],
  Empty: [],
};

test('the first visible sheet with a table is read unless another is asked for', async () => {
  const bytes = workbook(SHEETS, { hidden: ['Old'] });
  expect(await readTable(bytes)).toMatchObject({
    sheet: '数据',
    sheets: ['Notes', '数据', 'More', 'Empty'],
    lines: [2],
  });
  expect(await readPoints(bytes, { sheet: 'More' })).toEqual([[3, 4]]);
  expect(await readPoints(bytes, { sheet: 2 })).toEqual([[3, 4]]);
  expect(await refusalOf(bytes, { sheet: 'Empty' })).toMatchObject({ code: 'NO_NUMBERS' });
  expect(await refusalOf(bytes, { sheet: 'Nope' })).toMatchObject({
    code: 'BAD_ARGUMENT',
    message: expect.stringContaining('"More"'),
  });
});

test('a table that starts at C3 ends where the next one starts', async () => {
  const rows = [
    ['Title'],
    [],
    [null, null, 't/s', 'x/m'],
    [null, null, 1, 2],
    [null, null, 3, 4],
    [null, null, 5, 7],
    [],
    [null, null, null, 'a', 'b'],
    [null, null, null, 8, 9],
  ];
  const table = await readTable(workbook({ Data: rows }));
  expect(labelsOf(table)).toEqual(['t', 's', 'x', 'm']);
  expect(table.columns.map(({ values }) => values)).toEqual([
    [1, 3, 5],
    [2, 4, 7],
  ]);
  expect(notesOf(table)).toEqual({ preamble: [1], text: [8], 'other-table': [9] });
});

test('a stored number keeps its value beside text with decimal commas', async () => {
  expect(
    await readPoints(
      workbook({
        Data: [
          [1, '0,27'],
          [2, 1.125],
          [3, '1,350'],
        ],
      }),
    ),
  ).toEqual([
    [1, 0.27],
    [2, 1.125],
    [3, 1.35],
  ]);
});

test('dates count days from 1970, which is serial number 25569', async () => {
  const { columns } = await readTable(
    workbook({
      Data: [
        [{ date: 25570 }, 1],
        [{ date: 25570 + 1 / 3 }, 2],
      ],
    }),
  );
  expect(columns[0]).toMatchObject({ kind: 'date', cells: ['1970-01-02', '1970-01-02T08:00'], values: [1, 4 / 3] });
});

test('a long sheet keeps every row and its line', async () => {
  const rows = Array.from({ length: 12_000 }, (_, i) => (i % 1000 === 999 ? [] : [i, i / 8]));
  const table = await readTable(workbook({ Data: rows }));
  expect(pointsOf(table)).toEqual(rows.filter((row) => row.length));
  expect(table.lines).toEqual(table.columns[0].values.map((value) => value + 1));
});

test('a stray cell in the far corner does not fill the memory', async () => {
  const first = '<row r="1"><c r="A1"><v>1</v></c><c r="B1"><v>2</v></c></row>';
  const corner = '<row r="1048576"><c r="XFD1048576"><v>3</v></c></row>';
  const extraParts = {
    'xl/worksheets/sheet0.xml': strToU8(`<worksheet><sheetData>${first}${corner}</sheetData></worksheet>`),
  };
  const table = await readTable(workbook({ Data: [] }, { extraParts }));
  expect(pointsOf(table)).toEqual([[1, 2]]);
  expect(notesOf(table)).toEqual({ text: [1048576] });
});

test('the unpacked size counts against the limit', async () => {
  const bytes = workbook(SHEETS, { extraParts: { 'xl/worksheets/sheet0.xml': new Uint8Array(100_000_001) } });
  expect(bytes.length).toBeLessThan(1e6);
  expect(await refusalOf(bytes)).toMatchObject({ code: 'TOO_LARGE' });
});

test('another kind of zip file is named as such', async () => {
  const error = await refusalOf(zipSync({ 'word/document.xml': strToU8('<document/>') }));
  expect(error).toMatchObject({ code: 'BAD_ARGUMENT', message: expect.stringContaining('no .xlsx workbook') });
});

const cellsOf = async (...source) => (await readTable(workbook(...source))).columns.map(({ cells }) => cells);

test.each(['1', 'true'])('date1904="%s" counts from 1904', async (flag) => {
  const [days] = await cellsOf({ Data: [[{ date: 43_830 }, 1]] }, { properties: `date1904="${flag}"` });
  expect(days).toEqual(['2024-01-01']);
});

test('a format tells dates, times and numbers apart', async () => {
  const row = [{ chinese: 45_292 }, { unit: 2.5 }, { clock: 30 / 86_400 }, { elapsed: 1.5 }, { clock: 45_292.25 }];
  const { columns } = await readTable(workbook({ Data: [row] }));
  expect(columns.map(({ values, unit }) => `${values} ${unit}`)).toEqual([
    '19723 ',
    '2.5 ',
    '30 s',
    '129600 s',
    '19723.25 ',
  ]);
});

test('rounding noise goes, and real digits stay', async () => {
  const row = [1.6103609999999997, 0.1 + 0.2, 1 / 3, 2 ** 53 - 1];
  expect((await cellsOf({ Data: [row] })).flat()).toEqual([
    '1.610361',
    '0.3',
    '0.3333333333333333',
    '9007199254740991',
  ]);
});

test('rich text keeps its powers, and cells and rows need no address', async () => {
  const raised = (base, power) =>
    `<x:c t="inlineStr"><is><r><t>${base}</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>${power}</t></r><rPh><t>ignored</t></rPh></is></x:c>`;
  const rows = [
    raised('a&amp;b', '2') + raised('v/m·s', '-1'),
    `<c><v>1</v></c>${raised('10', '2')}`,
    `<c><v>2</v></c>${raised('1.5×10', '3')}`,
  ];
  const table = await readTable(workbook({ Data: rows.map((row) => `<row>${row}</row>`).join('') }));
  expect(labelsOf(table)).toEqual(['a&b²', '', 'v', 'm·s⁻¹']);
  expect(shortPoints(table)).toBe('1,100 2,1500');
});

test('hidden rows and columns are left out until they are asked for', async () => {
  const bytes = workbook({ Data: rowsOf('U|old|I;1|9|2;2|8|40;3|7|6;4|5|8') }, { hiddenRows: [3], hiddenColumns: [2] });
  const table = await readTable(bytes);
  expect(shortPoints(table)).toBe('1,2 3,6 4,8');
  expect(table.notes.map(({ message }) => message)).toEqual([
    '1 row left out as hidden (line 3).',
    '1 column left out as hidden (column B).',
  ]);
  const whole = await readTable(bytes, { include: [3, 'B'] });
  expect([shortPoints(whole), whole.notes]).toEqual(['1,9 2,8 3,7 4,5', []]);
});

test('in a table in rows, a hidden row is a variable and a hidden column a point', async () => {
  const bytes = workbook({ Data: rowsOf('U|1|2|3|4;old|9|8|7|5;I|2|40|6|8') }, { hiddenRows: [2], hiddenColumns: [3] });
  expect(shortPoints(await readTable(bytes))).toBe('1,2 3,6 4,8');
  expect(shortPoints(await readTable(bytes, { include: [2, 'C'] }))).toBe('1,9 2,8 3,7 4,5');
});

test.each([
  ['as y', 'L|T²', (row) => [row / 2, { formula: `A${row}^2` }], 'B2'],
  ['after row numbers', '序号|L|T²', (row) => [row - 1, row / 2, { formula: `B${row}^2` }], 'C2'],
])('formulas with no stored value %s are named as the cause', async (_, heading, rowAt, address) => {
  const error = await refusalOf(workbook({ Data: [...rowsOf(heading), ...[2, 3, 4].map(rowAt)] }));
  expect(error).toBeInstanceOf(UnstoredFormulasError);
  expect(error).toMatchObject({ code: 'NO_NUMBERS', address, message: expect.stringContaining('no stored values') });
});

test('a formula with no stored value beside x and y is noted', async () => {
  const table = await readTable(workbook({ Data: [...rowsOf('U|I|R;1|2;2|4'), [3, 6, { formula: 'A4/B4' }]] }));
  expect(notesOf(table)).toEqual({ 'unstored-formula': [4] });
});

test('a formula that sums up its own column marks a summary, and one across the row does not', async () => {
  const rows = [2, 3, 4].map((line) => [
    line,
    { formula: `AVERAGE(C${line}:D${line})`, value: line + 1 },
    line,
    line + 2,
  ]);
  const mean = [
    { formula: 'AVERAGE(A2:A4)', value: 3 },
    { formula: 'SUM($B$2:$B$4)/3', value: 4 },
  ];
  const table = await readTable(workbook({ Data: [['m', 'l', 'up', 'down'], ...rows, mean] }));
  expect([shortPoints(table), notesOf(table)]).toEqual(['2,3 3,4 4,5', { summary: [5] }]);
});

test('a shared formula marks every cell that shares it', async () => {
  const row = (...cells) => `<row>${cells.map((cell) => `<c>${cell}</c>`).join('')}</row>`;
  const total = row(
    '<f t="shared" ref="A3:C3" si="0">SUM(A1:A2)</f><v>3</v>',
    ...Array(2).fill('<f t="shared" si="0"/><v>3</v>'),
  );
  const xml = row(...Array(3).fill('<v>1</v>')) + row(...Array(3).fill('<v>2</v>')) + total;
  expect(notesOf(await readTable(workbook({ Data: xml }), { layout: 'columns' }))).toEqual({ summary: [3] });
});

test.each([
  [
    '序号|质量/kg|读数(cm);||增重|减重;1|0.5|1.2|1.3;2|1|2.1|2.2;3|1.5|3.3|3.1',
    ['A1:A2', 'B1:B2', 'C1:D1'],
    '读数 增重',
  ],
  ['质量/kg|读数/cm;|1|2;0.5|1.2|1.3;1|2.1|2.2;1.5|3.3|3.1', ['A1:A2', 'B1:C1'], '读数 1'],
  ['质量/kg||0.5|1|1.5;读数/cm|增重|1.2|2.1|3.3;|减重|1.3|2.2|3.1', ['A2:A3'], '读数 增重'],
])('the merged headings of %s name every column', async (sheet, merges, name) => {
  const table = await readTable(workbook({ Data: rowsOf(sheet) }, { merges }));
  expect([labelsOf(table), shortPoints(table)]).toEqual([['质量', 'kg', name, 'cm'], '0.5,1.2 1,2.1 1.5,3.3']);
});

test.each([undefined, '1:4000'])('cells far to the right cost nothing, with the range %s', async (range) => {
  const far = (line) => (line === 1 ? '<c r="XFD1" t="str"><v>note</v></c>' : `<c r="XFD${line}" s="1"/>`);
  const rows = Array.from({ length: 4000 }, (_, i) => `<row><c><v>${i}</v></c><c><v>1</v></c>${far(i + 1)}</row>`);
  expect(pointsOf(await readTable(workbook({ Data: rows.join('') }), { range }))).toHaveLength(4000);
});

test('a sheet that is cut short is refused, not read in part', async () => {
  const extraParts = {
    'xl/worksheets/sheet0.xml': strToU8('<worksheet><sheetData><row><c><v>1</v></c><c><v>2</v></c></row>'),
  };
  expect(await refusalOf(workbook({ Data: [] }, { extraParts }))).toMatchObject({ code: 'BAD_ARGUMENT' });
});

// Written by Python's zipfile to a stream, with Zip64 forced, a comment, and some parts stored.
test('a Zip64 file whose sizes follow its data', async () => {
  const { columns } = await readTable(readFileSync(new URL('../../fixtures/zip64.xlsx', import.meta.url)));
  expect(columns.map(({ values }) => values)).toEqual([
    [1, 3, 4],
    [2, 5, 9],
  ]);
});

test('a sheet of many pieces is read whole, and is refused if it is larger than it says', async () => {
  const rows = Array.from({ length: 5000 }, (_, row) => [row, Math.sin(row)]);
  const bytes = Buffer.from(workbook({ Data: rows }));
  expect((await readTable(bytes)).columns[1].values).toEqual(rows.map(([, y]) => expect.closeTo(y, 14)));
  // The size is 22 bytes before the name, in the directory at the end.
  bytes.writeUInt32LE(1000, bytes.lastIndexOf('xl/worksheets/') - 22);
  expect((await refusalOf(bytes)).message).toContain('damaged');
});
