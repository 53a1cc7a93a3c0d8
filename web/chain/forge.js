// Forge, on the contract: `node web/chain/forge.js test -vv`.

import { forge } from "./foundry.js";

process.exitCode = forge(process.argv.slice(2));
