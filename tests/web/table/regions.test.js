import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openTables, readTable } from '../../../web/table/index.js';
import { csvOf, labelsOf, notesOf, pointsOf, rowsOf, shortPoints } from './helpers.js';
import { letters, workbook } from './make-workbook.js';

const bothForms = (rows) => [workbook({ Data: rows }), csvOf(rows)];

test.each([
  ['a heading of numbers below', 'U|I|P;1|2|2;2|4|8;3|6|18;;Turn;B|450|550;100|1|7;200|3|8', 'A1:C4 A7:C9'],
  ['a new heading with no gap', 'x|y;1|2;2|4;3|6;t|v;10|1;20|2;30|4', 'A1:B4 A5:B8'],
  ['the same heading over a new start', 'x|y;1|2;2|4;3|6;;x|y;1|3;2|5;3|9', 'A1:B4 A6:B9'],
  ['scratch work below', 'x|y;1|2;2|4;3|6;;297|50;301|49;313|46', 'A1:B4 A6:B8'],
  ['longer scratch work aside and first', '|||7|1;x|y||8|2;1|2||9|4;2|4||10|4;3|6||11|7', 'D1:E5 A2:B5'],
  ['a table that touches it', 'U|I|U|I;1|2|1|5;2|4|2|7;3|6|3|9;||4|11', 'A1:B4 C1:D5'],
  ['a table in rows right below', 'x|y;1|2;2|4;3|6;I|1|2|3;U|5|4|6', 'A1:B4 A5:D6'],
  ['an empty column inside', 'x||y;1||2;2||4;3||6', 'A1:C4'],
  ['an empty row inside', 'x|y;1|2;2|4;;3|6', 'A1:B5'],
  ['constants all round', 'g|9.8;电流|电压|||R|100;mA|V|||L|0.5;1|2|||d|3;2|4;3|6;;斜率|2;截距|0', 'A2:B6'],
  ['a list of quantities above', '量|值|误差;L/m|0.5|0.01;d/mm|2|0.1;m/g|30|0.1;;F/N|x/mm;1|2;2|4;3|6', 'A1:C4 A6:B9'],
  ['repeated readings above', '次数|1|2|3;d/mm|0.51|0.52|0.49;;m|l;1|2;2|4;3|6', 'A1:D2 A4:B7'],
  ['rows, with a point skipped', 'U|1||2|3;I|2||4|6', 'A1:E2'],
  ['rows, under constants', 'B|c|m;639|3|0.5;;数据;n|1|2|3;E|2|4|6', 'A5:D6'],
  ['rows, stacked', 'I/A|1|2|3;U|2|4|6;;k|2;;X|0|3|6;B|9|8|7', 'A1:D2 A6:D7'],
  ['rows, right above longer ones', 'U|1|2|3;I|2|4|6;t|0|1|3|4|9|10|12;T|9|8|7|7|5|4|4', 'A1:D2 A3:H4'],
  ['rows, side by side', '表1|||||表2;f|1|2|3||f|10|20|30;U|2|4|6||U|7|8|12', 'A2:D3 F2:I3'],
  ['rows, touching', 'U|1|2|3|I|1|2|3;I|2|4|6|P|3|4|5', 'A1:D2 E1:H2'],
  ['rows, in two parts', 'x|1|2;y|2|4;;x|3;y|6', 'A1:C5'],
  ['rows, with more variables than points', 'U|1|2|3;I|2|4|6;P|2|8|18;R|7|8|9', 'A1:D4'],
  ['rows, away from their labels', 'U||1|2|3;I||2|4|6', 'A1:E2'],
])('the table is found with %s', async (_, sheet, ranges) => {
  for (const input of bothForms(rowsOf(sheet))) {
    const table = await readTable(input);
    expect(shortPoints(table)).toBe('1,2 2,4 3,6');
    expect(table.tables.map(({ range }) => range).join(' ')).toBe(ranges);
  }
});

