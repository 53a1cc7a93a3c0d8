// `<body data-state>`, and the words that show before the program can draw its own.

import { Store } from "./store.js";
import messages from "./messages.js";

/** @returns {string | undefined} */
function savedLanguage() {
  try {
    return JSON.parse(new Store().get("saves/settings.json") ?? "").data.language;
  } catch {
    return undefined;
  }
}

const tags = [
  new URLSearchParams(location.search).get("lang"),
  savedLanguage(),
  ...navigator.languages,
];
const codes = tags.map((tag) => String(tag).split(/[-_.]/)[0].toLowerCase());
const language = codes.find((code) => Object.hasOwn(messages, code)) ?? "en";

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

export function showGame() {
  document.body.dataset.state = "ready";
}
