// The time from opening each play page to its first frame, with every file on loopback.

import { GAMES, launch, serve } from "../tests/site.js";

const RUNS = 3;

const [site, browser] = await Promise.all([serve(), launch()]);
console.log(`Start-up in Chromium, the least of ${RUNS}, in ms`);
for (const path of [...GAMES.map((game) => `${game}/play/`), "play/"]) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(() => {
      const note = () => document.body?.dataset.state === "ready" && performance.mark("ready");
      new MutationObserver(note).observe(document, { subtree: true, attributes: true });
    });
    await page.goto(`${site.url}${path}?lang=en`);
    await page.waitForSelector("body[data-state=ready]", { state: "attached", timeout: 120_000 });
    times.push(await page.evaluate(() => performance.getEntriesByName("ready")[0].startTime));
    await page.close();
  }
  const least = Math.min(...times).toFixed(0);
  console.log(`${path.padEnd(18)}${least.padStart(8)}`);
}
await browser.close();
site.close();
