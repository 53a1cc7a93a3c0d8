// Loads the program into the page's canvas.

import { keepForOffline } from "./offline.js";
import { Page } from "./page.js";
import { loadProgram } from "./parts.js";
import { offer, show, showProgress } from "./state.js";

/**
 * eframe misses the window's own blur and focus, which would leave keys held.
 * @param {HTMLCanvasElement} canvas
 */
function followWindowFocus(canvas) {
  addEventListener("blur", () => canvas.blur());
  addEventListener("focus", () => canvas.focus());
  addEventListener("pointerdown", () => canvas.focus(), { capture: true });
  canvas.focus();
}

async function main() {
  show("loading", "page-loading");
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const query = new URLSearchParams(location.search);
  const page = new Page();
  const program = await import("./quintette.js");
  await loadProgram(program.default, document.body.dataset.game, showProgress);

  let running;
  try {
    running = await program.start(
      canvas,
      page,
      document.body.dataset.game,
      query.get("lang"),
      query.get("seed"),
    );
  } catch (cause) {
    return show("error", "no-gpu", cause);
  }
  followWindowFocus(canvas);
  addEventListener("pagehide", () => running.suspend());
  addEventListener("error", (event) => {
    if (!(event.error instanceof WebAssembly.RuntimeError)) return;
    show("error", "page-crashed", event.error);
    const recording = program.lastRecording();
    if (recording) offer("page-recording", recording);
  });
  canvas.addEventListener("webglcontextlost", () => {
    running.suspend();
    show("error", "page-crashed");
  });
  const status = () => JSON.parse(running.status() ?? "null");
  Object.assign(window, { quintette: { replay: program.replay, status } });
  await page.shown;
  await keepForOffline();
}

main().catch((cause) => show("error", "page-failed", cause));
