import { expect, test } from 'vitest';
import { readTable } from '../../../web/table/index.js';
import { labelsOf, notesOf, readPoints } from './helpers.js';

const POINTS = [
  [3, 2.5],
  [4, 3],
  [5, 4],
];

test.each([
  '3 2.5\n4 3\n5 4',
  '3,2.5\r4,3\r\n5,4\n',
  '3,2.5; 4,3; 5,4',
  '3,2.5;4,3;5,4;',
  '3,2.5; 4,3;\n5,4;',
  '3,2.5 4,3 5,4',
  '3 2.5, 4 3, 5 4',
  '3 2.5; 4 3; 5 4',
  '3 2,5\n4 3\n5 4',
  '3;2,5\n4;3\n5;4',
  '3 , 2.5\n4 , 3\n5 , 4',
  '3,2.5\n4，3\n5 4',
  '３、２．５\n４、３\n５、４',
  '3\u30002.5\n4\u00a03\n  5   4  ',
  '3\t\t2.5\n4\t3\n5\t\t\t4',
  '(3, 2.5), (4, 3)\n(5, 4)',
  'A（3，2.5）、B（4，3）、C（5，4）',
  '[[3,2.5],[4,3],[5,4]]',
  '[\n[3, 2.5],\n[4, 3],\n[5, 4]\n]',
  '(3; 2,5) (4; 3) (5; 4)',
  'x = [3, 4, 5]\ny = [2.5, 3, 4]',
  'x: 3, 4, 5\ny: 2.5, 3, 4',
  '3 4 5\n2.5 3 4',
  'Load 3 4 5\nSpring length 2.5 3 4',
  'x 3 4\ny 2.5 3\nx 5\ny 4',
  'Month,Jan,Feb,Mar,Total\nads,3,4,5,12\nsales,2.5,3,4,9.5',
  'A short title here\nx 3 4 5\ny 2.5 3 4',
  '次数,1,2,3\nU/V,3,4,5\nI/A,2.5,3,4',
  '月份,一月,二月,三月\n产量(吨),3,4,5\n能耗(吨),2.5,3,4',
  '| x | y |\n|---|---|\n| 3 | 2.5 |\n| 4 | 3 |\n| 5 | 4 |',
  '```csv\nx,y\n3,2.5\n4,3\n5,4\n```',
  '\ufeff"x","y"\n"3","2.5"\n"4", "3"\n5,4',
  'Country,2020,2021\nA,3,2.5\nB,4,3\nC,5,4',
  '3,2.5; 9; 4,3; 5,4',
  'x,y,note\n3,2.5,total\n4,3,\n5,4,',
  'x,y\n3,2.5\n4,3\n5,4,,mean,3',
  'x,y\n3,2.5\n1,a\n1,b\n1,c\n1,d\n4,3\n5,4',
  'x\ty\tz\n3\t2.5\n9\t\t9\n4\t3\n5\t4',
  '3,4,5; 2.5,3,4',
  'sep=;\nx;y\n3;2.5\n4;3\n5;4',
  ',,,\n,,,\n,,x,y\n,,3,2.5\n,,4,3\n,,5,4',
  'name,a,b\nAnn,3,2.5\nMax,4,3\nBo,5,4',
  'a,note,b\n3,好，很好,2.5\n4,,3\n5,"a, b",4',
  'y,x\n2.5,3\n3,4\n4,5',
  '序号,a,b\n1,3,2.5\n2,4,3\n3,5,4\n误差,0.1,0.2',
  ',a,b\n0,3,2.5\n1,4,3\n2,5,4',
  '"a" "b"\n"1" 3 2.5\n"2" 4 3\n"3" 5 4',
  'T,a,b\n20,3,2.5\n20,4,3\n20,5,4',
  'Data from 1990 to 2000\nx y\n3 2.5\n4 3\n5 4',
  'mass,5,length,3\nx,y\n3,2.5\n4,3\n5,4',
  'day,T\n2024-01-01,25\n\nx,y\n3,2.5\n4,3\n5,4',
  '"Best" run\nx,y\n3,2.5\n4,3\n5,4',
  'a,b,note\n3,2.5,"open\n4,3,\n5,4,',
  'x,y\n3,2.5\n\nx,y\n4,3\n5,4',
  'x,y\n3,2.5\noops,oops\n4,3\n5,4',
  '3 2.5\n4 3\n5 4\n\nt v\n1 2\n3 4',
  '3 2.5\n\nwe paused here\n4 3\n5 4',
  'name,a,b\nA,3,2.5\nB,4,3\nC,5,4\nTotal,12,9.5\nMean,4,3.2',
  'grade,a,b\nAverage,3,2.5\nGood,4,3\nAverage,5,4',
  'a,b,c\n3,2.5,\n4,3,\n5,4,\n12,9.5,合计',
  'Missing: -999\nx,y\n3,2.5\n3.5,-999.0\n4,3\n5,4',
  'x,2024\n3,2.5\n4,3\n5,4',
  '0.3D+01 0.25D+01\n0.4D+01 0.3D+01\n0.5D+01 0.4D+01',
  '09:00:01.100 -> 3,2.5\n09:00:02.100 -> 4,3\n09:00:03.100 -> 5,4',
  '$U$/V & 3 & 4 & 5\\\\\n$I$/mA & 2.5 & 3 & 4\\\\',
  '\\begin{tabular}{cc}\n\\hline\nU & I \\\\ \\hline\n3 & 2.5 \\\\\n4 & 3 \\\\\n5 & $4$\n\\end{tabular}',
  'x,y\n3,2.5\n# 9,9\n4,3\n5,4',
  'x,y\n3,2.5\n4,3\n5,4\n\nslope,0.75\nn,3',
])('%j reads as people mean it', async (text) => expect(await readPoints(text)).toEqual(POINTS));

