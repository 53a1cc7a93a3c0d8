// The gas of two joins, the settlement and a withdrawal, from real receipts. It is that of the
// dearer of a win and a draw, each on a new contract, where every slot is written for the first time.

import { CHAIN, Chain, MINIMUM } from "./local.js";

const BUDGET = 250_000;

/**
 * @param {number[]} moves
 * @returns {Promise<number>}
 */
async function gasOfMatch(moves) {
  const chain = await Chain.start();
  const [players, nonce] = [chain.accounts.slice(0, 2), `0x${"a5".repeat(32)}`];
  const now = BigInt((await chain.call("eth_getBlockByNumber", "latest", false)).timestamp);
  const terms = [...players, MINIMUM, CHAIN, chain.contract, now + 500n, nonce];
  const id = (await chain.read("hashes", [...terms, 0, 0])).slice(0, 66);
  const commit = players.map((it, seat) => chain.read("commitment", [id, it, moves[seat], nonce]));
  const wager = [...terms, ...(await Promise.all(commit))];
  const steps = [
    ...players.map((from) => ({
      from,
      value: `0x${MINIMUM.toString(16)}`,
      ...chain.encode("join", wager),
    })),
    {
      from: chain.accounts[8],
      ...chain.encode("settle", [...wager, moves[0], nonce, moves[1], nonce]),
    },
    { from: players[0], ...chain.encode("withdraw", []) },
  ];
  let gas = 0;
  for (const step of steps) gas += Number((await chain.send(step)).gasUsed);
  chain.stop();
  return gas;
}

const gas = Math.max(await gasOfMatch([2, 1]), await gasOfMatch([1, 1]));
if (gas > BUDGET) {
  console.error(`That is over the budget of ${BUDGET}.`);
  process.exitCode = 1;
}
console.log(`gas per match: ${gas}`);
