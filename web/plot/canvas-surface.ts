import {
  type Box,
  type Colour,
  type Lettering,
  type Line,
  type Paint,
  type Palette,
  type Pen,
  type Run,
  runsOf,
  SCRIPT,
  type Shades,
  type Surface,
} from './surface.js';

const ALIGNMENTS = { start: 0, middle: 0.5, end: 1 };

let scratch: HTMLCanvasElement | undefined;
/** For each canvas, the one layer that it keeps. */
const layers = new WeakMap<HTMLCanvasElement, { basis: readonly unknown[]; canvas: HTMLCanvasElement }>();

export class CanvasSurface implements Surface {
  readonly #context: CanvasRenderingContext2D;
  readonly #pen: Pen;
  #font = '';
  #isSolid = false;

  /** Sizes the canvas to `scale` device pixels for each CSS pixel, and clears it. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly size: { width: number; height: number; scale: number },
    private readonly palette: Palette,
    isLayer = false,
  ) {
    const [width, height] = [Math.round(size.width * size.scale), Math.round(size.height * size.scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(width / size.width, 0, 0, height / size.height, 0, 0);
    context.clearRect(0, 0, size.width, size.height);
    context.fillStyle = palette.background;
    if (!isLayer) context.fillRect(0, 0, size.width, size.height);
    context.lineJoin = 'round';
    context.textBaseline = 'middle';
    this.#context = context;
    this.#pen = {
      moveTo: (x, y) => context.moveTo(x, y),
      lineTo: (x, y) => context.lineTo(x, y),
      // Filling a rectangle at once is several times as quick as filling its path.
      rect: (x, y, w, h) => context[this.#isSolid ? 'fillRect' : 'rect'](x, y, w, h),
      circle: (x, y, radius) => context.arc(x, y, radius, 0, 2 * Math.PI),
    };
  }

  path({ stroke, width = 1, dash = [], fill, opacity = 1 }: Paint, trace: (pen: Pen) => void): void {
    const context = this.#context;
    this.#isSolid = !stroke;
    context.globalAlpha = opacity;
    if (fill) context.fillStyle = this.palette[fill];
    context.beginPath();
    trace(this.#pen);
    if (fill) {
      context.fill();
      context.globalAlpha = 1;
    }
    if (stroke) {
      context.strokeStyle = this.palette[stroke];
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
      context.globalAlpha = 1;
    }
  }

  text(line: Line, x: number, y: number, { colour, size, align = 'start', upright, halo }: Lettering): void {
    const context = this.#context;
    const runs = runsOf(line);
    const styled = ({ italic, level }: Run) => {
      const font = `${italic ? 'italic ' : ''}${level ? size * SCRIPT.size : size}px ${this.palette.font}`;
      // Setting the font costs more than drawing a label does.
      if (font !== this.#font) context.font = font;
      this.#font = font;
      return context;
    };
    const widths = runs.map((run) => styled(run).measureText(run.text).width);
    context.fillStyle = this.palette[colour];
    let [left, top] = upright ? [-y, x] : [x, y];
    left -= ALIGNMENTS[align] * widths.reduce((sum, width) => sum + width, 0);
    if (upright) context.transform(0, -1, 1, 0, 0, 0);
    if (halo) {
      Object.assign(context, { strokeStyle: this.palette.background, lineWidth: 4 });
      context.setLineDash([]);
    }
    runs.forEach((run, index) => {
      const place = [run.text, left, top - (run.level ?? 0) * SCRIPT.rise * size] as const;
      if (halo) styled(run).strokeText(...place);
      styled(run).fillText(...place);
      left += widths[index];
    });
    if (upright) context.transform(0, 1, -1, 0, 0, 0);
  }

  shade(box: Box, { columns, rows, opacity }: Shades, colour: Colour): void {
    const image = new ImageData(columns, rows);
    for (let i = 0; i < opacity.length; i++) image.data[4 * i + 3] = opacity[i];
    scratch ??= document.createElement('canvas');
    const cells = Object.assign(scratch, { width: columns, height: rows });
    const context = cells.getContext('2d') as CanvasRenderingContext2D;
    context.putImageData(image, 0, 0);
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = this.palette[colour];
    context.fillRect(0, 0, columns, rows);
    this.#context.imageSmoothingEnabled = false;
    this.#context.drawImage(cells, box.left, box.top, box.width, box.height);
  }

  kept(given: readonly unknown[], draw: (surface: Surface) => void): void {
    const { size, palette } = this;
    const last = layers.get(this.#context.canvas);
    const basis = [...given, palette, size.scale];
    const canvas = last?.canvas ?? document.createElement('canvas');
    layers.set(this.#context.canvas, { basis, canvas });
    if (basis.some((value, index) => value !== last?.basis[index]))
      draw(new CanvasSurface(canvas, size, palette, true));
    this.#context.drawImage(canvas, 0, 0, size.width, size.height);
  }

  clipped(box: Box, draw: () => void): void {
    const context = this.#context;
    context.save();
    context.beginPath();
    context.rect(box.left, box.top, box.width, box.height);
    context.clip();
    draw();
    context.restore();
    this.#font = '';
  }
}
