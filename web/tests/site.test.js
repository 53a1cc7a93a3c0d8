import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PHONE, useSite } from "./player.js";
import { APP, SITE } from "./site.js";

const world = useSite();

test("every link and picture of every page is a file of the site", () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((it) => it.endsWith(".html"));
  assert(pages.length > 70);
  for (const page of pages) {
    const html = readFileSync(join(SITE, page), "utf8");
    for (const [, link] of html.matchAll(/(?:href|src|og:image" content)="([^"?]*)/g))
      assert(existsSync(join(SITE, dirname(page), link)), `${page}: ${link}`);
  }
});

test("a reader is led from the home page into a game, in their own language", async (t) => {
  const player = await world.visit(t, "?seed=4", { ...PHONE, locale: "de-AT" });
  const { page } = player;
  await page.waitForURL("**/index.de.html?seed=4");
  await page.setViewportSize({ width: 360, height: 700 });
  const fits = () => document.documentElement.scrollWidth <= 360;
  assert(await page.evaluate(fits));
  await page.click("summary");
  await page.getByRole("link", { name: "Українська" }).click();
  await page.click("li[data-theme=rescue] .about");
  await page.waitForURL("**/rescue/index.uk.html");
  assert(await page.evaluate(fits));

  const held = new Promise((resolve) => page.route("**/shared.wasm", resolve));
  world.site.served.length = 0;
  await page.click(".hero .play");
  const download = await held;
  await page.waitForFunction(() => document.querySelector("progress").value > 0);
  assert.equal(await player.state(), "loading");
  assert((await page.$eval("progress", (it) => it.value)) < 0.5);
  await download.continue();
  await page.waitForSelector("body[data-state=ready]", { state: "attached" });
  const { menu, language } = await player.settle();
  assert.deepEqual([menu, language], ["rescue-title", "uk"]);
  await player.choose("play");
  await player.until((status) => status.view.level.ticks > 30);
  assert.deepEqual(world.site.served.filter((it) => it.endsWith(".wasm")).sort(), [
    `${APP}/code/rescue.wasm`,
    `${APP}/code/shared.wasm`,
  ]);
});
