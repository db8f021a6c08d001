// The fit as a report and its figure both state it.

import { type Analysis, analyse } from '../analysis/analysis.js';
import { sharedDigits } from '../analysis/extent.js';
import { columnFromOrigin } from '../analysis/origin.js';
import { MAX_DERIVED_POINTS } from '../bridge/layout.js';
import { perKey, perObject } from '../common/lazy.js';
import { showShare, showTyped } from '../format/numbers.js';
import { chain } from '../format/tex.js';
import { REPORT } from '../i18n/report.js';
import { deservedFit, digitsOf, estimatesOf } from '../lab/deserved.js';
import { type Statistics, statisticsOf } from '../lab/goodness.js';
import { finishedResults } from '../lab/report.js';
import { headlineOf } from '../lesson/headline.js';
import { View } from '../lesson/view.js';
import type { Dataset } from '../state/dataset.js';
import { INITIAL_STATE } from '../state/state.js';
import { formatDate } from '../table/index.js';
import { symbolsOf } from './symbols.js';

/** The lesson's digits, fractions and rounding are not a lab report's. A school exercise keeps them. */
export const viewForReport = perObject((view: View): View => {
  const { state, store, analysis } = view;
  const fractions = state.extras.includes('fractions');
  if (view.isElementary) return new View(store, { ...state, fractions });
  const errors = digitsOf([
    ...estimatesOf(view).map(({ estimate, standardError }) => [estimate, standardError] as const),
    ...finishedResults(view).map(({ numbers }) => [numbers.value, numbers.u] as const),
  ]);
  const digits = (!analysis.isCertain() && errors) || INITIAL_STATE.digits;
  // An acceleration a cannot share its letter with the intercept.
  const clashes = symbolsOf(view).some(({ text }) => text === 'a' || text === 'b');
  const notation = clashes ? 'beta' : state.notation;
  return new View(store, { ...state, digits, fractions, notation, textbookRounding: false });
});

/** A polynomial's terms cancel in about this many digits before x is counted from its middle. */
const MOST_CANCELLED = 2;

const statements = (view: View) => `${finishedResults(view).map(({ statement }) => statement.text)}`;

/**
 * Nobody can put a date in a calculator, and a polynomial in 2017 needs far more digits than its data have. So these are
 * stated in a t that is counted from an origin among the data. Null if x will do as it is.
 */
function originOf(analysis: Analysis): number | null {
  const { form, data, model } = analysis;
  const range = analysis.range(analysis.x);
  if (!data.columns[data.x].dates)
    return form.canCentre && sharedDigits(range) * model.degree > MOST_CANCELLED ? analysis.centre() : null;
  return form.fitMoved && !form.throughOrigin && form.transforms.x === 'none' ? Math.floor(range[0]) : 0;
}

const tablesOf = perObject((_analysis: Analysis) => new Map<string, Dataset>());

/** The table with such a t as its x. The cells of a long one are never read. */
function tableFrom(view: View, origin: number): Dataset {
  const { data } = view.analysis;
  const column = data.columns[data.x];
  const name = [...'tXz'].find((letter) => symbolsOf(view).every(({ text }) => text !== letter)) as string;
  return perKey(() => {
    const { dates, unit } = column;
    const isLong = column.cells.length > MAX_DERIVED_POINTS;
    const values = isLong ? column.values.map((x) => x - origin) : columnFromOrigin(column, origin);
    const cells = isLong ? column.cells : Array.from(values, String);
    const columns = [...data.columns, { name, unit: dates ? 'd' : unit, dates: false, values, cells }];
    return { ...data, columns, x: columns.length - 1 };
  }, tablesOf(view.analysis))(name + origin);
}

/** The analysis that `counted` tries first. */
export function countedAnalysis(view: View): Analysis {
  const origin = originOf(view.analysis);
  return origin === null ? view.analysis : analyse(tableFrom(view, origin), view.state.model);
}

/** The fit in t, unless that changes a result. `notes` say what t is. */
export const counted = perObject((view: View): { view: View; notes: string[] } => {
  const { analysis, state, store } = view;
  const { columns, x: across, y: up } = analysis.data;
  const { since } = REPORT[state.language];
  const [x, y] = symbolsOf(view).map(({ text }) => text);
  const { dates } = columns[across];
  const notes = columns[up].dates ? [since(y, formatDate(0))] : [];
  const from = (origin: number) => {
    const data = tableFrom(view, origin);
    const { name } = data.columns[data.x];
    const note = `${name} = ${x} ${origin < 0 ? '+' : '−'} ${showTyped(Math.abs(origin)).text}`;
    return {
      view: new View(store, { ...state, data, openRow: null }),
      notes: [dates ? since(name, formatDate(origin)) : note, ...notes],
    };
  };
  const origin = originOf(analysis);
  const moved = origin !== null && from(origin);
  return moved && statements(moved.view) === statements(view) ? moved : dates ? from(0) : { view, notes };
});

/** In x and y. The right side starts with its relation. */
export function fittedSides(view: View): [left: string, right: string] {
  const { left, right } = deservedFit(view);
  return [left, ((view.isElementary && headlineOf(view)?.equation) || chain(left, right))[1]];
}

/** "r ≈ 0.9987" and "R² ≈ 0.9973", where they exist. */
export function sharesOf(view: View): string[] {
  const { linear, perfect, ssr, isUncentred } = statisticsOf(view) as Statistics;
  const share = (name: string, value: number | null) =>
    value === null ? [] : `${name} ≈ ${showShare(perfect ? Math.sign(value) : ssr.text === '0' ? 0 : value, 4).text}`;
  const about = isUncentred ? ` (${REPORT[view.state.language].uncentred})` : '';
  return [
    share('r', 'r' in linear && !view.analysis.throughOrigin ? linear.r : null),
    share(`R²${about}`, linear.rSquared),
  ].flat();
}
