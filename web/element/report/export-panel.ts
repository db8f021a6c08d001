import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { portable } from '../../format/tex.js';
import { EXPORT } from '../../i18n/export.js';
import { type Block, blocksOf } from '../../report/blocks.js';
import { latexOf } from '../../report/latex.js';
import { lessonSections, reportOf, reportSections, titleOf } from '../../report/report.js';
import { EXTRAS, type Extra } from '../../state/lab-settings.js';
import { checkbox, note, select } from '../controls.js';
import { csvFile } from '../export/csv.js';
import { deliveries } from '../export/deliver.js';
import { PICTURES } from '../export/figure-sheets.js';
import { textField } from '../fields.js';
import { equation } from '../math.js';
import { Panel } from '../panel.js';
import { mathMLText } from './mathml.js';
import { paperOf } from './paper.js';

/** The report's title and contents, and every form in which it can be handed in. */
export class ExportPanel extends Panel {
  /** The name of what is copied. */
  #part = '';

  #settings() {
    const { view } = this;
    const { state, store, analysis } = view;
    const { lab, author, extras } = state;
    const words = EXPORT[state.language];
    const title = { place: 'title', value: lab.title, write: (title: string) => store.set({ lab: { ...lab, title } }) };
    const name = { place: 'author', value: author, write: (author: string) => store.set({ author }) };
    const tick = (extra: Extra) => (on: boolean) =>
      store.set({ extras: EXTRAS.filter((other) => (other === extra ? on : extras.includes(other))) });
    const offered = EXTRAS.filter((extra) => (extra === 'tests' ? !view.isElementary : analysis.form.isLine));
    return html`<div class="row named">${textField(view, words.reportTitle, title, { placeholder: titleOf(view), longest: 200 })}
        ${textField(view, words.author, name, { placeholder: words.unshared, longest: 200 })}</div>
      <div class="row"><span class="note">${words.also}</span>${offered.map((extra) => checkbox(words.extras[extra], extras.includes(extra), tick(extra)))}</div>`;
  }

  #copies(latex: () => string, blocks: () => Block[]) {
    const words = EXPORT[this.view.state.language];
    return deliveries(
      this.view,
      { label: words.latex, make: latex },
      { label: words.mathML, make: () => mathMLText(blocks()) },
    );
  }

  #copying() {
    const { view } = this;
    const { language } = view.state;
    const words = EXPORT[language];
    const lesson = lessonSections(view);
    const sections = [
      ...reportSections(view),
      { name: 'working', title: words.working, blocks: () => blocksOf(lesson) },
      ...lesson,
    ];
    const one = sections.find(({ name }) => name === this.#part);
    const blocks = () => (one ? blocksOf([one]) : reportOf(view));
    const latex = () => latexOf(blocks(), language, (of) => PICTURES[of](view));
    const choose = (name: string) => {
      this.#part = name;
      this.requestUpdate();
    };
    const options = [['', words.whole] as const, ...sections.map(({ name, title }) => [name, title] as const)];
    const single = (block: Block) =>
      'pieces' in block
        ? html`<div class="worked">${equation(block.pieces)}<div class="row">${this.#copies(
            () => portable(block.pieces),
            () => [block],
          )}</div></div>`
        : nothing;
    return html`<div class="row">${select(words.part, options, one?.name ?? '', choose)}
        ${keyed(this.#part, this.#copies(latex, blocks))}</div>${note(words.hint)}
      ${keyed(this.#part, one?.name !== 'working' ? one?.blocks().map(single) : nothing)}`;
  }

  protected override shouldUpdate(): boolean {
    return !this.view.store.isMoving;
  }

  protected override render() {
    const { view } = this;
    const words = EXPORT[view.state.language];
    return html`${this.#settings()}<div class="row">${deliveries(
      view,
      { label: words.report, look: 'primary', title: titleOf(view), make: () => paperOf(view) },
      { label: words.csv, name: 'least-squares.csv', make: () => csvFile(view) },
    )}</div>${this.#copying()}`;
  }
}
