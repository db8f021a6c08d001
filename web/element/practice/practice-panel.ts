import { Panel } from '../panels/panel.js';

export class PracticePanel extends Panel {}
