import assert from "node:assert/strict";
import {
  cpSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Player, useSite } from "./player.js";
import { APP, SITE, serve } from "./site.js";

const world = useSite();

/** A first visit to a host of its own, which then has nothing left to send. */
async function install(t, root) {
  const host = await serve(root);
  const context = await world.browser.newContext({
    viewport: { width: 633, height: 293 },
    locale: "en-GB",
  });
  t.after(() => context.close().then(host.close));
  const player = new Player(await context.newPage());
  await player.page.goto(host.url);
  await player.page.waitForSelector("#offline:visible");
  return { host, context, player };
}

test("after one visit to the home page, each game is played with the host gone", async (t) => {
  const { host, context, player } = await install(t, SITE);
  const devtools = await context.newCDPSession(player.page);
  assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
  host.close();
  await context.setOffline(true);
  const games = {
    rescue: [["play"], (view) => view.level.ticks > 0],
    bastion: [["play", "choose", "normal"], (view) => view.battle],
    memoforge: [["play", "go-on", "go-on", "room-0", "enter"], (view) => view.desk],
    vigilant: [["new", "standard"], (view) => view.ledger],
    arena: [["enter", "ai", "rock"], (view) => view.bout?.phase === "over"],
  };
  for (const [game, [choices, isPlayed]] of Object.entries(games)) {
    await player.page.goto(`${host.url}${game}/`);
    assert(await player.page.locator(".hero img").evaluate((image) => image.naturalWidth > 0));
    await player.open(`${host.url}${game}/play/?lang=ja`);
    for (const name of choices) await player.choose(name);
    await player.until((status) => isPlayed(status.view));
  }
  assert.deepEqual(player.errors, []);
});

test("an update is never mixed with the release before it, and saves are kept", async (t) => {
  const root = mkdtempSync(join(tmpdir(), "quintette-"));
  t.after(() => rmSync(root, { recursive: true }));
  cpSync(SITE, root, { recursive: true });
  const { host, context, player } = await install(t, root);
  await player.open(`${host.url}rescue/play/`);
  for (const name of ["settings", "settings-accessibility", "settings-colour-blind", "back"])
    await player.choose(name);
  const settings = await player.stored("saves/settings.json");

  const edit = (file, from, to) =>
    writeFileSync(join(root, file), readFileSync(join(root, file), "utf8").replaceAll(from, to));
  edit(`${APP}/locales/en/launcher.ftl`, "launcher-title = Quintette", "launcher-title = Updated");
  renameSync(join(root, APP), join(root, "app-next"));
  for (const file of readdirSync(root, { recursive: true }))
    if (/\.html$|^worker\.js$/.test(file)) edit(file, APP, "app-next");
  edit("worker.js", '"version":"', '"version":"next');
  await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 100));
  });

  // The open page still finds its own release's files, which the host no longer has.
  const old = await player.choose("games");
  assert(old.menu === "launcher" && old.texts.includes("Quintette"));
  await player.page.close();

  const later = new Player(await context.newPage());
  for (let names = []; names.length !== 1 || !names[0].includes("next");) {
    await later.page.goto("about:blank");
    await later.page.waitForTimeout(300);
    await later.page.goto(host.url);
    names = await later.page.evaluate(() => caches.keys());
  }
  host.close();
  await later.open(`${host.url}play/`);
  assert((await later.status()).texts.includes("Updated"));
  assert.equal(await later.stored("saves/settings.json"), settings);
});
