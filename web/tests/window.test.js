// Focus, tabs and sound in a real window. Playwright's own pages always believe that they are
// focused, visible and allowed to play, so this starts Chromium itself and only connects to it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { FLAGS, chromiumPath, serve } from "./site.js";

const profile = mkdtempSync(join(tmpdir(), "quintette-"));
const started = [];
let site, browser, player, xdotool, frame;

/** Starts a program and waits for it to print something that matches. */
async function start(program, args, env, stream, pattern) {
  const child = spawn(program, args, { env });
  started.unshift(child);
  for await (const line of createInterface(child[stream])) {
    if (pattern.test(line)) return child[stream].resume() && line.match(pattern)[0];
  }
  throw new Error(`${program} did not start`);
}

/** Notes the longest silence, and the loudest sample, of all that the page sends to its speakers. */
function listen() {
  const meter = `registerProcessor("meter", class extends AudioWorkletProcessor {
    silent = 0; longest = 0; peak = 0; length = 0;
    constructor() {
      super();
      this.port.onmessage = () => {
        this.port.postMessage([this.longest / sampleRate, this.peak, this.length / sampleRate]);
        this.longest = this.peak = this.length = 0;
      };
    }
    process([[samples = new Float32Array(128)]]) {
      for (const sample of samples) {
        this.silent = sample === 0 ? this.silent + 1 : 0;
        this.longest = Math.max(this.longest, this.silent);
        this.peak = Math.max(this.peak, Math.abs(sample));
      }
      return (this.length += samples.length) > 0;
    }
  })`;
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.audio = this.context;
      const module = URL.createObjectURL(new Blob([meter], { type: "text/javascript" }));
      window.meter ??= this.context.audioWorklet
        .addModule(module)
        .then(() => new AudioWorkletNode(this.context, "meter", { numberOfOutputs: 0 }));
      window.meter.then((node) => connect.call(this, node));
    }
    return connect.call(this, target);
  };
  window.heard = async () => {
    const { port } = await window.meter;
    port.postMessage(null);
    const [silence, peak, seconds] = await new Promise(
      (done) => (port.onmessage = ({ data }) => done(data)),
    );
    return { silence, peak, seconds };
  };
}

async function untilSound() {
  await player.page.waitForFunction(() => window.audio?.state === "running");
  await player.page.evaluate(async () => {
    await window.heard();
    while ((await window.heard()).peak < 0.01) await new Promise(requestAnimationFrame);
  });
}

before(async () => {
  site = await serve();
  const screen = ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"];
  const env = {
    ...process.env,
    DISPLAY: `:${await start("Xvfb", screen, process.env, "stdout", /^\d+$/)}`,
  };
  xdotool = (line) => execFileSync("xdotool", line.split(" "), { env, encoding: "utf8" }).trim();
  const flags = [
    ...FLAGS,
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
    "--window-size=640,460",
  ];
  flags.push(
    "--ozone-platform=x11",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    "about:blank",
  );
  const address = await start(chromiumPath(), flags, env, "stderr", /ws:\/\/\S+/);
  browser = await chromium.connectOverCDP(address, { noDefaults: true });
  const [context] = browser.contexts();
  player = new Player(context.pages()[0] ?? (await context.waitForEvent("page")));
  await player.page.addInitScript(listen);
  await player.open(`${site.url}rescue/play/?lang=en`);
  frame = xdotool("search --sync --onlyvisible --name Sauvetage");
  xdotool(`mousemove 799 599 windowfocus ${frame}`);
  await player.page.waitForFunction(() => document.hasFocus());
});

after(async () => {
  await browser?.close();
  site?.close();
  for (const child of started) if (child.kill()) await once(child, "exit");
  rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  assert.deepEqual(player.errors, []);
});

test(
  "sound starts on the first key, and plays on through a slow frame",
  { timeout: 200_000 },
  async () => {
    assert.equal(await player.page.evaluate(() => window.audio), undefined);
    xdotool("key Return");
    await player.until((status) => status.view.level?.ticks > 30);
    await untilSound();
    const heard = await player.page.evaluate(() => {
      for (const end = performance.now() + 1500; performance.now() < end;);
      return window.heard();
    });
    assert(heard.seconds > 0.5 && heard.silence < 0.005 && heard.peak < 1, JSON.stringify(heard));
  },
);

test("losing focus lets go of a held key and pauses", async () => {
  xdotool("keydown Down");
  await player.until((status) => status.view.level.heading === "s");
  xdotool(`windowfocus ${xdotool("search --maxdepth 0 --name ^$")}`);
  await player.until((status) => status.menu === "pause");
  xdotool(`keyup Down windowfocus ${frame}`);
  await player.page.waitForFunction(() => document.hasFocus());
  xdotool("key Escape");
  await player.until((status) => status.menu === null && status.view.level.heading === null);
});

test(
  "a hidden tab is paused, silent and stored, and sound returns with it",
  { timeout: 200_000 },
  async () => {
    const { page } = player;
    const { ticks } = await player.level();
    const other = await page.context().newPage();
    await other.bringToFront();
    const stored = (ticks) => {
      const recording = JSON.parse(
        localStorage.getItem("quintette/replays/rescue/000001-level-1.json"),
      );
      return (
        document.hidden &&
        window.audio.state === "suspended" &&
        recording.result.ticks >= ticks &&
        recording.result.ticks
      );
    };
    const storedTicks = await (
      await page.waitForFunction(stored, ticks, { polling: 200 })
    ).jsonValue();
    await other.close();
    await page.bringToFront();
    await untilSound();
    const status = await player.status();
    assert.deepEqual([status.menu, status.view.level.ticks], ["pause", storedTicks]);
  },
);
