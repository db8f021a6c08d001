import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRANSFORMS } from '../../../web/bridge/options.js';
import { leansOf, stepped } from '../../../web/element/charts/advice.js';
import { fitChart } from '../../../web/element/charts/fit-chart.js';
import { mapChart, nearOrigin } from '../../../web/element/charts/map-chart.js';
import { plotAction } from '../../../web/element/input/plot-keys.js';
import { goodness } from '../../../web/lab/goodness.js';
import { headlineOf, rssSymbol } from '../../../web/lesson/headline.js';
import { mainSpace } from '../../../web/lesson/space.js';
import { STEP_NAMES, STEPS } from '../../../web/lesson/steps/index.js';
import { View } from '../../../web/lesson/view.js';
import { MODEL_KINDS } from '../../../web/models/model.js';
import { drawChart } from '../../../web/plot/chart.js';
import { label } from '../../../web/plot/marks/annotations.js';
import { textWidth } from '../../../web/plot/surface.js';
import { withHeading } from '../../../web/state/dataset.js';
import { Store } from '../../../web/state/store.js';
import { exact, exactLine } from '../../oracle.js';
import { BASIC, GROWTH, labResult, viewOf } from '../lesson/view-of.js';

/** Draws a chart, and returns its frame, its texts and each call of the pen with its paint. */
function drawn(chart) {
  const [calls, texts] = [[], []];
  const pen = (paint) =>
    new Proxy(
      {},
      {
        get:
          (_, name) =>
          (...at) =>
            calls.push({ ...paint, name, at }),
      },
    );
  const surface = {
    path: (paint, trace) => trace(pen(paint)),
    text: (text) => texts.push(text),
    clipped: (_, draw) => draw(),
  };
  return { frame: drawChart(surface, chart, { width: 600, height: 400, zoom: 1 }), calls, texts };
}

const plotOf = (view) => drawn(fitChart(view, mainSpace(view)));
const stepOf = (name) => STEP_NAMES.indexOf(name) + 1;

// The line is ŷ = 1 + 0x, and the parabola passes through every point.
test("under a polynomial, the squares of a step are those of the step's straight line", () => {
  const { frame, calls } = plotOf(
    viewOf(['-1 0 1', '0 3 0'], { model: { kind: 'polynomial' }, step: stepOf('squares') }),
  );
  const squares = calls.filter(({ name, fill }) => name === 'rect' && fill === 'residual');
  const unit = frame.y.at(0) - frame.y.at(1);
  expect(squares.map(({ at }) => Math.round(at[3] / unit))).toEqual([-1, 2, -1]);
});

test('through the origin, the points that pin the slope are those away from x = 0', () => {
  const { frame, calls } = plotOf(viewOf(['0 1 2', '1 2 4'], { model: { kind: 'origin' }, step: stepOf('condition') }));
  const rings = calls.filter(({ name, stroke }) => name === 'circle' && stroke === 'mean');
  expect(rings.map(({ at }) => Math.round(frame.x.valueAt(at[0])))).toEqual([1, 2]);
});

test('the centroid is labelled with the digits that tell it from the points', () => {
  const { texts } = plotOf(viewOf(['2019 2020 2021 2022', '1 2 4 4'], { step: stepOf('solve') }));
  expect(texts).toContain('样本中心点 (2020.5, 2.75)');
});

test.each(['residual', 'properties'])('beside my line, the step %s draws the residuals that it works out', (name) => {
  const myLine = { intercept: '1', slope: '0' };
  const segments = (state) =>
    plotOf(viewOf(BASIC, { step: stepOf(name), ...state })).calls.filter(({ stroke }) => stroke === 'residual');
  expect(segments({ myLine })).not.toEqual([]);
  expect(segments({ myLine })).toEqual(segments({}));
});

