import { type Frame, LABEL_SIZE, type Mark } from '../chart.js';
import type { Cloud } from '../hit.js';
import { type Colour, type Surface, segment } from '../surface.js';

/** More points than this are drawn as density, with no marks of their own. */
export const MOST_DRAWN = 2000;
const DENSITY_CELL = 3;
const SHADES = 16;
/** Up to this many, points and residuals are drawn bold. */
export const FEW = 60;

type Rows = Iterable<number> & Pick<ReadonlySet<number>, 'size' | 'has'>;

export function eachPoint(cloud: Cloud, frame: Frame, visit: (x: number, y: number, row: number) => void): void {
  for (let row = 0; row < cloud.x.length; row++) {
    const x = frame.x.at(cloud.x[row]);
    const y = frame.y.at(cloud.y[row]);
    if (!Number.isNaN(x + y)) visit(x, y, row);
  }
}

function drawDensity(surface: Surface, frame: Frame, cloud: Cloud, colour: Colour): void {
  const { left, top, width, height } = frame.box;
  const columns = Math.ceil(width / DENSITY_CELL);
  const rows = Math.ceil(height / DENSITY_CELL);
  const counts = new Uint32Array(columns * rows);
  let most = 1;
  for (let i = 0; i < cloud.x.length; i++) {
    const column = (frame.x.exactly(cloud.x[i]) - left) / DENSITY_CELL;
    const row = (frame.y.exactly(cloud.y[i]) - top) / DENSITY_CELL;
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
      most = Math.max(most, ++counts[(row | 0) * columns + (column | 0)]);
    }
  }
  // A lone point stays visible, however full the fullest cell is.
  const opacity = new Uint8ClampedArray(counts.length);
  for (let i = 0; i < counts.length; i++) if (counts[i] > 0) opacity[i] = 60 + 100 * Math.sqrt(counts[i] / most);
  const box = { left, top, width: columns * DENSITY_CELL, height: rows * DENSITY_CELL };
  if (surface.shade) {
    surface.shade(box, { columns, rows, opacity }, colour);
    return;
  }
  for (let shade = 1; shade < SHADES; shade++) {
    surface.path({ fill: colour, opacity: shade / SHADES }, (pen) => {
      for (const [cell, alpha] of opacity.entries()) {
        if (Math.floor((alpha * SHADES) / 256) !== shade) continue;
        pen.rect(
          left + (cell % columns) * DENSITY_CELL,
          top + Math.floor(cell / columns) * DENSITY_CELL,
          DENSITY_CELL,
          DENSITY_CELL,
        );
      }
    });
  }
}

/** Over a density, the rings of many excluded points would merge into the darkest thing on the plot. */
export const arePale = (cloud: Cloud, excluded: number): boolean => cloud.x.length > MOST_DRAWN && excluded > FEW;

/** Excluded points are hollow, or pale if they are many, and coincident ones show their count. */
export function points(cloud: Cloud, excluded: Rows = new Set()): Mark {
  const draw: Mark = (surface, frame) => {
    const count = cloud.x.length;
    const radius = (count <= FEW ? 5 : count <= 400 ? 3.5 : 2) * frame.zoom;
    if (count > MOST_DRAWN) {
      drawDensity(surface, frame, cloud, 'text');
    } else {
      const solid =
        count <= FEW ? ({ fill: 'text', stroke: 'background' } as const) : ({ fill: 'text', opacity: 0.6 } as const);
      eachPoint(cloud, frame, (x, y, row) => {
        if (!excluded.has(row)) surface.path(solid, (pen) => pen.circle(x, y, radius));
      });
      drawCounts(surface, frame, cloud, radius);
    }
    if (arePale(cloud, excluded.size)) {
      const y = new Float64Array(count).fill(Number.NaN);
      for (const row of excluded) y[row] = cloud.y[row];
      drawDensity(surface, frame, { x: cloud.x, y }, 'background');
    } else {
      rings(cloud, excluded, { colour: 'muted', radius: 4.5 })(surface, frame);
    }
  };
  return (surface, frame) =>
    surface.kept && cloud.x.length > FEW
      ? surface.kept([cloud.x, cloud.y, excluded, JSON.stringify(frame)], (layer) => draw(layer, frame))
      : draw(surface, frame);
}

function drawCounts(surface: Surface, frame: Frame, cloud: Cloud, radius: number): void {
  const counts = new Map<number, { x: number; y: number; count: number }>();
  eachPoint(cloud, frame, (x, y) => {
    // Pixels are bounded, so this tells apart any two that differ visibly or otherwise.
    const key = x * 1e6 * Math.PI + y;
    counts.set(key, { x, y, count: (counts.get(key)?.count ?? 0) + 1 });
  });
  const lettering = { colour: 'text', size: LABEL_SIZE * frame.zoom, halo: true } as const;
  for (const { x, y, count } of counts.values()) {
    if (count > 1) surface.text(`×${count}`, x + radius + 2, y - radius - 3, lettering);
  }
}

interface RingStyle {
  colour: Colour;
  radius: number;
  dashed?: boolean;
  filled?: boolean;
}

export function rings(
  cloud: Cloud,
  rows: Iterable<number | null>,
  { colour, radius, dashed, filled }: RingStyle,
): Mark {
  return (surface, { x, y, zoom }) => {
    const paint = filled ? { fill: colour } : { stroke: colour, width: 1.5 * zoom, dash: dashed ? [3, 3] : [] };
    for (const row of rows) {
      if (row === null || Number.isNaN(cloud.x[row] + cloud.y[row])) continue;
      surface.path(paint, (pen) => pen.circle(x.at(cloud.x[row]), y.at(cloud.y[row]), radius * zoom));
    }
  };
}

export function errorBars(cloud: Cloud, sigma: ArrayLike<number>): Mark {
  return (surface, frame) => {
    const cap = 4 * frame.zoom;
    eachPoint(cloud, frame, (x, _, row) => {
      if (!(sigma[row] > 0)) return;
      const ends = [-1, 1].map((side) => frame.y.at(cloud.y[row] + side * sigma[row]));
      surface.path({ stroke: 'muted', width: frame.zoom }, (pen) => {
        segment(pen, x, ends[0], x, ends[1]);
        for (const end of ends) segment(pen, x - cap, end, x + cap, end);
      });
    });
  };
}
