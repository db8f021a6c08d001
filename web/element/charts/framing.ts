import type { Analysis } from '../../analysis/analysis.js';
import { framing, isUsable, type Range } from '../../plot/scale.js';

/** Frames the fitted rows of a column and `also`. An excluded row or one of `perhaps` counts only if it is near those. */
export function framed(analysis: Analysis, values: Float64Array, also: number[] = [], perhaps: number[] = []): Range {
  const sure = [...analysis.range(values), ...also].filter(Number.isFinite);
  const [low, high] = [Math.min(...sure), Math.max(...sure)];
  let [from, to] = [low, high];
  const takeIn = (value: number) => {
    if (!(Math.max(low - value, value - high) <= (high - low) / 2)) return;
    from = Math.min(from, value);
    to = Math.max(to, value);
  };
  perhaps.forEach(takeIn);
  for (const row of analysis.data.excluded) takeIn(values[row]);
  return framing([from, to]);
}

/** The fitted points alone set the scale. Where their residuals are all zero, rounding noise is not made a pattern. */
export function residualRange(analysis: Analysis, residuals: Float64Array, y: Float64Array): Range {
  const reach = 1.25 * (analysis.size(residuals) || analysis.size(y) / 10);
  return isUsable([-reach, reach]) ? [-reach, reach] : [-1, 1];
}
