// The home page and each game's. They are whole without it.

import { choose } from "./language.js";
import { keepForOffline } from "./offline.js";

const query = new URLSearchParams(location.search);
const links = (/** @type {string} */ selector) =>
  /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(selector)]);
const offered = links("nav a").map((link) => link.hreflang);

function followReadersLanguage() {
  const wanted = choose(offered, query.get("lang"));
  const isNamed = /index\.\w+\.html$/.test(location.pathname);
  if (!isNamed && wanted !== "en") location.replace(`index.${wanted}.html${location.search}`);
}

function completePlayLinks() {
  for (const link of links("a.play")) {
    const url = new URL(link.href);
    // A language in the address would outlast a change of it in the game.
    if (url.searchParams.get("lang") === choose(offered)) url.searchParams.delete("lang");
    query.forEach((value, key) => url.searchParams.set(key, value));
    link.href = url.href;
  }
}

function offerToInstall() {
  const button = /** @type {HTMLButtonElement | null} */ (document.querySelector("#install"));
  if (!button) return;
  addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = () => {
      button.hidden = true;
      /** @type {Event & { prompt(): void }} */ (event).prompt();
    };
  });
}

followReadersLanguage();
completePlayLinks();
offerToInstall();
addEventListener("load", async () => {
  if (await keepForOffline()) document.querySelector("#offline")?.removeAttribute("hidden");
});
