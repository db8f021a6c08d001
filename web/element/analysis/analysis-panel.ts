import { Panel } from '../panels/panel.js';

export class AnalysisPanel extends Panel {}
