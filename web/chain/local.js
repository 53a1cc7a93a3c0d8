// A chain of one's own: Anvil on loopback, with the escrow deployed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { CONTRACT, binary } from "./foundry.js";

export const CHAIN = 31337;
export const MINIMUM = 10n ** 15n;

/** @typedef {string | number | bigint} Word */

/**
 * @param {Word[]} values
 * @returns {string} As `abi.encode` has them, without `0x`.
 */
export function words(values) {
  return values.map((it) => BigInt(it).toString(16).padStart(64, "0")).join("");
}

export class Chain {
  url = "";
  contract = "";
  /** Anvil's own, which it signs for. The last two pay the server's gas and take the fees. */
  accounts = /** @type {string[]} */ ([]);
  keys = /** @type {string[]} */ ([]);
  folder = mkdtempSync(join(tmpdir(), "quintette-chain-"));
  #built = JSON.parse(readFileSync(join(CONTRACT, "out/Escrow.sol/Escrow.json"), "utf8"));
  #anvil;

  /** @param {string[]} options Anvil's. */
  constructor(options) {
    const config = ["--config-out", join(this.folder, "anvil.json")];
    this.#anvil = spawn(binary("anvil"), ["--host", "127.0.0.1", ...config, ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    process.on("exit", () => this.stop());
  }

  /**
   * The contract must have been built.
   * @param {string[]} [options] Anvil's.
   * @returns {Promise<Chain>}
   */
  static async start(options = ["--port", "0"]) {
    const chain = new Chain(options);
    const lines = createInterface({ input: chain.#anvil.stdout });
    chain.url = await new Promise((resolve, reject) => {
      lines.on(
        "line",
        (line) => line.startsWith("Listening on ") && resolve(`http://${line.slice(13)}`),
      );
      once(lines, "close").then(() => reject(new Error("Anvil did not start")));
    });
    const config = JSON.parse(readFileSync(join(chain.folder, "anvil.json"), "utf8"));
    [chain.accounts, chain.keys] = [config.available_accounts, config.private_keys];
    const data = chain.#built.bytecode.object + words([chain.accounts[9], MINIMUM]);
    chain.contract = (await chain.send({ from: chain.accounts[9], data })).contractAddress;
    return chain;
  }

  stop() {
    this.#anvil.kill("SIGKILL");
    rmSync(this.folder, { recursive: true, force: true });
  }

  /**
   * @param {string} method
   * @param {unknown[]} params
   * @returns {Promise<any>}
   */
  async call(method, ...params) {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const headers = { "content-type": "application/json" };
    const { result, error } = await (
      await fetch(this.url, { method: "POST", headers, body })
    ).json();
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return result;
  }

  /**
   * @param {object} transaction
   * @returns {Promise<{ contractAddress: string, gasUsed: string }>} Its receipt, if it succeeds.
   */
  async send(transaction) {
    const hash = await this.call("eth_sendTransaction", transaction);
    for (let tries = 0; tries < 1200; tries++) {
      const receipt = await this.call("eth_getTransactionReceipt", hash);
      if (receipt?.status === "0x1") return receipt;
      if (receipt) break;
      await sleep(50);
    }
    throw new Error(`the transaction ${hash} has failed`);
  }

  /**
   * @param {string} name One of the contract's functions.
   * @param {Word[]} values
   * @returns {{ to: string, data: string }}
   */
  encode(name, values) {
    const found = Object.entries(this.#built.methodIdentifiers).find(([it]) =>
      it.startsWith(`${name}(`),
    );
    return { to: this.contract, data: `0x${found?.[1]}${words(values)}` };
  }

  /**
   * @param {string} name
   * @param {Word[]} values
   * @returns {Promise<string>}
   */
  read(name, values) {
    return this.call("eth_call", this.encode(name, values), "latest");
  }

  /**
   * Writes the files that a server needs to play on this chain.
   * @param {object} [settings] Keys of `stakes.json`.
   * @returns {string[]} The server's options.
   */
  serverOptions(settings = {}) {
    const [stakes, key] = ["stakes.json", "relay.key"].map((name) => join(this.folder, name));
    const pin = { chain: CHAIN, network: "Anvil", contract: this.contract, confirmations: 2 };
    writeFileSync(stakes, JSON.stringify({ ...pin, wallet_rpc: this.url, ...settings }));
    writeFileSync(key, this.keys[8], { mode: 0o600 });
    return ["--stakes", stakes, "--rpc", this.url, "--relay-key", key];
  }
}
