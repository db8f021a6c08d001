// A file of its own gets a fresh heap, with no free space left by other tests in which a leak could hide.

import { expect, test } from 'vitest';
import { deriveLine, fitLine, fitPolynomial, LineAccumulator } from '../../../web/api/index.js';
import { lineEngine } from '../../../web/bridge/line.js';
import { modelsEngine } from '../../../web/bridge/models.js';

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
  const memories = () => [lineEngine, modelsEngine].map((engine) => engine.run(({ wasm }) => wasm.HEAPF64.length));
  everything();
  const before = memories();
  for (let call = 0; call < 3000; call++) everything();
  const long = new Float64Array(2e6).map((_, i) => i);
  fitLine(long, long);
  fitLine(
    long,
    long.map((value) => value % 7),
  );
  fitPolynomial(long, long, 3);
  expect(memories()).toEqual(before);
});
