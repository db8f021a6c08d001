// Seeded visits of real clicks and keys in two tabs, against a model of what the reader should have.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choose, lineOf, textsOf } from './data-helpers.js';
import { newPage, pixelOf, serve } from './harness.js';
import { cleared, lineFor, onExample, onTable, pointsIn, swapped, TABLES, withCell } from './reader-model.js';
import { chooseExample, decoded, offered, openTab, press, recentWork, reload, settled, visit } from './sharing.js';

const STEPS = Number(process.env.VISIT_STEPS ?? 36);
const SEEDS = process.env.VISIT_SEEDS?.split(',').map(Number) ?? [1, 2, 3];
/** The page saves a quarter of a second after a change, and only then can another tab see it. */
const SAVED_MS = 400;

const action = (weight, name, ...details) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...details) });
const word = fc.constantFrom('7', '41.', '-', '8.25', '-3', 'n/a', '19');
const ending = fc.constantFrom(null, null, 'Enter', 'Tab');
const actions = fc.oneof(
  action(5, 'cell', fc.nat(), fc.nat(), word, ending),
  action(2, 'point', fc.nat(), word),
  action(2, 'text', fc.constantFrom('1 2\n3', '备注', '5')),
  action(3, 'file', fc.nat(TABLES.length - 1)),
  action(2, 'example', fc.constantFrom('basic', 'spring')),
  action(2, 'model', fc.constantFrom('origin', 'origin', 'line')),
  ...['clear', 'swap'].map((name) => action(1, name)),
  ...['reload', 'linkOrBack', 'otherTab'].map((name) => action(3, name)),
);

const tableOf = ({ headings, rows }) => JSON.stringify([headings, ...rows, headings.map(() => '')]);

class Reader {
  /** Each has its page, the lesson that it shows, and its work on the lessons that it has shown. */
  tabs = [];
  /** By lesson: what was worked on last, and the reader's own tables that have been replaced. */
  latest = {};
  replaced = { page: [], link: [] };

  get page() {
    return this.tabs[0].page;
  }

  get work() {
    return this.tabs[0].works[this.tabs[0].lesson];
  }

  become(work, { replacing = false } = {}) {
    const { lesson, works } = this.tabs[0];
    const before = tableOf(this.work);
    // An edit carries a piece of work on, even one that another tab has put aside.
    const others = this.replaced[lesson].filter((table) => table !== before);
    this.replaced[lesson] = replacing && this.work.isOwn ? [...others, before] : others;
    if (JSON.stringify(work) !== JSON.stringify(this.work) || replacing) this.latest[lesson] = work;
    works[lesson] = work;
  }

  async arrive(lesson) {
    const tab = this.tabs[0];
    tab.lesson = lesson;
    tab.works[lesson] ??= this.latest[lesson];
    await expect.poll(async () => JSON.stringify(await textsOf(this.page))).toBe(tableOf(this.work));
    for (const name of ['Lesson', 'Data']) await openTab(this.page, name);
  }

  async start(page, url) {
    this.url = url;
    await visit(page, url);
    await openTab(page, 'Data');
    await chooseExample(page, 'spring');
    this.link = new URL(await offered(page, 'Link')).hash;
    await chooseExample(page, 'basic');
    this.latest = { page: onExample({ text: '' }, 'basic'), link: onExample({ text: '' }, 'spring') };
    this.tabs = [{ page, works: {} }];
    await this.arrive('page');
  }

  async type(field, text) {
    await field.click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.type(text);
  }

  async cell(anyRow, anyColumn, text, key) {
    const [row, column] = [anyRow % (this.work.rows.length + 1), anyColumn % this.work.headings.length];
    await this.type(this.page.locator(`[aria-rowindex="${row + 2}"] [type="text"]`).nth(column), text);
    if (key) await this.page.keyboard.press(key);
    this.become(withCell(this.work, row, column, text));
  }

  /** Types in one point's y, and then clicks another point. */
  async point(any, text) {
    const points = pointsIn(this.work);
    if (points.length < 2) return;
    const click = async ({ x, y }) => this.page.mouse.click(...(await pixelOf(this.page, x, y)));
    await click(points[any % points.length]);
    const row = Number(/\d+/.exec(await this.page.locator('.selection').getAttribute('aria-label'))) - 1;
    await this.type(this.page.locator('.selection input').last(), text);
    this.become(withCell(this.work, row, this.work.y, text));
    await click(points.find((other) => other.row !== row));
  }

  async text(text) {
    const box = this.page.locator('.text-entry textarea');
    if (!(await box.isVisible())) await this.page.locator('.text-entry summary').click();
    await this.type(box, text);
    this.become({ ...this.work, text });
  }

