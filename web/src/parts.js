// The program's wasm: a shared module, and a part for each game. See `xtask/src/split/`.

import modules from "./modules.js";
import { show } from "./state.js";

/** @type {WebAssembly.Imports} */
const imports = {};
/** @type {Map<string, Promise<void>>} */
const loads = new Map();
/** @type {Set<string>} */
const linked = new Set();

const address = (/** @type {string} */ name) => new URL(`code/${name}.wasm`, import.meta.url);

/**
 * @param {string} name
 * @param {(bytes: number) => void} [count] Is told of each piece that arrives.
 * @returns {Promise<Response>}
 */
async function download(name, count) {
  const response = await fetch(address(name));
  if (!response.ok || !response.body) throw new Error(`${name}.wasm: ${response.status}`);
  if (count) {
    const pieces = new WritableStream({ write: (piece) => count(piece.length) });
    // The response itself reports a failure.
    response
      .clone()
      .body?.pipeTo(pieces)
      .catch(() => {});
  }
  return response;
}

/**
 * @param {string} name
 * @param {Response | Promise<Response>} response
 */
async function link(name, response) {
  await WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
  linked.add(name);
}

/**
 * Starts the program with the code of `game`, or of every game.
 * @param {(options: { module_or_path: Response }) => Promise<WebAssembly.Exports>} start
 * @param {string | undefined} game
 * @param {(share: number) => void} progress
 */
export async function loadProgram(start, game, progress) {
  const wanted = modules.filter(({ name }) => !game || name === game || name === "shared");
  const total = wanted.reduce((sum, it) => sum + it.bytes, 0);
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => progress((arrived += bytes) / total);
  const [shared, ...parts] = await Promise.all(wanted.map((it) => download(it.name, count)));
  imports.shared = await start({ module_or_path: shared });
  await Promise.all(parts.map((response, nth) => link(wanted[nth + 1].name, response)));
}

/**
 * Fetches the part of that name, if there is one and it is not yet here.
 * @param {string} name
 */
export async function loadPart(name) {
  if (linked.has(name) || !modules.some((it) => it.name === name)) return;
  const load = loads.get(name) ?? link(name, download(name)).finally(() => loads.delete(name));
  loads.set(name, load);
  await load;
}

/**
 * The program calls this when it reaches a part that nothing has asked for, and waits.
 * @param {number} index
 */
export function need(index) {
  const [{ name }, request] = [modules[index + 1], new XMLHttpRequest()];
  request.open("GET", address(name), false);
  // A request that blocks can only be answered in text; this keeps one byte in each character.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
    const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
    new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
  } catch (cause) {
    show("error", "page-failed", cause);
    throw cause;
  }
  linked.add(name);
}
