import { sharedDigits } from '../../analysis/extent.js';
import { descend } from '../../bridge/further.js';
import { mapOfSquares } from '../../bridge/lesson.js';
import { perObject } from '../../common/lazy.js';
import { doubleOf, plus, product, rationalOf } from '../../format/decimal.js';
import { show, showTyped } from '../../format/numbers.js';
import { chain, coloured, frac, tex, times } from '../../format/tex.js';
import { FURTHER } from '../../i18n/further.js';
import { trail } from '../../plot/marks/diagrams.js';
import { clamp } from '../../plot/scale.js';
import { MOST_MOVES, RATES } from '../../state/further.js';
import type { View } from '../view.js';
import { explore, idle, lineMark } from './further.js';
import { LABEL_DIGITS } from './labels.js';
import type { Block, Step } from './step.js';
import { differential, leastOf, when } from './writing.js';

const BATCHES = [1, 20];
const LINES_KEPT = 8;
/** The descent works in doubles, and is sure of this many digits of S, less those that the x or the y share. */
const SURE_DIGITS = 14;
/** An intercept at x = 0 spends a digit on each that the x share. Past this many, x is always centred. */
const MOST_SHARED = 5;

/** From my line, or else from a place on the side of the bowl. Lines are named by their height at `x0`. */
export const descentOf = perObject((view: View) => {
  const { analysis, myLine, state } = view;
  const n = view.numbers();
  if (!n?.line) return null;
  const { throughOrigin } = analysis;
  const { centred, rate, moves } = state.further;
  const [inX, inY] = [n.exact.ranges.x, n.exact.ranges.y].map(sharedDigits);
  const canChoose = !throughOrigin && inX <= MOST_SHARED;
  const digits = Math.min(17, LABEL_DIGITS + inX);
  const x0 = (canChoose ? centred : !throughOrigin) ? Number(n.working.means.x.value.toPrecision(digits)) : 0;
  const { best, across, along } = mapOfSquares(n.exact.sums, x0);
  const radius = Math.sqrt(n.working.syy.value) || 1;
  const onSide = (axis: number) => best[axis] - radius * (0.6 * across[axis] + 0.7 * along[axis]);
  const slope = myLine ? Number(myLine.slope) : onSide(1);
  const height = myLine && plus(rationalOf(myLine.intercept), product(rationalOf(myLine.slope), rationalOf(x0)));
  const start: [number, number] = [height ? doubleOf(height) : onSide(0), slope];
  // What the height and the slope need beyond the chosen digits, to tell one line from the next.
  const ofSlope = x0 ? 0 : inX;
  const shared = [ofSlope + inY, ofSlope];
  return { x0, canChoose, shared, ...descend(n.exact.sums, x0, { throughOrigin, start, share: rate / 100, moves }) };
});

const equations: Step['equations'] = (l) => {
  const d = differential(l);
  const update = (symbol: string) => [symbol, tex`\leftarrow ${symbol}-\eta\,${frac(d + l.S, d + symbol)}`.tex];
  return { symbols: [...when(!l.origin, update(l.a)), update(l.b)], numbers: [] };
};

function blocks(view: View): Block[] {
  const { letters: l, state } = view;
  const words = FURTHER[state.language];
  const [n, descent] = [view.numbers(), descentOf(view)];
  if (!n?.line || !descent) return idle(view);
  const { path, gradient, rate, limit, rss, x0, canChoose, shared } = descent;
  const { further } = state;
  const { digits } = n.style;
  const of = (value: number, more = 0) => show(value, { digits: Math.min(17, digits + more) });
  const [before, now] = [path[path.length - 2], path[path.length - 1]];
  const moved = (symbol: string, axis: number) =>
    chain(
      symbol,
      before && tex`${of(before[axis], shared[axis])}-${times(of(rate), of(gradient[axis]))}`,
      of(now[axis], shared[axis]),
    );
  const isOver = further.moves >= MOST_MOVES || path.length <= further.moves;
  const move = (batch: number): Block => ({
    type: 'button',
    label: words.move(batch),
    act: () => explore(view, { moves: Math.min(MOST_MOVES, further.moves + batch) }),
    disabled: isOver,
  });
  const short = (value: number) => show(value, { digits: 3 }).text;
  const controls: Block[] = [
    ...BATCHES.map(move),
    { type: 'button', label: words.again, act: () => explore(view, { moves: 0 }), disabled: further.moves === 0 },
    { type: 'slider', label: words.rate, range: RATES, value: further.rate, set: (rate) => explore(view, { rate }) },
  ];
  if (canChoose)
    controls.push({
      type: 'check',
      label: words.centre,
      value: further.centred,
      set: (centred) => explore(view, { centred }),
    });
  const marks = (from: number) => [trail(path.map(([height, y]) => ({ x: height + y * (from - x0), y })))];
  return [
    {
      type: 'map',
      equations: false,
      overlay: {
        x0,
        marks,
        controls,
        status: words.pace(short(rate), short(limit), Math.sign(further.rate - 100)),
      },
    },
    {
      type: 'worked',
      tag: words.after(path.length - 1),
      equations: [
        ...when(!l.origin, moved(x0 ? 'c' : l.a, 0)),
        moved(l.b, 1),
        chain(coloured('mine', l.S), show(rss, { digits: clamp(SURE_DIGITS - shared[0], 1, digits) })),
        chain(leastOf(l), n.squares(n.line.rss, n.decimals)),
      ],
      note: x0 ? words.centred(l, showTyped(x0).text) : undefined,
    },
  ];
}

export const descent: Step = {
  further: true,
  advanced: true,
  equations,
  residuals: false,
  squares: false,
  backdrop({ view }) {
    const { path = [], x0 = 0 } = descentOf(view) ?? {};
    return path
      .slice(-LINES_KEPT)
      .reverse()
      .map(([y, slope], age) =>
        lineMark({ x: x0, y, slope }, { stroke: 'mine', ...(age ? { opacity: 0.4 - age / 25 } : { width: 2 }) }),
      );
  },
  blocks,
};
