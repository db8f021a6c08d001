import { sharedDigits } from '../../analysis/extent.js';
import { show } from '../../format/numbers.js';
import { PLOT } from '../../i18n/plot.js';
import type { Mark } from '../../plot/chart.js';
import { heading, label } from '../../plot/marks/annotations.js';
import { MOST_SQUARES } from '../../plot/marks/residuals.js';
import type { Picture, Scene } from './step.js';

export const LABEL_DIGITS = 4;

/** The centroid's coordinates, with the digits that tell it from the points. None through the origin. */
export function centreLabel({ view: { analysis, state }, space, line, pivot }: Scene): Mark[] {
  if (analysis.throughOrigin) return [];
  const [x, y] = (['x', 'y'] as const).map((axis) => {
    const digits = LABEL_DIGITS + sharedDigits(analysis.range(space[axis]));
    const mean = axis === 'x' ? line.meanX : line.meanY;
    const isNoise = Math.abs(mean) < (analysis.asLine().noise()?.[axis] ?? 0);
    return show(isNoise ? 0 : mean, { digits }).text;
  });
  return [label(pivot, `${PLOT[state.language].centroid} (${x}, ${y})`, 'mean', line.slope < 0 ? 18 : -18)];
}

/** What the squares on show add up to. Under weights that is not S, and my line's S has a label of its own. */
export function areaLabel({ view, space, line }: Scene): Mark[] {
  const { state, notation, letters } = view;
  const n = view.numbers();
  if (!n?.line || view.myLine || letters.weighted || space.x.length > MOST_SQUARES) return [];
  const { exact, text } = n.squares(n.line.rss, n.decimals);
  const words = `${PLOT[state.language].area} ${notation.plain.S} ${exact ? '=' : '≈'} ${text}`;
  return [heading(words, 'residual', line.slope < 0 ? 'end' : 'start')];
}

/** The lesson's idea, before any step is chosen. */
export const opening: Picture = {
  marks: (scene) => [...(scene.view.wantsSquares ? areaLabel(scene) : []), ...centreLabel(scene)],
};
