import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, desktop, useSite } from "./player.js";
import { wayToGo } from "./route.js";

const world = useSite();

test("level 1 is played from the launcher to its end with real keys", async (t) => {
  const player = await world.visit(t, "play/?lang=fr&seed=1", {
    viewport: { width: 480, height: 270 },
  });
  const { keyboard } = player.page;
  await keyboard.press("Enter");
  await player.until((status) => status.menu === "rescue-title" && status.settled);
  await keyboard.press("Enter");
  await player.until((status) => status.view.level?.ticks > 0);

  const held = new Set();
  for (let level; !(level = await player.level()).outcome;) {
    const [x, y] = level.in_reach ? [0, 0] : wayToGo(level);
    const wanted = { ArrowLeft: x < 0, KeyD: x > 0, KeyW: y < 0, ArrowDown: y > 0 };
    const changes = Object.entries(wanted).filter(([key, down]) => down !== held.has(key));
    changes.forEach(([key, down]) => (down ? held.add(key) : held.delete(key)));
    await Promise.all(changes.map(([key, down]) => (down ? keyboard.down(key) : keyboard.up(key))));
    if (level.in_reach) await keyboard.press("Space");
  }
  const result = await player.until((status) => status.view.level.can_go_on);
  assert.deepEqual([result.view.level.outcome, result.view.level.score], ["won", 800]);
  assert(result.texts.includes("NIVEAU 1 RÉUSSI"));
  await keyboard.press("Enter");
  await player.until((status) => status.view.level.number === 2);

  const program = desktop(t);
  writeFileSync(
    program.path("run.json"),
    await player.stored("replays/rescue/000001-level-1.json"),
  );
  assert.equal(JSON.parse(program.run("replay run.json")).hash, result.view.level.hash);
  await player.open(`${world.site.url}rescue/play/`);
  assert((await player.status()).texts.includes("Continue: level 2"));
});

test("a thumb walks diagonally while a second finger presses AIDER", async (t) => {
  const player = await world.visit(t, "rescue/play/?lang=fr", PHONE);
  const { zones } = await player.choose("play");
  const screen = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const thumb = (x, y) => ({ id: 1, x: zones.cross[0] + x, y: zones.cross[1] + y });
  const finger = { id: 2, x: zones.help[0], y: zones.help[1] };
  const heading = (way) => player.until((status) => status.view.level.heading === way);

  await touch("touchStart", thumb(40, -40));
  await heading("ne");
  await touch("touchStart", thumb(40, -40), finger);
  const pressed = await player.until((it) =>
    it.texts.includes("Approche-toi d’une personne en danger."),
  );
  assert.equal(pressed.view.level.heading, "ne");
  assert(pressed.view.level.papa[0] > 260 && pressed.view.level.papa[1] < 620);

  await touch("touchMove", thumb(400, 0), finger);
  await heading("e");
  await touch("touchEnd", finger);
  await touch("touchMove", thumb(-40, 40));
  await heading("sw");
  await touch("touchStart", thumb(-40, 40), { id: 3, x: zones.pause[0], y: zones.pause[1] });
  await player.until((status) => status.menu === "pause");
  await touch("touchEnd");
  await player.choose("resume");
  await heading(null);
});

test("a gamepad starts a level and walks", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      window.pad = {
        id: "Pad",
        index: 0,
        connected: true,
        mapping: "standard",
        axes: [0, 0, 0, 0],
        buttons,
      };
      navigator.getGamepads = () => [window.pad];
    });
  const player = await world.visit(t, "rescue/play/", { prepare });
  await player.page.evaluate(() => (window.pad.buttons[0] = { pressed: true, value: 1 }));
  await player.until((status) => status.view.level?.ticks > 0);
  await player.page.evaluate(() => (window.pad.axes = [0.7, -0.7, 0, 0]));
  await player.until((status) => status.view.level.heading === "ne");
});

test("every game's native recordings give the same result in wasm", async (t) => {
  const [player, program] = [await world.visit(t, "play/"), desktop(t)];
  for (const game of program.run("games").split("\n")) {
    const scenarios = program.run(`scenarios ${game}`).split("\n");
    for (const scenario of scenarios) {
      for (const policy of ["best", "idle"]) {
        const line = `bot ${game} ${scenario} --policy ${policy} --seed 18446744073709551615`;
        const native = program.run(`${line} --record run.json`);
        const recording = readFileSync(program.path("run.json"), "utf8");
        const replay = (text) =>
          player.page.evaluate((text) => window.quintette.replay(text), text);
        assert.equal(await replay(recording), native);
        if (scenario !== scenarios[0]) continue;
        await assert.rejects(
          replay(recording.replace(JSON.parse(native).hash, "0")),
          /no longer matches/,
        );
      }
    }
  }
});
