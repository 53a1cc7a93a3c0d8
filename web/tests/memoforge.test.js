import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, desktop, useSite } from "./player.js";

const world = useSite();

async function centre(player, name) {
  const [x, y, width, height] = (await player.status()).widgets[name];
  return { x: x + width / 2, y: y + height / 2 };
}

test("a room is solved with a dragging finger, kept over a reload, and exported as C", async (t) => {
  const player = await world.visit(t, "memoforge/play/?lang=fr", PHONE);
  for (const name of ["play", "go-on", "go-on", "room-0", "enter"]) await player.choose(name);
  const screen = await player.page.context().newCDPSession(player.page);
  const { x, y } = await centre(player, "palette-0");
  for (const [type, ...touchPoints] of [
    ["touchStart", { x, y }],
    ["touchMove", { x: x + 60, y }],
    ["touchMove", { x: x + 180, y: y + 30 }],
    ["touchEnd"],
  ]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.settle();
  }
  for (const name of ["pick-1", "pick-0", "confirm", "run"]) await player.choose(name);
  await player.until((status) => status.texts.includes("Résolu"));

  await player.open(`${world.site.url}memoforge/play/`);
  for (const name of ["play", "room-0", "source"]) await player.choose(name);
  assert.deepEqual((await player.status()).view.desk.bricks, ["b = a;"]);
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.choose("export"),
  ]);
  assert.equal(download.suggestedFilename(), "stack-copy.c");
  const [program, path] = [desktop(t), await download.path()];
  assert.match(readFileSync(path, "utf8"), /b = a;/);
  assert.equal(JSON.parse(program.run(`c ${path} --json`)).exit, 0);
});

test("slots are typed into, and pasted C that never ends or nests too deep leaves the page alive", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const player = await world.visit(t, "memoforge/play/", { permissions });
  const { keyboard } = player.page;
  for (const name of ["sandbox", "slot-1-1"]) await player.choose(name);
  await keyboard.press("End");
  await keyboard.type(" + siz");
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  await player.until((status) => status.view.desk.bricks[1] === "*p = 42 + sizeof(int);");

  await player.choose("file");
  const nested = (depth) => `int main(void) { return ${"(".repeat(depth)}0${")".repeat(depth)}; }`;
  for (const [source, isOver] of [
    [nested(5000), (it) => it.texts.some((text) => text.includes("nested too deeply"))],
    [nested(60), (it) => it.texts.some((text) => text.includes("ended with status 0"))],
    ["int main(void) { for (;;); }", (it) => it.view.desk.length > 900_000],
  ]) {
    await player.choose("clear");
    await player.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await keyboard.press("Control+V");
    await keyboard.type(" // a");
    await player.until((status) => status.view.desk.source === `${source} // a`);
    await player.choose("run");
    assert.equal((await player.until(isOver)).menu, "desk");
  }
});
