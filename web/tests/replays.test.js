import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, useSite } from "./player.js";
import { APP } from "./site.js";

const world = useSite();

test("a desktop battle is dropped on another game's page, checked there, and saved back", async (t) => {
  const [player, program] = [await world.visit(t, "rescue/play/"), desktop(t)];
  const played = JSON.parse(program.run("bot bastion dwarves/1/normal --record battle.json"));
  await player.page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "battle.json"));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.querySelector("canvas").dispatchEvent(drop);
    },
    readFileSync(program.path("battle.json"), "utf8"),
  );
  await player.until((it) => it.place === "bastion" && it.notice?.startsWith("Replay verified:"));
  await player.choose("replay-position");
  await player.until(({ replay }) => replay.at > 0.45 * replay.length);

  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.choose("replay-save"),
  ]);
  await download.saveAs(program.path("shared.json.gz"));
  const checked = JSON.parse(program.run("replay shared.json.gz"));
  assert.deepEqual([checked.hash, checked.verified], [played.hash, true]);
  assert.equal((await player.choose("replay-close")).menu, "rescue-title");

  // Nothing has fetched this game's code, so the program has to ask for it in mid-call.
  const { hash } = JSON.parse(program.run("bot memoforge stack/swap --record room.json"));
  const line = await player.page.evaluate(
    (it) => window.quintette.replay(it),
    readFileSync(program.path("room.json"), "utf8"),
  );
  assert.equal(JSON.parse(line).hash, hash);
});

test("a crash says so and offers the recording that led to it", async (t) => {
  const [player, program] = [await world.visit(t, "rescue/play/"), desktop(t)];
  await player.choose("play");
  await player.until((status) => status.view.level.ticks > 30);
  // A trap in the middle of a frame, as a panic ends in.
  await player.page.evaluate(async (module) => {
    (await import(module)).Page.prototype.takeLetters = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  }, `${world.site.url}${APP}/page.js`);
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.page.click("#recording"),
  ]);
  assert.equal(await player.state(), "error");
  await download.saveAs(program.path("crash.json"));
  assert(JSON.parse(program.run("replay crash.json")).ticks > 30);
  player.errors.length = 0;
});
