import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checksum, readToken, tokenOf } from '../../../web/element/saved-link.js';
import { columnOf, datasetOf } from '../../../web/state/dataset.js';
import { EXAMPLES } from '../../../web/state/examples.js';
import { wanted } from '../../../web/state/lab-settings.js';
import { RowSet } from '../../../web/state/row-set.js';
import { restore, SETTING_NAMES, savedLines, VERSION } from '../../../web/state/saved/saved.js';
import { INITIAL_STATE } from '../../../web/state/state.js';
import { openExample } from '../../../web/state/table-changes.js';
import frozen from '../../fixtures/saved-v1.json';

const withData = (data) => ({ ...INITIAL_STATE, example: null, data });

function problemOf(open) {
  try {
    open();
    return 'opened';
  } catch (error) {
    return error.problem ?? error;
  }
}

function packed(text) {
  const payload = deflateRawSync(text).toString('base64url');
  return `v1.${payload}.${checksum(payload)}`;
}

describe('version 1 opens for ever', () => {
  test('what a link leaves out has these values', () => {
    const { data, practice, ...settings } = readToken(frozen.plainLink);
    expect(data).toEqual(datasetOf(columnOf(['1', '2', '3']), columnOf(['2.0', '4.5', '6.4'])));
    expect(practice).toMatchObject({ mode: 'solve', task: { level: 1, seed: '1', own: null } });
    expect(settings).toMatchObject({
      ...{ example: null, model: { kind: 'line', degree: 2, xTransform: 'none', yTransform: 'none' } },
      ...{ language: 'zh-CN', notation: 'beta', fractions: true, digits: 5, textbookRounding: false },
      ...{ tableForm: 'products', parts: ['plot', 'equation', 'lesson', 'data', 'analysis', 'practice'] },
      ...{ readonly: false, tab: 'lesson', step: 0, residuals: true, squares: false, myLine: null, guessing: false },
      ...{ level: 0.95, confidenceBand: false, predictionBand: false, predictAt: '', solveAt: '' },
      lab: {
        ...{ results: [wanted()], inputs: [], instrumentLimit: '', coverage: 'standard', rounding: 'auto' },
      },
    });
  });

  test.each([
    ['a link', () => readToken(frozen.fullLink)],
    ['saved lines', () => restore(frozen.fullLines)],
    ['what is saved again', () => readToken(tokenOf(savedLines({ ...INITIAL_STATE, ...restore(frozen.fullLines) })))],
  ])('%s with everything set', (_, open) => {
    const { data, practice, ...settings } = open();
    expect(settings).toMatchObject({
      ...frozen.fullSettings,
      tab: 'report',
      lab: {
        results: [wanted('g = 4π²/slope', 'm/s²')],
        coverage: 'expanded',
        instrumentLimit: '0.02',
        rounding: 'two',
      },
    });
    expect(practice).toMatchObject({
      ...{ mode: 'sums', exam: { rows: [{ name: 'n', text: '5' }, {}, {}, { name: 'sxx' }, {}, {}, {}] } },
      task: { level: 2, seed: '4817', own: { x: ['1', '2'], y: ['3', '5'], at: '4', labels: ['t', 's', '', ''] } },
    });
    expect(data).toMatchObject({ x: 1, y: 2, sigma: 3, excluded: new RowSet([2]) });
    expect(data.columns.map(({ name, unit, dates, cells, values }) => [name, unit, dates, cells, [...values]])).toEqual(
      [
        ['备注', '', false, ['甲', '', '<b>', '12'], [NaN, NaN, NaN, 12]],
        ['日期', '', true, ['2024-01-01', '2024-01-02', '2024-01-03', ''], [19723, 19724, 19725, NaN]],
        ['电压', 'V', false, ['2.50', '3,5', '9', 'n/a'], [2.5, 3.5, 9, NaN]],
        ['σ', 'V', false, ['0.1', '0.1', '0.2', '0.2'], [0.1, 0.1, 0.2, 0.2]],
      ],
    );
  });
});

