#!/usr/bin/env node
// solc-js behind as much of solc's command line as Forge uses, so that Forge downloads no compiler.

import { readFileSync } from "node:fs";
import solc from "solc";

process.stdout.write(
  process.argv.includes("--version")
    ? `solc, the solidity compiler commandline interface\nVersion: ${solc.version().split(".Emscripten")[0]}\n`
    : solc.compile(readFileSync(0, "utf8")),
);
