import { Panel } from '../panels/panel.js';

export class DataPanel extends Panel {}
