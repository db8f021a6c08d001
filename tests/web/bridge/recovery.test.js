// Whatever ends a call half-way, the next one is right, and so is a fit made before it.

import { runInThisContext } from 'node:vm';
import { build } from 'esbuild';
import { afterEach, expect, test, vi } from 'vitest';
import { root } from '../../../scripts/shell.js';
import { fitLine, fitMultiple, fitPolynomial } from '../../../web/api/index.js';
import { lineEngine } from '../../../web/bridge/line.js';
import { expectRefusal } from '../api/helpers.js';
import { range } from '../api/samples.js';

const x = [3, 4, 5, 6];
const y = [2.5, 3, 4, 4.5];
const earlier = [fitLine(x, y), fitPolynomial(x, y, 1)];
/** More than the stack that the engine would lose each time could bear. */
const TIMES = 12;

function expectWorking() {
  for (const fit of [...earlier, fitLine(x, y), fitPolynomial(x, y, 1)]) {
    expect([fit.rss, fit.predict(10), fit.summary().df]).toEqual([0.05, 7.35, 2]);
  }
}

/** With its memory overwritten, the engine follows a wild pointer. */
const trap = () =>
  lineEngine.run(({ wasm }) => {
    wasm.HEAPF64.fill(-1 / 3);
    wasm.summarise(1024, 0.95);
  });

afterEach(() => vi.restoreAllMocks());

test('after a trap', () => {
  for (const _ of range(TIMES)) {
    expect(trap).toThrow(WebAssembly.RuntimeError);
    expectWorking();
  }
});

test('a trap inside an accessor leaves the outer fit whole', () => {
  const read = ({ at }) => {
    expect(trap).toThrow(WebAssembly.RuntimeError);
    return y[at];
  };
  const rows = x.map((value, at) => ({ x: value, at }));
  expect(fitLine(rows, { y: read })).toMatchObject({ slope: 0.7, intercept: 0.35 });
});

// Bundled, since Vitest's own exports swallow a stack overflow and give undefined.
const { outputFiles } = await build({
  entryPoints: ['web/api/index.ts'],
  absWorkingDir: root,
  bundle: true,
  globalName: 'library',
  write: false,
});
const bundled = runInThisContext(`(() => { ${outputFiles[0].text}; return library; })()`);

test.each([
  ['fitLine', () => bundled.fitLine(x, y).rss],
  ['fitPolynomial', () => bundled.fitPolynomial(x, y, 1).rss],
])("after the caller's stack overflows inside %s", (_, rss) => {
  // Runs out of stack, and then fits with a frame's more room each time, until there is enough.
  const errors = [];
  const descend = () => {
    try {
      return descend();
    } catch (error) {
      errors[errors.length] = error;
      return rss();
    }
  };
  const insideEngine = () => errors.filter(({ stack }) => stack.includes('wasm-function')).length;
  for (let round = 0; round < 200 && insideEngine() < TIMES; round++) {
    expect([rss(), descend()]).toEqual([0.05, 0.05]);
  }
  expect(insideEngine()).toBeGreaterThanOrEqual(TIMES);
  expect(errors.filter((error) => !(error instanceof RangeError))).toEqual([]);
  expect(rss()).toBe(0.05);
});

test('after a failed allocation', () => {
  // A chunk of 100 predictors needs more memory than an instance starts with.
  const columns = range(100, (column) => range(101, (row) => Number(row === column)));
  const large = () => fitMultiple(columns, range(101));
  const logged = vi.spyOn(console, 'error');
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('Unable to grow instance memory');
  });
  for (const _ of range(TIMES)) {
    expectRefusal(large, 'TOO_LARGE', 'not enough memory');
    expectWorking();
  }
  expect(logged).not.toHaveBeenCalled();
  grow.mockRestore();
  expect(large().coefficients.slice(0, 3)).toEqual([100, -100, -99]);
});
