// A file of its own gets a fresh heap, with no free space left by other tests in which a leak could hide.

import { expect, test } from 'vitest';
import { engine } from '../../../web/api/engine.js';
import { deriveLine, fitLine, fitPolynomial, LineAccumulator } from '../../../web/api/index.js';

const x = [3, 4, 5, 6];
const y = [2.5, 3, 4, 4.5];

test('WebAssembly memory grows neither with the rows nor with the calls', () => {
  const everything = () => {
    fitLine(x, y).summary();
    fitPolynomial(x, y, 2).interval(1);
    LineAccumulator.fromJSON(new LineAccumulator().addAll(x, y).toJSON()).fit();
    deriveLine(x, y);
    expect(() => fitPolynomial(x, y, 5)).toThrow('distinct');
  };
  const { wasm } = engine();
  everything();
  const before = wasm.HEAPF64.length;
  for (let call = 0; call < 3000; call++) everything();
  const long = new Float64Array(2e6).map((_, i) => i);
  fitLine(long, long);
  fitLine(
    long,
    long.map((value) => value % 7),
  );
  fitPolynomial(long, long, 3);
  expect(wasm.HEAPF64.length).toBe(before);
});
