// A stand-in for a wallet extension, over Anvil's unlocked accounts. Only `play.js` serves it.

{
  const rpc = /** @type {HTMLElement} */ (document.currentScript).dataset.rpc ?? "";
  const seat = location.hostname === "localhost" ? 1 : 0;
  const name = `Play wallet ${seat + 1}`;

  /**
   * @param {string} method
   * @param {unknown} [params]
   * @returns {Promise<any>}
   */
  const call = async (method, params = []) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    const headers = { "content-type": "application/json" };
    const { result, error } = await (await fetch(rpc, { method: "POST", headers, body })).json();
    if (error) throw error;
    return result;
  };

  /**
   * @param {string} question
   * @returns {Promise<void>} Rejects as a wallet does, if the player says no.
   */
  const confirm = (question) =>
    new Promise((resolve, reject) => {
      const dialog = document.createElement("dialog");
      dialog.innerHTML = `<form method="dialog"><b></b><p></p>
        <button value="yes">Confirm</button> <button value="no">Reject</button></form>`;
      dialog.style.cssText =
        "margin: 16px 16px auto auto; border-radius: 10px; font: 16px system-ui";
      dialog
        .querySelectorAll("button")
        .forEach((it) => (it.style.cssText = "font: inherit; padding: 8px 18px"));
      dialog.querySelector("b")?.append(name);
      dialog.querySelector("p")?.append(question);
      dialog.addEventListener("close", () => {
        dialog.remove();
        document.querySelector("canvas")?.focus();
        if (dialog.returnValue === "yes") resolve();
        else reject({ code: 4001, message: "Rejected" });
      });
      document.body.append(dialog);
      dialog.showModal();
    });

  const provider = {
    /** @param {{ method: string, params?: any }} request */
    async request({ method, params }) {
      if (method.endsWith("ccounts")) return [(await call("eth_accounts"))[seat]];
      if (method === "personal_sign") await confirm("Sign in to this site?");
      if (method === "eth_sendTransaction") {
        const ether = Number(params[0].value) / 1e18;
        await confirm(
          `Send this transaction? It costs ${ether ? `${ether} play ETH and` : "only"} gas.`,
        );
      }
      return call(method, params);
    },
  };
  const icon = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
  const info = { uuid: crypto.randomUUID(), name, icon, rdns: "localhost.play-wallet" };
  const detail = Object.freeze({ info, provider });
  const announce = () => dispatchEvent(new CustomEvent("eip6963:announceProvider", { detail }));
  addEventListener("eip6963:requestProvider", announce);
  announce();
}
