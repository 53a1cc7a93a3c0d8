/** @typedef {{ request(call: { method: string, params?: unknown }): Promise<unknown> }} Provider */

/** The Ethereum wallets of the browser's extensions. Finding one (EIP-6963) asks it nothing. */
export class Wallets {
  /** @type {Map<string, { name: string, provider: Provider }>} */
  #announced = new Map();

  constructor() {
    addEventListener("eip6963:announceProvider", (event) => {
      const { info, provider } = /** @type {CustomEvent} */ (event).detail ?? {};
      // The `uuid` changes with each visit. A later claim to the same `rdns` replaces nothing.
      const id = String(info?.rdns ?? info?.name);
      if (typeof provider?.request === "function" && !this.#announced.has(id)) {
        this.#announced.set(id, { name: String(info?.name), provider });
      }
    });
    dispatchEvent(new Event("eip6963:requestProvider"));
  }

  /** An older wallet only sets `window.ethereum`. */
  #all() {
    const { ethereum } = /** @type {{ ethereum?: Provider }} */ (/** @type {unknown} */ (window));
    if (this.#announced.size > 0 || !ethereum) return this.#announced;
    return new Map([["window.ethereum", { name: "Ethereum", provider: ethereum }]]);
  }

  /** @returns {string} JSON: each one's `id` and `name`. */
  list() {
    return JSON.stringify([...this.#all()].map(([id, { name }]) => ({ id, name })));
  }

  /**
   * One EIP-1193 request, which never rejects.
   * @param {string} id
   * @param {string} method
   * @param {string} params JSON.
   * @returns {Promise<string>} JSON: a `result`, or an `error`.
   */
  async ask(id, method, params) {
    try {
      const wallet = this.#all().get(id);
      if (!wallet) return JSON.stringify({ error: { code: 4900 } });
      const result = await wallet.provider.request({ method, params: JSON.parse(params) });
      return JSON.stringify({ result });
    } catch (cause) {
      const error = Object(cause);
      // Wallets nest the real error in several ways. Naming the keys also reads those of an `Error`.
      const keys = ["error", "code", "message", "data", "originalError", "cause"];
      try {
        return JSON.stringify({ error }, keys);
      } catch {
        return JSON.stringify({
          error: { code: Number(error.code), message: String(error.message) },
        });
      }
    }
  }
}
