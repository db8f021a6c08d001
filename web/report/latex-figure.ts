// A figure in TikZ, by the same drawing code as on screen, so that a LaTeX report needs no other file.

import { latexText } from '../format/latex-text.js';
import type { Picture } from '../plot/sheet.js';
import { type Colour, type Run, runsOf } from '../plot/surface.js';

const POINTS_PER_PIXEL = 0.6;
/** TeX's lengths end at 16,384 points. */
const FAR = 8000;

const length = (pixels: number) => Number(Math.max(-FAR, Math.min(FAR, pixels * POINTS_PER_PIXEL)).toFixed(2));
const at = (x: number, y: number) => `(${length(x)},${length(-y)})`;
const box = (x: number, y: number, width: number, height: number) => `${at(x, y)}rectangle${at(x + width, y + height)}`;
const ink = (colour: Colour) => `black!${{ background: 0, grid: 15, muted: 70 }[colour as string] ?? 100}`;

function lettered({ text, italic, level }: Run): string {
  const letters = italic ? `\\textit{${latexText(text)}}` : latexText(text);
  return level ? `\\text${level > 0 ? 'super' : 'sub'}script{${letters}}` : letters;
}

export function tikzOf({ size: { width, height }, draw }: Picture): string {
  const lines = [`\\useasboundingbox${box(0, 0, width, height)};`];
  const add = (command: string, options: unknown[], rest: string) =>
    rest && lines.push(`\\${command}[${options.filter(Boolean)}]${rest};`);
  draw({
    path({ stroke, width = 1, dash, fill, opacity }, trace) {
      let path = '';
      trace({
        moveTo: (x, y) => (path += `\n${at(x, y)}`),
        lineTo: (x, y) => (path += (path && '--') + at(x, y)),
        rect: (...sides) => (path += `\n${box(...sides)}`),
        circle: (x, y, radius) => (path += `${at(x, y)}circle(${length(radius)})`),
      });
      const look = [
        stroke && `draw=${ink(stroke)},line width=${length(width)}pt`,
        fill && `fill=${ink(fill)}`,
        opacity && `opacity=${opacity}`,
        dash && (dash[0] < dash[1] ? 'dotted' : 'dashed'),
      ];
      add('path', look, path.trim());
    },
    text(text, x, y, { size, align = 'start', upright }) {
      const anchor = `anchor=mid${{ start: ' west', middle: '', end: ' east' }[align]}`;
      add(
        'node',
        [anchor, `scale=${length(size / 10)}`, upright && 'rotate=90'],
        `at${at(x, y)}{${runsOf(text).map(lettered).join('')}}`,
      );
    },
    clipped({ left, top, width, height }, inside) {
      lines.push(`\\begin{scope}\\clip${box(left, top, width, height)};`);
      inside();
      lines.push('\\end{scope}');
    },
  });
  return `\\begin{tikzpicture}[x=1pt,y=1pt,inner sep=0]\n${lines.join('\n')}\n\\end{tikzpicture}`;
}
