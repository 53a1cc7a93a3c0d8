import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { desktop, useSite } from "./player.js";

const world = useSite();

/** The mean colour of a part of the page. */
async function colourOf(page, clip) {
  const png = (await page.screenshot({ clip })).toString("base64");
  return page.evaluate(async (png) => {
    const image = await createImageBitmap(
      await (await fetch(`data:image/png;base64,${png}`)).blob(),
    );
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.imageSmoothingQuality = "high";
    canvas.drawImage(image, 0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  }, png);
}

test("an expedition sails, dives on WebGL2 with a locked mouse, replays on the desktop and outlives a reload", async (t) => {
  const complaints = [];
  const prepare = async (page) => {
    page.on(
      "console",
      (it) => /wgpu|GL_INVALID|shader/i.test(it.text()) && complaints.push(it.text()),
    );
    await page.addInitScript(() => delete Navigator.prototype.gpu);
  };
  const viewport = { width: 640, height: 360 };
  const player = await world.visit(t, "vigilant/play/?lang=fr", { viewport, prepare });
  const { page } = player;
  const dive = (done) => player.until((status) => done(status.view.dive));
  const resting = () => player.until((status) => !status.view.topside.busy);
  for (const name of ["new", "standard", "company", "sign", "next", "departure", "go"]) {
    await player.choose(name);
  }
  for (const name of ["anchorage-south", "survey"]) {
    await player.choose(name);
    await resting();
  }
  for (const name of ["launching", "go", "close"]) await player.choose(name);
  assert(await page.evaluate(() => Boolean(document.querySelector("canvas").getContext("webgl2"))));
  const [red, , blue] = await colourOf(page, { x: 250, y: 110, width: 50, height: 50 });
  assert(blue > 90 && blue > 1.5 * red, `the porthole shows ${red} of red and ${blue} of blue`);

  for (const key of ["ShiftLeft", "KeyW", "KeyC"]) await page.keyboard.down(key);
  await dive(({ helm, position }) => helm.join() === "4,0,-4,true" && position[1] < -3);
  for (const key of ["ShiftLeft", "KeyW", "KeyC"]) await page.keyboard.up(key);
  await page.keyboard.press("KeyF");
  await dive(({ scans }) => scans.length === 1);

  await page.waitForFunction(() => document.pointerLockElement);
  await page.mouse.move(300, 200);
  const {
    head: [before],
    heading,
  } = (await player.settle()).view.dive;
  await page.mouse.move(360, 200);
  assert.equal((await dive(({ head }) => head[0] !== before)).view.dive.heading, heading);
  await page.evaluate(() => document.exitPointerLock());
  await player.until((status) => status.menu === "pause");

  for (const name of ["vigilant-abandon", "confirm"]) await player.choose(name);
  const { hash, ledger } = (await dive(({ cause }) => cause === "ejected")).view;
  const program = desktop(t);
  const recording = await player.stored("replays/vigilant/000001-campaign_2fstandard.json");
  writeFileSync(program.path("run.json"), recording);
  assert.equal(JSON.parse(program.run("replay run.json")).hash, hash);

  await player.open(page.url());
  assert.deepEqual((await player.choose("continue")).view.ledger, ledger);
  assert.deepEqual(complaints, []);
});
