import { callsTo, inNode } from '../runtimes.js';
import { printActions, stopwatch } from './stopwatch.js';

async function timeAll(page, students) {
  const { times, time, click } = stopwatch(page);
  await time('Practice tab', () => click('[role=tab]', 'Practice'));
  await page.locator('.practice-bar select').selectOption('A curve');
  await time('Another problem', () => click('button', 'Another'));
  for (const input of await page.locator('.blanks input').all()) await input.fill('1.234');
  await time('Mark wrong answers', () => click('button', 'Check'));
  await click('.practice-modes button', 'From the sums');
  const givens = page.locator('.givens .pick + input');
  for (const [at, text] of ['8', '6.8', '563', '1.6'].entries()) await givens.nth(at + 2).fill(text);
  await time('Solve from the sums', () =>
    givens
      .nth(6)
      .fill('108.8')
      .then(() => page.locator('lsq-practice .worked').first().waitFor()),
  );
  await click('button', 'Set an assignment, collect scores');
  await time('Set an assignment', () => click('button', 'Set the assignment'));
  await page.getByLabel('public address').fill('https://example.org/fit/');
  const link = await page.getByLabel('Link to the assignment').inputValue();
  const pile = inNode(callsTo('page/chat.js')('chat', { link, count: students }));
  const paste = (box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, composed: true, cancelable: true }));
  };
  const lastRow = page.locator(`.by-student tbody tr:nth-of-type(${students})`);
  await time('Paste their slips', () =>
    page
      .locator('.pile')
      .evaluate(paste, pile)
      .then(() => lastRow.waitFor()),
  );
  await time('Type among them', () => page.locator('.pile').press('a'));
  await time('Save the class table', () => Promise.all([page.waitForEvent('download'), click('button', 'CSV')]));
  return times;
}

export const homework = (site) => printActions(site, 'Practice and homework', [50, 1000], 'students', timeAll);
