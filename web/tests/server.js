// The real match server, on a free port of loopback and in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * @param {string[]} options
 * @returns {Promise<{ address: string, pid: number, log: string[], stop: () => Promise<void> }>}
 */
export async function startServer(options) {
  const program = process.env.QUINTETTE_SERVER;
  if (!program) throw new Error("QUINTETTE_SERVER must name the server program");
  const home = mkdtempSync(join(tmpdir(), "quintette-server-"));
  const database = ["--database", `sqlite://${home}/arena.sqlite`];
  const child = spawn(program, ["serve", "--listen", "127.0.0.1:0", ...database, ...options]);
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  /** @type {string[]} */
  const log = [];
  const lines = createInterface({ input: child.stderr });
  await new Promise((resolve, reject) => {
    lines.on("line", (line) => log.push(line) && line.includes('"leading"') && resolve(undefined));
    lines.on("close", () => reject(new Error(`the server did not start: ${log.join("\n")}`)));
  });
  const { address } = JSON.parse(log.find((line) => line.includes('"listening"')) ?? "");
  return { address, pid: child.pid ?? 0, log, stop };
}
