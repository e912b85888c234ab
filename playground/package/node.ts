// The package's entry point in Node.

import { readFileSync } from "node:fs";
import { platform } from "./module.js";

platform.readFile = (url) => readFileSync(url);

export * from "./index.js";
