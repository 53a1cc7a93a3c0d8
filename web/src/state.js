// `<body data-state>`, and what shows before the program can draw, or after it has stopped.

import { choose } from "./language.js";
import messages from "./messages.js";

const language = choose(Object.keys(messages), new URLSearchParams(location.search).get("lang"));

/**
 * @param {"loading" | "error"} state
 * @param {"page-loading" | "page-failed" | "no-gpu" | "page-crashed"} message
 * @param {unknown} [cause]
 */
export function show(state, message, cause = "") {
  document.documentElement.lang = language;
  document.querySelector("#message")?.replaceChildren(messages[language][message]);
  document.querySelector("#cause")?.replaceChildren(String(cause));
  document.body.dataset.state = state;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  document.querySelector("progress")?.setAttribute("value", String(share));
}

/**
 * @param {"page-recording"} message
 * @param {string} recording
 */
export function offer(message, recording) {
  Object.assign(document.querySelector("#recording") ?? {}, {
    href: URL.createObjectURL(new Blob([recording], { type: "application/json" })),
    textContent: messages[language][message],
    hidden: false,
  });
}

export function showGame() {
  document.body.dataset.state = "ready";
}