test('every field of the state is saved, or is known to be passing', () => {
  const passing =
    'reading preview openRow awaited presenting selected pointed dragging notice handover tableId hostModel'.split(' ');
  expect([...SETTING_NAMES, 'data', ...passing].sort()).toEqual(Object.keys(INITIAL_STATE).sort());
});

test.each(Object.keys(EXAMPLES))('the example %s survives a link', (name) => {
  const state = { ...INITIAL_STATE, ...openExample(INITIAL_STATE, name), tableId: 0 };
  const restored = readToken(tokenOf(savedLines(state)));
  expect({ ...INITIAL_STATE, ...restored }).toEqual(state);
});

test('any text survives as cells and headings', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\n', '\ud800', '"]}', '-0', '2.50', '1e-320'));
  const survives = fc.property(fc.array(fc.tuple(text, text)), text, text, (rows, name, unit) => {
    const column = (index) =>
      columnOf(
        rows.map((row) => row[index]),
        name,
        unit,
      );
    const data = datasetOf(column(0), column(1));
    expect(readToken(tokenOf(savedLines(withData(data)))).data).toEqual(data);
  });
  fc.assert(survives, { seed: 7 });
});

test('a long table is saved in short blocks, and is too big for a link', () => {
  const numbers = Array.from({ length: 30_001 }, (_, row) => Math.sin(row));
  const state = withData(datasetOf(columnOf(numbers), columnOf(numbers.toReversed())));
  const lines = [...savedLines(state)];
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(250_000);
  expect(restore(lines).data).toEqual(state.data);
  expect(tokenOf(lines)).toBeNull();
  expect(problemOf(() => restore(lines.slice(0, -1)))).toBe('broken');
});

test('an exercise, a game and half-typed text are saved as they stand', () => {
  const practice = {
    ...INITIAL_STATE.practice,
    work: [{ key: '1:1', entries: { slope: '0.7' }, checked: 4, help: { 4: 1 }, attempts: 2, outcome: 'revealed' }],
    game: { guess: { intercept: '1', slope: '-2' }, round: 1, scores: [80, 93] },
  };
  const typed = { practice, tableText: '1 2\n3', drafts: { 'asked x': { text: '-', value: '' } } };
  expect(restore([...savedLines({ ...INITIAL_STATE, ...typed })])).toMatchObject(typed);
});

test('a field that a group gains later takes its default in what was saved before', () => {
  const { lab, model } = restore([
    JSON.stringify({ version: VERSION, lab: { results: [{ formula: 'b' }] }, model: { kind: 'power' } }),
  ]);
  expect([lab.results[0].unit, lab.rounding, model.kind, model.degree]).toEqual(['', 'auto', 'power', 2]);
});

test('the frozen versions take nothing from the live state', () => {
  const source = readFileSync(new URL('../../../web/state/saved/version-1.ts', import.meta.url), 'utf8');
  expect(source.match(/(?<=from ').*(?=')/g)).toEqual(['./checks.js', './schema.js']);
});

test('the holes that version 1 could leave in a table open as blanks', () => {
  const columns = [0, 1].map(() => ({ name: '', unit: '', dates: false }));
  const head = JSON.stringify({ version: 1, table: { rows: 3, columns, x: 0, y: 1, sigma: null, excluded: [] } });
  const block = '[{"cells":["1",null,""],"values":[1,0,null]},{"cells":["2",null,"9"],"values":[2,0,9]}]';
  expect(restore([head, block]).data).toEqual(datasetOf(columnOf(['1', '', '']), columnOf(['2', '', '9'])));
});

