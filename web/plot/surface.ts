/** Each has a CSS custom property, `--lsq-<name>`. */
export const COLOURS = ['background', 'text', 'muted', 'grid', 'fit', 'residual', 'mean', 'mine', 'highlight'] as const;
export type Colour = (typeof COLOURS)[number];
export type Palette = Readonly<Record<Colour, string>> & { readonly font: string };

export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  rect(x: number, y: number, width: number, height: number): void;
  circle(x: number, y: number, radius: number): void;
}

export interface Paint {
  readonly stroke?: Colour;
  readonly width?: number;
  readonly dash?: readonly number[];
  readonly fill?: Colour;
  /** Of the fill if there is one, and otherwise of the stroke. */
  readonly opacity?: number;
}

export interface Lettering {
  readonly colour: Colour;
  readonly size: number;
  readonly align?: 'start' | 'middle' | 'end';
  /** Reads from bottom to top. */
  readonly upright?: boolean;
  /** An outline in the background colour keeps it legible over lines. */
  readonly halo?: boolean;
}

/** A stretch of a line of text in one style. */
export interface Run {
  readonly text: string;
  readonly italic?: boolean;
  /** 1 in a superscript, −1 in a subscript. */
  readonly level?: number;
}

export type Line = string | readonly Run[];

export const runsOf = (line: Line): readonly Run[] => (typeof line === 'string' ? [{ text: line }] : line);

/** A script's size, and how far it stands from the line, as shares of the size of the type. */
export const SCRIPT = { size: 0.75, rise: 0.33 };

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Opacities of a grid of cells, row by row. */
export interface Shades {
  readonly columns: number;
  readonly rows: number;
  readonly opacity: Uint8ClampedArray;
}

/** What marks draw on, in CSS pixels, so that the screen, PNG and SVG share all drawing code. */
export interface Surface {
  path(paint: Paint, trace: (pen: Pen) => void): void;
  /** `y` is the middle of the line of text. */
  text(line: Line, x: number, y: number, lettering: Lettering): void;
  /** Quicker than a path for each shade, where a surface has pixels. */
  shade?(box: Box, shades: Shades, colour: Colour): void;
  /** Has `draw` draw anew only when something in `basis` is not as it was, where a surface can keep its pixels. */
  kept?(basis: readonly unknown[], draw: (surface: Surface) => void): void;
  clipped(box: Box, draw: () => void): void;
}

/** Near enough for layout, and the same on every surface. */
export function textWidth(text: string, size: number): number {
  return [...text].reduce((width, character) => width + (character > '\u2e7f' ? 1 : 0.58) * size, 0);
}

/** From the first x and y through each further pair. */
export function segment(pen: Pen, ...places: number[]): void {
  for (let at = 0; at < places.length; at += 2) pen[at ? 'lineTo' : 'moveTo'](places[at], places[at + 1]);
}
