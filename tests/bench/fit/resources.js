import { fitLine } from '../../../web/api/index.js';
import { lineEngine } from '../../../web/bridge/line.js';
import { lineData } from './data.js';

export function firstCall() {
  const start = performance.now();
  const { slope } = fitLine([3, 4, 5, 6], [2.5, 3, 4, 4.5]);
  if (slope !== 0.7) throw new Error(`The slope is ${slope}, which is wrong.`);
  return performance.now() - start;
}

/** How far the process's peak rises above the data. The engine is compiled beforehand, on 10,000 points. */
export function extraBytes(data) {
  const { x, y } = lineData(data, 1e7);
  fitLine(x.subarray(0, 1e4), y.subarray(0, 1e4));
  const before = process.memoryUsage.rss();
  fitLine(x, y);
  return Math.max(0, process.resourceUsage().maxRSS * 1024 - before);
}

/** Growth of the JavaScript heap and of the engine's memory. Every tenth call takes the exact path. */
export function keptBytesPerCall(calls) {
  const [noisy, exact] = ['noisy', 'exact line'].map((data) => lineData(data, 12));
  const heldAfter = (count) => {
    for (let call = 0; call < count; call++) {
      const { x, y } = call % 10 ? noisy : exact;
      fitLine(x, y);
    }
    globalThis.gc();
    return process.memoryUsage().heapUsed + lineEngine.run(({ wasm }) => wasm.HEAPF64.byteLength);
  };
  const before = heldAfter(calls / 10);
  return Math.max(0, heldAfter(calls) - before) / calls;
}
