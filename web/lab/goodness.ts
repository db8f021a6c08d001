import { linearOf } from '../analysis/analysis.js';
import { summarise } from '../bridge/queries.js';
import { perObject } from '../common/lazy.js';
import { show, showAbove, squaresScale } from '../format/numbers.js';
import { chain, coloured, type Equation, frac, type Shown, tex } from '../format/tex.js';
import type { View } from '../lesson/view.js';

const MOST_DIGITS = 12;

/** The fit's summary at the chosen level. What is only rounding noise, on points that lie on the model, is zero. */
export const statisticsOf = perObject(({ analysis, state }: View) => {
  const { fit, solution, weights } = analysis;
  if (!fit || !solution || state.guessing) return null;
  const linear = linearOf(fit);
  const scale = squaresScale(analysis.size(analysis.linear().y), linear.n * (weights ? analysis.size(weights) : 1));
  const rss = showAbove(linear.rss, scale, { digits: state.digits });
  return { ...summarise(solution, state.level), linear, rss, perfect: rss.sign === 0 };
});

/** Rows whose Cook's distance is over 1. It has none for a point that the fit must pass through, which counts too. */
export function influentialRows(view: View): number[] {
  const statistics = statisticsOf(view);
  if (!statistics || statistics.perfect) return [];
  const distances = view.analysis.influence();
  return [...view.analysis.rows().filter((row) => !(distances[row] <= 1))];
}

/** With digits enough to tell 0.99999987 from 1. */
export function showShare(share: number, digits: number): Shown {
  const nines = Math.floor(-Math.log10(Math.abs(1 - Math.abs(share))));
  return showAbove(share, 1, { digits: Math.max(digits, Math.min(MOST_DIGITS, nines + 2)) });
}

/** SST = SSR + SSE, R² and, for a line with an intercept, r. */
export function goodness(view: View): Equation[] {
  const statistics = statisticsOf(view);
  if (!statistics) return [];
  const { linear } = statistics;
  const { digits } = view.state;
  const { isLine, throughOrigin } = view.analysis.form;
  const n = isLine && view.isExact() ? view.numbers() : null;
  const exact = n?.line;
  const style = { ...n?.style, digits, fractions: false };
  const [sst, ssr] = (['sst', 'ssr'] as const).map((name) => show((exact ?? statistics)[name], style));
  const sse = exact ? n.squares(exact.rss, style) : statistics.rss;
  const [SST, SSR] = ['\\mathrm{SST}', coloured('fit', '\\mathrm{SSR}')];
  const equations = [chain(SST, tex`${SSR}+${coloured('residual', '\\mathrm{SSE}')}`, tex`${ssr}+${sse}`, sst)];
  if (linear.rSquared === null) return equations;

  const exactShare = exact?.rSquared && show(exact.rSquared, style);
  const share = exactShare?.exact ? exactShare : showShare(linear.rSquared, digits);
  equations.push(chain('R^2', frac(SSR, SST), frac(ssr, sst), share));
  if ('r' in linear && linear.r !== null && !throughOrigin) {
    const isWhole = share.exact && (share.text === '1' || share.text === '0');
    const r = isWhole ? `${linear.r < 0 && share.sign ? '-' : ''}${share.tex}` : showShare(linear.r, digits);
    equations.push(chain('r', frac('S_{xy}', '\\sqrt{S_{xx}S_{yy}}'), r));
  }
  return equations;
}
