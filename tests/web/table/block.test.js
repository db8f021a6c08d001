import { expect, test } from 'vitest';
import { readBlock } from '../../../web/table/block.js';

const read = async (text, options = {}) =>
  (await readBlock(text, true, options)).map(({ name, values }) => `${name}:${values.join()}`);

test.each([
  ['电压 (V)\n1\n\n2\n', ['电压:1,,2']],
  ['1/T\n1\n2', ['1/T:1,2']],
  ['5 kg\n6\n7', [':,6,7']],
  ['\t1\r\n2\t3\r\n', [':,2', ':1,3']],
  ['x,y\n1,2\n3,4', ['x:1,3', 'y:2,4']],
  ['(1,2)\n(3,4)', [':1,3', ':2,4']],
  ['1970-01-02 06:00\n1970-01-03 12:00', [':1.25,2.5']],
])('keeps each cell of %j in its place', async (text, expected) => {
  expect(await read(text)).toEqual(expected);
});

test.each([
  ['1,5\n2,5', [':1.5,2.5'], [':1,2', ':5,5']],
  ['100 450\n110 510', [':100450,110510'], [':100,110', ':450,510']],
])('asks whether %j is one column or two', async (text, ...expected) => {
  const { choices } = await read(text).catch((error) => error);
  expect(await Promise.all(choices.map(({ options }) => read(text, options)))).toEqual(expected);
});

test.each(['', '\t1', ' 1.5', '\t"1'])('keeps the rows of a long block whose lines end in %j', async (end) => {
  const numbers = Array.from({ length: 30_000 }, (_, row) => row);
  const [first] = await readBlock(numbers.map((row) => row + end).join('\r\n'), false, {});
  expect(first.values).toEqual(numbers);
});