describe('on the way in', () => {
  test('a link that is cut short or mistyped anywhere is refused', () => {
    const link = frozen.plainLink;
    for (let at = 2; at < link.length; at++) {
      const mistyped = link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1);
      expect([link.slice(0, at), mistyped].map((token) => problemOf(() => readToken(token)))).toEqual([
        'broken',
        'broken',
      ]);
    }
    expect(problemOf(() => readToken(`${link}%E3%80%82`))).toBe('opened');
  });

  test('newer and oversized lessons are told apart from broken ones', () => {
    const bomb = packed(' '.repeat(10_000_000));
    expect(bomb.length).toBeLessThan(16_000);
    const tokens = [
      `v${VERSION + 1}.anything`,
      packed(`{"version":${VERSION + 1}}`),
      `v1.${'a'.repeat(20_000)}`,
      bomb,
      'intro',
      packed('['),
    ];
    expect(tokens.map((token) => problemOf(() => readToken(token)))).toEqual([
      ...['newer', 'newer', 'oversized', 'oversized', 'broken', 'broken'],
    ]);
  });

  const [head, ...blocks] = frozen.fullLines;
  const { table } = JSON.parse(head);
  const changed = (change) => problemOf(() => restore([JSON.stringify({ ...JSON.parse(head), ...change }), ...blocks]));

  test.each([
    ...Object.keys(frozen.fullSettings).map((name) => ({ [name]: [{}] })),
    { digits: 1000 },
    { step: 11 },
    { level: 1 },
    { parts: [] },
    { notation: 'constructor' },
    { myLine: { intercept: '1e-99999999', slope: '1' } },
    ...[{ mode: 'x' }, { level: 4 }, { seed: 5 }, { entries: { slope: 1 } }, { given: null }, { own: 1 }]
      .concat(
        [['1'], ['1', '1.0'], ['1', 'x'], ['1', '1e999']].map((x) => ({ own: [x, ['1', '2'], '3', ['', '', '', '']] })),
      )
      .map((part) => ({ practice: { mode: 'solve', level: 1, seed: '1', ...part } })),
    ...[null, 3, 'text', []].map((practice) => ({ practice })),
    ...[{ x: 4 }, { sigma: -1 }, { rows: 3 }, { rows: 2_000_000 }, { excluded: [4] }, { columns: [] }].map((part) => ({
      table: { ...table, ...part },
    })),
  ])('%j is refused', (change) => expect(changed(change)).toBe('broken'));

  test.each(SETTING_NAMES.filter((name) => !['example', 'preset'].includes(name)))(
    'a wrong %s is refused in the latest version',
    (name) => {
      expect(problemOf(() => restore([JSON.stringify({ version: VERSION, [name]: [{}] })]))).toBe('broken');
    },
  );

  test('a table past the limits is refused, and unknown fields are passed over', () => {
    expect(changed({ table: { ...table, rows: 1e9 } })).toBe('oversized');
    expect(restore(['{"version":1,"notice":{},"later":1}'])).not.toHaveProperty('notice');
  });
});

test('a link of version 1 shows what it showed: no squares unasked, and all of the analysis that it opened on', () => {
  const opened = (head) => restore([JSON.stringify({ version: 1, ...head })]);
  expect(opened({ notation: 'school' })).toMatchObject({ squares: false, advanced: false });
  expect(opened({ notation: 'school', tab: 'analysis' }).advanced).toBe(true);
  expect(opened({ notation: 'school', confidenceBand: true }).advanced).toBe(true);
});

describe('excluded rows', () => {
  const table = (rows) => datasetOf(...[0, 1].map(() => columnOf(Array(rows).fill(1))));

  test('come back in whatever order they were excluded', () => {
    const check = (rows) => {
      const data = { ...table(12), excluded: new RowSet(rows) };
      expect(restore([...savedLines(withData(data))]).data.excluded).toEqual(data.excluded);
    };
    fc.assert(fc.property(fc.array(fc.nat(11)), check), { seed: 20 });
  });

  test('take no more room for a long range, and open in any order or overlap', () => {
    const excluded = new RowSet([9000, ...Array(5000).keys()]);
    const [head, ...blocks] = savedLines(withData({ ...table(10_000), excluded }));
    expect(JSON.parse(head).table.excluded).toEqual([[0, 4999], 9000]);
    const opened = (runs) => restore([head.replace('[0,4999],9000', runs), ...blocks]).data.excluded;
    expect([...opened('8,[2,4],[3,5],0')]).toEqual([0, 2, 3, 4, 5, 8]);
    for (const runs of ['[3]', '[1,2,3]', '[0,10000]']) expect(problemOf(() => opened(runs))).toBe('broken');
  });
});
