// Lends a local chain to another program: prints it as one JSON line, and keeps it until its own
// standard input closes.

import { Chain } from "./local.js";

const chain = await Chain.start();
const { url, contract, accounts, keys, folder } = chain;
console.log(JSON.stringify({ url, contract, accounts, keys, folder }));
process.stdin.on("close", () => process.exit()).resume();