test.each([
  ['t|0|10|20;T|9|8|6', 'A1:F2 A3:D4'],
  ['P|2|8|18;R|5|6|7', 'A1:F4'],
])('shorter rows %s are another table only if the first is evenly stepped', async (below, ranges) => {
  const { tables } = await readTable(csvOf(rowsOf(`U|1|2|3|4|5;I|2|4|6|8|9;${below}`)));
  expect(tables.map(({ range }) => range).join(' ')).toBe(ranges);
});

test.each([
  ['h|n|day;3|2|2024-03-01;4|3|2024-03-04;6|5|2024-03-07', ['C']],
  ['h|3|4|6|7;n|2|3|5|8;at|9:00|9:30|10:15|11:00', [3]],
  ['h|n|day;3|2|2024-03-01;4|3|2024-03-01;6|5|2024-03-01', undefined],
  ['day|n|due;2024-03-01|2|2024-04-01;2024-03-02|3|2024-04-02', undefined],
])('dates or times that vary and are not fitted get a note: %s', async (sheet, places) => {
  expect(notesOf(await readTable(csvOf(rowsOf(sheet))))['unused-time']).toEqual(places);
});

test('tables lists every sheet, and a sheet of constants gives way', async () => {
  const bytes = workbook({ 常数: rowsOf('g|L;9.8|0.5'), 数据: rowsOf('|表1 伏安法;|U|I;|1|2;|2|4;|3|6') });
  expect(await readTable(bytes)).toMatchObject({
    sheet: '数据',
    tables: [
      { sheet: '常数', range: 'A1:B2', title: '' },
      { sheet: '数据', range: 'B2:C5', title: '表1 伏安法' },
    ],
  });
});

test('a column that begins late keeps its heading and its first rows', async () => {
  const table = await readTable(csvOf([['t', 'v'], ...Array.from({ length: 300 }, (_, i) => [i, i < 200 ? null : i])]));
  expect([table.range, table.columns[1].name, notesOf(table).missing.length]).toEqual(['A1:B301', 'v', 200]);
});

const SHEET = rowsOf('Title;U|I|P;1|2|5;2|4|7;3|6|8;Total|12|20;;t|v;8|9;9|7');

test.each([
  [{ range: 'b3:$C$4' }, '2,5 4,7', { headings: [2], variables: ['B', 'C'], points: [3, 4] }],
  [{ range: 'A8:B10' }, '8,9 9,7', { headings: [8], variables: ['A', 'B'], points: [9, 10] }],
  [{ range: 'A3:C4', layout: 'rows' }, '1,2 2,4 5,7', { headings: [], variables: [2, 3, 4], points: ['A', 'B', 'C'] }],
  [{ range: 'B2:C6', include: [6] }, '2,5 4,7 6,8 12,20', { points: [3, 4, 5, 6] }],
  [{ include: [9] }, '1,2 2,4 3,6 8,9', { points: [3, 4, 5, 9] }],
  [{ range: 'B2:C4', include: ['A'] }, '1,2 2,4', { variables: ['A', 'B', 'C'] }],
])('%j reads %s', async (options, points, source) => {
  for (const input of bothForms(SHEET)) {
    const table = await readTable(input, options);
    expect([shortPoints(table), table.source]).toMatchObject([points, source]);
  }
});

test('a part of a table in rows keeps its way and its names', async () => {
  const table = await readTable('U/V,1,2,3,4\nI/A,2,4,6,9', { range: 'C1:D2' });
  expect([shortPoints(table), labelsOf(table)]).toEqual(['2,4 3,6', ['U', 'V', 'I', 'A']]);
});

test('a table beside the one that was read is noted by its columns', async () => {
  expect(notesOf(await readTable('x,y,,t,v\n1,2,,1,5\n2,4,,2,6'))).toEqual({ 'other-table': ['D', 'E'] });
});

