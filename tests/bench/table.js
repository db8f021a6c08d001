// Times readTable against Papa Parse with dynamicTyping. Usage: node tests/bench/table.js [--json]
// Every run has a process of its own, so that none inherits the heap or the compiled code of another.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import Papa from 'papaparse';
import { workbook } from '../web/table/make-workbook.js';

/** A short run is mostly warm-up, which varies more. */
const runsFor = (rows) => (rows > 1e5 ? 3 : 9);
const point = (i) => [(i / 100).toFixed(2), (2 + i / 300 + Math.sin(i)).toFixed(4)];
const csv = (header, line) => (rows) => `${header}\n${Array.from({ length: rows }, (_, i) => line(i)).join('\n')}\n`;
const plain = csv('x,y', (i) => point(i).join());
const commas = csv('x;y', (i) => point(i).join(';').replaceAll('.', ','));
const labelled = csv('x,y,site', (i) => `${i % 1000 ? point(i) : `${point(i)[0]},`},"site ${i % 7}"`);
const dated = csv('time,y', (i) => `${new Date(i * 60_000).toISOString()},${point(i)[1]}`);
const xlsx = (rows) =>
  workbook({ Data: [['x', 'y'], ...Array.from({ length: rows }, (_, i) => point(i).map(Number))] });

const CASES = [
  { name: 'CSV', make: plain, rows: 1e4, peer: true },
  { name: 'CSV', make: plain, rows: 1e5, peer: true },
  { name: 'CSV', make: plain, rows: 1e6, peer: true },
  { name: 'CSV as text', make: plain, rows: 1e4, peer: true, text: true },
  { name: 'CSV as text', make: plain, rows: 1e6, peer: true, text: true },
  { name: 'CSV, quoted text and gaps', make: labelled, rows: 1e6, peer: true },
  { name: 'CSV, ISO times', make: dated, rows: 1e6, peer: true },
  // Papa Parse would leave these as text, which is not the same job.
  { name: 'CSV, decimal commas', make: commas, rows: 1e6 },
  { name: 'xlsx', make: xlsx, rows: 1e4 },
  { name: 'xlsx', make: xlsx, rows: 1e5 },
  { name: 'xlsx', make: xlsx, rows: 5e5 },
  { name: 'refusal, rows', make: plain, rows: 2_000_001, refused: true },
];

async function measure(reader, file, bundle, form) {
  const { readTable } = await import(pathToFileURL(bundle));
  const readers = {
    readTable: async (input) => (await readTable(input)).lines.length,
    papa: (input) => {
      const text = form === 'text' ? input : new TextDecoder().decode(input);
      return Papa.parse(text, { dynamicTyping: true, skipEmptyLines: true }).data.length - 1;
    },
  };
  const input = readFileSync(file, form === 'text' ? 'utf8' : null);
  const before = process.memoryUsage.rss();
  const start = performance.now();
  let [previous, longest] = [start, 0];
  const tick = () => {
    const now = performance.now();
    longest = Math.max(longest, now - previous);
    previous = now;
  };
  const timer = setInterval(tick, 1);
  const outcome = await Promise.resolve(readers[reader](input)).catch((error) => error.code);
  tick();
  clearInterval(timer);
  return { outcome, ms: previous - start, longest, megabytes: (process.resourceUsage().maxRSS * 1024 - before) / 1e6 };
}

function compare(folder) {
  const [bundle, file] = [join(folder, 'table.mjs'), join(folder, 'input')];
  const entry = fileURLToPath(new URL('../../web/table/index.ts', import.meta.url));
  buildSync({ entryPoints: [entry], bundle: true, minify: true, format: 'esm', outfile: bundle });
  return CASES.flatMap(({ name, make, rows, peer, refused, text }) => {
    writeFileSync(file, make(rows));
    const results = (peer ? ['readTable', 'papa'] : ['readTable']).map((reader) => {
      const command = [fileURLToPath(import.meta.url), '--measure', reader, file, bundle, text ? 'text' : 'bytes'];
      const runs = Array.from({ length: runsFor(rows) }, () => JSON.parse(execFileSync(process.execPath, command)));
      const wrong = runs.find(({ outcome }) => outcome !== (refused ? 'TOO_LARGE' : rows));
      if (wrong) throw new Error(`${reader} gave ${wrong.outcome} on ${name} with ${rows} rows`);
      const median = (key) => Math.round(runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1]);
      return { name, rows, reader, ms: median('ms'), longestTaskMs: median('longest'), peakMB: median('megabytes') };
    });
    if (peer) results[0].timesPapa = Number((results[1].ms / results[0].ms).toFixed(2));
    return results;
  });
}

const [mode, ...rest] = process.argv.slice(2);
if (mode === '--measure') {
  console.log(JSON.stringify(await measure(...rest)));
} else {
  const folder = mkdtempSync(join(tmpdir(), 'table-bench-'));
  try {
    const results = compare(folder);
    if (mode === '--json') console.log(JSON.stringify(results));
    else console.table(results);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
