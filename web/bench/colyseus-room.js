// A minimal Colyseus room that takes two commitments and two openings, checks them and announces
// the winner. It signs nobody in and stores nothing. It prints its port.

import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { commitment } from "./commitment.js";

class Duel extends Room {
  maxClients = 2;
  id = "";
  /** @type {Map<string, string>} */
  commitments = new Map();
  /** @type {Map<string, { move: number, nonce: string }>} */
  openings = new Map();

  onCreate() {
    this.patchRate = null;
    this.onMessage("commit", (client, hash) => {
      this.commitments.set(client.sessionId, hash);
      this.broadcast("committed", [...this.commitments.values()]);
    });
    this.onMessage("reveal", (client, opening) => {
      const made = commitment(this.id, client.sessionId, opening);
      if (this.commitments.size < 2 || made !== this.commitments.get(client.sessionId)) return;
      const [first, second] = this.openings.set(client.sessionId, opening).values();
      if (!second) return;
      this.broadcast("result", { verdict: (first.move - second.move + 3) % 3, first, second });
      this.commitments.clear();
      this.openings.clear();
      this.id = "";
    });
    this.onMessage("ready", () => {
      if (++this.ready % 2 === 1) return;
      this.id = randomBytes(32).toString("hex");
      this.broadcast("match", this.id);
    });
  }

  ready = 0;
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("duel", Duel);
await server.listen(0, "127.0.0.1");
console.log(/** @type {import("node:net").AddressInfo} */ (http.address()).port);
