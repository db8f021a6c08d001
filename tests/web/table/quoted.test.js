import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { quotedRecords } from '../../../web/table/quoted.js';

const cell = fc.string({ unit: fc.constantFrom(...'a1 ",;\n\t|') });
const rows = fc.array(fc.array(cell, { minLength: 2, maxLength: 4 }), { minLength: 1 });

test('reads back what Papa Parse writes, wherever the text is cut after a line', () => {
  const property = fc.property(rows, fc.constantFrom(...',;\t|'), fc.nat(), (table, delimiter, anywhere) => {
    const text = `${Papa.unparse(table, { delimiter, newline: '\n' })}\n`;
    const cut = text.indexOf('\n', anywhere % text.length) + 1;
    const read = [];
    let lines = 0;
    const add = (cells, breaks) => {
      read.push(cells);
      lines += breaks + 1;
    };
    const rest = quotedRecords(text.slice(0, cut), delimiter, false, add);
    quotedRecords(rest + text.slice(cut), delimiter, true, add);
    expect(read).toEqual(table.map((cells) => cells.map((one) => one.trim())));
    expect(lines).toBe(text.split('\n').length - 1);
  });
  fc.assert(property, { seed: 15, numRuns: 1000 });
});

test('a stray quote spoils only its own cell', () => {
  const read = [];
  quotedRecords('1,"open\n2,"a,b"\n3,5"', ',', true, (cells) => read.push(cells));
  expect(read.map((cells) => cells.join('|'))).toEqual(['1|"open', '2|a,b', '3|5"']);
});
