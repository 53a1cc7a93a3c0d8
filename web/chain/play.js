// `cargo xtask play arena --chain`: a local chain, the match server, and a copy of the site that has
// a wallet of play money in it.

import { spawn } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../tests/site.js";
import { Chain } from "./local.js";

const PORT = 8790;
const chain = await Chain.start(["--port", "8545", "--block-time", "1"]);
const site = join(chain.folder, "site");
cpSync(SITE, site, { recursive: true });
cpSync(new URL("play-wallet.js", import.meta.url), join(site, "play-wallet.js"));
for (const page of ["play/index.html", "arena/play/index.html"].map((it) => join(site, it))) {
  const script = `<script src="/play-wallet.js" data-rpc="${chain.url}" defer></script>`;
  writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `${script}</head>`));
}

const database = `sqlite://${join(chain.folder, "arena.sqlite")}`;
const options = ["--listen", `127.0.0.1:${PORT}`, "--web", site, "--database", database];
const server = spawn(
  process.env.QUINTETTE_SERVER ?? "quintette-server",
  ["serve", ...options, ...chain.serverOptions({ relay_seconds: 20 })],
  { stdio: "inherit" },
);
server.on("exit", (status) => process.exit(status ?? 0));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => server.kill());
console.log(`
Open one window for each player. Each has a wallet of play money built in.

    http://127.0.0.1:${PORT}/arena/play/?stakes
    http://localhost:${PORT}/arena/play/?stakes

To use MetaMask instead, import this key of Anvil's. Everyone knows it, so never send it real money.

    ${chain.keys[2]}

Ctrl+C stops the chain, and forgets all that is on it.
`);
