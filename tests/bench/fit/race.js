import { OURS } from './names.js';

const SAMPLE_MS = 10;
const FEWEST_ROUNDS = 3;
const MOST_ROUNDS = 12;
const BUDGET_MS = 1000;

/** Times enough calls to outlast the clock's steps, and keeps the last answer so that none can be optimised away. */
function sample(entry) {
  const { run, repeats } = entry;
  const start = performance.now();
  for (let i = 0; i < repeats; i++) entry.answer = run();
  const ms = performance.now() - start;
  if (ms < SAMPLE_MS) {
    entry.repeats *= 2;
    sample(entry);
  } else {
    entry.ns = Math.min(entry.ns, (ms * 1e6) / repeats);
  }
}

/** The least time of each function. They take turns, so that a busy moment of the machine falls on all alike. */
export function race(functions, isRight) {
  const entries = Object.entries(functions).map(([name, run]) => ({ name, run, repeats: 1, ns: Infinity }));
  const start = performance.now();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    if (round >= FEWEST_ROUNDS && performance.now() - start > BUDGET_MS) break;
    // A call that takes a second has warmed up within it, and is far from winning.
    for (const entry of entries) if (round === 0 || entry.ns < 1e9) sample(entry);
  }
  return entries.map(({ name, ns, answer }) => {
    const right = isRight(answer, name);
    if (name === OURS && !right) throw new Error(`The fit gave ${answer}, which is wrong.`);
    return { name, ns, right };
  });
}
