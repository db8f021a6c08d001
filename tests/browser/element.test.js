import { expect, test } from 'vitest';
import { axeViolations, headline, lab, newPage, overflowOf, PHONE, pixelOf, pointsOf, serve } from './harness.js';
import { BASIC, frozen, hostPage, LINKED, OPENING, SCRIPT, stateOf } from './sharing.js';

async function open(body, options, files) {
  const page = await newPage(options);
  await page.goto(`${await serve({ '/host.html': hostPage(body + SCRIPT), ...files })}/host.html`);
  await page.locator('.lab').first().waitFor();
  return page;
}

const element = (attributes = '') => `<least-squares-lab ${attributes}></least-squares-lab>`;
const assign = (page, properties) => lab(page).evaluate((lab, values) => void Object.assign(lab, values), properties);
const styleOf = (page, selector, property) =>
  page.locator(selector).evaluate((found, name) => getComputedStyle(found).getPropertyValue(name), property);

const SETTERS = {
  attribute: (page, name, value) => lab(page).evaluate((lab, pair) => lab.setAttribute(...pair), [name, value]),
  property: (page, name, value) => assign(page, { [name.replace('-label', 'Label')]: value }),
};

test.each(Object.keys(SETTERS))('everything can be set later, by %s', async (way) => {
  const page = await open(element(), {}, { '/table.csv': 't,v\n0,1\n1,4\n2,7\n' });
  const set = (name, value) => SETTERS[way](page, name, value);
  await set('data', '0,1; 1,3; 2,5');
  expect(await headline(page)).toBe('y^=1+2x');
  await set('notation', 'school');
  expect(await headline(page)).toBe('y^=2x+1');
  await set('src', 'table.csv');
  await expect.poll(() => headline(page)).toBe('y^=3x+1');
  await set('dataset', 'scores');
  expect((await pointsOf(page))[0]).toEqual([88, 78]);
  await set('state', frozen.plainLink);
  expect(await pointsOf(page)).toEqual(LINKED);

  const values = { model: 'origin', 'x-label': 't (s)', 'y-label': '位移/m', seed: '2:9', step: '4', readonly: '' };
  for (const [name, value] of Object.entries({ ...values, show: 'plot lesson data', tab: 'data', lang: 'zh-CN' })) {
    await set(name, value);
  }
  expect(await stateOf(page)).toMatchObject({
    ...{ model: { kind: 'origin' }, notation: 'school', practice: { task: { level: 2, seed: '9' } }, step: 4 },
    data: {
      columns: [
        { name: 't', unit: 's' },
        { name: '位移', unit: 'm' },
      ],
    },
    readonly: true,
  });
  expect(await page.getByRole('tab').allInnerTexts()).toEqual(['讲解', '数据']);
  expect(await page.getByRole('tab', { selected: true }).innerText()).toBe('数据');
  await set('theme', 'dark');
  expect(await styleOf(page, '.root', 'background-color')).toBe('rgb(22, 25, 30)');

  await assign(page, { model: null, show: undefined, readonly: false, points: null });
  expect(await stateOf(page)).toMatchObject({ model: { kind: 'line' }, parts: { length: 6 }, readonly: false });
});

test('the order of attributes is of no account, and a bad one is named until it is mended', async () => {
  const page = await open(
    element(`x-label="t" notation="lab" state="${frozen.plainLink}" model="cubic" dataset="yield"`),
  );
  expect(await pointsOf(page)).toEqual(LINKED);
  expect(await stateOf(page)).toMatchObject({
    notation: 'lab',
    language: 'en',
    data: { columns: [{ name: 't' }, {}] },
  });
  expect(await page.locator('.notice').innerText()).toMatch(/model.*cubic/);
  await assign(page, { model: 'power' });
  expect(await page.locator('.notice').count()).toBe(0);
});

test('properties set before the script loads are taken up, and data-* still reads', async () => {
  const early =
    'Object.assign(document.querySelector("least-squares-lab"), { points: [[0, 1], [1, 3]], notation: "school" })';
  const page = await open(`${element('data-id="7"')}<script>${early}</script>`);
  expect(await headline(page)).toBe('y^=2x+1');
  expect(await lab(page).evaluate(({ dataset }) => dataset.id)).toBe('7');
});

