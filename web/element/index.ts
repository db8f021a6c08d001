import { AnalysisPanel } from './analysis/analysis-panel.js';
import { DataPanel } from './data/data-panel.js';
import { Figure } from './figure.js';
import { type FitChangeEvent, LeastSquaresLabElement } from './lab-element.js';
import { LessonPanel } from './panels/lesson-panel.js';
import { MapPanel } from './panels/map-panel.js';
import { PlotPanel } from './panels/plot-panel.js';
import { PracticePanel } from './practice/practice-panel.js';

export { type FitChangeEvent, LeastSquaresLabElement };

declare global {
  interface HTMLElementTagNameMap {
    'least-squares-lab': LeastSquaresLabElement;
  }
  interface HTMLElementEventMap {
    'fit-change': FitChangeEvent;
  }
}

// The element comes last, so that its parts exist when those already on the page start up.
const ELEMENTS = {
  'lsq-figure': Figure,
  'lsq-plot': PlotPanel,
  'lsq-lesson': LessonPanel,
  'lsq-map': MapPanel,
  'lsq-data': DataPanel,
  'lsq-analysis': AnalysisPanel,
  'lsq-practice': PracticePanel,
  'least-squares-lab': LeastSquaresLabElement,
};

// A server has no registry, and a page may include the script twice.
if (typeof customElements !== 'undefined' && !customElements.get('least-squares-lab')) {
  for (const [name, element] of Object.entries(ELEMENTS)) customElements.define(name, element);
}
