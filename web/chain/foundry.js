// Foundry's own binaries. The commands that npm puts on the path exit 0 when those fail.

import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const CONTRACT = fileURLToPath(new URL("../../games/arena/contract/", import.meta.url));

/**
 * @param {"anvil" | "forge"} tool
 * @returns {string}
 */
export function binary(tool) {
  const processor = process.arch === "x64" ? "amd64" : process.arch;
  const name = `@foundry-rs/${tool}-${process.platform}-${processor}/package.json`;
  const folder = dirname(createRequire(import.meta.url).resolve(name));
  return join(folder, "bin", process.platform === "win32" ? `${tool}.exe` : tool);
}

/**
 * Runs Forge on the contract, with all its output on standard error.
 * @param {string[]} words
 * @returns {number} Its exit status.
 */
export function forge(words) {
  const env = { ...process.env, FOUNDRY_SOLC: fileURLToPath(new URL("solc.js", import.meta.url)) };
  const { status, error } = spawnSync(binary("forge"), words, {
    cwd: CONTRACT,
    env,
    stdio: [0, 2, 2],
  });
  if (error) throw error;
  return status ?? 1;
}
