import { correlationOf } from '../../bridge/further.js';
import { showShare } from '../../format/numbers.js';
import { chain, coloured, frac, tex, times } from '../../format/tex.js';
import { FURTHER } from '../../i18n/further.js';
import { areas, quadrants } from '../../plot/marks/diagrams.js';
import type { Letters, Numbers } from '../letters.js';
import type { View } from '../view.js';
import { idle } from './further.js';
import type { Block, Step } from './step.js';
import { SPREADS, spreadDefinitions, spreads, when, working } from './writing.js';

const SST = '\\mathrm{SST}';

const varies = (n: Numbers) => n.working.sxx.numerator > 0n && n.squares(n.working.syy).sign > 0;

/** r is about the means, whatever the model. Through the origin Sxx is not, so there the sums are written out. */
const equations: Step['equations'] = (l, n) => {
  const [xx, xy, yy] = l.origin ? spreads({ ...l, origin: false }) : SPREADS;
  const symbols = [...when(!l.origin, ...spreadDefinitions(l)), chain('r', frac(xy, `\\sqrt{${xx}${yy}}`))];
  const r = n?.line && varies(n) ? correlationOf(n.exact.sums) : Number.NaN;
  if (!n || Number.isNaN(r)) return { symbols, numbers: [] };
  const { sxx, sxy, syy } = n.working;
  const ratio = frac(n.of(sxy), tex`\sqrt{${times(n.of(sxx), n.of(syy))}}`);
  return { symbols, numbers: [chain('r', ratio, n.of(sxy).sign ? showShare(r, n.style.digits) : n.of(sxy))] };
};

function explained(l: Letters, n: Numbers | null) {
  const S = coloured('residual', l.S);
  const total = l.origin ? `${l.yi}^2` : `(${l.yi}-${l.meanY})^2`;
  const symbols = [
    chain(SST, l.sum + total, tex`${coloured('fit', '\\mathrm{SSR}')}+${S}`),
    chain('R^2', tex`1-${frac(S, SST)}`),
  ];
  const line = n?.line;
  if (!n || !line?.rSquared || n.squares(line.sst).sign === 0) return { symbols, numbers: [] };
  const [sst, rss] = [n.squares(line.sst), n.squares(line.rss)];
  return {
    symbols,
    numbers: [
      chain(SST, tex`${n.squares(line.ssr)}+${rss}`, sst),
      chain(
        'R^2',
        tex`1-${frac(rss, sst)}`,
        n.squares(line.ssr).sign ? showShare(line.rSquared, n.style.digits, n.style.approximate) : n.of(line.rSquared),
      ),
    ],
  };
}

function blocks(view: View): Block[] {
  const { letters: l, notation } = view;
  const words = FURTHER[view.state.language];
  const n = view.numbers();
  const split = working(words.explained(l), explained(l, n));
  if (!n?.line) return [...split, ...idle(view)];
  const { rSquared } = n.line;
  const { sign } = n.of(n.working.sxy);
  const verdict = !varies(n) ? words.noR : sign > 0 ? words.positive : sign < 0 ? words.negative : words.uncorrelated;
  const picture = rSquared && areas(rSquared.value, ['SST', 'SSR', notation.plain.S]);
  return [
    { type: 'note', text: verdict },
    ...split,
    ...(picture ? [{ type: 'figure', label: words.areas, chart: picture } as const] : []),
    { type: 'text', text: words.caution },
  ];
}

export const correlation: Step = {
  further: true,
  equations,
  residuals: false,
  squares: false,
  backdrop: ({ space, line, rows }) => [quadrants({ x: line.meanX, y: line.meanY }, space, rows)],
  blocks,
};
