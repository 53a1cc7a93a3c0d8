import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Player, desktop } from "./player.js";
import { startServer } from "./server.js";
import { SITE, launch } from "./site.js";

test("two pages play each other by a link through the real server, one reloading between commit and reveal", async (t) => {
  const server = await startServer(["--web", SITE, "--choose-seconds=600", "--reveal-seconds=600"]);
  t.after(server.stop);
  const page = `http://${server.address}/arena/play/`;
  const visit = async (url) => {
    // Each has its own, since a page that is drawing in software can keep another from starting.
    const browser = await launch();
    t.after(() => browser.close());
    const player = new Player(await browser.newPage({ viewport: { width: 640, height: 360 } }));
    await player.open(url);
    return player;
  };
  const view = async (player, done) => (await player.until((status) => done(status.view))).view;
  const ready = (phase) => (it) => it.bout?.phase === phase && it.bout.ready;

  const ann = await visit(page);
  await view(ann, (it) => it.line === "Online");
  for (const name of ["enter", "private"]) await ann.choose(name);
  const { code } = (await view(ann, (it) => it.ticket)).ticket;
  const bob = await visit(`${page}?table=${code}`);
  for (const player of [ann, bob]) await view(player, ready("choosing"));

  await ann.choose("scissors");
  const { commitments } = (await view(ann, (it) => it.bout.acknowledged)).bout;
  await ann.page.goto("about:blank");
  await bob.choose("paper");
  await view(bob, (it) => it.bout.phase === "opened");
  await ann.open(page);
  const { bout } = await view(ann, ready("over"));
  assert.deepEqual([bout.outcome, bout.commitments[0]], ["won", commitments[0]]);
  assert.equal((await view(bob, ready("over"))).bout.outcome, "lost");

  const program = desktop(t);
  writeFileSync(program.path("receipt.json"), await ann.stored("replays/arena/000001-online.json"));
  const receipt = JSON.parse(program.run("replay receipt.json"));
  assert.deepEqual(
    [receipt.verified, receipt.hash, receipt.openings.map((it) => it.move)],
    [true, bout.hash, ["scissors", "paper"]],
  );
  assert.deepEqual([...ann.errors, ...bob.errors], []);
});
