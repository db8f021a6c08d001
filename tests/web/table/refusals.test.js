import { expect, test, vi } from 'vitest';
import { FitError } from '../../../web/api/fit-error.js';
import { AmbiguousError, readTable } from '../../../web/table/index.js';
import { labelsOf, readPoints, refusalOf } from './helpers.js';

test.each([
  [
    'x;y\n1;900\n2;1,234',
    '1,234',
    3,
    'decimal',
    ['1234', '1.234'],
    [
      [2, 1234],
      [2, 1.234],
    ],
  ],
  [
    '0,5;1.234',
    '1.234',
    1,
    'decimal',
    ['1.234', '1234'],
    [
      [0.5, 1.234],
      [0.5, 1234],
    ],
  ],
  [
    'd,y\n01/01/1970,1\n03/04/1970,2',
    '03/04/1970',
    3,
    'dateOrder',
    ['1970-04-03', '1970-03-04'],
    [
      [92, 2],
      [62, 2],
    ],
  ],
  [
    '1,5 100\n2,5 200',
    '1,5 100',
    1,
    'delimiter',
    ['1 | 5 100', '1,5 | 100'],
    [
      [2, 5200],
      [2.5, 200],
    ],
  ],
  ['x y\n1 1 250', '1 1 250', 2, 'delimiter', ['1 | 1 | 250'], [[1, 1]]],
  ['x,y\n1,900\n2,1,250', '2,1,250', 3, 'delimiter', ['2 | 1 | 250'], [[2, 1]]],
])('%j is ambiguous, and each choice settles it', async (text, value, line, option, readings, lastPoints) => {
  const error = await refusalOf(`${text}\n${text.split('\n').at(-1)}`);
  expect(error).toBeInstanceOf(AmbiguousError);
  expect(error).toBeInstanceOf(FitError);
  expect(error).toMatchObject({ code: 'AMBIGUOUS', value, line, option });
  expect(error.message).toContain(`"${value}" on line ${line}`);
  expect(error.choices.map(({ reading }) => reading)).toEqual(readings);
  const retried = await Promise.all(error.choices.map(({ options }) => readPoints(text, options)));
  expect(retried.map((points) => points.at(-1))).toEqual(lastPoints);
});

test('GBK is refused as UTF-8 and read when named', async () => {
  const bytes = Uint8Array.of(0xb5, 0xe7, 0xd1, 0xb9, ...Buffer.from('(V),I\n1,2\n3,4'));
  expect(await refusalOf(bytes)).toMatchObject({ code: 'ENCODING' });
  expect(labelsOf(await readTable(bytes, { encoding: 'gb18030' }))).toEqual(['电压', 'V', 'I', '']);
});

test.each(['\ufeff', ''])('UTF-16 is refused as UTF-8 and read when named (mark %j)', async (mark) => {
  const bytes = Buffer.from(`${mark}1\t2\r\n`, 'utf16le');
  expect(await refusalOf(bytes)).toMatchObject({ code: 'ENCODING' });
  expect(await readPoints(bytes, { encoding: 'utf-16le' })).toEqual([[1, 2]]);
});

test.each([
  ['', {}, 'NO_NUMBERS', 'no data'],
  ['x,y\n', {}, 'NO_NUMBERS', 'no line holds a number'],
  ['t;x\n1 s;2,1\n2 s;3,9', {}, 'NO_NUMBERS', '"2 s" on line 3'],
  ['1\n2\n3', {}, 'NO_NUMBERS', 'two columns'],
  ['x,y\n1,5 kg\n2,6 kg', {}, 'NO_NUMBERS', '"6 kg" on line 3'],
  ['No.,I,U,site\n1,2,5 V,a\n2,3,6 V,b\n3,5,7 V,c', {}, 'NO_NUMBERS', '"7 V" on line 4'],
  ['T1,T2', {}, 'NO_NUMBERS', 'no data'],
  ['a b', { layout: 'rows' }, 'NO_NUMBERS', 'no data'],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1), {}, 'BAD_ARGUMENT', '.xls'],
  [Buffer.from('%PDF-1.7'), {}, 'BAD_ARGUMENT', 'PDF'],
  [Buffer.from('PK\x03\x04cut'), {}, 'BAD_ARGUMENT', 'damaged'],
  [null, {}, 'BAD_ARGUMENT', 'null'],
  ['1 2', null, 'BAD_ARGUMENT', 'options'],
  ['1 2', { encoding: 'klingon' }, 'BAD_ARGUMENT', 'klingon'],
  ['1 2', { range: 'B:2' }, 'BAD_ARGUMENT', 'B2:D9'],
  ['1 2', { range: 'C5:D9' }, 'NO_NUMBERS', 'C5:D9'],
  ['1 2', { include: [0] }, 'BAD_ARGUMENT', 'include'],
  ['1 2', { decimal: ';' }, 'BAD_ARGUMENT', 'decimal'],
  ['1 2', { delimeter: ';' }, 'BAD_ARGUMENT', 'delimeter'],
])('%j with %j is refused as %s', async (input, options, code, cause) => {
  expect(await refusalOf(input, options)).toMatchObject({ code, message: expect.stringContaining(cause) });
});

test('bytes come as a view, a buffer or a Blob', async () => {
  const view = new TextEncoder().encode('9 9\n1 2').subarray(4);
  for (const input of [view, view.slice().buffer, new Blob([view])]) expect(await readPoints(input)).toEqual([[1, 2]]);
});

test('an oversized Blob is refused unread', async () => {
  const blob = new Blob(Array(101).fill(new Blob([new Uint8Array(1e6)])));
  const read = vi.spyOn(blob, 'arrayBuffer');
  expect(await refusalOf(blob)).toMatchObject({ code: 'TOO_LARGE' });
  expect(read).not.toHaveBeenCalled();
});

test('2,000,000 rows are read and one more is refused', async () => {
  const text = `x,y\n${'1,2\n'.repeat(2_000_000)}`;
  expect((await readTable(text)).lines.length).toBe(2_000_000);
  expect(await refusalOf(`${text}1,2`)).toMatchObject({ code: 'TOO_LARGE' });
});

test('progress rises to 1, and other tasks can cancel the read', async () => {
  const text = '1,2\n'.repeat(500_000);
  const fractions = [];
  await readTable(text, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions.length).toBeGreaterThan(1);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);

  const controller = new AbortController();
  setTimeout(() => controller.abort());
  expect(await refusalOf(text, { signal: controller.signal })).toMatchObject({ name: 'AbortError' });
});
