import type { Mark } from '../chart.js';
import { type Cloud, isInside } from '../hit.js';
import { type Colour, segment } from '../surface.js';
import { eachPoint, FEW } from './points.js';

/** Beyond this many, squares only hide one another. */
export const MOST_SQUARES = 200;

/** `fitted` is the line's height at each row's x. */
export function residuals(cloud: Cloud, fitted: ArrayLike<number>, colour: Colour): Mark {
  return (surface, frame) => {
    const isFew = cloud.x.length <= FEW;
    // Many are thin rectangles, which a canvas fills far more quickly than it strokes lines.
    surface.path(isFew ? { stroke: colour, width: 2 * frame.zoom } : { fill: colour, opacity: 0.4 }, (pen) =>
      eachPoint(cloud, frame, (x, y, row) => {
        const end = frame.y.at(fitted[row]);
        if (Number.isNaN(end)) return;
        if (isFew) segment(pen, x, y, x, end);
        else pen.rect(x - 0.5, y, 1, end - y);
      }),
    );
  };
}

/** Squares in pixels, so they are square whatever the axes' units. Each opens away from the line, if there is room. */
export function squares(cloud: Cloud, fitted: ArrayLike<number>, rising: boolean, colour: Colour): Mark {
  return (surface, frame) => {
    eachPoint(cloud, frame, (x, y, row) => {
      const side = frame.y.at(fitted[row]) - y;
      if (Number.isNaN(side)) return;
      const away = rising ? -side : side;
      const fits = (width: number) => isInside(frame, { x: x + width, y });
      const width = fits(away) || !fits(-away) ? away : -away;
      surface.path({ fill: colour, opacity: 0.16, stroke: colour }, (pen) => pen.rect(x, y, width, side));
    });
  };
}

/** An arrowhead on each residual: the pull of its point on the line. */
export function pulls(cloud: Cloud, fitted: ArrayLike<number>): Mark {
  return (surface, frame) => {
    const size = 5 * frame.zoom;
    if (!fitted.length) return;
    eachPoint(cloud, frame, (x, y, row) => {
      const direction = Math.sign(y - frame.y.at(fitted[row]));
      if (!direction) return;
      const base = y + direction * 1.6 * size;
      surface.path({ fill: 'residual' }, (pen) =>
        segment(pen, x - size, base, x + size, base, x, base + direction * 1.6 * size),
      );
    });
  };
}
