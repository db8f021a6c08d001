import { html, nothing, type TemplateResult } from 'lit';
import { ANALYSIS } from '../../i18n/analysis.js';
import { EXPORT } from '../../i18n/export.js';
import { LAB } from '../../i18n/lab.js';
import { PLOT } from '../../i18n/plot.js';
import { goodness, statisticsOf } from '../../lab/goodness.js';
import { failureText } from '../../lab/problems.js';
import { MOST_DRAWN } from '../../plot/marks/points.js';
import { advancedCheck } from '../controls.js';
import { equation, prose } from '../math.js';
import { Panel } from '../panel.js';
import { coefficientTable } from './coefficients.js';
import { labSection } from './lab-result.js';
import { comparison, modelChooser } from './model-chooser.js';
import { levelSelect, prediction } from './prediction.js';

export class AnalysisPanel extends Panel {
  /** A closed section costs nothing. */
  readonly #open = new Set(['goodness', 'coefficients', 'residuals']);

  #section(name: string, title: string, content: () => unknown, look = 'section'): TemplateResult {
    const toggled = ({ target }: Event) => {
      this.#open[(target as HTMLDetailsElement).open ? 'add' : 'delete'](name);
      this.requestUpdate();
    };
    const open = this.#open.has(name);
    return html`<details class=${look} ?open=${open} @toggle=${toggled}><summary>${title}</summary>${open ? content() : nothing}</details>`;
  }

  /** A residual for each of many points does not fit in a frame. */
  protected override shouldUpdate(): boolean {
    return !(this.view.state.dragging && this.view.analysis.x.length > MOST_DRAWN);
  }

  /** The chooser stays in place as the fit comes and goes, so a formula that is being typed keeps the focus. */
  protected override render() {
    return html`${modelChooser(this.view)}${this.#sections()}`;
  }

  #sections(): TemplateResult {
    const { view } = this;
    const { state, analysis } = view;
    const words = ANALYSIS[state.language];
    const statistics = statisticsOf(view);
    if (!statistics) {
      return html`<p class="aside">${failureText(view) ?? PLOT[state.language].hidden}</p>`;
    }
    const isUncentred = analysis.typed?.linear !== false && Boolean(analysis.solution?.options.throughOrigin);
    const share = analysis.typed && !isUncentred ? '' : words.goodnessNote(isUncentred);
    const meaning = statistics.linear.rSquared === null ? words.constantY : share;
    const equations = () => goodness(view).map((pieces) => equation(pieces, state.dragging));
    return html`${this.#section('goodness', words.goodness, () => html`${equations()}<p class="note">${prose(meaning)}</p>`)}
      ${view.isElementary ? nothing : this.#section('coefficients', words.coefficients, () => html`${coefficientTable(view)}${levelSelect(view)}`)}
      ${this.#section('residuals', words.residualPlot, () => html`<lsq-residuals .view=${view}></lsq-residuals>`)}
      ${this.#section('prediction', words.prediction, () => prediction(view))}
      ${this.#section('compare', words.compare, () => comparison(view))}
      ${view.isElementary ? nothing : this.#section('lab', LAB[state.language].title, () => labSection(view, (...part) => this.#section(...part, 'fold')))}
      ${this.#section('export', EXPORT[state.language].title, () => html`<lsq-export .view=${view}></lsq-export>`)}
      ${advancedCheck(view)}`;
  }
}