  async file(index) {
    const { headings, rows } = TABLES[index];
    const dismiss = this.page.locator('[role="status"] .notice [aria-label="Dismiss"]');
    if (await dismiss.count()) await dismiss.click();
    await choose(this.page, [headings, ...rows].join('\n'));
    await dismiss.waitFor();
    this.become(onTable(this.work, TABLES[index]), { replacing: true });
  }

  async example(name) {
    if ((await this.page.locator('.toolbar select').inputValue()) === name) return;
    await chooseExample(this.page, name);
    this.become(onExample(this.work, name), { replacing: true });
  }

  async model(kind) {
    if (kind === this.work.kind) return;
    await openTab(this.page, 'Analysis');
    await this.page.getByLabel('Model', { exact: true }).selectOption(kind);
    await openTab(this.page, 'Data');
    this.become({ ...this.work, kind });
  }

  async clear() {
    if (this.work.rows.length === 0) return;
    await press(this.page, 'Clear');
    this.become(cleared(this.work), { replacing: true });
  }

  async swap() {
    await press(this.page, 'Swap x and y');
    this.become(swapped(this.work));
  }

  reload() {
    return reload(this.page);
  }

  async linkOrBack() {
    const isOnLink = this.tabs[0].lesson === 'link';
    if (isOnLink) await this.page.goBack();
    else await this.page.evaluate((link) => location.assign(link), this.link);
    await settled(this.page);
    await this.arrive(isOnLink ? 'page' : 'link');
  }

  async otherTab() {
    await this.page.waitForTimeout(SAVED_MS);
    if (this.tabs.length > 1) {
      this.tabs.reverse();
      return;
    }
    const page = await this.page.context().newPage();
    this.tabs.unshift({ page: await visit(page, this.url), works: {} });
    await openTab(page, 'Data');
    await this.arrive('page');
  }

  async checkScreen(story) {
    const { page, work } = this;
    expect(JSON.stringify(await textsOf(page)), story).toBe(tableOf(work));
    expect(await page.locator('.text-entry textarea').inputValue(), story).toBe(work.text);
    const line = lineFor(work);
    const close = line && {
      n: line.n,
      slope: expect.closeTo(line.slope, 6),
      intercept: expect.closeTo(line.intercept, 4),
    };
    expect(await lineOf(page), story).toEqual(close);
    expect(await page.locator('.notice.problem').count(), story).toBe(0);
  }

  /** By the script's click, which leaves the focus in a half-typed field. */
  async checkLink(story) {
    const { page, work } = this;
    const toggle = () => page.locator('lsq-share > button').dispatchEvent('click');
    await toggle();
    const link = await page.locator('.share > textarea').inputValue();
    await toggle();
    const [head, block = []] = decoded(link)
      .split('\n')
      .map((line) => JSON.parse(line));
    const shown = [work.x, work.y].sort().map((column) => work.rows.map((cells) => cells[column]));
    expect(
      block.map(({ cells }) => cells),
      story,
    ).toEqual(work.rows.length > 0 ? shown : []);
    expect([head.table.columns.length, head.model?.kind ?? 'line'], story).toEqual([2, work.kind]);
    expect([head.tableText, head.drafts, link.includes('ticket')], story).toEqual([undefined, undefined, false]);
  }

  /** Reopening the oldest piece again and again goes through them all. */
  async checkRecentWork(story) {
    const { page } = this;
    const found = [JSON.stringify(await textsOf(page))];
    const expected = this.replaced[this.tabs[0].lesson].slice(-3);
    const count = (await page.locator('lsq-recent').count()) && (await (await recentWork(page)).count());
    for (let left = count; left > 0 && (await page.locator('lsq-recent').count()); left--) {
      await (await recentWork(page)).last().click();
      await openTab(page, 'Data');
      found.push(JSON.stringify(await textsOf(page)));
    }
    expect(found, story).toEqual(expect.arrayContaining(expected));
  }
}

test.each(SEEDS)('visit %i', { timeout: 240_000 }, async (seed) => {
  const reader = new Reader();
  await reader.start(await newPage(), `${await serve()}/index.html?ticket=ST-1`);
  let story = '';
  for (const [name, ...details] of fc.sample(actions, { seed, numRuns: STEPS })) {
    story += `${[name, ...details].join(' ')}\n`;
    await reader[name](...details);
    await reader.checkScreen(story);
    await reader.checkLink(story);
  }
  await reader.page.waitForTimeout(SAVED_MS);
  await reader.checkRecentWork(story);
});
