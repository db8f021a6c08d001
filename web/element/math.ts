import katex, { type KatexOptions } from 'katex';
import fonts from 'katex-fonts';
import { html, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { perObject } from '../lesson/lazy.js';
import type { Equation } from '../lesson/tex.js';

/** Chrome ignores @font-face in a shadow root. Fonts given as bytes also need no font-src in a security policy. */
const addFonts = perObject((target: Document) => {
  const { FontFace } = target.defaultView as typeof window;
  for (const { family, style, base64 } of fonts) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    target.fonts.add(new FontFace(family, bytes, { style }));
  }
});

export const loadFonts = (target = document): void => addFonts(target);

const OPTIONS: KatexOptions = {
  strict: false,
  trust: ({ command }) => command === '\\htmlClass' || command === '\\htmlData',
};

// katex.render refuses to work on a host page with no doctype, though the styles here do.
const { __renderToDomTree: build } = katex as unknown as {
  __renderToDomTree(tex: string, options: KatexOptions): { toNode(): Node };
};

/** The presentation MathML of an equation, without its math element. */
export function mathMLOf(tex: string): Element {
  const tree = build(tex, { ...OPTIONS, output: 'mathml', displayMode: true }).toNode() as Element;
  return tree.querySelector('semantics > *') as Element;
}

/** Typesetting that a frame of a drag can afford, with the layout that follows it. */
const FRAME_BUDGET_MS = 0.8;
const waiting = new Map<HTMLElement, string>();
let scheduled = false;

function typeset(target: HTMLElement, tex: string): void {
  waiting.delete(target);
  target.replaceChildren(build(tex, OPTIONS).toNode());
}

function catchUp(): void {
  const deadline = performance.now() + FRAME_BUDGET_MS;
  for (const [target, tex] of waiting) {
    typeset(target, tex);
    if (performance.now() > deadline) break;
  }
  scheduled = waiting.size > 0;
  if (scheduled) requestAnimationFrame(catchUp);
}

class Typeset extends Directive {
  readonly #target = Object.assign(document.createElement('span'), { className: 'math' });
  #tex: string | undefined;

  render(tex: string, patient = false): HTMLElement {
    const isCurrent = tex === this.#tex && (patient || !waiting.has(this.#target));
    if (isCurrent) return this.#target;
    if (patient && this.#tex !== undefined) {
      waiting.set(this.#target, tex);
      if (!scheduled) requestAnimationFrame(catchUp);
      scheduled = true;
    } else {
      typeset(this.#target, tex);
    }
    this.#tex = tex;
    return this.#target;
  }
}

/** TeX with its MathML. A `patient` one may lag a few frames behind. Never pass it a user's text. */
export const math = directive(Typeset);

/** Wraps before its relations when it is too long for a line, though never so that its left side stands alone. */
export function equation([left, right = '', ...rest]: Equation, patient = false): TemplateResult {
  const pieces = [`${left} ${right}`, ...rest.map((piece) => `{}${piece}`)];
  return html`<div class="equation">${pieces.map((piece) => math(`\\displaystyle ${piece}`, patient))}</div>`;
}

/** Our own text, with TeX between dollar signs. */
export const prose = (text: string): unknown[] => text.split('$').map((part, index) => (index % 2 ? math(part) : part));
