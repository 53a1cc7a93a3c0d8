import assert from "node:assert/strict";
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { Player, desktop, useSite } from "./player.js";

const world = useSite();
const FIXTURE = new URL(
  "../../crates/quintette/tests/fixtures/quintette-saves-v1.json",
  import.meta.url,
);

test("saves go from the desktop to the browser and back", async (t) => {
  const [player, program] = [await world.visit(t, "play/"), desktop(t)];
  copyFileSync(FIXTURE, program.path("stored.json"));
  program.run("saves import stored.json");
  program.run("saves export outward.json");
  rmSync(program.path("home"), { recursive: true });
  for (const name of ["settings", "settings-saves"]) await player.choose(name);
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.choose("import"),
  ]);
  await chooser.setFiles(program.path("outward.json"));
  await player.until(
    (status) => status.language === "uk" && status.texts.some((it) => it.includes("2900")),
  );

  for (const name of ["settings", "settings-saves"]) await player.choose(name);
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.choose("export"),
  ]);
  await download.saveAs(program.path("browser.json"));
  program.run("saves import browser.json");
  program.run("saves export desktop.json");
  const read = (path) => JSON.parse(readFileSync(path, "utf8"));
  assert.deepEqual(read(program.path("desktop.json")), read(program.path("browser.json")));
  assert.deepEqual(read(program.path("desktop.json")).data.rescue, read(FIXTURE).data.rescue);
});

test("blocked or full storage gives a notice and play goes on", async (t) => {
  const blocked = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  const full = () => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        for (let copy = 0; ; copy++)
          localStorage.setItem(`filler-${size}-${copy}`, "x".repeat(size));
      } catch {
        // No room for another of this size.
      }
    }
  };
  for (const script of [blocked, full]) {
    const player = await world.visit(t, "rescue/play/", {
      prepare: (page) => page.addInitScript(script),
    });
    for (const name of ["settings", "settings-accessibility", "settings-colour-blind"])
      await player.choose(name);
    await player.until((status) => status.notice?.startsWith("Storage is full or blocked"));
    for (const name of ["back", "play"]) await player.choose(name);
    await player.until((status) => status.view.level.ticks > 0);
  }
});

test("two tabs keep each other's changes", async (t) => {
  // Small, so that software rendering keeps up with both.
  const one = await world.visit(t, "play/", { viewport: { width: 211, height: 98 } });
  const other = new Player(await one.page.context().newPage());
  await other.open(`${world.site.url}play/`);
  for (const [player, setting] of [
    [one, "settings-colour-blind"],
    [other, "settings-reduced-motion"],
  ]) {
    for (const name of ["settings", setting]) await player.choose(name);
  }
  const { data } = JSON.parse(await other.stored("saves/settings.json"));
  assert.deepEqual([data.colour_blind, data.reduced_motion], [true, true]);
});

test("a run is recorded when the page is closed", async (t) => {
  const player = await world.visit(t, "rescue/play/");
  await player.choose("play");
  await player.until((status) => status.view.level.ticks > 20);
  await player.open(`${world.site.url}play/`);
  assert(JSON.parse(await player.stored("replays/rescue/000001-level-1.json")).result.ticks > 20);
});
