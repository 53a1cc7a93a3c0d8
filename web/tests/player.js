// A player in front of a page. Software rendering is slow and uneven, so every wait is on state.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { launch, serve } from "./site.js";

export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
const PATIENCE = 120_000;

export class Player {
  constructor(page) {
    this.page = page;
    this.errors = [];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error));
  }

  async open(url) {
    await this.page.goto(url);
    await this.page.waitForFunction(() => document.body.dataset.state !== "loading");
    if (url.includes("play/") && (await this.state()) === "ready") await this.settle();
  }

  state() {
    return this.page.evaluate(() => document.body.dataset.state);
  }

  /** What the screen shows after the next frame. */
  status() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return window.quintette.status();
    });
  }

  async level() {
    return (await this.status()).view.level;
  }

  async until(done) {
    for (const end = Date.now() + PATIENCE; ;) {
      const status = await this.status();
      if (done(status)) return status;
      assert(Date.now() < end, `never ${done}: ${JSON.stringify(status)}`);
    }
  }

  async settle() {
    await this.status();
    await this.status();
    return this.until((status) => status.settled && status.view.settled);
  }

  /** Clicks a widget, or taps it on a touch screen. */
  async choose(name) {
    const [x, y, width, height] = (await this.until((status) => status.widgets[name])).widgets[
      name
    ];
    const touch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    if (touch) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    else await this.page.mouse.click(x + width / 2, y + height / 2);
    return this.settle();
  }

  stored(key) {
    return this.page.evaluate((key) => localStorage.getItem(`quintette/${key}`), key);
  }
}

/** Serves the site and starts Chromium for one file of tests. */
export function useSite() {
  const world = {
    async visit(t, path, { prepare, ...options } = {}) {
      // A page that is drawing in software can keep another from ever starting.
      await Promise.all(world.browser.contexts().map((earlier) => earlier.close()));
      const viewport = { width: 844, height: 390 };
      const context = await world.browser.newContext({
        viewport,
        locale: "en-GB",
        serviceWorkers: "block",
        ...options,
      });
      const player = new Player(await context.newPage());
      t.after(async () => {
        await context.close();
        assert.deepEqual(player.errors, []);
      });
      await prepare?.(player.page);
      await player.open(world.site.url + path);
      return player;
    },
  };
  before(async () => ([world.site, world.browser] = await Promise.all([serve(), launch()])));
  after(async () => {
    world.site?.close();
    await world.browser?.close();
  });
  return world;
}

/** The desktop program, in an empty folder of its own. */
export function desktop(t) {
  assert(process.env.QUINTETTE, "QUINTETTE must name the desktop program");
  const cwd = mkdtempSync(join(tmpdir(), "quintette-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  const options = { cwd, encoding: "utf8", env: { ...process.env, QUINTETTE_HOME: "home" } };
  return {
    run: (line) => execFileSync(process.env.QUINTETTE, line.split(" "), options).trim(),
    path: (name) => join(cwd, name),
  };
}
