import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readTable } from '../../../web/table/index.js';
import { labelsOf, notesOf, pointsOf, readPoints, refusalOf } from './helpers.js';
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

test('a sheet of many pages keeps every row and its line', async () => {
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
