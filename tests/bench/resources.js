import { gzipSync } from 'node:zlib';
import { SIZE_LIMITS } from '../../scripts/bundling/limits.js';
import { figure, printTable, verdict } from './markdown.js';
import { bundle, callsTo, inEachRuntime, inNode } from './runtimes.js';

const STARTS = 5;

export async function resources() {
  const rows = [];
  const add = (measure, value, limit) =>
    rows.push({ measure, value: figure(value), 'at most': limit, target: verdict(value <= limit) });
  const call = callsTo('fit/resources.js');

  add(
    'Library, gzipped, KB',
    gzipSync(bundle('../../web/api/index.ts', { format: 'esm' })).length / 1e3,
    SIZE_LIMITS.library / 1e3,
  );
  await inEachRuntime(async (runtime, run) => {
    const times = [];
    for (let start = 0; start < STARTS; start++) times.push(await run(call('firstCall')));
    add(`First call in ${runtime}, median, ms`, times.sort((a, b) => a - b)[STARTS >> 1], 20);
  });
  for (const data of ['noisy', 'rounded line']) {
    add(`Extra memory at 10,000,000 points, ${data}, MB`, inNode(call('extraBytes', data)) / 1e6, 16);
  }
  // The least that a call could leak is 8 bytes.
  add('Memory kept, bytes a call over 1,000,000 calls', inNode(call('keptBytesPerCall', 1e6)), 1);
  printTable('Size, start and memory', rows);
}
