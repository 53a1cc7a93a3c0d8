// The match server against its budgets, on loopback, beside a minimal Colyseus room. Linux only:
// memory and CPU time are read from /proc.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startServer } from "../tests/server.js";
import { play } from "./colyseus-players.js";

const PLAYERS = 19_600;

/**
 * @param {number} pid
 * @returns {number} The seconds that it has spent, in all its threads and in the kernel.
 */
function cpu(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/**
 * @param {number} players
 * @param {number} matches
 * @param {string[]} [options]
 * @returns {Promise<{ rate: number, p99: number, seconds: number, bytes: number }>}
 */
async function load(players, matches, options = []) {
  const server = await startServer([]);
  try {
    const url = `ws://${server.address}/ws`;
    const line = ["load", "--url", url, `--players=${players}`, `--matches=${matches}`, ...options];
    const { stdout } = await promisify(execFile)(process.env.QUINTETTE_SERVER ?? "", line);
    const report = JSON.parse(stdout);
    if (report.errors > 0 || report.matches !== matches) throw new Error(stdout);
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"));
    const [rate, p99] = [report.matches_per_second, report.p99_ms];
    return { rate, p99, seconds: cpu(server.pid), bytes: 1024 * Number(peak?.[1]) };
  } finally {
    await server.stop();
  }
}

/**
 * @param {number} rooms
 * @param {number} matches In each room.
 * @returns {Promise<number>} Matches for each second of CPU time, once it has warmed up.
 */
async function colyseus(rooms, matches) {
  const script = fileURLToPath(new URL("colyseus-room.js", import.meta.url));
  const child = spawn(process.execPath, [script], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const port = Number(String((await once(child.stdout, "data"))[0]).trim());
    await play(port, rooms, matches);
    const before = cpu(child.pid ?? 0);
    await play(port, rooms, matches);
    return (rooms * matches) / (cpu(child.pid ?? 0) - before);
  } finally {
    child.kill("SIGKILL");
  }
}

const crowd = await load(PLAYERS, PLAYERS / 2, ["--rate=1000", "--hold=2"]);
const flat = await load(1000, 40_000);
const half = await load(1000, 10_000, ["--rate=500"]);
const halfOfFlat = await load(1000, 20_000, [`--rate=${Math.round(flat.rate / 2)}`]);
const own = 40_000 / flat.seconds;
const [roomEach, roomKept] = [await colyseus(1500, 1), await colyseus(50, 400)];

/** @type {[string, number, number?, number?][]} Each with its least and its most. */
const figures = [
  [`KB for each of ${PLAYERS} players`, crowd.bytes / PLAYERS / 1000, undefined, 16],
  ["stored matches a second", flat.rate, 1000],
  ["p99 in ms, at 500 a second", half.p99, undefined, 20],
  ["p99 in ms, at half the rate above", halfOfFlat.p99, undefined, 20],
  ["matches a CPU second", own],
  ["Colyseus, paired for each match", roomEach],
  ["  times that", own / roomEach, 5],
  ["Colyseus, 400 matches to a pair", roomKept],
  ["  times that", own / roomKept],
];
console.log("The match server, on loopback");
for (const [name, value, least, most] of figures) {
  const missed = value < (least ?? 0) || value > (most ?? Infinity);
  const budget = least ? `at least ${least}` : most ? `at most ${most}` : "";
  console.log(name.padEnd(36), value.toFixed(1).padStart(8), budget, missed ? " MISSED" : "");
  if (missed) process.exitCode = 1;
}
process.exit();