test.each([
  [GROWTH, false, '2020'],
  [BASIC, true, '4.5'],
  [BASIC, false, '0'],
])(
  'the advice on my line is downhill on the map, and towards the best slope if that is shifted: %j, %s',
  (columns, mapShifted, x0) => {
    const [x, y] = columns.map((column) => column.split(' '));
    const squares = ({ intercept, slope }) =>
      x.map((at, row) => exact(slope).times(at).plus(intercept).minus(y[row]).value ** 2).reduce((a, b) => a + b);
    const best = exactLine(x, y);
    for (const [lift, tilt] of [
      [3, 0.5],
      [3, -1],
      [-3, 0.5],
      [-3, 1],
    ]) {
      const slope = (best.slope.value + tilt).toFixed(1);
      const intercept = (best.meanY.value + lift - slope * best.meanX.value).toFixed(1);
      const view = viewOf(columns, { myLine: { intercept, slope }, mapShifted });
      for (const name of ['intercept', 'slope']) {
        const next = stepped(view, view.myLine, name, -Math.sign(leansOf(view)[name].value));
        expect(squares(next)).toBeLessThan(squares(view.myLine));
        if (name === 'slope' && x0 !== '0') expect(Math.sign(next.slope - slope)).toBe(-Math.sign(tilt));
        if (name === 'slope') expect(next.slope * x0 + +next.intercept).toBeCloseTo(slope * x0 + +intercept, 8);
      }
    }
  },
);

test.each([
  [{ kind: 'reciprocal' }, ['-2 -1 1 2 3', '1 0.99 1.01 1 1.01'], 0],
  [{ xTransform: 'reciprocal', yTransform: 'log' }, ['273 400 500 633', '0.0002 1 40 806'], 0],
  [{ yTransform: 'reciprocal' }, ['0 1 2 4 5', '-0.333 -0.5 -1 1 0.5'], 3],
])('no curve or band of %j crosses its pole', (model, columns, pole) => {
  const viewport = { x: [-1000, 1001], y: [-2, 900] };
  const state = { model, viewport, tab: 'analysis', confidenceBand: true, predictionBand: true };
  const { frame, calls } = plotOf(viewOf(columns, state));
  const path = calls.filter(({ name, stroke, fill }) => /To$/.test(name) && [stroke, fill].includes('fit'));
  const side = ({ at }) => Math.sign(frame.x.valueAt(at[0]) - pole);
  expect(new Set(path.map(side))).toEqual(new Set([-1, 1]));
  expect(path.filter((call, at) => call.name === 'lineTo' && side(call) !== side(path[at - 1]))).toEqual([]);
});

test('an arrow key leaves a cell that is no number as it was typed', () => {
  const view = viewOf(['1 2 3', '1 2.o 4'], { selected: 1 });
  plotAction(view, { key: 'ArrowUp' })();
  expect(view.store.state.data.columns[1].cells[1]).toBe('2.o');
});

