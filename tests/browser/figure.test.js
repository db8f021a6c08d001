import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import {
  axeViolations,
  excludeRows,
  lab,
  newPage,
  openLesson,
  overflowOf,
  PHONE,
  pixelOf,
  serve,
  setPoints,
} from './harness.js';
import { change, hostPage, offered, openTab, press, reload, SCRIPT } from './sharing.js';

const HOSTILE = '=1+1 <img src=x onerror=alert(1)>';
const LAB = '<least-squares-lab dataset="pendulum" tab="report"></least-squares-lab>';

const attribute = (page, name, value) =>
  lab(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
const picture = (scope) => scope.locator('.picture > svg').first();
const linesOf = (scope) => picture(scope).locator('text').allTextContents();

async function openReport(options, example) {
  const page = await openLesson(options, example);
  await openTab(page, /Report|报告/);
  return page;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFile(await download.path());
}

describe('the figure', () => {
  test('is the same picture in the PNG, the SVG and the clipboard, and labels stay text', async () => {
    const page = await openReport({ permissions: ['clipboard-read', 'clipboard-write'] });
    await attribute(page, 'x-label', HOSTILE);
    const [png, svg] = [await saved(page, 'PNG'), (await saved(page, 'SVG')).toString()];
    const size = /width="(\d+)" height="(\d+)"/
      .exec(svg)
      .slice(1)
      .map((pixels) => 4 * pixels);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(size);
    expect(svg).toContain('&lt;img src=');
    await press(page, 'Copy image');
    await page.getByText('Copied.').waitFor();
    const [ofPng, ofSvg, copied] = await page.evaluate(
      async (sources) => {
        const [item] = await navigator.clipboard.read();
        const inkOf = async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const context = new OffscreenCanvas(160, 110).getContext('2d');
          context.drawImage(
            await createImageBitmap(image, { resizeWidth: 160, resizeHeight: 110, resizeQuality: 'high' }),
            0,
            0,
          );
          return [...context.getImageData(0, 0, 160, 110).data].map((value) => 255 - value);
        };
        return Promise.all([...sources, URL.createObjectURL(await item.getType('image/png'))].map(inkOf));
      },
      [`data:image/png;base64,${png.toString('base64')}`, `data:image/svg+xml,${encodeURIComponent(svg)}`],
    );
    const total = (values) => values.reduce((sum, value) => sum + value, 0);
    const difference = (other) => total(ofPng.map((value, index) => Math.abs(value - other[index])));
    expect(difference(ofSvg)).toBeLessThan(total(ofPng) / 2);
    expect(difference(copied)).toBe(0);
  });

  test('has no text that is cut off, on the plot or on other text, however long', async () => {
    const page = await openReport();
    await setPoints(
      page,
      [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((year) => 2014 + year),
      [6.9, 7.5, 8.3, 9.2, 9.9, 10.1, 11.5, 12, 12.6, 13.5].map((y) => y * 1e9),
    );
    await change(page, {
      confidenceBand: true,
      predictionBand: true,
      predictAt: '2020.5',
      sections: ['residual figure'],
    });
    await attribute(page, 'model', 'polynomial-7');
    for (const name of [
      'WMW'.repeat(25),
      '加载与卸载两次读数的平均值，'.repeat(4),
      'Mean Of Both READINGS, '.repeat(5),
    ]) {
      await attribute(page, 'x-label', `${name}a (kg·m^-3)`);
      await attribute(page, 'y-label', `${name}b (mol L-1)`);
      await page.getByLabel('Figure title').fill(name.repeat(2));
      const faults = await page.locator('.picture > svg').evaluateAll((pictures) =>
        pictures.flatMap((svg) => {
          const whole = svg.getBoundingClientRect();
          const parts = [svg.querySelector(':scope > path[stroke="#000"]'), ...svg.querySelectorAll('text')];
          const boxes = parts.map((part) => part.getBoundingClientRect());
          const meet = (a, b) =>
            a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 3 && b.top < a.bottom - 3;
          const isCut = ({ left, right, top, bottom }) =>
            left < whole.left || right > whole.right || top < whole.top || bottom > whole.bottom;
          return parts
            .filter((_, at) => isCut(boxes[at]) || boxes.slice(0, at).some((other) => meet(other, boxes[at])))
            .map((part) => part.textContent);
        }),
      );
      expect(faults).toEqual([]);
      expect((await linesOf(page)).join('\n')).toMatch(/\(×1010 mol L−1\).*\(kg·m−3\)/s);
    }
  });

  test('takes a title, a range and a marker on a phone, and keeps them for this table alone', async () => {
    const page = await openReport({ ...PHONE, locale: 'zh-CN' }, 'pendulum');
    await page.getByLabel('图题').fill('单摆 T^2–L');
    await page.getByText('坐标轴与标记').click();
    await page.getByLabel('标记', { exact: true }).selectOption('+');
    const end = (name) => page.getByRole('group', { name: '横轴' }).getByLabel(name);
    await end('从').fill('2');
    await page.getByText('起点须小于终点').waitFor();
    await end('从').fill('0');
    await end('到').fill('1');
    const lines = await linesOf(page);
    expect(lines).toEqual(expect.arrayContaining(['单摆 T2–L', '0.2', '1 个点在坐标范围外']));
    expect(await overflowOf(page)).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
    await reload(page);
    expect(await linesOf(page)).toEqual(lines);
    await page.locator('.toolbar select').selectOption('ohm');
    expect(await linesOf(page)).toEqual(expect.arrayContaining(['U–I 关系图', '0.16']));
  });
});

test('an excluded typo does not set the scale of the residual plot on screen, and is found at its edge', async () => {
  const page = await openLesson({ viewport: { width: 1280, height: 1100 } });
  await openTab(page, 'Analysis');
  await setPoints(page, [3, 4, 4.5, 5, 6], [2.5, 3, 350, 4, 4.5]);
  await excludeRows(page, 2, 2);
  const figure = page.locator('lsq-residuals lsq-figure');
  const top = await figure.evaluate(({ frame }) => frame.y.domain[1]);
  expect(top).toBeCloseTo(1.25 * 0.15);
  await page.mouse.click(...(await pixelOf(page, 4.5, 0.95 * top, figure)));
  expect(await lab(page).evaluate(({ store }) => store.state.selected)).toBe(2);
});

describe('where the browser ignores a download, a copy or a print', () => {
  /** In every frame, with no sign that a page could read. */
  function deafen() {
    HTMLAnchorElement.prototype.click = () => {};
    window.print = () => {};
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  }

  async function openHost(file, options, script) {
    const origin = await serve({ '/host.html': file, '/inner.html': hostPage(SCRIPT + LAB) });
    const page = await newPage(options);
    if (script) await page.addInitScript(script);
    await page.goto(`${origin}/host.html`);
    return page;
  }

  const loadedImage = (scope) =>
    expect.poll(() =>
      scope.locator('lsq-deliver img').evaluate(({ src, naturalWidth }) => [src.slice(0, 15), naturalWidth]),
    );

  async function leavesEveryWay(scope) {
    await press(scope, 'PNG');
    await scope.getByText('No download?').click();
    await loadedImage(scope).toEqual(['data:image/png;', 2560]);

    await press(scope, 'Table (CSV)');
    await scope.locator('lsq-deliver', { hasText: 'Table (CSV)' }).getByText('No download?').click();
    expect(await scope.getByRole('textbox', { name: 'Table (CSV)' }).inputValue()).toContain('0.400,1.269');

    await press(scope, 'Copy LaTeX');
    const box = scope.locator('textarea:focus');
    expect(
      await box.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
    ).toContain('\\frac');

    for (const [tab, name, words] of [
      ['Report', 'Print the report', 'T² against L'],
      ['Practice', /^Print/, 'Answer'],
    ]) {
      await openTab(scope, tab);
      if (tab === 'Practice') await scope.locator('.settings > summary').click();
      await scope.getByRole('button', { name }).click();
      const [offer, paper] = [scope.getByRole('button', { name: /as a page/ }), scope.locator('.as-page')];
      await offer.or(paper).first().waitFor();
      if (!(await paper.count())) await offer.click();
      expect(await paper.textContent()).toContain(words);
      expect(await scope.getByRole('tab').count()).toBe(0);
      // A screenshot cannot scroll.
      const cut = (tables) =>
        tables.filter((table) => table.scrollWidth > table.clientWidth).map((table) => table.ariaLabel);
      expect(await paper.locator('.report .scroller').first().evaluateAll(cut)).toEqual([]);
      await press(scope, 'Back');
      expect(await scope.locator('button:focus').innerText()).toContain('as a page');
    }
  }

  test('a frame that allows only scripts leaves every way', async () => {
    const page = await openHost(
      hostPage('<iframe sandbox="allow-scripts" src="inner.html" width="1100" height="750"></iframe>'),
    );
    await leavesEveryWay(page.frameLocator('iframe'));
  });

  test('so does a phone that gives no sign of it', async () => {
    await leavesEveryWay(
      await openHost(
        hostPage(SCRIPT + LAB, '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'),
        PHONE,
        deafen,
      ),
    );
  });

  test('in WeChat the way is open at once, and goes when the work changes', async () => {
    const page = await newPage({ ...PHONE, userAgent: 'Mozilla/5.0 (Linux; Android 12) MicroMessenger/8.0.47' });
    await page.addInitScript(deafen);
    await page.goto(`${await serve()}/index.html`);
    await openTab(page, 'Report');
    await press(page, 'PNG');
    await loadedImage(page).toEqual(['data:image/png;', 2560]);
    await page.getByLabel('Figure title').fill('Another');
    expect(await page.locator('lsq-deliver img').count()).toBe(0);
    await press(page, 'Print the report');
    expect(await page.locator('.as-page').textContent()).toContain('Another');
    expect(await overflowOf(page)).toBe(0);
    await page.keyboard.press('Escape');
    await offered(page, 'Offline file');
    await press(page, 'Download the file');
    expect(await page.locator('.share details textarea').inputValue()).toMatch(/^<!doctype html>.*<\/html>\n$/s);
  });

  test('a policy that forbids data: images still shows the picture', async () => {
    const headers = { 'content-security-policy': "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" };
    const page = await openHost({ body: hostPage(SCRIPT + LAB), headers }, {}, deafen);
    await press(page, 'Copy image');
    const canvas = page.locator('lsq-deliver canvas');
    expect(await canvas.evaluate(({ width }) => width)).toBe(2560);
    expect((await canvas.boundingBox()).height).toBeGreaterThan(200);
  });
});

test('a long stretch that is excluded is paler than the points that are fitted', async () => {
  const page = await openLesson();
  const x = [...Array(3000).keys()];
  await setPoints(
    page,
    x,
    x.map((row) => (-1) ** row),
  );
  await excludeRows(page, 0, 599);
  const lightness = async (at) =>
    page.locator('lsq-plot canvas').evaluate(
      (canvas, [across, down]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const { data } = canvas.getContext('2d').getImageData(across - left - 4, down - top - 4, 8, 8);
        return Math.min(
          ...Array.from({ length: 64 }, (_, at) => 255 - ((255 - data[4 * at]) * data[4 * at + 3]) / 255),
        );
      },
      await pixelOf(page, at, 1),
    );
  await expect.poll(async () => (await lightness(300)) - (await lightness(2200))).toBeGreaterThan(30);
  expect(await lightness(300)).toBeLessThan(220);
});
