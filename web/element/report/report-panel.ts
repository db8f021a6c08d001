import { html, nothing } from 'lit';
import { residualSteps, type Steps, stepsOf } from '../../analysis/preparing.js';
import { lazy } from '../../common/lazy.js';
import { ANALYSIS } from '../../i18n/analysis.js';
import { EXPORT } from '../../i18n/export.js';
import { FIGURE } from '../../i18n/figure.js';
import { LAB } from '../../i18n/lab.js';
import { labResults } from '../../lab/result.js';
import type { View } from '../../lesson/view.js';
import { countedAnalysis } from '../../report/fitted.js';
import { labSection } from '../analysis/lab-result.js';
import { prediction } from '../analysis/prediction.js';
import { pendingPart, SectionPanel, section, withoutFit } from '../analysis/sections.js';
import { advancedCheck } from '../controls.js';
import { figureSection } from '../export/figure-section.js';

function stepsFor(view: View): Steps {
  const stated = lazy(() => countedAnalysis(view));
  return [...stepsOf(stated), ...residualSteps(stated, view.state.data), () => labResults(view)];
}

/** What is handed in: the results, the figure, and the ways to print and export them. */
export class ReportPanel extends SectionPanel {
  protected override render() {
    const { view } = this;
    const { language } = view.state;
    const lack = withoutFit(view);
    const pending = lack ? null : pendingPart(view, 'report', () => stepsFor(view));
    this.holdHeight(pending);
    return (
      lack ??
      pending ??
      html`${view.isElementary ? nothing : html`<h2>${LAB[language].title}</h2>${labSection(view)}`}
      ${section(view, 'prediction', ANALYSIS[language].prediction, () => prediction(view), 'fold')}
      <h2>${FIGURE[language].figure}</h2>${figureSection(view)}
      <h2>${EXPORT[language].title}</h2><lsq-export .view=${view}></lsq-export>${advancedCheck(view)}`
    );
  }
}
