// The Brotli size of all that Chromium fetches to open each play page, against its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { GAMES, SITE, launch, serve } from "../tests/site.js";

const BUDGET = 2_500_000;

/** @type {Map<string, number>} */
const sizes = new Map();

/**
 * @param {string} path
 * @returns {number}
 */
function compressed(path) {
  const size = sizes.get(path) ?? brotliCompressSync(readFileSync(join(SITE, path))).length;
  sizes.set(path, size);
  return size;
}

/**
 * @param {number} bytes
 * @returns {string}
 */
const megabytes = (bytes) => (bytes / 1e6).toFixed(2).padStart(8);

const [site, browser] = await Promise.all([serve(), launch()]);
console.log(`First load with Brotli, in MB\n${"".padEnd(18)}    size  budget`);
for (const path of ["", ...GAMES.map((game) => `${game}/play/`), "play/"]) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(`${site.url}${path || "index.ru.html"}?lang=ru`);
  await page.waitForSelector("body[data-state=ready]", { state: "attached", timeout: 120_000 });
  await page.close();
  const total = [...new Set(site.served.splice(0))].reduce(
    (sum, file) => sum + compressed(file),
    0,
  );
  // The launcher holds all five games, and nobody has to pass through it.
  const budget = path === "play/" ? Infinity : BUDGET;
  const verdict = total > budget ? "  OVER" : "";
  console.log(
    `${(path || "home").padEnd(18)}${megabytes(total)}${budget > BUDGET ? "" : megabytes(budget)}${verdict}`,
  );
  if (verdict) process.exitCode = 1;
}
await browser.close();
site.close();