test('an opened source shows its cells as saved, even with no table', async () => {
  const source = await openTables(workbook({ Data: rowsOf('a|b;;|1.5') }, { hiddenRows: [3], hiddenColumns: [1] }));
  expect(source.tables).toEqual([]);
  expect(source.preview('A2:Z100', 'Data')).toEqual({
    size: { lines: 3, columns: 2 },
    columns: [
      { name: 'A', hidden: true },
      { name: 'B', hidden: false },
    ],
    rows: [
      { line: 2, hidden: false, cells: ['', ''] },
      { line: 3, hidden: true, cells: ['', '1.5'] },
    ],
  });
});

const NAMES = [
  ['U/V', 'I/mA', 'P/W'],
  ['时间(s)', '温度(℃)', '压强(kPa)'],
  ['m', 'F', 'd'],
  ['load', 'length', 'width'],
];

const knownTable = fc.record({
  names: fc.constantFrom(...NAMES),
  variables: fc.integer({ min: 2, max: 3 }),
  noise: fc.array(fc.nat(99), { minLength: 4, maxLength: 12 }),
  across: fc.boolean(),
  titled: fc.boolean(),
  numbered: fc.boolean(),
  unitsApart: fc.boolean(),
  closing: fc.constantFrom(null, '平均', '结果'),
  constant: fc.boolean(),
  indent: fc.nat(1),
  margin: fc.integer({ min: 1, max: 3 }),
});

/** The cells of a table with what surrounds it, its points, and where its range lies among those cells. */
function draw({ names, variables, noise, across, titled, numbered, unitsApart, closing, constant }) {
  const data = noise.map((n, i) => [(i * 100 + n + 1) / 8, 40 + ((n * 7) % 31) + i, n / 4 + i].slice(0, variables));
  const headings = [names.slice(0, variables)];
  if (unitsApart && names === NAMES[2]) headings.push(['kg', 'N', 'mm'].slice(0, variables));
  let rows = [...headings, ...data];
  if (numbered)
    rows = rows.map((row, i) => [i === 0 ? '测次' : i < headings.length ? null : i + 1 - headings.length, ...row]);
  const means = data[0].map((_, j) => +(data.reduce((sum, row) => sum + row[j], 0) / data.length).toFixed(2));
  if (numbered && closing) rows.push([closing, ...means]);
  if (across) rows = rows[0].map((_, j) => rows.map((row) => row[j]));
  const size = { top: Number(titled), height: rows.length, width: rows[0].length };
  const cells = [...(titled ? [['实验记录']] : []), ...rows, ...(constant ? [[], ['g', 9.8]] : [])];
  return { cells, size, title: titled ? '实验记录' : '', points: data.map((row) => row.slice(0, 2)) };
}

/** Bands of tables side by side, one band below the other. */
function assembleSheet(bands) {
  const rows = [];
  const tables = [];
  for (const band of bands) {
    const bandTop = rows.length && rows.length + band[0].margin;
    let left = band[0].indent;
    for (const spec of band) {
      const { cells, size, title, points } = draw(spec);
      const top = bandTop + spec.indent;
      while (rows.length < top + cells.length) rows.push([]);
      cells.forEach((row, i) => {
        for (const [j, cell] of row.entries()) rows[top + i][left + j] = cell;
      });
      const line = top + size.top + 1;
      const range = `${letters(left)}${line}:${letters(left + size.width - 1)}${line + size.height - 1}`;
      tables.push({ line, left, range, title, points });
      left += size.width + spec.margin;
    }
  }
  return { rows, tables: tables.sort((a, b) => a.line - b.line || a.left - b.left) };
}

test('a sheet assembled from known tables gives each back whole, and the first by default', () => {
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(some(some(knownTable)), fc.boolean(), async (bands, asText) => {
    const { rows, tables } = assembleSheet(bands);
    const source = await openTables(asText ? csvOf(rows) : workbook({ Data: rows }));
    const drawn = csvOf(rows);
    expect(source.tables, drawn).toMatchObject(tables.map(({ range, title }) => ({ range, title })));
    expect(pointsOf(await source.read()), drawn).toEqual(tables[0].points);
    for (const { range, points } of tables) expect(pointsOf(await source.read({ range })), drawn).toEqual(points);
  });
  return fc.assert(property, { seed: 15, numRuns: 300 });
});
