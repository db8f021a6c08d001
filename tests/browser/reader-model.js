// What a reader should have after each thing that she does, worked out without the page's code.

export const TABLES = [
  {
    headings: ['姓名', '学号', '期中', '期末'],
    x: 2,
    y: 3,
    rows: ['甲 S-301 61 71', '乙 S-302 73 80', '丙 S-303 87 97'],
  },
  { headings: ['t (s)', 'v (m/s)'], x: 0, y: 1, rows: ['1.5 12', '2.5 14.5', '4 16', '7 23'] },
  { headings: ['t (s)', 'v (m/s)'], x: 0, y: 1, rows: ['2015 68.9', '2016 74.6', '2018 91.9'] },
  { headings: ['x (m)', 'F (N)'], x: 0, y: 1, rows: ['1 12', '2 14', '3 16'] },
].map((table) => ({ ...table, rows: table.rows.map((row) => row.split(' ')) }));

const pairs = (x, y) => x.split(' ').map((cell, row) => [cell, y.split(' ')[row]]);

export const EXAMPLES = {
  basic: { headings: ['', ''], rows: pairs('3 4 5 6', '2.5 3 4 4.5'), kind: 'line' },
  spring: {
    headings: ['x (m)', 'F (N)'],
    rows: pairs('0.019 0.039 0.058 0.080 0.098 0.117 0.138 0.158', '0.49 0.98 1.47 1.96 2.45 2.94 3.43 3.92'),
    kind: 'origin',
  },
};

const inUse = ({ headings, x, y }) => [headings[x], headings[y]];
const isExamples = ({ example, kind }) => example?.kind === kind;

export const onExample = (work, name) => ({
  ...{ ...work, x: 0, y: 1, ...EXAMPLES[name] },
  ...{ example: EXAMPLES[name], isOwn: false },
});

export function onTable(work, table) {
  const isKept = !isExamples(work) && inUse(work).every((name, at) => name && name === inUse(table)[at]);
  return { ...work, ...table, kind: isKept ? work.kind : 'line', example: null, isOwn: table.rows.length > 0 };
}

export const cleared = (work) => onTable(work, { headings: ['', ''], x: 0, y: 1, rows: [], text: '' });

export const swapped = (work) => ({ ...work, x: work.y, y: work.x, kind: 'line', example: null });

export function withCell(work, row, column, text) {
  const rows = [...work.rows];
  rows[row] = (rows[row] ?? work.headings.map(() => '')).with(column, text);
  const isOver = work.example && !rows.some((one) => work.example.rows.some((point) => `${point}` === `${one}`));
  return { ...work, rows, isOwn: true, ...(isOver && { example: null, kind: isExamples(work) ? 'line' : work.kind }) };
}

const isNumber = (cell) => /^-?\d+\.?\d*$/.test(cell);

/** The rows that are points, each with its x and y. */
export const pointsIn = ({ rows, x, y }) =>
  rows.flatMap((cells, row) => (isNumber(cells[x]) && isNumber(cells[y]) ? [{ row, x: +cells[x], y: +cells[y] }] : []));

/** By the textbook's formulas, or null where there is no unique line. */
export function lineFor(work) {
  const points = pointsIn(work);
  const sum = (term) => points.reduce((total, point) => total + term(point), 0);
  const [meanX, meanY] = ['x', 'y'].map((axis) =>
    work.kind === 'origin' ? 0 : sum((point) => point[axis]) / points.length,
  );
  const slope = sum(({ x, y }) => (x - meanX) * (y - meanY)) / sum(({ x }) => (x - meanX) ** 2);
  return Number.isFinite(slope) ? { n: points.length, slope, intercept: meanY - slope * meanX } : null;
}
