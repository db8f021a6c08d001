import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRANSFORMS } from '../../../web/bridge/options.js';
import { fitChart } from '../../../web/element/charts/fit-chart.js';
import { mapChart, nearOrigin } from '../../../web/element/charts/map-chart.js';
import { plotAction } from '../../../web/element/input/plot-keys.js';
import { goodness } from '../../../web/lab/goodness.js';
import { labResult } from '../../../web/lab/result.js';
import { headlineOf } from '../../../web/lesson/headline.js';
import { mainSpace } from '../../../web/lesson/space.js';
import { STEP_NAMES, STEPS } from '../../../web/lesson/steps/index.js';
import { MODEL_KINDS } from '../../../web/models/model.js';
import { drawChart } from '../../../web/plot/chart.js';
import { viewOf } from '../lesson/view-of.js';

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
  expect(texts).toContain('(2020.5, 2.75)');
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
