import { html, nothing } from 'lit';
import { type Equation, portable } from '../../format/tex.js';
import { EXPORT } from '../../i18n/export.js';
import { isLinearised } from '../../models/model.js';
import { button, checkbox, select } from '../controls.js';
import { equation } from '../math.js';
import { Panel } from '../panel.js';
import { csvFile } from './csv.js';
import { copy, download } from './deliver.js';
import { pngFile, svgFile } from './picture.js';
import { printDocument } from './print.js';
import { plainChart, report } from './report.js';
import { latexOf, mathMLText, type Section, sectionsOf } from './working.js';

const FILE_NAME = 'least-squares';

/** Everything that can be handed in. */
export class ExportPanel extends Panel {
  #section: string | null = null;
  #linearised = false;
  #outcome: { message: 'copied' | 'notCopied' | 'notPrinted'; text?: string } | undefined;

  async #copy(text: string): Promise<void> {
    this.#outcome = (await copy(text)) ? { message: 'copied' } : { message: 'notCopied', text };
    this.requestUpdate();
  }

  async #print(): Promise<void> {
    const { language } = this.view.state;
    const printed = await printDocument(EXPORT[language].reportTitle, report(this.view), language);
    this.#outcome = printed ? undefined : { message: 'notPrinted' };
    this.requestUpdate();
  }

  #copyButtons(latex: () => string, mathML: () => string) {
    const words = EXPORT[this.view.state.language];
    return html`<span class="row">${button(words.latex, () => this.#copy(latex()), { look: 'outlined' })}
      ${button(words.mathML, () => this.#copy(mathML()), { look: 'outlined' })}</span>`;
  }

  #equations(sections: Section[]) {
    const words = EXPORT[this.view.state.language];
    const one = sections.find(({ name }) => name === this.#section);
    const chosen = one ? [one] : sections;
    const options = [[null, words.everything] as const, ...sections.map(({ name, title }) => [name, title] as const)];
    const choose = (name: string | null) => {
      [this.#section, this.#outcome] = [name, undefined];
      this.requestUpdate();
    };
    const single = (pieces: Equation) =>
      html`<div class="worked">${equation(pieces)}${this.#copyButtons(
        () => portable(pieces),
        () => mathMLText([{ equations: [pieces] }]),
      )}</div>`;
    return html`<div class="row">${select(words.equations, options, one?.name ?? null, choose)}
      ${this.#copyButtons(
        () => latexOf(chosen),
        () => mathMLText(chosen),
      )}</div>
      ${one && one.equations.length > 1 ? one.equations.map(single) : nothing}`;
  }

  protected override shouldUpdate(): boolean {
    return !this.view.state.dragging;
  }

  protected override render() {
    const { view } = this;
    const words = EXPORT[view.state.language];
    const canLinearise = isLinearised(view.state.model);
    const chart = () => plainChart(view, canLinearise && this.#linearised);
    const save = (label: string, ending: string, make: () => Blob | Promise<Blob>) =>
      button(label, async () => download(`${FILE_NAME}.${ending}`, await make()), { look: 'outlined' });
    const chooseSpace = (linearised: boolean) => {
      this.#linearised = linearised;
      this.requestUpdate();
    };
    const { message, text } = this.#outcome ?? {};
    return html`<div class="row">
        ${button(words.report, () => this.#print(), { look: 'primary' })}
        ${save(words.png, 'png', () => pngFile(chart()))}${save(words.svg, 'svg', () => svgFile(chart()))}
        ${save(words.csv, 'csv', () => csvFile(view))}
        ${canLinearise ? checkbox(words.linearised, this.#linearised, chooseSpace) : nothing}
      </div>
      ${this.#equations(sectionsOf(view))}
      <p class="note" role="status">${message && words[message]}</p>
      ${text ? html`<textarea readonly rows="5" aria-label=${words.equations} .value=${text}></textarea>` : nothing}`;
  }
}
