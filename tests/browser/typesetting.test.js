// Every equation, through the build that is shipped: as the whole of KaTeX sets it, and in the bundled fonts.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { TEX_LIST } from '../../scripts/bundling/tex-list.js';
import { CLASSES } from '../../scripts/bundling/tex-needs.js';
import { STEP_NAMES, STEPS } from '../../web/lesson/steps/index.js';
import { MODEL_KINDS } from '../../web/models/model.js';
import { KINDS, LEVELS } from '../../web/state/question.js';
import { NOTATION_NAMES, TABS } from '../../web/state/state.js';
import { lab, openLesson, setPoints } from './harness.js';

const sheet = readFileSync(createRequire(import.meta.url).resolve('katex/dist/katex.css'), 'utf8');
/** The classes that KaTeX has rules for. The build keeps only the rules of `CLASSES`. */
const STYLED = new Set(sheet.match(/(?<=\.)[a-z][\w-]*/g));

const FURTHER = STEP_NAMES.filter((name) => STEPS[name].further);

/** Runs in the page. Compares each new equation with KaTeX's, and notes the font of each of its glyphs. */
async function look(element) {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  globalThis.seen ??= { same: {}, glyphs: {}, classes: {} };
  const { same, glyphs, classes } = globalThis.seen;
  for (const node of element.shadowRoot.querySelectorAll('.katex')) {
    const tex = node.querySelector('annotation').textContent;
    if (tex in same) continue;
    const whole = document.createElement('span');
    // A slot is set as several digits, whose exponent TeX puts a little higher than that of one.
    const more = '90909090';
    // A user's text is set as digits too, and then takes their place.
    const words = [];
    const shape = tex.replace(/\\text\{([^—}]+)\}/g, (_, word) => `\\text{${70707000 + words.push(word)}}`);
    globalThis.katex.render(shape.replace(/\{(\d)\}\^/g, `{$1${more}}^`), whole, { strict: false, trust: true });
    same[tex] =
      node.outerHTML === whole.innerHTML.replaceAll(more, '').replace(/70707(\d{3})/g, (_, at) => words[at - 1]);
    const texts = document.createTreeWalker(node.querySelector('.katex-html'), NodeFilter.SHOW_TEXT);
    for (const part of node.querySelectorAll('[class]')) for (const name of part.classList) classes[name] = true;
    while (texts.nextNode()) {
      // Users' text may be in any script, and is set in the page's font.
      if (texts.currentNode.parentElement.closest('.text')) continue;
      const { fontStyle, fontWeight, fontFamily } = getComputedStyle(texts.currentNode.parentElement);
      const font = `${fontStyle} ${fontWeight === '700' ? 'bold' : 'normal'} 20px ${fontFamily.split(',')[0]}`;
      glyphs[font] = [...new Set((glyphs[font] ?? '') + texts.currentNode.data.replace(/[\s\u200b]/g, ''))].join('');
    }
  }
}

/** The fonts that are not bundled, or that lack one of their glyphs, so that the system's stand in. */
async function lackingFonts(page, glyphs) {
  const bundled = await page.evaluate(() =>
    [...document.fonts].map(({ style, weight, family }) => `${style} ${weight} 20px ${family}`),
  );
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const lacking = [];
  for (const [font, text] of Object.entries(glyphs).filter(([, used]) => used)) {
    await page.evaluate(
      ([style, textContent]) => {
        document.body.prepend(Object.assign(document.createElement('kbd'), { style, textContent }));
        return document.body.offsetHeight;
      },
      [`font: ${font}`, text],
    );
    const { root } = await session.send('DOM.getDocument');
    const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'kbd' });
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
    const isWhole = fonts.length > 0 && fonts.every(({ isCustomFont }) => isCustomFont);
    if (!isWhole || !bundled.includes(font)) lacking.push(`${font}: ${text}`);
  }
  return lacking;
}

/** Checks all that is on the page whenever `visit` calls its second argument. */
async function expectTypeset(fewest, visit) {
  const page = await openLesson();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('katex/dist/katex.js') });
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await visit(page, () => lab(page).evaluate(look));
  const { same, glyphs, classes } = await page.evaluate(() => globalThis.seen);
  expect(Object.keys(same).filter((tex) => !same[tex])).toEqual([]);
  expect(Object.keys(same).length).toBeGreaterThanOrEqual(fewest);
  expect(await lackingFonts(page, glyphs)).toEqual([]);
  expect(Object.keys(classes).filter((name) => STYLED.has(name) && !CLASSES.has(name))).toEqual([]);
  expect(warnings).toEqual([]);
}

const set = (page, name, value) => lab(page).evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

async function openTab(page, tab) {
  await page.getByRole('tab').nth(TABS.indexOf(tab)).dispatchEvent('click');
  if (tab === 'lesson') await page.locator('lsq-lesson[aria-busy=false] .symbols').first().waitFor();
  await page.locator('.pane details').evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
}

async function everyModelAndNotation(page, check, models = MODEL_KINDS) {
  for (const tab of TABS.filter((name) => name !== 'practice')) {
    await openTab(page, tab);
    if (tab === 'lesson') for (const name of FURTHER) await set(page, 'step', name);
    for (const model of models) {
      await set(page, 'model', model);
      for (const notation of NOTATION_NAMES) {
        await set(page, 'notation', notation);
        await check();
      }
    }
  }
}

