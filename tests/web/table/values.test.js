import { expect, test } from 'vitest';
import { formatDate, readTable } from '../../../web/table/index.js';
import { csvOf, labelsOf, notesOf, rowsOf, shortPoints } from './helpers.js';

const read = (sheet, options) => readTable(csvOf(rowsOf(sheet)), options);
const DATA = '1|2;2|4.5;3|6;4|8.1';
const POINTS = '1,2 2,4.5 3,6 4,8.1';
const labelled = (...labels) =>
  DATA.split(';')
    .map((row, i) => `${labels[i]}|${row}`)
    .join(';');
const TRIALS = labelled('第1次', '第2次', '第3次', '第4次');

// The totals are 10 and 20.6, the means 2.5 and 5.15, the standard deviations 1.291 and 2.567.
test.each([
  [`U|I;${DATA};;10|20.6`, [7]],
  [`U|I;${DATA};;;2.5|5.15;1.29|2.57`, [8, 9]],
  [`U|I;${DATA};;0.65|1.28`, [7]],
  [`U|I;${DATA};|20.6`, [6]],
  [`轮次|U|I;${labelled(1, 2, 3, 4)};|2.5|5.2`, [6]],
  [`轮次|U|I;${labelled(1, 2, 3, 4)};允差|0.1|0.2`, [6]],
  [`|U|I;${TRIALS};结果|2.50|5.15;B类|0.01|0.02`, [6, 7]],
  [`|U|I;${labelled('Ann', 'Bo', 'Cleo', 'Dev')};Everyone|10|20.6`, [6]],
  [`U|I|;${DATA};2.5|5.15|gemiddelde`, [6]],
  ['次|1|2|3|4|全部;U|1|2|3|4|10;I|2|4.5|6|8.1|20.6', ['F']],
])('%s closes with a summary', async (sheet, summary) => {
  const table = await read(sheet);
  expect([shortPoints(table), notesOf(table)]).toEqual([POINTS, { summary }]);
});

test.each([
  ['U|I;1|2;2|4;3|6', 3],
  ['U|I;1|2;2|4;;3|6', 3],
  ['U|I|note;1|2;2|4;3|6|again', 3],
  [`U|I;${DATA};10|20.6`, 5],
  [`U|I;${DATA};;2.5|4`, 5],
  [`|U|I;${TRIALS};第5次|10|20.6`, 5],
  [`|U|I;${TRIALS};补测|2.5|4`, 5],
  ['|U|I;男|1|2;男|2|4;小计|3|6;女|3|5;女|4|9', 4],
])('%s keeps its %d points', async (sheet, points) => expect((await read(sheet)).lines).toHaveLength(points));

test.each([
  ['Messung', 'U'],
  ['测量点', 'U'],
  ['k', 'U'],
  ['', 'U'],
  ['代码x', '代码x'],
  ['m/g', 'm'],
  ['F', 'F'],
])('beside 1, 2, 3 under %j, x is %s', async (heading, x) => {
  expect(labelsOf(await read(`${heading}|U|I;1|0.5|2;2|0.7|4;3|1.1|7`))[0]).toBe(x);
});

test.each([
  ['地区|2022年|2021年|2020年;甲|6|4|2;乙|9|6|7;丙|8|4|2;丁|5|3|1', '6,4 9,6 8,4 5,3'],
  ['Land|Code|1990|2000|2010;A|a|1|2|3;B|b|2|3|5;C|c|4|5|6', '1,2 2,3 4,5'],
  ['年份|2021年|2020年|2019年;销量|7|5|3', '2021,7 2020,5 2019,3'],
  ['1990|1995|2000;3|4|6', '1990,3 1995,4 2000,6'],
  ['年份|2019|2020|2021;代码x|1|2|3;销量y|3|5|7', '1,3 2,5 3,7'],
  ['shop|Jan|Feb;A|1|2;B|3|5;C|4|4', '1,2 3,5 4,4'],
])('the first row of %s is a heading or x, and never a point', async (sheet, points) => {
  expect(shortPoints(await read(sheet))).toBe(points);
});

test.each([
  ['t', '00:00:00 00:00:30 00:01:00.5', 's', [0, 30, 60.5]],
  ['t', '23:59:30 00:00:00 00:00:30', 's', [86_370, 86_400, 86_430]],
  ['t', '0:00 0:30 1:00', 's', [0, 30, 60]],
  ['t (h)', '0:00 0:30 1:00', 'min', [0, 30, 60]],
  ['t', '59:30 1:00:00 1:00:30', 's', [3570, 3600, 3630]],
  ['t', '9:30 10:00 13:15', 'min', [570, 600, 795]],
  ['t', '11:30am 12:00pm 1:00pm', 'min', [690, 720, 780]],
  ['t', '11月 12月 1月', '月', [11, 12, 13]],
  ['t', 'Jan Feb April', 'month', [1, 2, 4]],
  ['t', 'Q3 Q4 Q1', 'quarter', [3, 4, 5]],
])('under %s, %s counts in %s', async (heading, cells, unit, values) => {
  const { columns, x } = await read(`${heading}|T;${cells.replaceAll(' ', '|5;')}|6`);
  expect(columns[x]).toMatchObject({ unit, values });
});

test('a time is x before other columns, and an assumed unit is noted', async () => {
  const table = await read('time|T1|T2;0:00|80|20;0:30|77|21;1:00|74|22');
  expect([shortPoints(table), notesOf(table)]).toEqual(['0,80 30,77 60,74', { 'time-unit': [2] }]);
});

test.each(['04/2024', 'Apr-24', '2024M04', '2024-Q2', '2024Q2', 'Q2 2024', '2024年第二季度', '2024年2季度'])(
  '%s begins on 1 April 2024',
  async (cell) => {
    const { columns, x } = await read(`when|a|b;${cell}|1|2`);
    expect(formatDate(columns[x].values[0])).toBe('2024-04-01');
  },
);

test('a date and the time beside it are one x', async () => {
  const table = await read('Date|Time|T;1970-01-02|06:00|20;1970-01-02|18:00|21;1970-01-03|00:00|22');
  expect(shortPoints(table)).toBe('1.25,20 1.75,21 2,22');
});