test('fit-change comes once for each change of the fit, even to a host that hands the points back', async () => {
  const listen = `slopes = []; addEventListener('fit-change', ({ detail, target }) => {
    slopes.push(detail.fit && detail.fit.slope); target.points = target.points; })`;
  const page = await open(`<script>${listen}</script>${element('data="0,0; 1,1" x-label="t"')}`);
  await assign(page, { xLabel: 'u', notation: 'lab', lang: 'zh', theme: 'dark', step: 3, data: '0,0; 1,1.0' });
  await assign(page, {
    data: '0,0; 1,5',
    points: [
      [0, 0],
      [1, 2],
    ],
  });
  await assign(page, { data: '1,1' });
  expect(await page.evaluate(() => slopes)).toEqual([1, 2, null]);

  await assign(page, { points: BASIC });
  await page.mouse.move(...(await pixelOf(page, 6, 4.5)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, 6, 3)), { steps: 4 });
  await page.mouse.up();
  expect((await pointsOf(page))[3][1]).toBeCloseTo(3, 1);
});

test('bad points throw and change nothing', async () => {
  const page = await open(element());
  await expect(assign(page, { points: [[1, 'two']] })).rejects.toThrow(/"two"/);
  expect(await pointsOf(page)).toEqual(OPENING);
});

test('it follows the language of its nearest ancestor, through a shadow root', async () => {
  const attach = `document.querySelector('p').attachShadow({ mode: 'open' }).innerHTML = '${element()}'`;
  const page = await open(`<section><p></p></section><script>${attach}</script>`);
  const firstTab = () => page.getByRole('tab').first().innerText();
  expect(await firstTab()).toBe('Lesson');
  await page.evaluate(() => document.querySelector('section').setAttribute('lang', 'zh-Hans'));
  await expect.poll(firstTab).toBe('讲解');
});

test("it is dark where the host's page is, whatever the system prefers", async () => {
  const page = await open(
    `<style>.night { color: oklch(0.9 0 0); transition: color 0.1s }</style>${element('show="plot"')}`,
    { colorScheme: 'dark' },
  );
  const scheme = () => styleOf(page, '.root', 'color-scheme');
  expect(await scheme()).toBe('light');
  await page.evaluate(() => document.body.classList.add('night'));
  await expect.poll(scheme).toBe('dark');
  await page.evaluate(() => {
    document.body.className = '';
    document.documentElement.style.colorScheme = 'light dark';
  });
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(scheme).toBe('light');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(scheme).toBe('dark');
  await assign(page, { theme: 'light' });
  expect(await scheme()).toBe('light');
});

test('custom properties reach the canvas, and parts can be styled', async () => {
  const page = await open(
    `<style>::part(equation) { font-size: 31px }</style><div>${element('show="plot equation"')}</div>`,
  );
  const hasGreen = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).includes(0xff00ff00);
    });
  expect(await hasGreen()).toBe(false);
  await page.evaluate(() => document.querySelector('div').style.setProperty('--lsq-fit', '#0f0'));
  await expect.poll(hasGreen).toBe(true);
  expect(await styleOf(page, '.result', 'font-size')).toBe('31px');
});

test.each([
  ['plot equation', ['lsq-plot', '.result']],
  ['equation', ['.result']],
  ['lesson', ['lsq-lesson']],
  ['plot data', ['lsq-plot', '.toolbar', 'lsq-data']],
  ['equation data analysis', ['.result', '.tabs', 'lsq-data']],
])('show="%s" has just those parts, and fits a phone', async (show, expected) => {
  const head = '<meta name="viewport" content="width=device-width">';
  const page = await open(`${head}<main><h1>Notes</h1>${element(`show="${show}"`)}</main>`, PHONE);
  const all = ['lsq-plot', '.result', '.toolbar', '.tabs', 'lsq-lesson', 'lsq-data'];
  const counts = await Promise.all(all.map((selector) => page.locator(selector).count()));
  expect(all.filter((_, index) => counts[index] > 0)).toEqual(expected);
  expect(await overflowOf(page)).toBe(0);
  expect(await axeViolations(page)).toEqual([]);
});

test("it leaves the host's address, title, scroll position, storage and keys alone", async () => {
  const page = await open(`<input>${element('step="9"')}<div style="height: 3000px"></div>`);
  const snapshot = () =>
    page.evaluate(async () => [
      ...[location.href, history.length, document.title, scrollY, document.cookie],
      ...[localStorage.length, sessionStorage.length, (await indexedDB.databases()).length],
    ]);
  const before = await snapshot();
  await page.mouse.click(...(await pixelOf(page, 2, 4)));
  await assign(page, { step: 2, tab: 'data' });
  await page.locator('body > input').press('Control+z');
  expect(await pointsOf(page)).toHaveLength(OPENING.length + 1);
  expect(await snapshot()).toEqual(before);
  expect(before.slice(2)).toEqual(['Course', 0, '', 0, 0, 0]);
});
