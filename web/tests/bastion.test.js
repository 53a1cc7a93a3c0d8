import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, desktop, useSite } from "./player.js";
import { APP } from "./site.js";

const world = useSite();

test("a battle begun by touch is resumed after a reload, and replays on the desktop", async (t) => {
  const player = await world.visit(t, "bastion/play/?lang=ja&seed=1", PHONE);
  const fonts = world.site.served.filter((path) => path.includes("fonts/bastion/"));
  assert(
    fonts.includes(`${APP}/fonts/bastion/ja.ttf`) && !fonts.includes(`${APP}/fonts/bastion/zh.ttf`),
  );
  for (const name of ["play", "choose", "normal", "slot-0"]) await player.choose(name);
  assert.deepEqual((await player.choose("build-0")).view.battle.towers, []);
  assert.equal((await player.choose("build-0")).view.battle.towers.length, 1);
  const { gold } = (await player.choose("call")).view.battle;
  await player.until((status) => status.menu === "card");

  await player.open(`${world.site.url}bastion/play/`);
  const { battle } = (await player.choose("continue")).view;
  assert.deepEqual(
    [battle.wave, battle.gold, battle.towers.length, battle.halted],
    [1, gold, 1, true],
  );

  const program = desktop(t);
  const stored = await player.page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.includes("replays/bastion/")),
  );
  writeFileSync(program.path("run.json"), stored[1]);
  const result = JSON.parse(program.run("replay run.json"));
  assert.deepEqual([result.verified, result.built], [true, ["archers"]]);
});

test("a phone held upright is asked to turn", async (t) => {
  const upright = { ...PHONE, viewport: { width: 390, height: 844 } };
  const player = await world.visit(t, "bastion/play/", upright);
  assert.equal((await player.status()).menu, "turn");
  await player.page.setViewportSize(PHONE.viewport);
  await player.until((status) => status.menu === "title");
});
