// The reader's language, before the program can choose it.

import { Store } from "./store.js";

/** @returns {string | undefined} */
function saved() {
  try {
    return JSON.parse(new Store().get("saves/settings.json") ?? "").data.language;
  } catch {
    return undefined;
  }
}

/**
 * @param {string[]} offered
 * @param {string | null} [asked] Comes before the saved language and the browser's.
 * @returns {string}
 */
export function choose(offered, asked) {
  const tags = [asked, saved(), ...navigator.languages];
  const codes = tags.map((tag) => String(tag).split(/[-_.]/)[0].toLowerCase());
  return codes.find((code) => offered.includes(code)) ?? "en";
}
