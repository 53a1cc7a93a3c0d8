import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "./player.js";
import { APP, launch } from "./site.js";

const world = useSite();

test("only the language in use is fetched, and a CJK font only when it is needed", async (t) => {
  const fetched = () =>
    world.site.served.splice(0).filter((path) => /locales|content|\/..\.otf/.test(path));
  fetched();
  const player = await world.visit(t, "play/", { locale: "pt-BR" });
  await player.choose("language");
  const owners = ["arena", "bastion", "launcher", "rescue", "shell"];
  assert.deepEqual(fetched().sort(), [
    `${APP}/locales/en/memoforge.ftl`,
    `${APP}/locales/en/vigilant.ftl`,
    ...owners.map((owner) => `${APP}/locales/pt/${owner}.ftl`),
  ]);

  await player.choose("ja");
  await player.until((status) => status.language === "ja");
  assert.deepEqual(fetched().sort(), [
    `${APP}/fonts/ja.otf`,
    ...owners.map((owner) => `${APP}/locales/ja/${owner}.ftl`),
  ]);
  await player.choose("rescue");
  assert.deepEqual(fetched(), [`${APP}/content/rescue.json`]);

  for (const [query, language] of [
    ["?lang=zh-Hans-CN", "zh"],
    ["?lang=xx", "ja"],
  ]) {
    await player.open(`${world.site.url}play/${query}`);
    assert.equal((await player.status()).language, language);
    assert.equal(await player.page.getAttribute("html", "lang"), language);
  }
});

test("a language that cannot be fetched gives a notice and can be tried again", async (t) => {
  const player = await world.visit(t, "play/");
  await player.page.route("**/ko.otf", (route) => route.abort(), { times: 1 });
  for (const language of ["en", "ko"]) {
    await player.choose("language");
    await player.choose("ko");
    await player.until(
      (status) => status.notice?.includes("ko.otf") && status.language === language,
    );
  }
});

test("a missing file or GPU is an error in the player's words", async (t) => {
  const noGpu = (page) =>
    page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const without = (pattern) => (page) =>
    page.route(pattern, (route) => route.fulfill({ status: 404 }));
  for (const [prepare, words] of [
    [noGpu, /carte graphique/],
    [without("**/*.wasm"), /connexion/],
    [without("**/rescue.json"), /connexion/],
  ]) {
    const player = await world.visit(t, "rescue/play/?lang=fr", { prepare });
    assert.equal(await player.state(), "error");
    assert.match(await player.page.locator("#message:visible").textContent(), words);
  }
});

test("the canvas has a pixel for each of the screen's", async (t) => {
  for (const density of [1, 1.5, 3]) {
    // A real scale factor, since an emulated one is hidden from the observer that sizes the canvas.
    const browser = await launch([
      `--force-device-scale-factor=${density}`,
      "--window-size=600,400",
    ]);
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: null });
    await page.goto(`${world.site.url}play/`);
    await page.waitForSelector("body[data-state=ready]", { state: "attached" });
    const canvas = await page.$eval("canvas", (it) => [
      it.width / it.clientWidth,
      devicePixelRatio,
    ]);
    assert(Math.abs(canvas[0] - density) < 0.01 && canvas[1] === density, `${canvas}`);
    await browser.close();
  }
});

test("the page never scrolls, zooms or selects under play", async (t) => {
  const player = await world.visit(t, "rescue/play/", PHONE);
  const { page } = player;
  await player.choose("play");
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [type, apart] of [
    ["touchStart", 20],
    ["touchMove", 60],
    ["touchMove", 150],
  ]) {
    await touch(
      type,
      { id: 1, x: 420 - apart, y: 200 - apart },
      { id: 2, x: 420 + apart, y: 200 + apart },
    );
  }
  await touch("touchEnd");
  await page.mouse.dblclick(420, 100);
  await page.mouse.wheel(0, 400);
  for (const key of ["Space", "ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  await player.status();
  const moved = () => [
    scrollY,
    visualViewport.pageTop,
    visualViewport.scale,
    String(getSelection()),
  ];
  assert.deepEqual(await page.evaluate(moved), [0, 0, 1, ""]);

  await page.setViewportSize({ width: 390, height: 844 });
  const turned = await player.until((status) => status.zones.help[1] > 700);
  assert(turned.zones.cross[0] + 74 < turned.zones.help[0] - 52, "the pad and AIDER overlap");
});

test("the full-screen switch follows the page", async (t) => {
  const player = await world.visit(t, "play/");
  for (const name of ["settings", "settings-display", "settings-fullscreen"])
    await player.choose(name);
  await player.page.waitForFunction(() => document.fullscreenElement);
  await player.choose("settings-fullscreen");
  await player.page.waitForFunction(() => !document.fullscreenElement);
});
