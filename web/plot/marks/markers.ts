import type { Mark } from '../chart.js';
import type { Cloud } from '../hit.js';
import { clamp, type Range } from '../scale.js';
import { segment } from '../surface.js';
import { FEW } from './points.js';

export const isWithin = (value: number, [low, high]: Range): boolean => value >= low && value <= high;

/** Points as one of ● ○ ■ ▲ + ×. */
export function markers(cloud: Cloud, rows: Uint32Array | number[], shape: string): Mark {
  return (surface, frame) => {
    const r = rows.length <= FEW ? 4 : 2;
    const paint = '○+×'.includes(shape) ? ({ stroke: 'text', width: 1.3 } as const) : ({ fill: 'text' } as const);
    surface.path(paint, (pen) => {
      for (const row of rows) {
        const [x, y] = [frame.x.at(cloud.x[row]), frame.y.at(cloud.y[row])];
        if (shape === '■') {
          pen.rect(x - r, y - r, 2 * r, 2 * r);
        } else if (shape === '▲') {
          segment(pen, x - 1.2 * r, y + 0.7 * r, x + 1.2 * r, y + 0.7 * r, x, y - 1.4 * r);
        } else if ('+×'.includes(shape)) {
          const [dx, dy] = shape === '+' ? [1.4 * r, 0] : [r, r];
          segment(pen, x - dx, y - dy, x + dx, y + dy);
          segment(pen, x + dy, y - dx, x - dy, y + dx);
        } else {
          pen.moveTo(x + r, y);
          pen.circle(x, y, r);
        }
      }
    });
  };
}

/** An arrow at the edge for each point that is beyond it. */
export function arrows(cloud: Cloud, rows: Iterable<number>): Mark {
  return (surface, frame) =>
    surface.path({ stroke: 'text', width: 1.3 * frame.zoom }, (pen) => {
      const drawn = new Set<string>();
      for (const row of rows) {
        if (isWithin(cloud.x[row], frame.x.domain) && isWithin(cloud.y[row], frame.y.domain)) continue;
        const [[x, dx], [y, up]] = (['x', 'y'] as const).map((axis) => {
          const edge = clamp(cloud[axis][row], ...frame[axis].domain);
          return [Math.round(frame[axis].at(edge)), Math.sign(cloud[axis][row] - edge) * 4 * frame.zoom];
        });
        if (Number.isNaN(x + y) || drawn.size === drawn.add(`${x} ${y}`).size) continue;
        segment(pen, x - 3 * dx, y + 3 * up, x, y);
        segment(pen, x - dx + up, y + up + dx, x, y, x - dx - up, y + up - dx);
      }
    });
}