// biome-ignore format: one case a line
test.each([
  ['1 2', [[1, 2]]],
  ['1,2', [[1, 2]]],
  ['2020年,12.5%\n2021年,-7%', [[2020, 0.125], [2021, -0.07]]],
  ['1;2', [[1, 2]]],
  ['1, 2', [[1, 2]]],
  ['1,2;3,4', [[1, 2], [3, 4]]],
  ['1,2\n3,4', [[1, 2], [3, 4]]],
  ['1,200\n3,400', [[1, 200], [3, 400]]],
  ['1,5;2,5\n3,5;4,5', [[1.5, 2.5], [3.5, 4.5]]],
  ['1,5 2,5\n3,5 4,5', [[1.5, 2.5], [3.5, 4.5]]],
  ['1\t1.234\n2\t2.345', [[1, 1.234], [2, 2.345]]],
  ['1;1.234\n2;2,5', [[1, 1234], [2, 2.5]]],
  ['0,5\t1,234\n1\t2,345', [[0.5, 1.234], [1, 2.345]]],
  ['0.5\t1,234\n1\t2,345', [[0.5, 1234], [1, 2345]]],
  ['x 1 2\ny 3 4', [[1, 3], [2, 4]]],
  ['a\tb\tc\n1\t\t9\n2\t5\t9\n3\t6\t8', [[2, 5], [3, 6]]],
  ['1970-01-02 12:00 5\n1970-01-03 00:00 6', [[1.5, 5], [2, 6]]],
  ['5,1970-01-02\n6,1970-01-03', [[1, 5], [2, 6]]],
  ['02/01/1970,5\n13/01/1970,6', [[1, 5], [12, 6]]],
])('%j gives %j', async (text, points) => expect(await readPoints(text)).toEqual(points));

