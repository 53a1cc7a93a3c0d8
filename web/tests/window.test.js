// Focus, tabs and sound in a real window. Playwright makes every page believe that it is focused
// and visible, so these tests drive Chromium through Puppeteer, and press keys through X.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { Player } from "./player.js";
import { startServer } from "./server.js";
import { FLAGS, SITE, chromiumPath, serve } from "./site.js";

let site, display, browser, player, xdotool, frame;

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
  display = spawn("Xvfb", screen);
  const [number] = await once(display.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${parseInt(number)}` };
  xdotool = (line) => execFileSync("xdotool", line.split(" "), { env, encoding: "utf8" }).trim();
  const args = [...FLAGS, "--ozone-platform=x11", "--window-size=640,460"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  browser = await puppeteer.launch({
    executablePath: chromiumPath(),
    headless: false,
    defaultViewport: null,
    args,
    env,
  });
  player = new Player((await browser.pages())[0]);
  await player.page.evaluateOnNewDocument(listen);
  await player.open(`${site.url}rescue/play/?lang=en`);
  frame = xdotool("search --sync --onlyvisible --name Sauvetage");
  xdotool(`mousemove 799 599 windowfocus ${frame}`);
  // Chromium starts with its address bar focused.
  await player.page.bringToFront();
  await player.page.waitForFunction(() => document.hasFocus());
});

after(async () => {
  await browser?.close();
  site?.close();
  display?.kill();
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
    const other = await browser.newPage();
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
      await page.waitForFunction(stored, { polling: 200 }, ticks)
    ).jsonValue();
    await other.close();
    await page.bringToFront();
    await untilSound();
    const status = await player.status();
    assert.deepEqual([status.menu, status.view.level.ticks], ["pause", storedTicks]);
  },
);

test("an online match goes on in a hidden tab", { timeout: 300_000 }, async (t) => {
  const server = await startServer(["--web", SITE, "--choose-seconds=600", "--reveal-seconds=600"]);
  t.after(server.stop);
  const enter = async (it, address) => {
    await it.open(`http://${address}/arena/play/`);
    await it.until(({ view }) => view.line === "Online");
    for (const name of ["enter", "quick"]) await it.choose(name);
  };
  const choose = async (it, sign) => {
    await it.page.bringToFront();
    await it.until(({ view }) => view.bout?.ready);
    await it.choose(sign);
  };
  await player.page.goto("about:blank");
  await enter(player, server.address);
  // Another origin has other storage, and so another guest.
  const other = new Player(await browser.newPage());
  await enter(other, server.address.replace("127.0.0.1", "localhost"));
  await choose(player, "rock");
  await choose(other, "paper");
  const { view } = await other.until(({ view }) => view.bout.phase === "over");
  assert.deepEqual([view.bout.outcome, view.bout.reason], ["won", "signs"]);
  assert(await player.page.evaluate(() => document.hidden));
});
