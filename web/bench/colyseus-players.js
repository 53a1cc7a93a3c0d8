// The players of `colyseus-room.js`.

import { randomBytes } from "node:crypto";
import { Client } from "@colyseus/sdk";
import { commitment } from "./commitment.js";

/**
 * @param {Client} client
 * @param {number} matches Played in one room.
 */
async function visit(client, matches) {
  const room = await client.joinOrCreate("duel");
  await new Promise((resolve) => {
    let [left, opening] = [matches, { move: 0, nonce: "" }];
    room.onMessage("match", (id) => {
      const nonce = randomBytes(32);
      opening = { move: 1 + (nonce[0] % 3), nonce: nonce.toString("hex") };
      room.send("commit", commitment(id, room.sessionId, opening));
    });
    room.onMessage("committed", (all) => all.length === 2 && room.send("reveal", opening));
    room.onMessage("result", () => (--left > 0 ? room.send("ready") : resolve(undefined)));
    room.send("ready");
  });
  await room.leave();
}

/**
 * @param {number} port
 * @param {number} rooms
 * @param {number} matches In each room.
 */
export async function play(port, rooms, matches) {
  let seats = 2 * rooms;
  const player = async () => {
    const client = new Client(`http://127.0.0.1:${port}`);
    while (seats-- > 0) await visit(client, matches);
  };
  await Promise.all(Array.from({ length: 100 }, player));
}
