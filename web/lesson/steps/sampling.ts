import type { Exact } from '../../analysis/exact.js';
import { drawSamples, type Samples } from '../../bridge/further.js';
import { perObject } from '../../common/lazy.js';
import { show } from '../../format/numbers.js';
import { chain, frac, slot, tex } from '../../format/tex.js';
import { FURTHER } from '../../i18n/further.js';
import { PAGE } from '../../i18n/page.js';
import { histogram } from '../../plot/marks/diagrams.js';
import { rings } from '../../plot/marks/points.js';
import { MOST_SAMPLES } from '../../state/further.js';
import { lineInSymbols } from '../notation.js';
import type { View } from '../view.js';
import { explore, idle, lineMark, pointsOf } from './further.js';
import { LABEL_DIGITS } from './labels.js';
import type { Block, Scene, Step } from './step.js';
import { spreadDefinitions } from './writing.js';

/** About a millisecond's worth, however long the table. */
const SAMPLES_A_FRAME = 10_000;
const BATCHES = [1, 100, 10_000];

const drawnSoFar = new WeakMap<Exact, { seed: number; level: number; samples: Samples }>();

/** As many of the samples asked for as there has been time to draw. Null if the points have no scatter to imitate. */
export const samplesOf = perObject((view: View): Samples | null => {
  const [n, points] = [view.numbers(), pointsOf(view)];
  if (!n?.line || !points || n.squares(n.line.rss).sign === 0) return null;
  const { level, further } = view.state;
  const { seed, samples: wanted } = further;
  const known = drawnSoFar.get(n.exact);
  const earlier = known?.seed === seed && known.level === level && known.samples.count <= wanted ? known : undefined;
  const count = Math.min(wanted - (earlier?.samples.count ?? 0), SAMPLES_A_FRAME);
  if (earlier && count === 0) return earlier.samples;
  const samples = drawSamples(points, { seed, level, count }, earlier?.samples);
  drawnSoFar.set(n.exact, { seed, level, samples });
  return samples;
});

const equations: Step['equations'] = (l) => {
  // Where the estimates wear no hats, the true values need a mark of their own.
  const mark = l.hatted ? '' : '_0';
  const truth = lineInSymbols(l, l.origin ? null : l.trueA + mark, `${l.trueB}${mark} ${l.xi}`);
  const variance = l.weighted ? '\\sigma^2/w_i' : '\\sigma^2';
  return {
    symbols: [
      chain(l.yi, tex`${truth}+\varepsilon_i,\quad\varepsilon_i\sim N(0,${variance})`),
      spreadDefinitions(l)[0],
      chain(`\\mathrm{SD}(${l.b})`, frac('\\sigma', '\\sqrt{S_{xx}}')),
    ],
    numbers: [],
  };
};

function blocks(view: View): Block[] {
  const { letters: l, state, notation } = view;
  const words = FURTHER[state.language];
  const [n, samples] = [view.numbers(), samplesOf(view)];
  if (!n?.line || !samples) return pointsOf(view) ? [{ type: 'note', text: words.noScatter }] : idle(view);
  const of = (value: number) => show(value, n.style);
  const short = (value: number) => show(value, { digits: LABEL_DIGITS }).text;
  const { count, covered, sigma, standardError } = samples;
  const { seed, samples: wanted } = state.further;
  const fixed = l.origin ? 1 : 2;
  const scatter = tex`\sqrt{${frac(n.squares(n.line.rss), slot(n.exact.count - fixed))}}`;
  const error = frac(of(sigma), tex`\sqrt{${n.of(l.origin ? n.working.sums.xx : n.working.sxx)}}`);
  const draw = (batch: number): Block => ({
    type: 'button',
    label: words.draw(batch),
    act: () => explore(view, { samples: Math.min(MOST_SAMPLES, wanted + batch) }),
    disabled: wanted >= MOST_SAMPLES,
  });
  const again = () => explore(view, { seed: (seed + 1) % 2 ** 32, samples: 0 });
  const chart = histogram(samples, `${PAGE[state.language].slope} ${notation.plain.b}`, words.frequency);
  return [
    {
      type: 'worked',
      equations: [
        chain('\\hat{\\sigma}', tex`\sqrt{${frac(l.S, `n-${fixed}`)}}`, scatter, of(sigma)),
        chain('\\mathrm{SE}', frac('\\hat{\\sigma}', '\\sqrt{S_{xx}}'), error, of(standardError)),
      ],
      note: view.analysis.knowsSigma ? words.knownSigma : undefined,
    },
    { type: 'text', text: words.interval(l, `${Number((100 * state.level).toPrecision(6))}%`, short(samples.tFactor)) },
    {
      type: 'figure',
      label: words.histogram,
      chart,
      unfinished: count < wanted,
      controls: [...BATCHES.map(draw), { type: 'button', label: words.again, act: again, disabled: wanted === 0 }],
      status:
        count === 0
          ? words.noSamples
          : words.tally(count, covered, count > 1 && short(samples.deviation), short(standardError)),
    },
  ];
}

function backdrop({ view, space }: Scene) {
  const samples = samplesOf(view);
  if (!samples?.count) return [];
  const x = Array.from(view.analysis.rows(), (row) => space.x[row]);
  const opacity = Math.max(0.15, 0.7 / Math.sqrt(samples.lines.length));
  return [
    ...samples.lines.map(({ line, covers }) =>
      lineMark(line, covers ? { stroke: 'fit', opacity } : { stroke: 'residual', dash: [5, 3] }),
    ),
    rings({ x, y: samples.latest }, x.keys(), { colour: 'fit', radius: 3.5 }),
  ];
}

export const sampling: Step = {
  further: true,
  advanced: true,
  equations,
  residuals: false,
  squares: false,
  backdrop,
  blocks,
};
