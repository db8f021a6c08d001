import { html, nothing } from 'lit';
import { ANALYSIS } from '../../i18n/analysis.js';
import { goodness, goodnessNote, statisticsOf } from '../../lab/goodness.js';
import { advancedCheck, note } from '../controls.js';
import { equation, prose } from '../math.js';
import { coefficientTable } from './coefficients.js';
import { comparison, modelChooser } from './model-chooser.js';
import { levelSelect, prediction } from './prediction.js';
import { SectionPanel, section, withoutFit } from './sections.js';

export class AnalysisPanel extends SectionPanel {
  /** The chooser stays in place as the fit comes and goes, so a formula that is being typed keeps the focus. */
  protected override render() {
    this.holdHeight();
    return html`${modelChooser(this.view)}${this.#sections()}`;
  }

  #sections() {
    const { view } = this;
    const { state } = view;
    const words = ANALYSIS[state.language];
    const statistics = statisticsOf(view);
    if (!statistics) return withoutFit(view);
    const equations = () => goodness(view).map(equation);
    return html`${section(view, 'goodness', words.goodness, () => html`${equations()}${note(prose(goodnessNote(view)))}`)}
      ${view.isElementary ? nothing : section(view, 'coefficients', words.coefficients, () => html`${coefficientTable(view, statistics)}${levelSelect(view)}`)}
      ${section(view, 'residuals', words.residualPlot, () => html`<lsq-residuals .view=${view}></lsq-residuals>`)}
      ${section(view, 'prediction', words.prediction, () => prediction(view))}
      ${section(view, 'compare', words.compare, () => comparison(view))}
      ${advancedCheck(view)}`;
  }
}
