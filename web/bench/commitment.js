import { keccak_256 } from "@noble/hashes/sha3";

/**
 * A hash of four words, as a real commitment is.
 * @param {string} id
 * @param {string} player
 * @param {{ move: number, nonce: string }} opening
 * @returns {string}
 */
export function commitment(id, player, { move, nonce }) {
  const words = Buffer.alloc(128);
  words.write(id, 0, "hex");
  words.write(player, 32);
  words[95] = move;
  words.write(nonce, 96, "hex");
  return Buffer.from(keccak_256(words)).toString("hex");
}
