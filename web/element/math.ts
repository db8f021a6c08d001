import katex, { type KatexOptions } from 'katex';
import fonts from 'katex-fonts';
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { fromBase64 } from '../bridge/bytes.js';
import { perObject } from '../common/lazy.js';
import { type Equation, fillSlots, fillTexts, type Shown, withoutMarks } from '../format/tex.js';

/** Chrome ignores @font-face in a shadow root. Fonts given as bytes also need no font-src in a security policy. */
const addFonts = perObject((target: Document) => {
  const { FontFace } = target.defaultView as typeof window;
  for (const { family, style, weight, base64 } of fonts) {
    target.fonts.add(new FontFace(family, fromBase64(base64), { style, weight }));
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

/** An equation is typeset with a stand-in in each slot. They count up from here, far above any row. */
const FIRST_STAND_IN = 900_000_000;
const STAND_IN = /(90000\d{4})/;

/** The nodes of a tree that have stand-ins in them, each cut so that its odd parts are those. */
type Slots = [node: Text, parts: string[]][];

function shapeOf(tex: string) {
  const texts: string[] = [];
  const standIn = (text: string) => String(FIRST_STAND_IN + texts.push(text));
  return { shape: fillTexts(fillSlots(tex, standIn), standIn), texts };
}

function slotsIn(root: Node): Slots {
  const slots: Slots = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const parts = node.data.split(STAND_IN);
    if (parts.length > 1) slots.push([node, parts]);
  }
  return slots;
}

function fill(slots: Slots, texts: readonly string[]): void {
  for (const [node, parts] of slots) {
    const text = parts
      .map((part, index) => (index % 2 ? (texts[Number(part) - FIRST_STAND_IN - 1] ?? part) : part))
      .join('');
    if (node.data !== text) node.data = text;
  }
}

/** The presentation MathML of an equation, without its math element. */
export function mathMLOf(pieces: Equation): Element {
  const { shape, texts } = shapeOf(withoutMarks(pieces));
  const tree = build(shape, { ...OPTIONS, output: 'mathml', displayMode: true }).toNode() as Element;
  for (const words of tree.querySelectorAll('mtext')) fill(slotsIn(words), texts);
  return tree.querySelector('semantics > *') as Element;
}

/** Typesets each shape of an equation once, and after that only changes the text of its numbers. */
class Typeset extends Directive {
  readonly #target = Object.assign(document.createElement('span'), { className: 'math' });
  #shape: string | undefined;
  #slots: Slots = [];

  render(tex: string): HTMLElement {
    const { shape, texts } = shapeOf(tex);
    if (shape !== this.#shape) {
      this.#shape = shape;
      const lit = this.#target.querySelector<HTMLElement>('.lit')?.dataset.row;
      this.#target.replaceChildren(build(shape, OPTIONS).toNode());
      this.#target.querySelector(`[data-row="${lit}"]`)?.classList.add('lit');
      this.#slots = slotsIn(this.#target);
    }
    fill(this.#slots, texts);
    return this.#target;
  }
}

/** TeX with its MathML. A user's text goes in a `textSlot`. */
export const math = directive(Typeset);

/** Wraps before its relations when it is too long for a line, though never so that one symbol stands alone. */
export function equation([left, right = '', ...rest]: Equation): TemplateResult {
  const [first, ...others] = left.includes('(') && right ? [left, right, ...rest] : [`${left} ${right}`, ...rest];
  const pieces = [first, ...others.map((piece) => `{}${piece}`)];
  return html`<div class="equation">${pieces.map((piece) => math(`\\displaystyle ${piece}`))}</div>`;
}

/** Our own text, with TeX between dollar signs. Punctuation stays on the line of the symbol before it. */
export function prose(text: string): unknown[] {
  const parts = text.split(/\$([^$]*)\$([，。、；：）,.;:)]*)/);
  return parts.map((part, index) => {
    if (index % 3 === 0) return part;
    return index % 3 === 1 ? html`<span class="symbol">${math(part)}${parts[index + 1]}</span>` : nothing;
  });
}

/** The value as text beside a typeset symbol, which is far cheaper to change in every frame. */
export const reading = (symbol: string, value: Shown): TemplateResult =>
  html`<span class="reading">${math(symbol)} ${value.exact ? '=' : '≈'} ${value.text}</span>`;

/** Equations with numbers in them, on a ground of their own. */
export const worked = (tag: string, content: unknown): TemplateResult =>
  html`<div class="worked"><span class="tag">${tag}</span>${content}</div>`;