test('odd data give steps and charts with no exception and no NaN', () => {
  const value = fc.oneof(
    fc.integer({ min: -2, max: 3 }),
    fc.constantFrom(0.1, 1.7e12, 1e154, 1e300, -1.7e308, 1.7e308, 1e-170, 5e-324, 'none'),
  );
  const transform = fc.constantFrom('none', ...TRANSFORMS);
  const settings = fc.record({
    model: fc.record({ kind: fc.constantFrom('line', ...MODEL_KINDS), xTransform: transform, yTransform: transform }),
    step: fc.integer({ min: 0, max: STEP_NAMES.length }),
    tab: fc.constantFrom('lesson', 'analysis'),
    myLine: fc.constantFrom(null, { intercept: '1', slope: '1e300' }),
    textbookRounding: fc.boolean(),
    confidenceBand: fc.boolean(),
  });
  const points = fc.array(fc.tuple(value, value, fc.constantFrom(1, 2, 1e-150, 1e150)), { minLength: 1, maxLength: 5 });
  const property = fc.property(points, fc.constantFrom([0, 1], [0, 0], [0, 1, 2]), settings, (rows, columns, state) => {
    const view = viewOf(
      columns.map((column) => rows.map((row) => row[column]).join(' ')),
      state,
    );
    const map = view.numbers() && mapChart(view, view.numbers(), nearOrigin(view).x0, true);
    const unshifted = view.numbers() && mapChart(view, view.numbers(), 0, true);
    const shown = [
      plotOf(view).texts,
      [map, unshifted].map((either) => either && drawn(either.chart).texts),
      STEP_NAMES.map((name) => STEPS[name].equations(view.letters, view.numbers(), null)),
      [headlineOf(view), goodness(view), labResult(view)],
    ];
    expect(JSON.stringify(shown)).not.toMatch(/NaN|undefined|Infinity/);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});

test('a y title is turned unless it fits its margin lying flat', () => {
  const isUpright = (title) => {
    let upright;
    const text = (words, _x, _y, lettering) => {
      if (words === title) ({ upright } = lettering);
    };
    const chart = { x: { range: [0, 1], title: '' }, y: { range: [0, 1], title }, marks: [] };
    drawChart({ path() {}, clipped() {}, text }, chart, { width: 360, height: 200, zoom: 1 });
    return upright;
  };
  expect(['y', 'ΔT', '期末', 'T (s)'].map(isUpright)).toEqual([false, false, true, true]);
});

test('the axes take in x = 0 only where the intercept is the subject', () => {
  const hasZero = (state) => mainSpace(viewOf(['3 4 5 6', '2.5 3 4 4.5'], state)).viewport.x[0] <= 0;
  const states = [{ step: 0 }, { step: 1 }, { step: 2 }, { step: 1, tab: 'data' }, { model: { kind: 'origin' } }];
  expect(states.map(hasZero)).toEqual([false, true, false, false, true]);
});

test("the opening example's story names an axis until its column is renamed", () => {
  const titleWith = (name) => {
    const store = new Store();
    store.set({ data: withHeading(store.state.data, 0, { name, unit: 'h' }) });
    return mainSpace(new View(store)).axes.x.title;
  };
  expect(['x', 't'].map(titleWith)).toEqual(['每天光照时间 x (h)', 't (h)']);
});

test('the centroid is drawn on the line, though doubles hardly tell the x apart', () => {
  const x = [1, 2, 3, 4, 6].map((last) => `1700000000.00000${last}`).join(' ');
  const { calls } = plotOf(viewOf([x, '2.1 3.9 6.2 7.8 13']));
  const line = calls.filter(({ stroke, width }) => stroke === 'fit' && width === 2.25).map(({ at }) => at);
  const [[x0, y0], [x1, y1]] = [line[0], line.at(-1)];
  const [left, top] = calls.filter(({ fill }) => fill === 'mean').map(({ at }) => at);
  expect(left[1]).toBeCloseTo(y0 + ((y1 - y0) * (top[0] - x0)) / (x1 - x0), 1);
});

test('a label with room on neither side keeps its first digits', () => {
  const [axis, text] = [{ range: [0, 1], title: '' }, '1'.repeat(45)];
  const placed = [];
  const surface = { path() {}, clipped: (_, draw) => draw(), text: (...call) => placed.push(call) };
  const chart = { x: axis, y: axis, marks: [label({ x: 0.5, y: 0.5 }, text, 'mean')] };
  const { box } = drawChart(surface, chart, { width: 600, height: 400, zoom: 1 });
  const [, end, , { size, align }] = placed.at(-1);
  expect([align, end - textWidth(text, size)]).toEqual(['end', expect.closeTo(box.left)]);
});

test("beside the steps, S is their straight line's, and a polynomial's sum is spelt out", () => {
  const symbol = (kind, tab) => rssSymbol(viewOf(BASIC, { model: { kind }, tab, step: 4 }));
  expect([symbol('line', 'lesson'), symbol('polynomial', 'analysis')]).toEqual(['S', 'S']);
  expect(symbol('polynomial', 'lesson')).toContain('\\sum');
});