test('every tab, model and notation', () =>
  expectTypeset(300, async (page, check) => {
    await page.getByRole('checkbox', { name: 'My line' }).check();
    await openTab(page, 'lesson');
    await page.getByLabel('Textbook rounding').check();
    await everyModelAndNotation(page, check);
  }));

test('weights, powers of ten, long sums and a derived lab result', () =>
  expectTypeset(300, async (page, check) => {
    const y = [1, 3, 4, 9, 11, 12, 20];
    await setPoints(page, [1e-12, 2e-12, 3e-12, 4e-12, 5e-12, 6e-12, 7e-12], y);
    await openTab(page, 'report');
    await page.getByLabel('Formula').fill('g = 4π²/slope');
    await page.getByLabel('State', { exact: true }).selectOption('expanded');
    await page.getByLabel('Instrument limit').fill('0.1');
    await page.keyboard.press('Enter');
    for (const model of MODEL_KINDS) await set(page, 'model', model).then(check);
    await openTab(page, 'data');
    const csv = `x,y,σ\n${y.map((value, row) => `${row + 1}e12,${value},0.${row + 1}`).join('\n')}`;
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await page.getByLabel('Column for σ').selectOption({ label: 'σ' });
    await everyModelAndNotation(page, check, ['line', 'origin', 'power']);
    expect(await page.evaluate(() => Object.keys(globalThis.seen.same).join())).toContain('\\sum w_i');
  }));

test('every level of practice in every notation, with its hints and its solution', () =>
  expectTypeset(150, async (page, check) => {
    const inEveryNotation = async () => {
      for (const notation of NOTATION_NAMES) await set(page, 'notation', notation).then(check);
    };
    await openTab(page, 'practice');
    const click = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
    for (const seed of LEVELS.flatMap((level) => [1, 2, 3].map((number) => `${level}:${number}`))) {
      await set(page, 'seed', seed);
      for (const name of ['Check', 'Hint', 'Show this step', 'Show the solution']) await click(name);
      await inEveryNotation();
    }
    for (const kind of KINDS.slice(1)) {
      await set(page, 'kind', kind);
      for (const name of ['Hint', 'Show this step', 'Show the solution']) await click(name);
      await inEveryNotation();
    }
    const modes = page.locator('.practice-modes button');
    await modes.nth(1).click();
    for (const [x, y, givens] of [
      ['ω=1/x', 'z=ln y', 'n=4 meanX=4.5 meanY=3.5 meanXX=21.5 meanXY=16.625 meanYY=12.875'],
      ['u=ln x', 'v=ln y', 'meanX=3 meanY=10 sxx=4 syy=25 r=-0.8'],
      ['u=x²', 'z=1/y', 'meanX=3 meanY=10 sdX=2 varY=25 b=2'],
      ['t=(x-1)/2', 'z=lg y', 'meanX=3 meanY=10 a=1 sxy=27 rootXY=30'],
      ['u=1/(x+1)', 'z=y^2', 'listX=-1,2,4 listY=1e-9,2e-9,4e-9'],
      ['u=e^x', 'z=√y', 'meanY=1e12 a=1 b=2 sxy=27 r=0.9'],
    ]) {
      const rows = givens.split(' ').map((given) => ({ name: given.split('=')[0], text: given.split('=')[1] }));
      await lab(page).evaluate(({ store }, exam) => store.set({ practice: { ...store.state.practice, exam } }), {
        x,
        y,
        rows,
        at: '2',
        places: 0,
      });
      expect(await page.locator('lsq-practice .worked').count(), givens).toBe(2);
      await check();
    }
    await inEveryNotation();
    await modes.nth(2).click();
    await inEveryNotation();
  }));

test('the bundled fonts and styles serve the whole list of TeX', () =>
  expectTypeset(TEX_LIST.length, async (page, check) => {
    await lab(page).evaluate((element, list) => {
      for (const tex of list) {
        const target = element.shadowRoot.appendChild(document.createElement('div'));
        globalThis.katex.render(tex, target, { strict: false, trust: true });
      }
    }, TEX_LIST);
    await check();
  }));

test("the bundled styles put every part of the list of TeX where KaTeX's whole sheet does", async () => {
  const page = await openLesson();
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('katex/dist/katex.js') });
  const [bundled, whole] = await lab(page).evaluate(
    ({ shadowRoot }, [list, css]) => {
      const target = shadowRoot.appendChild(document.createElement('div'));
      target.innerHTML = list.map((tex) => globalThis.katex.renderToString(tex, { strict: false, trust: true })).join();
      const places = () =>
        [...target.querySelectorAll('.katex-html *')].map((part) => {
          const { left, top } = part.getBoundingClientRect();
          return `${part.className} ${part.textContent} ${left} ${top}`;
        });
      const before = places();
      // Ahead of the element's own sheets, which set the size of the type.
      shadowRoot.prepend(Object.assign(document.createElement('style'), { textContent: css }));
      return [before, places()];
    },
    [TEX_LIST, sheet.replace(/@font-face \{[^}]*\}/g, '').replaceAll('KaTeX_', 'LSQ_')],
  );
  expect(whole.length).toBeGreaterThan(500);
  expect(bundled).toEqual(whole);
});
