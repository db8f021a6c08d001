import { html, nothing, type TemplateResult } from 'lit';
import type { Fraction } from '../../bridge/fraction.js';
import { marked, show } from '../../format/numbers.js';
import { PAGE } from '../../i18n/page.js';
import { PLOT } from '../../i18n/plot.js';
import { derivativeBy } from '../../lesson/steps/derivatives.js';
import type { View } from '../../lesson/view.js';
import type { MyLine } from '../../state/plot.js';
import { nudged } from '../charts/my-line.js';
import { button } from '../controls.js';
import { numberField } from '../fields.js';
import { math, reading } from '../math.js';

/** The fields of the reader's line, its S, and the way that each derivative says to move. */
export function myLinePanel(view: View): TemplateResult | typeof nothing {
  const { myLine, state, letters } = view;
  if (!myLine) return nothing;
  const { language, guessing, digits } = state;
  const words = PLOT[language];
  const trial = view.trial();
  const style = { digits, approximate: !view.isExact() || letters.weighted };

  const coefficient = (name: keyof MyLine, symbol: string, derivative: Fraction | undefined) => {
    const set = (value: string) => view.moveMyLine({ ...myLine, [name]: value });
    const nudge = (direction: number) => set(nudged(view, myLine, name, direction));
    const word = PAGE[language][name];
    const lean = derivative && show(derivative, style);
    const advice = lean?.sign ? `${lean.sign < 0 ? '↑' : '↓'} ${words.move(word, lean.sign < 0)}` : words.settled;
    return html`<div class="row coefficient">
      ${numberField(view, html`${word} ${math(symbol)}`, { place: `my ${name}`, value: myLine[name], write: set, nudge })}
      ${lean ? html`<span class="lean">${reading(derivativeBy(letters, symbol, true).tex, lean)}<span class="note">${advice}</span></span>` : nothing}
    </div>`;
  };

  const best = guessing || !trial ? null : view.numbers()?.line;
  const isBest = best && trial && String(best.rss) === String(trial.rss);
  return html`<div class="my-line" role="group" aria-label=${words.myLine}>
    ${letters.origin ? nothing : coefficient('intercept', letters.a, trial?.byIntercept)}
    ${coefficient('slope', letters.b, trial?.bySlope)}
    <div class="row">
      <span class="mine" aria-live=${state.dragging ? 'off' : 'polite'}>${trial && reading(letters.S, show(trial.rss, style))}</span>
      <span class="note">${best && (isBest ? words.best : words.above(marked(show(best.rss, style))))}</span>
      <span class="end">${button(guessing ? words.reveal : words.guess, () => toggleGuessing(view), { look: 'outlined' })}</span>
    </div>
  </div>`;
}

function toggleGuessing({ store, state }: View): void {
  store.set(state.guessing ? { guessing: false } : { guessing: true, squares: true });
}
