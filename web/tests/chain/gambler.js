// A page with an injected EIP-1193 provider backed by Anvil, and a tap on its socket.

import { CHAIN } from "../../chain/local.js";
import { Player } from "../player.js";
import { launch } from "../site.js";

const PROMPTS = /requestAccounts|personal_sign|sendTransaction|^wallet_/;

function inject() {
  const provider = {
    async request({ method, params }) {
      const { result, error } = await window.extension(method, params ?? []);
      if (error) throw Object.assign(new Error(error.message), error);
      return result;
    },
  };
  const info = { uuid: crypto.randomUUID(), name: "Test wallet", icon: "", rdns: "test.wallet" };
  const detail = Object.freeze({ info, provider });
  addEventListener("eip6963:requestProvider", () =>
    dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail })),
  );
}

export class Gambler extends Player {
  /** Every method asked of the wallet, and every message to the server and from it. */
  asked = [];
  said = [];
  heard = [];
  transactions = [];
  /** What the server pretends not to have heard. */
  deaf = () => false;
  /** It starts on another chain, and does not know this one. */
  #network = 1;
  #known = false;

  static async arrive(t, chain, account, url) {
    // Each has its own, since a page that is drawing in software can keep another from starting.
    const browser = await launch();
    t.after(() => browser.close());
    const page = await browser.newPage({
      viewport: { width: 640, height: 360 },
      serviceWorkers: "block",
    });
    const it = Object.assign(new Gambler(page), { chain, account });
    await page.exposeFunction("extension", (method, params) =>
      it.#answer(method, params).then(
        (result) => ({ result }),
        ({ code, message, data }) => ({ error: { code, message, data } }),
      ),
    );
    await page.addInitScript(inject);
    await page.routeWebSocket(/\/ws$/, (socket) => {
      const server = socket.connectToServer();
      it.tell = (message) => socket.send(JSON.stringify(message));
      socket.onMessage((text) => {
        it.said.push(JSON.parse(text));
        if (!it.deaf(it.said.at(-1))) server.send(text);
      });
      server.onMessage((text) => {
        it.heard.push(JSON.parse(text));
        socket.send(text);
      });
    });
    await it.open(url);
    return it;
  }

  async #answer(method, params) {
    this.asked.push(method);
    if (method.endsWith("ccounts")) return [this.account];
    if (method === "eth_chainId") return `0x${this.#network.toString(16)}`;
    if (method.startsWith("wallet_")) {
      this.#known ||= method === "wallet_addEthereumChain";
      if (!this.#known) throw { code: -32603, data: { originalError: { code: 4902 } } };
      if (method === "wallet_switchEthereumChain") this.#network = CHAIN;
      return null;
    }
    const result = await this.chain.call(method, ...params);
    if (method === "eth_sendTransaction") this.transactions.push(result);
    return result;
  }

  /** Since the last call. */
  prompts() {
    return this.asked.splice(0).filter((method) => PROMPTS.test(method));
  }

  async view(done) {
    return (await this.until((status) => done(status.view))).view;
  }

  stage(name) {
    return this.view((it) => it.stakes.stage === name);
  }

  async result() {
    return (await this.view((it) => it.bout?.phase === "over" && it.bout.ready)).bout.outcome;
  }

  /** In wei: the wallet, the credit in the contract, and all that has gone on gas. */
  async worth() {
    let sum = BigInt(await this.chain.call("eth_getBalance", this.account, "latest"));
    for (const hash of this.transactions) {
      const receipt = await this.chain.call("eth_getTransactionReceipt", hash);
      sum += BigInt(receipt.gasUsed) * BigInt(receipt.effectiveGasPrice);
    }
    return sum + BigInt(await this.chain.read("credit", [this.account]));
  }
}