test.each([
  ['Time (s) Path (m)\n1 2\n3 4', ['Time', 's', 'Path', 'm']],
  ['t / s  x / m\n1 2\n3 4', ['t', 's', 'x', 'm']],
  ['# t x\n1 2\n3 4', ['t', '', 'x', '']],
  ['Time,Path\ns,m\n1,2\n3,4', ['Time', 's', 'Path', 'm']],
  ['Time,Path\n(ticks),(steps)\n1,2\n3,4', ['Time', 'ticks', 'Path', 'steps']],
  ['Run A,\nm,F\n1,2\n3,4', ['m', '', 'F', '']],
  ['t (s),m (g)\ns,g\n1,2\n3,4', ['t', 's', 'm', 'g']],
  ['day,m\n5 Mar 2024,1.5,a\n6 Mar 2024,2.5,b', ['day', '', 'm', '']],
  ['mg/ml,A\n1,2\n3,4', ['', 'mg/ml', 'A', '']],
  ['m/g,dT/K\n1,2\n3,4', ['m', 'g', 'dT', 'K']],
  ['Time (s) Run 1,Force (N) Run 1\n1,2\n3,4', ['Time Run 1', 's', 'Force Run 1', 'N']],
  ['Probe,Tenfold\nSamples\n1,2\n3,4', ['', '', '', '']],
  ['t/s,T/K\n升温\n1,2\n3,4', ['t', 's', 'T', 'K']],
  ['# run 1\n1 2\n3 4', ['', '', '', '']],
  ['U,V,1,2,3\nI,mA,2,4,6', ['U', 'V', 'I', 'mA']],
  ['1,abc\n2,3\n4,5', ['', '', '', '']],
  ['A title,\n1,2\n3,4', ['', '', '', '']],
  ['My first long run\n1 2\n3 4', ['', '', '', '']],
  ['t/s 1 2 3\nx (m) 2 4 6', ['t', 's', 'x', 'm']],
  ['price,rate (%)\n$1,2%\n$3,4%', ['price', '$', 'rate', '']],
  ['"Time\n(s)",<b>y</b>\n1,2\n3,4', ['Time', 's', '<b>y</b>', '']],
  ['t,v\n(1, 2)\n(3, 4)', ['t', '', 'v', '']],
])('%j is labelled %j', async (text, labels) => expect(labelsOf(await readTable(text))).toEqual(labels));

test('every row that is not fitted is noted with its line', async () => {
  const table = await readTable(
    'Title\n\nx,y,note\n1,2,"two\nlines"\n2,,\n3,5 kg,\n# remark\n4,8,\n5,9,\n平均,6,\n\nt,v\n7,7',
  );
  expect(table.lines).toEqual([4, 6, 7, 9, 10]);
  expect(table.columns[1]).toEqual({
    name: 'y',
    unit: '',
    kind: 'number',
    cells: ['2', '', '5 kg', '8', '9'],
    values: [2, null, null, 8, 9],
  });
  expect(table.columns[2].kind).toBe('text');
  expect(notesOf(table)).toEqual({
    preamble: [1],
    missing: [6],
    'not-a-number': [7],
    text: [8, 13],
    summary: [11],
    'other-table': [14],
  });
  expect(table.notes).toContainEqual({
    reason: 'summary',
    count: 1,
    lines: [11],
    message: '1 row left out as a summary (line 11).',
  });
});

test('a gap in a column that is not suggested needs no note', async () => {
  const table = await readTable('a,b,c\n1,2,\n3,4,5\n6,7,8');
  expect(table.columns[2].values).toEqual([null, 5, 8]);
  expect(table.notes).toEqual([]);
});

test('a column passed over for the units in its cells is noted', async () => {
  expect(notesOf(await readTable('a,b,c\n1,5 kg,2\n3,6 kg,4'))).toEqual({ 'unit-in-cell': [2, 3] });
});

test('a short row between spaces is noted', async () => {
  expect(notesOf(await readTable('t v a\n1 2 3\n2 4\n3 6 9\n4 8 9'))).toEqual({ 'short-row': [3] });
});

test('options override what would be found', async () => {
  expect(await readPoints('1 2 3\n4 5 6', { layout: 'columns' })).toEqual([
    [1, 2],
    [4, 5],
  ]);
  expect(await readPoints('1 2\n3 4', { layout: 'rows' })).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect(await readPoints('1,5;2,5', { delimiter: ';' })).toEqual([[1.5, 2.5]]);
  expect(await readPoints('1&1.234', { delimiter: '&', decimal: ',' })).toEqual([[1, 1234]]);
});

test.each([',-', '-,-', '—,/', 'n/a,'])(
  'a heading keeps its names over a row of units that has none: %s',
  async (units) => {
    const table = await readTable(`pupils,books\n${units}\n${POINTS.join('\n')}`);
    expect(labelsOf(table)).toEqual(['pupils', '', 'books', '']);
  },
);
