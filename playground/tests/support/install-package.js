// Installs the result of `npm pack` in an empty project. `npm test` runs this first.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CONSUMER_DIRECTORY } from "./consumer.js";

rmSync(CONSUMER_DIRECTORY, { recursive: true, force: true });
mkdirSync(CONSUMER_DIRECTORY, { recursive: true });
writeFileSync(join(CONSUMER_DIRECTORY, "package.json"), '{ "type": "module" }');
writeFileSync(join(CONSUMER_DIRECTORY, "entry.js"), 'export * from "phront";');

const packArguments = ["pack", "--silent", "--pack-destination", CONSUMER_DIRECTORY];
const archive = execFileSync("npm", packArguments, { encoding: "utf8" }).trim();
const installArguments = ["install", "--offline", "--no-audit", "--prefix", CONSUMER_DIRECTORY];
execFileSync("npm", [...installArguments, join(CONSUMER_DIRECTORY, archive)]);
