import { Mixer } from "./mixer.js";
import { loadPart } from "./parts.js";
import { Pointer } from "./pointer.js";
import { show, showGame } from "./state.js";
import { Store } from "./store.js";
import { Wallets } from "./wallets.js";

/** One byte over the largest recording, so that the program can refuse a larger one by name. */
const MAX_FILE_BYTES = (16 << 20) + 1;

/**
 * @param {Uint8Array | Error | undefined} file
 * @returns {Uint8Array | undefined}
 */
function unwrap(file) {
  if (file instanceof Error) throw file;
  return file;
}

/** The browser's services, as `crates/shell/src/platform/browser.rs` declares them. */
export class Page {
  store = new Store();
  pointer = new Pointer();
  wallets = new Wallets();
  mixer = "AudioContext" in window ? new Mixer() : undefined;
  /** @type {Map<string, Uint8Array | Error | undefined>} */
  #files = new Map();
  /** @type {Uint8Array | Error | undefined} */
  #offered;
  /** @type {string[]} */
  #letters = [];
  #guarded = false;
  #resolveShown = () => {};
  /** @type {Promise<void>} */
  shown = new Promise((resolve) => (this.#resolveShown = resolve));

  constructor() {
    addEventListener("beforeunload", (event) => this.#guarded && event.preventDefault());
    addEventListener("dragover", (event) => event.preventDefault(), { capture: true });
    addEventListener("drop", (event) => this.#read(event.dataTransfer?.files[0]), {
      capture: true,
    });
    // Only some browsers tell the keyboard's layout; in the others it is learnt key by key.
    const { keyboard } =
      /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
    keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((letter, place) => this.#letters.push(place, letter)),
      () => {},
    );
  }

  /** @returns {string[]} */
  languages() {
    return [...navigator.languages];
  }

  /** @returns {boolean} */
  isTouchScreen() {
    return matchMedia("(pointer: coarse)").matches;
  }

  /** @returns {string} */
  address() {
    return location.href;
  }

  /** @returns {bigint} */
  freshSeed() {
    return crypto.getRandomValues(new BigUint64Array(1))[0];
  }

  /**
   * Starts a download the first time; gives nothing until it has ended, and throws if it failed.
   * @param {string} path
   * @returns {Uint8Array | undefined}
   */
  fetchFile(path) {
    if (!this.#files.has(path)) {
      this.#files.set(path, undefined);
      // Whatever shows a game reads its messages first, so its code comes with them.
      const part = loadPart(path.match(/(\w+)\.ftl$/)?.[1] ?? "");
      Promise.all([fetch(new URL(path, import.meta.url)), part])
        .then(([response]) =>
          response.ok ? response.arrayBuffer() : Promise.reject(response.status),
        )
        .then((bytes) => this.#files.set(path, new Uint8Array(bytes)))
        .catch((cause) => this.#files.set(path, new Error(`${path}: ${cause}`)));
    }
    return unwrap(this.#files.get(path));
  }

  forgetFailures() {
    for (const [path, file] of this.#files) if (file instanceof Error) this.#files.delete(path);
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  pickFile() {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept: ".json,.gz",
    });
    input.addEventListener("change", () => this.#read(input.files?.[0]));
    input.click();
  }

  /** @param {File | undefined} file */
  async #read(file) {
    try {
      if (file) this.#offered = new Uint8Array(await file.slice(0, MAX_FILE_BYTES).arrayBuffer());
    } catch (cause) {
      this.#offered = new Error(String(cause));
    }
  }

  /** @returns {Uint8Array | undefined} */
  takeFile() {
    const file = this.#offered;
    this.#offered = undefined;
    return unwrap(file);
  }

  /** @returns {string[]} Each key's place followed by its letter. */
  takeLetters() {
    return this.#letters.splice(0);
  }

  /** @returns {boolean} */
  isFullscreen() {
    return Boolean(document.fullscreenElement);
  }

  /**
   * Where the browser refuses, the switch simply stays as it was.
   * @param {boolean} on
   */
  setFullscreen(on) {
    const change = on
      ? document.documentElement.requestFullscreen?.()
      : document.exitFullscreen?.();
    change?.catch(() => {});
  }

  /**
   * @param {string} title
   * @param {string} language
   */
  setTitle(title, language) {
    document.title = title;
    document.documentElement.lang = language;
  }

  /** @param {boolean} on */
  guardLeaving(on) {
    this.#guarded = on;
  }

  ready() {
    showGame();
    this.#resolveShown();
  }

  /** @param {string} cause */
  fail(cause) {
    show("error", "page-failed", cause);
  }
}
