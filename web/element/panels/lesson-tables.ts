import { html, nothing, type TemplateResult } from 'lit';
import { fittedUnit } from '../../analysis/variables.js';
import { marked } from '../../format/numbers.js';
import { portable, type Shown } from '../../format/tex.js';
import { transformHeading, unitPer } from '../../format/units.js';
import { LESSON } from '../../i18n/lesson.js';
import { PAGE } from '../../i18n/page.js';
import { handTable } from '../../lesson/hand-table.js';
import type { Numbers } from '../../lesson/letters.js';
import type { View } from '../../lesson/view.js';
import { optionsOf, scroller, select } from '../controls.js';
import { math } from '../math.js';

/** Screen readers repeat a column's heading in each cell, and need it as text for that. */
function heading(tex: string): TemplateResult {
  const text = portable([tex])
    .replace(/\\(bar|hat)\{(.)\}/g, (_, accent, letter) => letter + (accent === 'bar' ? '\u0304' : '\u0302'))
    .replaceAll('^2', '²')
    .replace(/[{}]/g, '');
  return html`<span aria-hidden="true">${math(tex)}</span><span class="unseen">${text}</span>`;
}

export function handTableOf({ state, store, letters }: View, n: Numbers): TemplateResult {
  const words = LESSON[state.language];
  const { headings, rows, totals } = handTable(letters, n, state.tableForm);
  const cells = (values: readonly (Shown | null)[]) => values.map((value) => html`<td>${marked(value)}</td>`);
  const table = html`<table class="numbers" aria-label=${words.handTable}>
    <thead><tr><th scope="col"><i>i</i></th>${headings.map((tex) => html`<th scope="col">${heading(tex)}</th>`)}</tr></thead>
    <tbody>${rows.map((entry) =>
      entry
        ? html`<tr data-row=${entry.row}><th scope="row">${entry.index}</th>${cells(entry.cells)}</tr>`
        : html`<tr><td colspan=${headings.length + 1} class="gap">⋮</td></tr>`,
    )}</tbody>
    <tfoot><tr><th scope="row">Σ</th>${cells(totals)}</tr></tfoot>
  </table>`;
  const form = select(words.handTable, optionsOf(words.forms), state.tableForm, (tableForm) =>
    store.set({ tableForm }),
  );
  return html`${letters.origin ? nothing : html`<div class="row">${form}</div>`}${scroller(words.handTable, table)}`;
}

/** Every symbol, with the reader's values and units. */
export function glossary(view: View): TemplateResult {
  const { letters: l, state } = view;
  const n = view.numbers();
  const words = LESSON[state.language].glossary;
  const names = PAGE[state.language];
  const [xUnit, yUnit] = [fittedUnit(state, 'x'), fittedUnit(state, 'y')];
  const weighted = l.weighted ? words.weighted : '';
  const squareUnit = transformHeading('square', '', yUnit).unit;
  const rows: ([symbol: string, meaning: string, value: string, unit: string] | false)[] = [
    ['n', words.count, n ? String(n.exact.count) : '', ''],
    [l.xi, words.point, '', xUnit],
    [l.yi, words.point, '', yUnit],
    l.weighted && ['w_i', words.weight, '', unitPer('', squareUnit)],
    [l.meanX, weighted + words.mean, marked(n?.of(n.working.means.x)), xUnit],
    [l.meanY, weighted + words.mean, marked(n?.of(n.working.means.y)), yUnit],
    l.hatted && [l.origin ? l.trueB : `${l.trueA},${l.trueB}`, words.truth, '', ''],
    !l.origin && [l.a, names.intercept, marked(n?.line && n.small(n.line.intercept)), yUnit],
    [l.b, names.slope, marked(n?.line && n.of(n.line.slope)), unitPer(yUnit, xUnit)],
    [`\\hat{${l.y}}_i`, words.fitted(l), '', yUnit],
    ['e_i', words.residual, '', yUnit],
    [l.S, weighted + words.sum, marked(n?.line && n.squares(n.line.rss)), l.weighted ? '' : squareUnit],
  ];
  const width = xUnit || yUnit ? 4 : 3;
  const table = html`<table>
    <thead><tr>${words.headings.slice(0, width).map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => (row && html`<tr><td>${math(row[0])}</td>${row.slice(1, width).map((cell) => html`<td>${cell}</td>`)}</tr>`) || nothing)}</tbody>
  </table>`;
  return scroller(words.headings[0], table);
}
