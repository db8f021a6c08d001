// A store with no page around it, and what a reader would see of it.

import { vi } from 'vitest';
import { importTable } from '../../../web/element/data/importing.js';
import { runJob } from '../../../web/element/data/job.js';
import { pasteAt } from '../../../web/element/data/pasting.js';
import { readingJob } from '../../../web/element/data/reading.js';
import { columnOf, datasetOf, headingOf } from '../../../web/state/dataset.js';
import { Store } from '../../../web/state/store.js';
import { newTable } from '../../../web/state/table-changes.js';

export class Reader {
  store = new Store();

  /** She has typed these columns, each as `[cells, name, unit]`. */
  constructor(...columns) {
    if (columns.length === 0) return;
    this.store.set(newTable(this.state, datasetOf(...columns.map((column) => columnOf(...column)))));
  }

  get state() {
    return this.store.state;
  }

  get line() {
    return this.state.notice?.text('en');
  }

  get headings() {
    return this.state.data.columns.map((column) => headingOf(column, ''));
  }

  /** The cells, as "1,2 3,4". */
  get rows() {
    const { columns } = this.state.data;
    return columns[0].cells.map((_, row) => columns.map(({ cells }) => cells[row]).join()).join(' ');
  }

  async #until(start) {
    const { notice } = this.state;
    start();
    await vi.waitUntil(() => this.state.notice && this.state.notice !== notice, { interval: 1 });
  }

  open(content) {
    return this.#until(() => importTable(this.store, new Blob([content])));
  }

  paste(text, row, column) {
    return this.#until(() =>
      row === undefined ? importTable(this.store, text) : pasteAt(this.store, text, row, column),
    );
  }

  reread(options) {
    return runJob(this.store, readingJob(this.store, this.state.reading.origin), options);
  }

  press(name) {
    return this.state.notice.actions.find(({ label }) => label('en') === name).run();
  }
}
