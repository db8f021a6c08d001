import { COPY, OURS, PEER_FLOOR } from './fit/names.js';
import { figure, printTable, verdict } from './markdown.js';
import { callsTo, inEachRuntime } from './runtimes.js';

const HARD = ['exact line', 'rounded line', 'timestamps', 'no correlation', 'zero intercept', 'twelve decades'];

// A target is the least acceptable ratio of the fastest peer's time to ours.
const LINE_CASES = [
  ...[1e3, 1e4, 1e5, 1e6, 1e7].map((n) => ({ data: 'noisy', form: 'Float64Array', n, target: n < 1e4 ? 1.5 : 2 })),
  ...['arrays', 'pairs', 'weighted'].flatMap((form) =>
    [1e3, 1e5, 1e6].map((n) => ({ data: 'noisy', form, n, target: n < 1e5 ? 1 : 1.25 })),
  ),
  ...HARD.flatMap((data) => [1e3, 1e5].map((n) => ({ data, form: 'Float64Array', n, target: 1 }))),
  { data: 'noisy', form: 'Float64Array', n: 12, target: 0.25 },
];

const MODEL_CASES = [
  { model: 'cubic', n: 1e5, target: 4 },
  ...['exponential', 'logarithmic', 'power', 'three predictors'].map((model) => ({ model, n: 1e5, target: 2 })),
];

function compared({ n, target, ...description }, results) {
  const peers = results.filter(({ name }) => ![OURS, PEER_FLOOR, COPY].includes(name));
  const ratio = Math.min(...peers.map(({ ns }) => ns)) / results.find(({ name }) => name === OURS).ns;
  const times = results.map(({ name, ns, right }) => [name, figure(ns / n) + (right ? '' : ' †')]);
  const outcome = { 'speed-up': `${figure(ratio)}×`, target: `${figure(target)}× ${verdict(ratio >= target)}` };
  return { ...description, n, ...outcome, ...Object.fromEntries(times) };
}

function race(title, file, cases, note) {
  const call = callsTo(file);
  return inEachRuntime(async (runtime, run) => {
    const rows = [];
    for (const each of cases) rows.push(compared(each, await run(call('measure', each))));
    printTable(`${title} in ${runtime}, ns a point`, rows, `${note} † marks a wrong answer.`);
  });
}

export const line = () =>
  race(
    'fitLine',
    'fit/line.js',
    LINE_CASES,
    'The speed-up is over the fastest peer that gives slope, intercept and R². The last two columns are floors: ' +
      'simple-statistics without R², and copying typed arrays.',
  );

export const models = () =>
  race('Other models', 'fit/models.js', MODEL_CASES, 'All give R² too, except ml-regression for three predictors.');

export const calls = () =>
  inEachRuntime(async (runtime, run) => {
    const rows = (await run(callsTo('fit/calls.js')('measure'))).map(({ name, ns }) => ({
      call: name,
      ns: figure(ns),
    }));
    printTable(`Other calls in ${runtime}`, rows, 'The aim for predict and residuals is three times the plain code.');
  });

export const nonlinear = () =>
  inEachRuntime(async (runtime, run) => {
    const rows = (await run(callsTo('fit/nonlinear.js')('measure'))).map(({ title, runs, results }) => {
      const ratio = results[1].ns / results[0].ns;
      const cells = results.map(({ name, ns, right }) => [name, `${figure(ns / 1e6)} ms, ${right} right`]);
      return {
        case: title,
        runs,
        'speed-up': `${figure(ratio)}×`,
        target: `2× ${verdict(ratio >= 2)}`,
        ...Object.fromEntries(cells),
      };
    });
    printTable(`fitModel on NIST's nonlinear problems in ${runtime}`, rows, 'Right is every parameter to 8 digits.');
  });
