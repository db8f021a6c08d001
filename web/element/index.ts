import { whenReady } from '../analysis/engine.js';
import { AnalysisPanel } from './analysis/analysis-panel.js';
import { ResidualPanel } from './analysis/residual-panel.js';
import { DataPanel } from './data/data-panel.js';
import { PreviewPanel } from './data/preview-panel.js';
import { DeliveryPanel } from './export/deliver.js';
import { Figure } from './figure.js';
import { LeastSquaresLabElement } from './lab-element.js';
import { LessonPanel } from './panels/lesson-panel.js';
import { MapPanel } from './panels/map-panel.js';
import { PlotPanel } from './panels/plot-panel.js';
import { PresenterPanel } from './panels/presenter.js';
import { PracticePanel } from './practice/practice-panel.js';
import { ExportPanel } from './report/export-panel.js';
import { ReportPanel } from './report/report-panel.js';

export { LeastSquaresLabElement };

// The element comes last, so that its parts exist when those already on the page start up.
const ELEMENTS = {
  'lsq-figure': Figure,
  'lsq-plot': PlotPanel,
  'lsq-lesson': LessonPanel,
  'lsq-presenter': PresenterPanel,
  'lsq-map': MapPanel,
  'lsq-data': DataPanel,
  'lsq-preview': PreviewPanel,
  'lsq-analysis': AnalysisPanel,
  'lsq-residuals': ResidualPanel,
  'lsq-report': ReportPanel,
  'lsq-deliver': DeliveryPanel,
  'lsq-export': ExportPanel,
  'lsq-practice': PracticePanel,
  'least-squares-lab': LeastSquaresLabElement,
};

/** A page may include the script twice. */
function define(): void {
  if (customElements.get('least-squares-lab')) return;
  for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);
}

/** A server has no registry. */
export function register(): void {
  if (typeof customElements !== 'undefined') whenReady(define);
}
