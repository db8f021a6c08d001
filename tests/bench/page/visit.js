// A visit to the page in a new profile, and what the parts of its benchmark need there.

/** Runs in the page before its script. */
function instrument() {
  globalThis.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  globalThis.firstPlot = new Promise((done) => {
    const look = async () => {
      const drawn = document.querySelector('least-squares-lab')?.shadowRoot?.querySelector('lsq-figure')?.frame;
      if (!drawn) return setTimeout(look);
      done(performance.now());
    };
    look();
  });
  globalThis.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) globalThis.longest = Math.max(globalThis.longest, duration);
  }).observe({ type: 'longtask' });
  // Seeded, with two decimals as measurements have.
  globalThis.sample = (count) => {
    let seed = count;
    const random = () => {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    };
    return Array.from({ length: count }, () => {
      const x = 1 + 20 * random();
      return [x, 10 + 1.7 * x + 6 * (random() + random() - 1)].map((value) => Math.round(value * 100) / 100);
    });
  };
}

/** `device` overrides the options of the browser's context. */
export async function withPage({ browser, url }, throttle, use, device = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: 'en', ...device });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  await page.addInitScript(instrument);
  // A new renderer is busy with itself at first.
  await page.waitForTimeout(500);
  await session.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  await page.goto(url);
  const result = await use(page, session);
  await context.close();
  return result;
}

export const setSample = (page, count) =>
  page
    .locator('least-squares-lab')
    .evaluate((lab, size) => Object.assign(lab, { points: sample(size) }) && painted(), count);
