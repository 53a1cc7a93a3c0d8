// The built site, served from a sub-folder on loopback, and Chromium to open it in.

import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const SITE = fileURLToPath(new URL("../../dist/web/", import.meta.url));
/** The folder of the program's own files. */
export const APP = readdirSync(SITE).find((name) => name.startsWith("app-")) ?? "";
export const GAMES = readdirSync(join(SITE, APP, "content")).map((it) => it.replace(".json", ""));
const FOLDER = "/some/folder/";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
];

/** @returns {string} */
export function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  if (!path) throw new Error("Chromium is not on PATH; install it or set CHROMIUM");
  return path;
}

/** @param {string[]} [flags] */
export function launch(flags = []) {
  return chromium.launch({ executablePath: chromiumPath(), args: [...FLAGS, ...flags] });
}

/**
 * `served` lists each file that has been sent.
 * @param {string} [root]
 */
export async function serve(root = SITE) {
  /** @type {string[]} */
  const served = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const path = pathname.slice(FOLDER.length).replace(/(^|\/)$/, "$1index.html");
    try {
      if (!pathname.startsWith(FOLDER)) throw new Error("outside the site");
      const bytes = await readFile(join(root, path));
      served.push(path);
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${port}${FOLDER}`, served, close };
}
